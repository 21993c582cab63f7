//! Puzzles: positions in which one line wins. They were composed once and are kept in a file, so
//! nobody waits for one, and a date's puzzle never changes.

use std::{fmt, sync::LazyLock};

use crate::engine::{Game, Move, Preset};

/// How many grades of puzzle there are: from Monday's to Sunday's.
pub const GRADES: i64 = 7;

/// A week at a time. A line that has been released keeps its place.
static LINES: LazyLock<[Vec<&str>; 4]> = LazyLock::new(|| {
    [
        include_str!("puzzles/mancala.txt"),
        include_str!("puzzles/oware.txt"),
        include_str!("puzzles/togyzkumalak.txt"),
        include_str!("puzzles/azigo.txt"),
    ]
    .map(|file| file.lines().collect())
});

fn lines(game: Preset) -> &'static [&'static str] {
    Puzzle::GAMES.iter().position(|&it| it == game).map_or(&[], |index| &LINES[index])
}

/// A position, and the line that ends with its mover sure of winning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Played to the end of the solution, replies included.
    pub line: Game,
}

impl Puzzle {
    /// The games that have a file of them. Mancala's has some of Kalah.
    pub const GAMES: [Preset; 4] =
        [Preset::Mancala, Preset::Oware, Preset::Togyzkumalak, Preset::Azigo];

    /// Whether the task is to win soonest, so that other moves may win later.
    pub fn is_a_race(&self) -> bool {
        self.line.rules().parts().is_some_and(|parts| !parts.banks_seeds())
    }

    /// How many a game's file holds.
    pub fn stored_count(game: Preset) -> usize {
        lines(game).len()
    }

    /// The one at a place in the file.
    pub fn stored(game: Preset, index: usize) -> Option<Puzzle> {
        let [rules, start, moves] = Vec::from_iter(lines(game).get(index)?.split(" | "))[..] else {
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
