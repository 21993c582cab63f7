//! The boards on which seeds go either way: Bao's four rows, and Ô ăn quan's ring. Every bowl has
//! its name and its count under it, and a lane over it for the trail.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use super::{
    Scene,
    canvas::{Canvas, Piece},
    layout::{Shape, WIDTH, from_edge, side, size},
    palette::{self, Colour, IVORY, RED},
    seeds,
    sprite::{Heading, Sprite},
    wood,
};
use crate::engine::{BoardKind, Place, Seat};

const MIDDLE: f32 = WIDTH as f32 / 2.0;
/// The bands at the top and the bottom, with a name and a store each.
const BAND: f32 = 76.0;
const FOOT: f32 = 34.0;
const LANE: f32 = 22.0;
/// Under a bowl, for its name and count.
const CAPTION: f32 = 38.0;
/// Between the two players' halves.
const GAP: f32 = 8.0;
const COUNT: u8 = 38;
/// Of a longer relay, only so many of the last laps are numbered.
const MOST_NUMBERED: usize = 5;

type Point = (f32, f32);

/// A board's kind, the seat at the bottom, and whether it has stores.
type Make = (BoardKind, Seat, bool);

static BOARDS: LazyLock<Cache<Make, Arc<Canvas>>> = LazyLock::new(|| Cache::new(8));

pub fn canvas(scene: &Scene) -> Canvas {
    let (rows, pitch, depth) = match scene.position.kind() {
        BoardKind::FourRows => (2.0, 100.0, 58.0),
        _ => (1.0, 116.0, 92.0),
    };
    let grid = || Grid { scene, rows, pitch, depth, pieces: Vec::new() };
    let make = (scene.position.kind(), scene.bottom, scene.has_stores);
    let Ok(board) = BOARDS.get_or_insert_with(&make, || {
        let hollows = Vec::from_iter(places(scene).map(|place| grid().hollow(place)));
        let wood = Canvas::of(&wood::tray((2.0 * grid().centre() + FOOT) as u32, &hollows));
        Ok::<_, std::convert::Infallible>(Arc::new(wood.with(&grid().inlay())))
    });
    Canvas::clone(&board).with(&grid().play())
}

fn places(scene: &Scene) -> impl Iterator<Item = Place> {
    scene.position.places().filter(|place| scene.has_stores || !matches!(place, Place::Store(_)))
}

struct Grid<'a> {
    scene: &'a Scene,
    /// For each player.
    rows: f32,
    /// From one column's centre to the next.
    pitch: f32,
    /// A bowl's height.
    depth: f32,
    pieces: Vec<Piece>,
}

