//! What can be wrong with a record, and where.

use std::fmt;

use super::{MOST_NESTING, MOST_TAG_CHARACTERS};
use crate::engine::{IllegalMove, MAX_MOVES, Position, PositionError, Rules, SetupError};

/// A fault, and its place in the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct RecordError {
    /// The game, counted from 1.
    pub game: Option<usize>,
    /// The move's number, as the record counts, and its text.
    pub mv: Option<(usize, String)>,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a record.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it is")]
pub enum Fault {
    #[error("the file is over {0} MiB, which is the limit; split it")]
    TooLarge(usize),
    #[error("variations lie over {MOST_NESTING} deep, which is the limit")]
    TooDeep,
    #[error("the game has over {MAX_MOVES} moves, which is the limit")]
    TooLong,
    #[error("the tags have over {MOST_TAG_CHARACTERS} characters, which is the limit")]
    TagsTooLong,
    #[error("a \"{0}\" is never closed")]
    Unclosed(char),
    #[error("there is no game in it")]
    Empty,
    #[error("this has letters that are not in UTF-8: save it as UTF-8")]
    Encoding,
    #[error(
        "this is not a move: write a column letter from A to T, +3 for three seeds from the reserve, or the game's own notation"
    )]
    NotAMove,
    #[error(
        "capitals and small letters are mixed, but do not follow the mover. Which is meant? \
         For our columns, write all in one case; for Oware's own notation, capitals for south and small letters for north"
    )]
    UnclearCase,
    #[error(
        "no rules are named, and the moves do not fit togyzkumalak but do fit {0}. Which is meant? Name the rules to read it by"
    )]
    UnclearRules(Rules),
    #[error("that bowl is in the other player's row")]
    OtherRow,
    #[error("this board has {0} bowls a side")]
    NoSuchBowl(usize),
    #[error("cannot be played in {1}: {0}")]
    Illegal(IllegalMove, Box<Position>),
    #[error(
        "the record has the last seed in bowl {stated}, and by the rules it falls in bowl {found}"
    )]
    Landing { stated: String, found: String },
    #[error("the record has a capture of {stated}, and by the rules it is {found}")]
    Capture { stated: u16, found: u16 },
    #[error("the record has {stated} in the mover's store, and by the rules there are {found}")]
    Store { stated: u16, found: u16 },
    #[error("the record has a new tuzdik, and by the rules there is none")]
    Tuzdik,
    #[error("the record is of {found}, not {asked}")]
    OtherRules { found: Rules, asked: Rules },
    #[error("there are no rules called \"{0}\"; name the rules to read it by")]
    UnknownVariant(String),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Setup(#[from] SetupError),
}

impl Fault {
    pub(super) fn at(self, number: usize, text: &str) -> RecordError {
        RecordError { mv: Some((number, text.chars().take(40).collect())), ..self.into() }
    }
}

impl From<Fault> for RecordError {
    fn from(fault: Fault) -> RecordError {
        RecordError { game: None, mv: None, fault }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let RecordError { game, mv, fault } = self;
        let game = game.map(|game| format!("game {game}"));
        let mv =
            mv.as_ref().map(|(number, text)| format!("move {number}, {}", text.escape_debug()));
        let place = Vec::from_iter(game.into_iter().chain(mv)).join(", ");
        match fault {
            _ if place.is_empty() => fault.fmt(f),
            Fault::Illegal(..) => write!(f, "{place}, {fault}"),
            _ => write!(f, "{place}: {fault}"),
        }
    }
}
