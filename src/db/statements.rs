//! Writing statements.

/// A statement with its values bound in order.
macro_rules! sql {
    ($statement:expr $(, $value:expr)* $(,)?) => {
        sqlx::query::<sqlx::Any>($statement)$(.bind($value))*
    };
}

/// The same, for rows of a type.
macro_rules! select {
    ($statement:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_as::<sqlx::Any, _>($statement)$(.bind($value))*
    };
}

/// The same, for rows of one column.
macro_rules! scalar {
    ($statement:expr $(, $value:expr)* $(,)?) => {
        sqlx::query_scalar::<sqlx::Any, _>($statement)$(.bind($value))*
    };
}

/// SQL for the shard, out of `$2`, that hears from the server in a column.
macro_rules! shard_of {
    ($column:ident) => {
        concat!(" (", stringify!($column), " >> 22) % $2 ")
    };
}

/// Runs one write as a transaction of its own.
macro_rules! write_alone {
    ($club:expr, $($write:ident)::+($($value:expr),*)) => {
        async {
            let mut tx = $club.db.begin_single().await?;
            let outcome = $($write)::+(&mut tx, $($value),*).await?;
            tx.commit().await?;
            Ok::<_, $crate::common::Error>(outcome)
        }
    };
}

pub(crate) use {scalar, select, shard_of, sql, write_alone};
