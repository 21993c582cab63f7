//! Moves and their notation.

use std::{fmt, str::FromStr};

use super::{Column, Place, Seat};

/// One move. An extra turn is a move of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Sow the mover's bowl in this column: `C`.
    Bowl(Column),
    /// In Azigo, sow this many seeds from the reserve: `+3`.
    Reserve(u16),
}

impl Move {
    /// Where the move takes its seeds from, when `mover` plays it.
    pub fn source(self, mover: Seat) -> Place {
        match self {
            Move::Bowl(column) => Place::Bowl(mover, column),
            Move::Reserve(_) => Place::Store(mover),
        }
    }

    /// Reads moves parted by spaces, commas or nothing, in either case: `C F`, `c,f`, `CF+3`.
    pub fn parse_list(text: &str) -> Result<Vec<Move>, MoveError> {
        let gap = |c: char| c.is_whitespace() || c == ',';
        let mut moves = Vec::new();
        let mut rest = text.trim_start_matches(gap);
        while let Some(first) = rest.chars().next() {
            let after = &rest[first.len_utf8()..];
            let tail = match first {
                '+' => after.trim_start().trim_start_matches(|c: char| c.is_ascii_digit()),
                _ => after,
            };
            moves.push(rest[..rest.len() - tail.len()].parse()?);
            rest = tail.trim_start_matches(gap);
        }
        Ok(moves)
    }

    /// Writes moves as [`Move::parse_list`] reads them.
    pub fn write_list(moves: &[Move]) -> String {
        moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Bowl(column) => column.fmt(f),
            Move::Reserve(seeds) => write!(f, "+{seeds}"),
        }
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        let text = text.trim();
        match text.to_ascii_uppercase().as_bytes() {
            [letter @ b'A'..=b'Z'] => Column::new((letter - b'A').into()).map(Move::Bowl),
            [b'+', ..] => text[1..].trim().parse().ok().map(Move::Reserve),
            _ => None,
        }
        .ok_or_else(|| MoveError(text.into()))
    }
}

/// Text that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a move: write a column letter from A to T, or +3 for three seeds from the reserve"
)]
pub struct MoveError(String);

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// Play has finished.
    #[error("the game is over")]
    GameOver,
    /// The board is not that long.
    #[error("this board has no bowl {0}")]
    NoSuchBowl(Column),
    /// There is nothing to lift.
    #[error("bowl {0} is empty")]
    EmptyBowl(Column),
    /// The opponent's row is empty and the move does not reach it.
    #[error("the other row is empty, so the move must reach it")]
    MustFeed,
    /// These rules have no reserve.
    #[error("only Azigo has a reserve to sow from")]
    NoReserve,
    /// Azigo: the reserve has no seeds.
    #[error("the reserve is empty")]
    EmptyReserve,
    /// Azigo: the number is zero, or more than the reserve holds, which is given.
    #[error("sow at least 1 seed, and no more than the {0} in the reserve")]
    ReserveHolds(u16),
    /// The opponent's row is empty, and would still be after the move and its capture.
    #[error("the other row is empty, so the move must leave a seed in it")]
    MustLeaveSeed,
}
