//! A game, or its latest turn, as a GIF that sows seed by seed.

use std::borrow::Cow;

use image::{GrayImage, Luma};

use super::{
    Label, Marks, Scene, Status,
    palette::{CLEAR, PALETTE},
};
use crate::engine::{Event, Game, Naming, Played, Seat};

/// A few seconds of drawing.
const MOST_FRAMES: usize = 600;
/// Discord takes 10 MiB.
const MOST_BYTES: usize = 7 << 20;
/// For a game on a board no larger than the default, or a single turn: four seconds at a megabit.
const SMALL_BYTES: usize = 495_000;
/// What each move adds to that on a larger board. Drawing takes as long as the file is large.
const BYTES_A_MOVE: usize = 15_000;

/// For a board that moves.
const MOVING_BYTES: usize = 149_000;
const MOVING_FRAMES: usize = 28;

/// About ten seconds.
const FRAMES_IN_A_TURN: usize = 50;

/// How long frames stay, in hundredths of a second.
mod hold {
    pub const DROP: u16 = 14;
    pub const LIFT: u16 = 35;
    pub const MOVE: u16 = 60;
    pub const CAPTURE: u16 = 100;
    pub const END: u16 = 400;
    /// Five minutes. Some clients loop a GIF that asks to be played once.
    pub const REST: u16 = 30_000;
    /// All of the frames between the first and the last of a board that moves.
    pub const MOVING: u32 = 320;
}

impl Scene {
    /// A GIF of `game` that ends on this scene. It stays under 500 KB on a board of the default
    /// size. A larger board may add 15 KB for each move, up to 7 MiB. The longest moves lose frames
    /// first, and in a very long game whole moves are passed over.
    pub fn replay(&self, game: &Game) -> Vec<u8> {
        let is_small = self.position.bowls() <= 6 && self.position.total() <= 48;
        let more = if is_small { 0 } else { game.moves().len() * BYTES_A_MOVE };
        self.animate(game, 0, MOST_FRAMES, (SMALL_BYTES + more).min(MOST_BYTES))
    }

    /// A short GIF of the turn that led to this scene, under 500 KB.
    pub fn latest_turn(&self, game: &Game) -> Vec<u8> {
        self.moves_since(game, game.moves().len() - game.latest_turn().len())
    }

    /// The same for all the moves after the first `skipped`.
    pub fn moves_since(&self, game: &Game, skipped: usize) -> Vec<u8> {
        let frames =
            game.moves().len().saturating_sub(skipped).clamp(FRAMES_IN_A_TURN, MOST_FRAMES);
        self.animate(game, skipped, frames, SMALL_BYTES)
    }

    /// The latest turn as a GIF that can stand in for this scene's picture: it begins and ends on
    /// the scene, takes at most 150 KB, and comes to rest within four seconds. `None` if the board is
    /// too large for that.
    pub fn moving(&self, game: &Game) -> Option<Vec<u8>> {
        let skipped = game.moves().len() - game.latest_turn().len();
        let start = (self.before(game, skipped), hold::LIFT);
        let events = Vec::from_iter(game.played_since(skipped).map(|played| played.events.len()));
        let budgets = std::iter::successors(Some(MOVING_FRAMES), |&budget| {
            (budget > 1).then_some(budget / 2)
        });
        budgets.into_iter().find_map(|budget| {
            let mut frames = vec![start.clone()];
            frames.extend(self.frames(game.played_since(skipped), &events, budget));
            let whole =
                frames.iter().map(|frame| u32::from(frame.1)).sum::<u32>().max(hold::MOVING);
            let frames = frames
                .into_iter()
                .map(|(scene, hold)| (scene, (u32::from(hold) * hold::MOVING / whole) as u16));
            let [first, last] = [hold::DROP, hold::REST].map(|hold| [(self.clone(), hold)]);
            encode(first.into_iter().chain(frames).chain(last), MOVING_BYTES, false).ok()
        })
    }

    /// The board as it was after the first `skipped` moves.
    fn before(&self, game: &Game, skipped: usize) -> Scene {
        let position = game.history().get(skipped).copied().unwrap_or(self.position);
        Scene { position, marks: Marks::default(), ..self.between_moves() }
    }

    /// The moves after the first `skipped`. Only one move's events are held at a time.
    fn animate(&self, game: &Game, skipped: usize, mut budget: usize, bytes: usize) -> Vec<u8> {
        let start = self.before(game, skipped);
        let events = Vec::from_iter(game.played_since(skipped).map(|played| played.events.len()));
        loop {
            let moves = self.frames(game.played_since(skipped), &events, budget);
            let frames = [(start.clone(), hold::MOVE)].into_iter().chain(moves);
            match encode(frames.chain([(self.clone(), hold::END)]), bytes, true) {
                Ok(gif) => return gif,
                Err(frames_that_fit) => budget = budget.min(frames_that_fit) * 7 / 8,
            }
        }
    }

    /// The trail says whose move it is, and names that change with it would double the file.
    fn between_moves(&self) -> Scene {
        Scene { status: Status::Stopped, note: None, moves_left: None, ..self.clone() }
    }