impl Grid<'_> {
    fn row_height(&self) -> f32 {
        LANE + self.depth + CAPTION
    }

    /// The height of the line between the players.
    fn centre(&self) -> f32 {
        BAND + self.rows * self.row_height() + GAP / 2.0
    }

    fn band(&self, seat: Seat) -> f32 {
        self.centre() + side(self.scene.side(seat)) * (self.centre() - BAND / 2.0 - 2.0)
    }

    fn hollow(&self, place: Place) -> Shape {
        let (position, seat) = (&self.scene.position, place.seat());
        let (outwards, last) = (side(self.scene.side(seat)), (position.bowls() - 1) as f32);
        let row = |out: f32| {
            self.centre()
                + outwards * (GAP / 2.0 + (out + 0.5) * self.row_height())
                + (LANE - CAPTION) / 2.0
        };
        let (half_width, half_height) = (self.pitch / 2.0 - 8.0, self.depth / 2.0);
        let (x, y, half_width, half_height) = match place {
            Place::Bowl(_, column) | Place::Back(_, column) => {
                let x = MIDDLE
                    + outwards * self.pitch * (position.step(seat, column) as f32 - last / 2.0);
                (
                    x,
                    row(f32::from(u8::from(place == Place::Back(seat, column)))),
                    half_width,
                    half_height,
                )
            }
            Place::End(_) => {
                let x = MIDDLE + outwards * self.pitch * (last / 2.0 + 1.0);
                (
                    x,
                    row(-0.5) - outwards * GAP / 2.0,
                    half_width,
                    half_height + (self.row_height() + GAP) / 2.0,
                )
            }
            Place::Store(_) => (MIDDLE - outwards * 322.0, self.band(seat), 70.0, 25.0),
        };
        let is_square = position.is_square(place);
        Shape {
            x,
            y,
            half_width,
            half_height,
            corner: if is_square { 7.0 } else { half_width.min(half_height) },
        }
    }

    fn put(&mut self, sprite: Sprite, (x, y): Point) {
        self.pieces.push(Piece::centred(sprite.cached(), x, y));
    }

    fn put_from_edge(&mut self, sprite: Sprite, edge: Seat, inset: f32, y: f32) {
        let half = sprite.clone().cached().width() as f32 / 2.0;
        self.put(sprite, (from_edge(edge, inset + half), y));
    }

    fn line(&mut self, points: &[Point], weight: f32, colour: Colour) {
        for &[(x0, y0), (x1, y1)] in points.array_windows() {
            let [width, height] = [x1 - x0, y1 - y0].map(|length| (length.abs() + weight) as u16);
            self.put(Sprite::Block { width, height, colour }, (x0.midpoint(x1), y0.midpoint(y1)));
        }
    }

    fn outline(&mut self, place: Place, weight: u8, colour: Colour) {
        let hollow @ Shape { x, y, half_width, half_height, corner } = self.hollow(place);
        if corner < half_width.min(half_height) {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
            let corners =
                corners.map(|(right, down)| (x + right * half_width, y + down * half_height));
            return self.line(&corners, weight.into(), colour);
        }
        let [width, height] = hollow.size();
        self.put(Sprite::Ring { width, height, weight, colour }, (x, y));
    }

    /// Under a place: its name at -1, and its count at 1.
    fn caption(&self, place: Place, at: f32) -> Point {
        let Shape { x, y, half_width, half_height, .. } = self.hollow(place);
        match place {
            Place::Store(seat) => (x + side(self.scene.side(seat)) * (half_width + 38.0), y),
            Place::End(_) => (x, y + half_height + CAPTION / 2.0 + 2.0),
            _ => (x + at * 23.0, y + half_height + CAPTION / 2.0 + 2.0),
        }
    }

    fn colour(place: Place) -> Colour {
        if let Place::End(_) = place { IVORY } else { palette::of(place.seat()) }
    }

    /// What is the same in every picture of this board.
    fn inlay(mut self) -> Vec<Piece> {
        let Scene { position, naming, .. } = self.scene;
        for place in places(self.scene) {
            self.outline(place, 2, Grid::colour(place));
            let name = Sprite::text(naming.place(position, place), size::SMALL, IVORY);
            self.put(name, self.caption(place, -1.0));
        }
        self.pieces
    }

    fn play(mut self) -> Vec<Piece> {
        let scene @ Scene { position, .. } = self.scene;
        for place in places(scene) {
            let hollow @ Shape { x, y, .. } = self.hollow(place);
            for (seed, x, y) in seeds::heap(hollow, position[place]) {
                self.put(Sprite::Seed(seed), (x, y));
            }
            if position.is_house(place) {
                self.outline(place, 7, Grid::colour(place));
            } else if position.has_mandarin(place) {
                self.put(Sprite::Crown(IVORY), (x, y - hollow.half_height + 56.0));
            } else if position.blocked() == Some(place) {
                let [width, height] = hollow.size();
                self.put(Sprite::Tuzdik { width, height, colour: RED }, (x, y));
            }
            let count = if let Place::End(_) = place {
                position[place].to_string()
            } else {
                position.count(place)
            };
            self.put(Sprite::text(count, COUNT, Grid::colour(place)), self.caption(place, 1.0));
        }
        for seat in Seat::BOTH {
            let (name, inset) = scene.name(seat);
            self.put_from_edge(name, self.scene.side(seat), inset, self.band(seat));
        }
        for (words, edge) in scene.corners() {
            self.put_from_edge(words, edge, 30.0, 2.0 * self.centre() + FOOT / 2.0 - 7.0);
        }
        self.trail();
        self.marks();
        self.pieces
    }

    /// The point of a place's lane that is over it.
    fn over(&self, place: Place) -> Point {
        let hollow = self.hollow(place);
        (hollow.x, hollow.y - hollow.half_height - LANE / 2.0 - 2.0)
    }

    /// The last lap, as a line that turns outside the corner bowls.
    fn trail(&mut self) {
        let Some((last, passed)) = self.scene.marks.trail.split_last() else { return };
        // It turns beside an end that it passes, and goes over one only to stop there.
        let passed = passed.iter().filter(|place| !matches!(place, Place::End(_)));
        let lap = Vec::from_iter(passed.chain([last]).map(|&place| self.over(place)));
        let (first, last) = (lap[0], lap[lap.len() - 1]);
        for &[from, to] in lap.array_windows() {
            let inner = std::cmp::min_by(from.0 - MIDDLE, to.0 - MIDDLE, |a, b| {
                a.abs().total_cmp(&b.abs())
            });
            let turn = if from.1 == to.1 {
                to.0
            } else {
                MIDDLE + inner + (self.pitch / 2.0).copysign(inner)
            };
            self.line(&[from, (turn, from.1), (turn, to.1), to], 4.0, IVORY);
        }
        if first != last {
            self.put(Sprite::Dot, first);
        }
        self.put(Sprite::Head(Heading::Down), (last.0, last.1 + 8.0));
    }

    /// Where the move began, where its last laps did, and what it captured.
    fn marks(&mut self) {
        let marks = &self.scene.marks;
        marks.began.iter().take(1).for_each(|&place| self.outline(place, 6, IVORY));
        for place in self.scene.position.places() {
            let Shape { x, y, .. } = self.hollow(place);
            let captured = marks.captured.iter().find(|it| it.0 == place);
            let lap = marks.began.iter().rposition(|&it| it == place);
            let is_shown =
                |&lap: &usize| marks.began.len() > 1 && lap + MOST_NUMBERED >= marks.began.len();
            if let Some((_, captured)) = captured {
                self.outline(place, 7, RED);
                self.put(Sprite::Flag(format!("–{captured}")), (x, y));
            } else if let Some(lap) = lap.filter(is_shown) {
                let (left, top) = (x - self.pitch / 2.0 + 20.0, y - self.depth / 2.0 + 12.0);
                self.put(Sprite::Sign((lap + 1).to_string(), IVORY), (left, top));
            }
        }
    }
}
