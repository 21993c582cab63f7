//! Every SQL statement, and the migrations.
//!
//! One set of statements serves SQLite and PostgreSQL through `sqlx`'s `Any` driver. That holds
//! while placeholders are written `$1`, columns are `BIGINT`, `DOUBLE PRECISION` or `TEXT`, and
//! sums are cast.

/// A statement with its values bound in order.
macro_rules! sql {
    ($statement:expr $(, $value:expr)* $(,)?) => {
        sqlx::query::<sqlx::Any>($statement)$(.bind($value))*
    };
}

pub mod attempts;
pub mod challenges;
mod check;
pub mod chores;
pub mod debts;
pub mod due;
mod game_rows;
pub mod games;
pub mod heartbeats;
pub mod history;
pub mod house_rules;
pub mod leaderboard;
mod lock;
mod open;
pub mod players;
pub mod puzzle_posts;
mod restore;
pub mod results;
pub mod servers;
pub mod standings;
pub mod studies;
pub mod tallies;
pub mod tournaments;
pub mod transfer;
mod writer;

use std::{io, str::FromStr, time::Duration};

pub use check::check;
pub use lock::Lock;
pub use open::Db;
pub use restore::restore;
pub use sqlx::{AnyConnection as Connection, Error, Result};
use sqlx::{Row as _, any::AnyRow};
pub use writer::Tx;

use crate::{
    engine::{Game, Move, Rules},
    model::{Terms, Venue},
};

/// Gives up on work whose database has gone silent, as one does behind a broken network.
pub async fn within<T, E: From<Error>>(
    patience: Duration,
    work: impl Future<Output = std::result::Result<T, E>>,
) -> std::result::Result<T, E> {
    tokio::time::timeout(patience, work).await.map_err(|late| Error::Io(io::Error::from(late)))?
}

/// Whether an error is in what a row holds, so that trying again is no use.
pub fn is_damage(error: &Error) -> bool {
    matches!(error, Error::Decode(_) | Error::ColumnDecode { .. } | Error::RowNotFound)
}

/// A row for a list, which goes on without one that is damaged.
pub fn readable<T>(read: Result<T>) -> Result<Option<T>> {
    match read {
        Err(error) if is_damage(&error) => {
            tracing::warn!(%error, "left a damaged row out of a list");
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// Reads a column that holds a value's text form.
fn parsed<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    row: &AnyRow,
    column: &str,
) -> Result<T> {
    parsed_if_any(row, column)?.ok_or_else(|| Error::decode(sqlx::error::UnexpectedNullError))
}

fn parsed_if_any<T>(row: &AnyRow, column: &str) -> Result<Option<T>>
where
    T: FromStr<Err: std::error::Error + Send + Sync + 'static>,
{
    row.try_get::<Option<String>, _>(column)?
        .map(|text| text.parse().map_err(Error::decode))
        .transpose()
}

fn json(value: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::Encode(error.into()))
}

fn from_json<T: serde::de::DeserializeOwned>(row: &AnyRow, column: &str) -> Result<T> {
    let text: Option<String> = row.try_get(column)?;
    serde_json::from_str(text.as_deref().unwrap_or("null")).map_err(Error::decode)
}

fn text(value: Option<impl ToString>) -> Option<String> {
    value.map(|value| value.to_string())
}

fn venue(row: &AnyRow) -> Result<Venue> {
    Ok(Venue {
        server: row.try_get("server")?,
        channel: row.try_get("channel")?,
        access: parsed(row, "access")?,
    })
}

/// A game from its row's rules and start, and the moves in a column.
fn game(row: &AnyRow, column: &str) -> Result<Game> {
    let rules: Rules = parsed(row, "rules")?;
    let start = parsed_if_any(row, "start")?.unwrap_or(rules.opening());
    let mut game = Game::from_position(rules, start).map_err(Error::decode)?;
    let moves = Move::parse_list(&row.try_get::<String, _>(column)?).map_err(Error::decode)?;
    // An earlier release had no limit, and stored whatever record a study was given.
    for mv in moves.into_iter().take(crate::engine::MAX_MOVES) {
        game.play(mv).map_err(Error::decode)?;
    }
    Ok(game)
}

fn terms(row: &AnyRow) -> Result<Terms> {
    Ok(Terms {
        rules: parsed(row, "rules")?,
        start: parsed_if_any(row, "start")?,
        pace: parsed(row, "pace")?,
        unrated: parsed_if_any(row, "unrated")?,
    })
}
