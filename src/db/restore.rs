//! Puts a backup in the place of a SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection as _;

use super::{
    Lock, check,
    lock::beside,
    open::{self, SETTING, sqlite_file},
};

/// A database is these files together. A log beside another database's file corrupts it.
const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// Returns where what it replaced is kept, if there was anything.
pub async fn restore(url: &str, backup: &Path) -> Result<Option<PathBuf>> {
    let database = sqlite_file(url).with_context(|| {
        format!("this is for SQLite, and {SETTING} names PostgreSQL: use pg_restore")
    })?;
    let backup =
        fs::canonicalize(backup).with_context(|| format!("cannot read {}", backup.display()))?;
    ensure!(backup != database, "that is the database itself: name a backup");
    let _lock = Lock::take(url, None).await?;

    let incoming = beside(&database, ".restoring");
    let copied = copy_checked(&backup, &incoming).await;
    if copied.is_err() {
        remove(&incoming);
    }
    copied
        .with_context(|| format!("cannot restore {}, so nothing was changed", backup.display()))?;

    let names = (1..).map(|number| beside(&database, &format!(".replaced-{number}")));
    let is_used = |name: &Path| PARTS.iter().any(|part| beside(name, part).exists());
    let kept = names.into_iter().find(|name| !is_used(name)).filter(|_| is_used(&database));
    if let Some(kept) = &kept {
        for part in PARTS.into_iter().filter(|part| beside(&database, part).exists()) {
            fs::rename(beside(&database, part), beside(kept, part))?;
        }
    }
    fs::rename(&incoming, &database)?;
    #[cfg(unix)]
    fs::File::open(database.with_file_name("."))?.sync_all()?;
    Ok(kept)
}

/// Copies a backup, with its own log if it has one, and leaves one sound file.
async fn copy_checked(backup: &Path, to: &Path) -> Result<()> {
    remove(to);
    for part in ["", "-wal"].into_iter().filter(|part| beside(backup, part).exists()) {
        // Not `fs::copy`, which would make the copy of a read-only backup read-only.
        let mut copy = fs::File::create(beside(to, part))?;
        std::io::copy(&mut fs::File::open(beside(backup, part))?, &mut copy)?;
        copy.sync_all()?;
    }
    let path = to.to_string_lossy().replace('%', "%25").replace('?', "%3F");
    let mut db = open::existing_sqlite(&format!("sqlite:{path}")).await?;
    if let Some(fault) = check::damage(&mut db).await {
        bail!("it is damaged, or is no database ({fault}); try an earlier backup");
    }
    ensure!(check::migrations(&mut db).await? > 0, "it is not one of Azigo's databases");
    Ok(db.close().await?)
}

fn remove(database: &Path) {
    for part in PARTS {
        let _ = fs::remove_file(beside(database, part));
    }
}
