//! Who is using a database, and for which shards. The locks go with their process: SQLite's are on
//! empty files beside it, and PostgreSQL's are advisory locks of one connection.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use sqlx::Executor;
use tokio::time::{sleep, timeout};

use super::{
    Connection,
    open::{SETTING, connect, sqlite_file, unwritable},
    sql,
};
use crate::common::Shards;

/// A process that has just died may hold its locks for a moment, and a dead machine until the
/// server's keepalives miss it.
const SESSION_SETUP: &str = "SET lock_timeout = '2s'; SET tcp_keepalives_idle = 10; \
    SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3; SET tcp_user_timeout = 25000";
const LOCK_NOT_AVAILABLE: &str = "55P03";
const CHECK_EVERY: Duration = Duration::from_secs(2);
const PATIENCE: Duration = Duration::from_secs(10);

/// Held for as long as it lives.
pub enum Lock {
    Files(Vec<File>),
    Session(Claim, Connection),
}

/// What is locked on PostgreSQL.
pub struct Claim {
    url: String,
    part: Option<Shards>,
    /// The name by which this process knows its own sessions.
    holder: String,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "another Azigo is running on this PostgreSQL database, with some of the same shards or another total: \
     stop it first, or give each its own part of one total in AZIGO_SHARDS"
)]
struct Taken;

impl Lock {
    /// Claims some shards of a database, or all of them.
    pub async fn take(url: &str, share: Option<&Shards>) -> Result<Lock> {
        let part = share.filter(|shards| shards.count() < shards.total);
        let Some(database) = sqlite_file(url) else {
            let holder = format!("azigo {:016x}", fastrand::u64(..));
            let claim = Claim { url: url.into(), part: part.cloned(), holder };
            let session = claim.session().await?;
            return Ok(Lock::Session(claim, session));
        };
        let whole = if part.is_some() { File::try_lock_shared } else { File::try_lock };
        let mut files = vec![claim(&database, ".lock", whole)?];
        for shard in part.into_iter().flat_map(|shards| shards.ids.clone()) {
            files.push(claim(&database, &format!(".{shard}.lock"), File::try_lock)?);
        }
        Ok(Lock::Files(files))
    }

    /// Takes the lock again whenever its connection breaks. Returns if another process got there first.
    pub async fn keep(&mut self) -> anyhow::Error {
        let Lock::Session(claim, session) = self else { return std::future::pending().await };
        loop {
            sleep(CHECK_EVERY).await;
            if let Ok(Ok(_)) = timeout(PATIENCE, session.execute("SELECT 1")).await {
                continue;
            }
            *session = loop {
                match timeout(PATIENCE, claim.session()).await {
                    Ok(Ok(session)) => break session,
                    Ok(Err(error)) if error.is::<Taken>() => return error,
                    _ => sleep(CHECK_EVERY).await,
                }
            };
        }
    }
}

impl Drop for Lock {
    /// Closing a file does not unlock it while a child process that is starting has a copy.
    fn drop(&mut self) {
        if let Lock::Files(files) = self {
            files.iter().for_each(|file| _ = file.unlock());
        }
    }
}

impl Claim {
    /// A new connection that holds the locks. Their keys are the schema and a number: 0 for the
    /// whole, which parts share; minus the total; and each shard's, plus one.
    async fn session(&self) -> Result<Connection> {
        let mut db = connect(&self.url, SETTING).await?;
        db.execute(SESSION_SETUP).await?;
        // The server may not have noticed that an earlier connection broke.
        let ours = "SELECT COUNT(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE application_name = $1";
        sql!(ours, &self.holder).execute(&mut db).await?;
        sql!("SELECT set_config('application_name', $1, false)", &self.holder)
            .execute(&mut db)
            .await?;

        let Some(Shards { ids, total }) = self.part.clone() else {
            advisory(&mut db, ALONE, 0).await?;
            return Ok(db);
        };
        let total = -i64::from(total);
        advisory(&mut db, SHARED, 0).await?;
        advisory(&mut db, SHARED, total).await?;
        for shard in ids {
            advisory(&mut db, ALONE, i64::from(shard) + 1).await?;
        }
        let other_totals =
            "SELECT COUNT(*) FROM pg_locks JOIN pg_database ON pg_database.oid = database
            WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
            AND classid::INT = hashtext(current_schema()) AND objid::INT < 0 AND objid::INT <> $1";
        match sqlx::query_scalar::<_, i64>(other_totals).bind(total).fetch_one(&mut db).await? {
            0 => Ok(db),
            _ => bail!(Taken),
        }
    }
}

const ALONE: &str = "SELECT 1 FROM pg_advisory_lock(hashtext(current_schema()), $1::BIGINT::INT)";
const SHARED: &str =
    "SELECT 1 FROM pg_advisory_lock_shared(hashtext(current_schema()), $1::BIGINT::INT)";

async fn advisory(db: &mut Connection, lock: &'static str, key: i64) -> Result<()> {
    match sql!(lock, key).execute(db).await {
        Err(sqlx::Error::Database(error))
            if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) =>
        {
            bail!(Taken)
        }
        locked => locked.context("cannot lock the database").map(drop),
    }
}

/// A file's path with something added to its name.
pub(super) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn claim(
    database: &Path,
    suffix: &str,
    lock: fn(&File) -> Result<(), TryLockError>,
) -> Result<File> {
    let file = File::options().create(true).append(true).read(true).open(beside(database, suffix));
    let file = file.context(unwritable(SETTING))?;
    match lock(&file) {
        Err(TryLockError::WouldBlock) => {
            bail!("another Azigo is running on {}: stop it first", database.display())
        }
        locked => locked.context("cannot lock the database").map(|()| file),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A child process has copies of its parent's open files, from its fork until its exec.
    #[tokio::test]
    async fn a_copy_of_an_open_file_does_not_keep_its_lock() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}", folder.path().join("azigo.db").display());
        let lock = Lock::take(&url, None).await.unwrap();
        let Lock::Files(files) = &lock else { panic!("SQLite is locked by files") };
        let _copy = files[0].try_clone().unwrap();
        assert!(Lock::take(&url, None).await.is_err());
        drop(lock);
        assert!(Lock::take(&url, None).await.is_ok());
    }
}
