//! Copies of a whole SQLite database: into another file, or into PostgreSQL.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sqlx::{AssertSqlSafe, Column, Connection as _, Row, any::AnyRow};

use super::{Connection, Lock, open, scalar, sql};

const BATCH: i64 = 2000;

/// Writes one consistent state of a database, which may be in use, to an empty file. It migrates
/// nothing, so a new release can back up an old one's data before taking it over.
pub async fn backup(url: &str, file: &str) -> Result<()> {
    let mut source = open::existing_sqlite(url).await?;
    sql!("VACUUM INTO $1", file).execute(&mut source).await?;
    Ok(source.close().await?)
}

/// How far the copy of a table has come.
pub struct Progress<'a> {
    pub table: &'a str,
    pub copied: u64,
    pub rows: u64,
}

/// Copies one consistent state of every table in one transaction, so that a failure leaves no row.
pub async fn copy(from: &str, to: &str, mut report: impl FnMut(Progress)) -> Result<()> {
    ensure!(
        to.starts_with("postgres"),
        "--to takes postgres://USER:PASSWORD@HOST/DATABASE; azigo backup makes SQLite files"
    );
    let mut source = open::existing_sqlite(from).await?;
    // A bot on either would make moves that the other never has.
    let _source_lock = Lock::take(from, None).await?;
    let mut target = open::connect(to, "--to").await?;
    let _target_lock = Lock::take(to, None).await?;
    let present = "SELECT CAST(table_name AS TEXT) FROM information_schema.tables
        WHERE table_schema = current_schema() AND table_type = 'BASE TABLE'";
    for table in tables(&mut target, present).await? {
        let rows = count(&mut target, &table).await?;
        ensure!(
            rows == 0,
            "the PostgreSQL database is not empty (table {table} has {rows} rows), so nothing was copied: name a new one"
        );
    }
    open::migrate(&mut source, open::SETTING).await?;
    open::migrate(&mut target, "--to").await?;

    let (mut source, mut target) = (source.begin().await?, target.begin().await?);
    let ours = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name";
    for table in &tables(&mut source, ours).await? {
        let rows = count(&mut source, table).await?;
        let progress = |copied| report(Progress { table, copied, rows });
        copy_table(&mut source, &mut target, table, progress)
            .await
            .with_context(|| format!("nothing was copied, because of table {table}"))?;
        let arrived = count(&mut target, table).await?;
        ensure!(
            arrived == rows,
            "nothing was copied, because table {table} has {rows} rows and {arrived} arrived"
        );
    }
    target.commit().await?;
    Ok(source.rollback().await?)
}

async fn copy_table(
    source: &mut Connection,
    target: &mut Connection,
    table: &str,
    mut report: impl FnMut(u64),
) -> Result<()> {
    let read =
        format!("SELECT rowid, * FROM {table} WHERE rowid > $1 ORDER BY rowid LIMIT {BATCH}");
    // PostgreSQL matches the keys to its own columns and types, and passes over `rowid`.
    let write = format!(
        "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::TEXT::JSON)"
    );
    let (mut after, mut copied) = (0_i64, 0);
    loop {
        report(copied);
        let rows = sql!(AssertSqlSafe(read.as_str()), after).fetch_all(&mut *source).await?;
        let Some(last) = rows.last() else { return Ok(()) };
        after = last.try_get(0)?;
        let batch = rows.iter().map(json).collect::<sqlx::Result<Value>>()?.to_string();
        copied +=
            sql!(AssertSqlSafe(write.as_str()), batch).execute(&mut *target).await?.rows_affected();
    }
}

fn json(row: &AnyRow) -> sqlx::Result<Value> {
    let value = |index: usize| {
        (row.try_get::<Option<i64>, _>(index).map(Value::from))
            .or_else(|_| row.try_get::<f64, _>(index).map(Value::from))
            .or_else(|_| row.try_get::<String, _>(index).map(Value::from))
    };
    row.columns().iter().map(|column| Ok((column.name(), value(column.ordinal())?))).collect()
}

/// The tables that a query names, quoted for SQL, without the list of migrations.
async fn tables(db: &mut Connection, query: &'static str) -> Result<Vec<String>> {
    let names: Vec<String> = scalar!(query).fetch_all(db).await?;
    let quoted = |name: &String| format!("\"{}\"", name.replace('"', "\"\""));
    Ok(names.iter().filter(|name| *name != "_sqlx_migrations").map(quoted).collect())
}

async fn count(db: &mut Connection, table: &str) -> Result<u64> {
    let row = sql!(AssertSqlSafe(format!("SELECT COUNT(*) FROM {table}"))).fetch_one(db).await?;
    Ok(row.try_get::<i64, _>(0)?.unsigned_abs())
}
