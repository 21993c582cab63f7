//! Other people's notations and game files: PlayOK's Togyzkumalak records, the printed form
//! without brackets, and Oware's `.ogn`.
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
mod notation;
pub mod oware;
mod score;
mod tokens;
mod writer;

pub use error::{Fault, RecordError};
pub use writer::{Header, file_name, write};

use self::{
    notation::Notation,
    score::{Score, Scores},
};
use crate::engine::{Game, Position, PositionError, Preset, Rules};

/// The largest text that is read: some thirty thousand tournament games.
pub const MOST_BYTES: usize = 32 << 20;
/// How deep variations may lie within each other.
pub const MOST_NESTING: usize = 100;

/// What the reader has been told, apart from the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Given {
    /// The rules, which a record may not contradict.
    pub rules: Option<Rules>,
    /// The rules where neither a tag nor the notation shows any.
    pub usual: Rules,
    /// Where a game starts, unless it has a position of its own.
    pub position: Option<Position>,
}

/// One game of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Its tags' names and values, in order.
    pub tags: Vec<(String, String)>,
    /// The game, up to its last move or its end.
    pub game: Game,
    /// How many moves are written after the rules have ended the game.
    pub played_on: usize,
}

/// A file's text. A byte-order mark is heeded and dropped.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Fault::TooLarge(MOST_BYTES >> 20));
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into())
}

/// The games in a text, each checked against its rules. A wrong move costs only its own game.
pub fn read(text: &str, given: Given) -> impl Iterator<Item = Result<Record, RecordError>> {
    (1..).zip(Scores::of(text)).map(move |(number, score)| {
        let record = score.and_then(|score| {
            let mut game = start(&score, given)?;
            let played_on = score.play(&mut game, true)?;
            Ok(Record { tags: score.tags, game, played_on })
        });
        record.map_err(|error| RecordError { game: Some(number), ..error })
    })
}

/// A game after some more moves, in any notation that its players use.
pub fn play(game: &Game, moves: &str) -> Result<Game, RecordError> {
    let mut game = game.clone();
    Score::whole(moves)?.play(&mut game, false)?;
    Ok(game)
}

/// A position in our notation, or in Oware's.
pub fn position(text: &str) -> Result<Position, PositionError> {
    oware::read_position(text).unwrap_or_else(|| text.parse())
}

fn start(score: &Score, given: Given) -> Result<Game, Fault> {
    let named = match (score.tag("Variant").map(|name| (name, name.parse())), given.rules) {
        (Some((_, Ok(found))), Some(asked)) if found != asked => {
            return Err(Fault::OtherRules { found, asked });
        }
        (Some((name, Err(_))), None) => return Err(Fault::UnknownVariant(name.into())),
        (found, asked) => asked.or(found.and_then(|(_, rules)| rules.ok())),
    };
    let is_oware = score.tag("FEN").and_then(oware::read_position).is_some();
    let rules = named.unwrap_or(match score.looks_like() {
        Notation::Numbers => Preset::Togyzkumalak.rules(),
        like if is_oware || like == Notation::Oware => Preset::Oware.rules(),
        _ => given.usual,
    });
    let own = score.tag("FEN").map(position).transpose()?;
    Ok(Game::from_position(rules, own.or(given.position).unwrap_or(rules.opening()))?)
}