    /// At most `budget` frames of some moves, which have so many `events` each.
    fn frames(
        &self,
        moves: impl Iterator<Item = Played>,
        events: &[usize],
        budget: usize,
    ) -> impl Iterator<Item = (Scene, u16)> {
        let total = |cap| events.iter().map(|&events| events.min(cap)).sum::<usize>();
        let cap = (1..=budget).take_while(|&cap| total(cap) <= budget).last().unwrap_or(1);
        let (of, mut moves) = (events.len(), moves.peekable());
        let late = usize::from(moves.peek().is_some_and(|first| first.mover == Seat::North));
        let shown = (1..).zip(moves).step_by(of.div_ceil(budget.max(1)).max(1));
        shown.flat_map(move |(number, played)| {
            let (events, frames) = (played.events.len(), played.events.len().min(cap));
            let name = self.naming.of(&played.before, played.mover, played.mv);
            let [number, of] = [number, of].map(|moves| {
                if self.naming == Naming::Columns { moves } else { (moves + late).div_ceil(2) }
            });
            let caption = self.labels.say(Label::Move { number, of, played: &name });
            (1..=frames)
                .map(move |frame| self.part_way(&played, frame * events / frames, caption.clone()))
        })
    }

    /// The board after the first `done` events of a move, and how long to show it.
    fn part_way(&self, played: &Played, done: usize, caption: String) -> (Scene, u16) {
        let so_far = Played { events: played.events[..done].to_vec(), ..*played };
        let mut position = played.before;
        so_far.events.iter().for_each(|&event| position.apply(event));
        let hold = match so_far.events[done - 1] {
            Event::Captured { .. }
            | Event::Taken { .. }
            | Event::Mandarin { .. }
            | Event::Spared { .. }
            | Event::Tuzdik(_)
            | Event::NoTuzdik(_) => hold::CAPTURE,
            _ if done == played.events.len() => hold::MOVE,
            Event::Lifted { .. } | Event::Swept { .. } => hold::LIFT,
            _ => hold::DROP,
        };
        let note = match so_far.events[done - 1] {
            Event::Young if so_far.captured() > 0 => None,
            Event::Spared { .. } | Event::NoTuzdik(_) | Event::CutShort | Event::Young => {
                Some(self.labels.say(Label::CapturesNothing))
            }
            _ => None,
        };
        let marks = Marks::of(&[so_far]);
        (Scene { position, marks, note, caption: Some(caption), ..self.between_moves() }, hold)
    }
}

/// Fails, with the number of frames written, if the GIF grows too large.
fn encode(
    frames: impl Iterator<Item = (Scene, u16)>,
    most_bytes: usize,
    loops: bool,
) -> Result<Vec<u8>, usize> {
    const IN_MEMORY: &str = "a GIF of the stated size can be written to memory";
    let mut frames = frames.map(|(scene, hold)| (scene.canvas().0, hold)).enumerate().peekable();
    let (width, height) = frames.peek().map_or((1, 1), |(_, (image, _))| image.dimensions());
    let mut gif =
        gif::Encoder::new(Vec::new(), width as u16, height as u16, PALETTE.colours.as_flattened())
            .expect(IN_MEMORY);
    if loops {
        gif.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
    }
    let mut shown = GrayImage::from_pixel(width, height, Luma([CLEAR]));
    for (written, (image, hold)) in frames {
        gif.write_frame(&gif::Frame { delay: hold, ..difference(&shown, &image) })
            .expect(IN_MEMORY);
        if gif.get_ref().len() > most_bytes {
            return Err(written);
        }
        shown = image;
    }
    Ok(gif.into_inner().expect(IN_MEMORY))
}

/// A frame that covers only the box that changed, and is clear wherever that did not.
fn difference(old: &GrayImage, new: &GrayImage) -> gif::Frame<'static> {
    let width = new.width() as usize;
    let (mut left, mut right, mut rows) = (width - 1, 0, Vec::new());
    for (y, (old, new)) in
        (0..).zip(old.chunks(width).zip(new.chunks(width))).filter(|(_, (old, new))| old != new)
    {
        let changed = || old.iter().zip(new).map(|(old, new)| old != new);
        left = left.min(changed().position(|changed| changed).unwrap_or(left));
        right = right.max(changed().rposition(|changed| changed).unwrap_or(right));
        rows.push(y);
    }
    let (left, top, bottom) =
        (left.min(right), *rows.first().unwrap_or(&0), *rows.last().unwrap_or(&0));
    let mut pixels = Vec::with_capacity((right + 1 - left) * (bottom + 1 - top));
    for y in top..=bottom {
        let [old, new] = [old, new].map(|image| &image.as_raw()[y * width..][left..=right]);
        pixels.extend(old.iter().zip(new).map(|(&old, &new)| if old == new { CLEAR } else { new }));
    }
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(CLEAR),
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::BySeat, picture::Name};

    #[test]
    fn a_young_mandarin_is_said_to_spoil_only_a_move_that_took_nothing() {
        for (row, mv, is_spoilt) in [("0,0,1,0,0", "C>", true), ("1,0,0,3,0", "A>", false)] {
            let start = format!("1,1,1,1,1/{row} 9/9 1M/1M south");
            let rules = "o-an-quan".parse().unwrap();
            let mut game = Game::from_position(rules, start.parse().unwrap()).unwrap();
            game.play(mv.parse().unwrap()).unwrap();
            let played = &game.latest_turn()[0];
            let done = played.events.iter().position(|it| *it == Event::Young).unwrap() + 1;
            let scene = Scene::of(&game, BySeat::from_fn(|_| Name::first_of(["Ada"; 3])));
            assert_eq!(scene.part_way(played, done, String::new()).0.note.is_some(), is_spoilt);
        }
    }
}
