//! Puzzles: positions in which one line wins. They were composed once and are kept in a file, so
//! nobody waits for one, and a date's puzzle never changes.

use std::{fmt, sync::LazyLock};

use crate::engine::{Game, Move};

/// How many grades of puzzle there are: from Monday's to Sunday's.
pub const GRADES: i64 = 7;

/// A week at a time. A line that has been released keeps its place.
static LINES: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("puzzles.txt").lines().collect());

/// A position, and the line that ends with its mover holding over half of the seeds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Played to the end of the solution, replies included.
    pub line: Game,
}

impl Puzzle {
    /// How many the file holds.
    pub fn stored_count() -> usize {
        LINES.len()
    }

    /// The one at a place in the file.
    pub fn stored(index: usize) -> Option<Puzzle> {
        let [rules, start, moves] = Vec::from_iter(LINES.get(index)?.split(" | "))[..] else {
            return None;
        };
        let mut line = Game::from_position(rules.parse().ok()?, start.parse().ok()?).ok()?;
        Move::parse_list(moves).ok()?.into_iter().try_for_each(|mv| line.play(mv)).ok()?;
        Some(Puzzle { line })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { line } = self;
        write!(f, "{} | {} | {}", line.rules(), line.start(), Move::write_list(line.moves()))
    }
}
