//! A whole game as a GIF that sows seed by seed.

use std::borrow::Cow;

use image::{GrayImage, Luma};

use super::{
    Label, Labels, Marks, Scene, Standing,
    palette::{CLEAR, PALETTE},
};
use crate::engine::{Event, Game, Played};

/// A few seconds of drawing.
const MOST_FRAMES: usize = 600;
/// Discord takes 10 MiB.
const MOST_BYTES: usize = 7 << 20;

/// How long frames stay, in hundredths of a second.
mod hold {
    pub const DROP: u16 = 14;
    pub const LIFT: u16 = 35;
    pub const MOVE: u16 = 60;
    pub const CAPTURE: u16 = 100;
    pub const END: u16 = 400;
}

impl Scene {
    /// A GIF of `game` that ends on this scene. It stays under 8 MiB: the longest moves lose
    /// frames first, and in a very long game whole moves are passed over.
    pub fn replay(&self, game: &Game) -> Vec<u8> {
        self.labelled_replay(game, &Label::english)
    }

    pub(crate) fn labelled_replay(&self, game: &Game, labels: Labels) -> Vec<u8> {
        let moves: Vec<_> = game.played_since(0).collect();
        let mut budget = MOST_FRAMES;
        loop {
            let start = Scene::labelled(&game.rewound(0), self.names.clone(), labels);
            let frames =
                std::iter::once((start, hold::MOVE)).chain(self.frames(&moves, budget, labels));
            match encode(frames.chain([(self.clone(), hold::END)]), labels) {
                Ok(gif) => return gif,
                Err(frames_that_fit) => budget = budget.min(frames_that_fit) * 2 / 3,
            }
        }
    }

    fn frames(
        &self,
        moves: &[Played],
        budget: usize,
        labels: Labels,
    ) -> impl Iterator<Item = (Scene, u16)> {
        let total = |cap| moves.iter().map(|played| played.events.len().min(cap)).sum::<usize>();
        let cap = (1..=budget).take_while(|&cap| total(cap) <= budget).last().unwrap_or(1);
        let shown = moves.iter().enumerate().step_by(moves.len().div_ceil(budget.max(1)).max(1));
        shown.flat_map(move |(index, played)| {
            let (events, frames) = (played.events.len(), played.events.len().min(cap));
            let caption =
                labels(Label::Move { number: index + 1, of: moves.len(), played: played.mv });
            (1..=frames).map(move |frame| {
                self.part_way(played, frame * events / frames, caption.clone(), labels)
            })
        })
    }

    /// The board after the first `done` events of a move, and how long to show it.
    fn part_way(
        &self,
        played: &Played,
        done: usize,
        caption: String,
        labels: Labels,
    ) -> (Scene, u16) {
        let so_far = Played { events: played.events[..done].to_vec(), ..*played };
        let mut position = played.before;
        so_far.events.iter().for_each(|&event| position.apply(event));
        let in_hand = played.before.total() - position.total();
        let (note, hold) = match so_far.events[done - 1] {
            Event::Captured { .. } => (Some(Label::Captures(so_far.captured())), hold::CAPTURE),
            Event::Spared { .. } => (Some(Label::CapturesNothing), hold::CAPTURE),
            Event::Swept { .. } => (Some(Label::Sweep), hold::MOVE),
            Event::ExtraTurn if done < played.events.len() => (None, hold::DROP),
            Event::ExtraTurn => (Some(Label::GoesAgain), hold::MOVE),
            Event::Lifted { .. } => (Some(Label::InHand(in_hand)), hold::LIFT),
            Event::Dropped { .. } if done == played.events.len() => (None, hold::MOVE),
            Event::Dropped { .. } => (Some(Label::InHand(in_hand)), hold::DROP),
        };
        let note = note.map(labels).unwrap_or_default();
        let (marks, standing) = (Marks::of(&[so_far], &position), Standing::Sowing(played.mover));
        (Scene { position, marks, standing, note, caption: Some(caption), ..self.clone() }, hold)
    }
}

/// Fails, with the number of frames written, if the GIF grows too large.
fn encode(frames: impl Iterator<Item = (Scene, u16)>, labels: Labels) -> Result<Vec<u8>, usize> {
    const IN_MEMORY: &str = "a GIF of the stated size can be written to memory";
    let mut frames =
        frames.map(|(scene, hold)| (scene.canvas(labels).0, hold)).enumerate().peekable();
    let (width, height) = frames.peek().map_or((1, 1), |(_, (image, _))| image.dimensions());
    let mut gif =
        gif::Encoder::new(Vec::new(), width as u16, height as u16, PALETTE.colours.as_flattened())
            .expect(IN_MEMORY);
    gif.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
    let mut shown = GrayImage::from_pixel(width, height, Luma([CLEAR]));
    for (written, (image, hold)) in frames {
        gif.write_frame(&gif::Frame { delay: hold, ..difference(&shown, &image) })
            .expect(IN_MEMORY);
        if gif.get_ref().len() > MOST_BYTES {
            return Err(written);
        }
        shown = image;
    }
    Ok(gif.into_inner().expect(IN_MEMORY))
}

/// A frame that covers only the rows that changed, and is clear wherever they did not.
fn difference(old: &GrayImage, new: &GrayImage) -> gif::Frame<'static> {
    let width = new.width() as usize;
    let changed = || old.chunks(width).zip(new.chunks(width)).map(|(old, new)| old != new);
    let top = changed().position(|changed| changed).unwrap_or(0);
    let rows = top * width..(changed().rposition(|changed| changed).unwrap_or(top) + 1) * width;
    let pixels = old.as_raw()[rows.clone()].iter().zip(&new.as_raw()[rows.clone()]);
    gif::Frame {
        top: top as u16,
        width: width as u16,
        height: (rows.len() / width) as u16,
        transparent: Some(CLEAR),
        buffer: Cow::Owned(
            pixels.map(|(&old, &new)| if old == new { CLEAR } else { new }).collect(),
        ),
        ..gif::Frame::default()
    }
}
