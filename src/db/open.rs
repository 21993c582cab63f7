//! Connects to either kind of database and brings its schema up to date.

use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::{
    Any, AnyPool, Connection as _, Executor, Transaction,
    any::AnyPoolOptions,
    migrate::{MigrateError, Migrator},
    pool::PoolConnection,
};

use super::{Connection, Result};

static MIGRATIONS: Migrator = sqlx::migrate!("src/db/migrations");

/// A commit is on the disk before it returns. Nothing waits long for a lock: a player is waiting too.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 2000; PRAGMA journal_mode = WAL; \
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'";

#[derive(Clone)]
pub struct Db {
    readers: AnyPool,
    /// SQLite takes one writer at a time, and a queue here is quicker than its own waiting.
    writers: AnyPool,
    pub(super) is_sqlite: bool,
}

impl Db {
    /// Opens a database, creating a missing SQLite file and running any new migrations.
    pub async fn open(url: &str) -> anyhow::Result<Db> {
        sqlx::any::install_default_drivers();
        let is_sqlite = url.starts_with("sqlite:");
        let url = if is_sqlite { sqlite_url(url) } else { url.to_owned() };
        let mut first = Connection::connect(&url).await.context(if is_sqlite {
            "cannot open the database: check that the folder in AZIGO_DATABASE_URL exists and is writable"
        } else {
            "cannot connect to the database: check AZIGO_DATABASE_URL, and that the server is running"
        })?;
        match MIGRATIONS.run_direct(None, &mut first, false).await {
            Err(MigrateError::VersionMissing(version)) => bail!(
                "the database is from a newer release of Azigo (schema {version}) and was left untouched: \
                 run that release or a later one"
            ),
            migrated => migrated
                .context("cannot bring the database up to date: check AZIGO_DATABASE_URL")?,
        }
        first.close().await?;

        let setup = if is_sqlite { SQLITE_SETUP } else { POSTGRES_SETUP };
        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(Duration::from_secs(5))
                .test_before_acquire(!is_sqlite)
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(setup).await.map(drop) })
                })
                .connect(&url)
        };
        let writers = pool(if is_sqlite { 1 } else { 8 }).await?;
        let readers = if is_sqlite { pool(3).await? } else { writers.clone() };
        Ok(Db { readers, writers, is_sqlite })
    }

    pub async fn read(&self) -> Result<PoolConnection<Any>> {
        self.readers.acquire().await
    }

    /// A connection for a write of one statement.
    pub async fn write(&self) -> Result<PoolConnection<Any>> {
        self.writers.acquire().await
    }

    pub async fn begin(&self) -> Result<Transaction<'static, Any>> {
        self.writers.begin_with(if self.is_sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// Empties SQLite's log, which would hold deleted text until it was written over.
    pub async fn scrub(&self) -> Result<()> {
        if self.is_sqlite {
            self.writers.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Spells `sqlite://PATH` so that a URL parser accepts any path, and a missing file is created.
fn sqlite_url(url: &str) -> String {
    let path = url.trim_start_matches("sqlite:").trim_start_matches("//");
    match path.split_once('?') {
        Some((_, options)) if options.contains("mode=") => format!("sqlite:{path}"),
        Some(_) => format!("sqlite:{path}&mode=rwc"),
        None => format!("sqlite:{path}?mode=rwc"),
    }
}
