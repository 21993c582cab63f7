//! Other people's notations and game files: PlayOK's Togyzkumalak records, the printed form
//! without brackets, PlayStrategy's, Oware's `.ogn`, and Kalah's numbers and letters.
//!
//! ```
//! use azigo_core::records::{self, Given};
//!
//! let record = records::read("1. 87(10) 87(10) 2. 22 99(22)", Given::default()).next().unwrap()?;
//! assert_eq!(record.game.rules().to_string(), "togyzkumalak");
//! assert_eq!(record.game.moves().len(), 4);
//! # Ok::<(), records::RecordError>(())
//! ```

mod error;
mod kalah;
mod notation;
pub mod oware;
mod position;
mod reader;
mod tokens;
mod transcript;
mod writer;

pub use error::{Fault, RecordError};
pub use position::WrittenPosition;
pub use writer::{Header, file_name, write};

use self::transcript::{Transcript, Transcripts};
use crate::engine::{BySeat, Game, Rules};

/// The largest text that is read: some thirty thousand tournament games.
pub const MOST_BYTES: usize = 32 << 20;
/// How deep variations may lie within each other.
pub const MOST_NESTING: usize = 100;
/// How long one game's tags may be, in all.
pub const MOST_TAG_CHARACTERS: usize = 10_000;

/// What the reader has been told, apart from the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    /// The rules, which a record may not contradict.
    pub rules: Option<Rules>,
    /// The rules where neither a tag nor the notation shows any.
    pub usual: Rules,
    /// Where a game starts, unless it has a position of its own.
    pub position: Option<WrittenPosition>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameRecord {
    /// Its tags' names and values, in order.
    pub tags: Vec<(String, String)>,
    /// The game, up to its last move or its end.
    pub game: Game,
    /// How many moves are written after the rules have ended the game.
    pub played_on: usize,
}

impl GameRecord {
    /// Its players, if it names both.
    pub fn players(&self) -> Option<BySeat<&str>> {
        let named = |tags: [&str; 3]| {
            let is_it = |(tag, name): &&(String, String)| {
                tags.iter().any(|it| it.eq_ignore_ascii_case(tag))
                    && !["", "?"].contains(&name.trim())
            };
            self.tags.iter().find(is_it).map(|(_, name)| name.trim())
        };
        Some(BySeat {
            south: named(["South", "White", "P1"])?,
            north: named(["North", "Black", "P2"])?,
        })
    }

    /// This record after some more moves.
    pub fn followed_by(mut self, moves: &str) -> Result<GameRecord, RecordError> {
        Transcript::whole(moves)?.play(&mut self, false)?;
        Ok(self)
    }
}

/// A file's text. A byte-order mark is heeded and dropped.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Fault::TooLarge(MOST_BYTES >> 20));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into())
}

/// The games in a text, each checked against its rules. A wrong move costs only its own game, and
/// so does having more than [`MAX_MOVES`](crate::engine::MAX_MOVES).
pub fn read(text: &str, given: Given) -> impl Iterator<Item = Result<GameRecord, RecordError>> {
    (1..).zip(Transcripts::of(text)).map(move |(number, transcript)| {
        let record = transcript.and_then(|transcript| transcript.read(given, true));
        record.map_err(|error| RecordError { game: Some(number), ..error })
    })
}

/// Typed moves as one game, which has none only if nothing was typed.
pub fn read_moves(moves: &str, given: Given) -> Result<Game, RecordError> {
    let game = Transcript::whole(moves)?.read(given, false)?.game;
    let is_missed = game.moves().is_empty() && !moves.trim().is_empty();
    if is_missed { Err(Fault::Empty.into()) } else { Ok(game) }
}

/// A game after some more moves, in any notation that its players use.
pub fn play(game: &Game, moves: &str) -> Result<Game, RecordError> {
    let (tags, game) = (Vec::new(), game.clone());
    Ok(GameRecord { tags, game, played_on: 0 }.followed_by(moves)?.game)
}
