//! Who is using a SQLite file. The locks are on empty files beside it, and go with their process.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::open::{SETTING, sqlite_file, unwritable};
use crate::model::Shards;

/// Held for as long as it lives.
pub struct Lock(#[expect(dead_code, reason = "closing them is what unlocks them")] Vec<File>);

impl Lock {
    /// Claims some shards of a database, or all of them. PostgreSQL needs no lock.
    pub fn take(url: &str, share: Option<&Shards>) -> Result<Lock> {
        let Some(database) = sqlite_file(url) else { return Ok(Lock(Vec::new())) };
        let part = share.filter(|shards| shards.count() < shards.total);
        let whole = if part.is_some() { File::try_lock_shared } else { File::try_lock };
        let mut files = vec![claim(&database, ".lock", whole)?];
        for shard in part.into_iter().flat_map(|shards| shards.ids.clone()) {
            files.push(claim(&database, &format!(".{shard}.lock"), File::try_lock)?);
        }
        Ok(Lock(files))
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
