//! Puts a backup in the place of a SQLite database.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection as _;

use super::{
    Connection, Lock, check,
    lock::beside,
    open::{self, SETTING, sqlite_file},
};

/// A database is these files together. A log beside another database's file corrupts it.
const PARTS: [&str; 4] = ["", "-wal", "-shm", "-journal"];

/// A sound copy of a backup, beside a database that is locked and as yet unchanged.
pub struct Restore {
    pub database: PathBuf,
    incoming: PathBuf,
    _lock: Lock,
}

impl Restore {
    pub async fn begin(url: &str, backup: &Path) -> Result<Restore> {
        let database = sqlite_file(url).with_context(|| {
            format!("this is for SQLite, and {SETTING} names PostgreSQL: use pg_restore")
        })?;
        let backup = fs::canonicalize(backup)
            .with_context(|| format!("cannot read {}", backup.display()))?;
        ensure!(backup != database, "that is the database itself: name a backup");
        let _lock = Lock::take(url, None).await?;
        let restore = Restore { incoming: beside(&database, ".restoring"), database, _lock };
        copy_checked(&backup, &restore.incoming).await.with_context(|| {
            format!("cannot restore {}, so nothing was changed", backup.display())
        })?;
        Ok(restore)
    }

    /// The database that is to be replaced, for reading only.
    pub async fn outgoing(&self) -> Result<Connection> {
        open::existing_sqlite(&format!("{}?mode=ro", url_of(&self.database))).await
    }

    /// The one that takes its place, brought up to date so that it can be written to.
    pub async fn incoming(&self) -> Result<Connection> {
        let mut db = open::existing_sqlite(&url_of(&self.incoming)).await?;
        open::migrate(&mut db, SETTING).await?;
        Ok(db)
    }

    /// Returns where what it replaced is kept, if there was anything.
    pub fn finish(self) -> Result<Option<PathBuf>> {
        let database = &self.database;
        let names = (1..).map(|number| beside(database, &format!(".replaced-{number}")));
        let is_used = |name: &Path| PARTS.iter().any(|part| beside(name, part).exists());
        let kept = names.into_iter().find(|name| !is_used(name)).filter(|_| is_used(database));
        if let Some(kept) = &kept {
            for part in PARTS.into_iter().filter(|part| beside(database, part).exists()) {
                fs::rename(beside(database, part), beside(kept, part))?;
            }
        }
        fs::rename(&self.incoming, database)?;
        #[cfg(unix)]
        fs::File::open(database.with_file_name("."))?.sync_all()?;
        Ok(kept)
    }
}

impl Drop for Restore {
    fn drop(&mut self) {
        remove(&self.incoming);
    }
}

fn url_of(file: &Path) -> String {
    format!("sqlite:{}", file.to_string_lossy().replace('%', "%25").replace('?', "%3F"))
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
    let mut db = open::existing_sqlite(&url_of(to)).await?;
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
