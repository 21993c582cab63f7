//! Opening, migrating, writing and copying a database. Each feature's own SQL is in its `store`.
//!
//! One set of statements serves SQLite and PostgreSQL through `sqlx`'s `Any` driver. That holds
//! while placeholders are written `$1`, columns are `BIGINT`, `DOUBLE PRECISION` or `TEXT`, and
//! sums are cast.

mod check;
mod lock;
mod open;
mod place;
mod restore;
mod rows;
mod statements;
pub mod transfer;
mod writer;

use std::{io, time::Duration};

use sqlx::{
    Any, FromRow,
    any::{AnyArguments, AnyRow},
    query::Query,
};

pub use check::check;
pub use lock::Lock;
pub use open::Db;
pub use place::place;
pub use restore::Restore;
pub use rows::*;
pub use sqlx::{AnyConnection as Connection, Error, Result};
pub(crate) use statements::*;
pub use writer::Tx;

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

/// The rows that a statement selects, without any that are damaged.
pub async fn all_readable<R: for<'r> FromRow<'r, AnyRow>>(
    db: &mut Connection,
    query: Query<'_, Any, AnyArguments>,
) -> Result<Vec<R>> {
    let rows = query.fetch_all(db).await?;
    rows.iter().filter_map(|row| readable(R::from_row(row)).transpose()).collect()
}
