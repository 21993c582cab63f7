//! Whether a database is fit to run on, found without changing it.

use std::fs;

use anyhow::{Context, Result, bail};
use sqlx::Executor;

use super::{
    Connection,
    open::{MIGRATIONS, SETTING, altered, connect, sqlite_file, too_new, unwritable},
    select,
};

const RESTORE: &str =
    "stop the bot, and put your latest backup in its place with azigo restore FILE";

/// Finds whether the bot could open a database and write to it, and creates and migrates nothing.
/// Returns the kind of database, and how many migrations it still needs.
pub async fn check(url: &str) -> Result<(String, usize)> {
    let file = sqlite_file(url);
    if let Some(path) = file.as_ref().filter(|path| !path.exists()) {
        let trial = path.with_extension("check");
        fs::File::create_new(&trial)
            .and_then(|_| fs::remove_file(&trial))
            .context(unwritable(SETTING))?;
        return Ok((
            format!("SQLite, to be created at {}", path.display()),
            MIGRATIONS.iter().count(),
        ));
    }
    let mut db = connect(url, SETTING).await?;
    if file.is_some()
        && let Some(fault) = damage(&mut db).await
    {
        bail!("the file is damaged ({fault}): {RESTORE}");
    }
    let applied = migrations(&mut db).await?;
    db.execute("BEGIN; CREATE TABLE azigo_check (id BIGINT); ROLLBACK").await.with_context(
        || format!("cannot write to the database: check {SETTING}, and its permissions"),
    )?;
    Ok((db.backend_name().into(), MIGRATIONS.iter().count() - applied))
}

/// The first thing that is wrong in a SQLite file. This reads every page.
pub(super) async fn damage(db: &mut Connection) -> Option<String> {
    match sqlx::query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(db).await {
        Ok(finding) => (finding != "ok").then(|| finding.replace('\n', " ")),
        Err(error) => Some(error.to_string()),
    }
}

/// How many migrations a database has had, if each of them is one of ours.
pub(super) async fn migrations(db: &mut Connection) -> Result<usize> {
    // A database that has never been opened has no such table.
    let applied = select!("SELECT version, checksum FROM _sqlx_migrations").fetch_all(db).await;
    let applied: Vec<(i64, Vec<u8>)> = applied.unwrap_or_default();
    for (version, checksum) in &applied {
        match MIGRATIONS.iter().find(|ours| ours.version == *version) {
            None => bail!(too_new(*version)),
            Some(ours) if *ours.checksum != **checksum => bail!(altered(*version)),
            Some(_) => {}
        }
    }
    Ok(applied.len())
}
