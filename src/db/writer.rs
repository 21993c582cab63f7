//! Transactions. SQLite has one writer, and each commit waits for the disk, so those who queued
//! during one commit share the next. Each is a savepoint, and fails alone.

use std::{
    io,
    ops::{Deref, DerefMut},
    sync::Arc,
};

use sqlx::{Any, AssertSqlSafe, Connection as _, Executor, Transaction, pool::PoolConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use super::{Connection, Error, Result};

/// [`Tx::commit`] returns `Ok` once its work is durable. Without that, only a single statement is stored.
pub enum Tx {
    Member(OwnedMutexGuard<Group>),
    /// One statement on SQLite while nobody else is writing, which commits by itself.
    Idle(OwnedMutexGuard<Group>),
    Alone(Transaction<'static, Any>),
    /// One statement on PostgreSQL, which commits by itself.
    Single(PoolConnection<Any>),
}

/// SQLite's writing connection, and the transaction that is open on it.
pub struct Group {
    db: Option<Connection>,
    is_open: bool,
    /// The number of the latest member's savepoint.
    latest: u32,
    /// Whether that member's work has yet to be kept or undone.
    is_undecided: bool,
    waiting: Vec<oneshot::Sender<Result<()>>>,
}

#[derive(Clone)]
pub struct Writer(Arc<Mutex<Group>>);

impl Writer {
    pub fn new(db: Connection) -> Writer {
        let group = Group {
            db: Some(db),
            is_open: false,
            latest: 0,
            is_undecided: false,
            waiting: Vec::new(),
        };
        Writer(Arc::new(group.into()))
    }

    /// Waits for the connection. Nothing else can write until the guard is dropped.
    pub async fn turn(&self) -> OwnedMutexGuard<Group> {
        self.0.clone().lock_owned().await
    }

    /// The connection, if it is free and has no transaction to join.
    pub fn if_idle(&self) -> Option<Tx> {
        let group = self.0.clone().try_lock_owned().ok()?;
        (!group.is_open && group.db.is_some()).then_some(Tx::Idle(group))
    }

    pub async fn join(&self, mut group: OwnedMutexGuard<Group>) -> Result<Tx> {
        group.undo_abandoned().await;
        let is_first = !std::mem::replace(&mut group.is_open, true);
        if is_first {
            // The lock is fair, so this comes after everyone who is waiting now.
            let writer = self.clone();
            tokio::spawn(async move { writer.turn().await.commit().await });
        }
        (group.latest, group.is_undecided) = (if is_first { 0 } else { group.latest + 1 }, true);
        let begin = if is_first { "BEGIN IMMEDIATE; " } else { "" };
        let statement = format!("{begin}SAVEPOINT member_{}", group.latest);
        group.execute(statement).await?;
        Ok(Tx::Member(group))
    }
}

impl Group {
    pub async fn execute(&mut self, statement: String) -> Result<()> {
        self.db.as_mut().ok_or(Error::PoolClosed)?.execute(AssertSqlSafe(statement)).await.map(drop)
    }

    /// Ends the open transaction, if there is one, and tells its members.
    pub async fn commit(&mut self) {
        self.undo_abandoned().await;
        if self.is_open {
            let outcome = self.execute("COMMIT".into()).await;
            self.end(outcome).await;
        }
    }

    pub async fn close(&mut self) -> Result<()> {
        self.commit().await;
        self.db.take().ok_or(Error::PoolClosed)?.close().await
    }

    async fn undo_abandoned(&mut self) {
        if self.is_undecided {
            // This fails if SQLite has given up the whole transaction, as it may on a full disk.
            let undone = self.execute(format!("ROLLBACK TO member_{}", self.latest)).await;
            if undone.is_err() {
                self.end(undone).await;
            }
            self.is_undecided = false;
        }
    }

    async fn end(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            let _ = self.execute("ROLLBACK".into()).await;
        }
        self.is_open = false;
        for member in self.waiting.drain(..) {
            let _ = member.send(
                outcome
                    .as_ref()
                    .copied()
                    .map_err(|error| io::Error::other(error.to_string()).into()),
            );
        }
    }
}

impl Tx {
    pub async fn commit(self) -> Result<()> {
        match self {
            Tx::Member(mut group) => {
                let (tell, told) = oneshot::channel();
                group.waiting.push(tell);
                group.is_undecided = false;
                drop(group);
                told.await.map_err(|_| Error::PoolClosed)?
            }
            Tx::Alone(transaction) => transaction.commit().await,
            Tx::Idle(_) | Tx::Single(_) => Ok(()),
        }
    }
}

const JOINED: &str = "the connection was open when its lock was taken";

impl Deref for Tx {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match self {
            Tx::Member(group) | Tx::Idle(group) => group.db.as_ref().expect(JOINED),
            Tx::Alone(transaction) => transaction,
            Tx::Single(connection) => connection,
        }
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Connection {
        match self {
            Tx::Member(group) | Tx::Idle(group) => group.db.as_mut().expect(JOINED),
            Tx::Alone(transaction) => transaction,
            Tx::Single(connection) => connection,
        }
    }
}
