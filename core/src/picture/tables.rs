//! A tournament's cross-table and its bracket, on a plank.

use std::sync::Arc;

use super::{
    Name,
    canvas::{Canvas, Piece},
    layout::{WIDTH, size},
    palette::{self, Colour, GOLD, IVORY},
    sprite::Sprite,
    wood,
};

const MARGIN: f32 = 22.0;
const LINE: f32 = 42.0;

/// Everyone's points against everyone, or against some of them.
pub struct CrossTable {
    /// How many opponents come before those shown.
    pub first: usize,
    /// A name, its total, and its points against up to twelve of the rows.
    pub rows: Vec<(Name, String, Vec<String>)>,
}

/// Up to four rounds of a knockout.
pub struct Bracket {
    /// Each round's places, two to a match: who is there, their points, and whether they go on.
    pub rounds: Vec<Vec<Option<(Name, String, bool)>>>,
}

#[derive(Default)]
struct Plank(Vec<Piece>);

impl Plank {
    fn block(&mut self, (width, height): (f32, f32), tone: f32, x: f32, y: f32) {
        let block = Sprite::Block {
            width: width as u16,
            height: height as u16,
            colour: palette::wood(tone),
        };
        self.0.push(Piece::centred(block.cached(), x, y));
    }

    /// `side` is -1 for text that ends at `x`, 0 for its middle and 1 for its start.
    fn text(
        &mut self,
        text: impl ToString,
        colour: Colour,
        room: f32,
        side: f32,
        (x, y): (f32, f32),
    ) {
        let stamp = Arc::new(
            Sprite::Text { text: text.to_string(), size: size::SMALL, colour, room: room as u16 }
                .stamp(),
        );
        self.0.push(Piece::centred(stamp.clone(), x + side * stamp.width() as f32 / 2.0, y));
    }

    fn png(self, lines: usize) -> Vec<u8> {
        Canvas::of(&wood::plank((lines as f32 * LINE + 2.0 * MARGIN) as u32)).with(&self.0).png()
    }
}

impl CrossTable {
    /// The table as a PNG, 840 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        const CELL: f32 = 44.0;
        let (mut plank, right) = (Plank::default(), WIDTH as f32 - MARGIN);
        let opponents = self.rows.first().map_or(0, |row| row.2.len());
        let x = |column: usize| right - 58.0 - CELL * ((opponents - column) as f32 - 0.5);
        let y = |line: usize| MARGIN + LINE * (line as f32 + 0.5);
        for column in 0..opponents {
            plank.text(self.first + column + 1, GOLD, CELL, 0.0, (x(column), y(0)));
        }
        for (line, (name, total, cells)) in (1..).zip(&self.rows) {
            plank.text(line, GOLD, CELL, -1.0, (MARGIN + 32.0, y(line)));
            plank.text(name.as_str(), IVORY, x(0) - MARGIN - 64.0, 1.0, (MARGIN + 40.0, y(line)));
            plank.text(total, GOLD, 70.0, -1.0, (right + 6.0, y(line)));
            for (column, points) in cells.iter().enumerate() {
                let is_own = self.first + column + 1 == line;
                plank.block(
                    (CELL - 3.0, LINE - 3.0),
                    if is_own { 0.5 } else { 0.1 },
                    x(column),
                    y(line),
                );
                plank.text(points, IVORY, CELL + 14.0, 0.0, (x(column), y(line)));
            }
        }
        plank.png(self.rows.len() + 1)
    }
}

impl Bracket {
    /// The bracket as a PNG, 840 pixels wide.
    pub fn png(&self) -> Vec<u8> {
        let (mut plank, lines) =
            (Plank::default(), self.rounds.first().map_or(0, Vec::len) * 5 / 4);
        let pitch = (WIDTH as f32 - 2.0 * MARGIN + 12.0) / self.rounds.len() as f32;
        for (round, places) in self.rounds.iter().enumerate() {
            let (left, width) = (MARGIN + pitch * round as f32, pitch - 12.0);
            let share = lines as f32 * LINE * 2.0 / places.len() as f32;
            for (index, place) in places.iter().enumerate() {
                let middle = MARGIN + share * ((index / 2) as f32 + 0.5);
                let side = (index % 2) as f32 - 0.5;
                if round > 0 {
                    // From the middle of the match that leads here.
                    plank.block((3.0, share / 4.0), 0.8, left - 6.0, middle + side * share / 4.0);
                    plank.block((8.0, 3.0), 0.8, left - 9.0, middle + side * share / 2.0);
                }
                let y = middle + side * LINE;
                plank.block((width, LINE - 2.0), 0.1, left + width / 2.0, y);
                if let Some((name, points, goes_on)) = place {
                    let colour = if *goes_on { GOLD } else { IVORY };
                    plank.text(name.as_str(), colour, width - 44.0, 1.0, (left + 4.0, y));
                    plank.text(points, colour, 60.0, -1.0, (left + width - 2.0, y));
                }
            }
        }
        plank.png(lines)
    }
}
