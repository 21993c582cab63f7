//! The working set: the tables that were played at lately, each behind its lock.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use crate::{
    common::{Topic, Version},
    game::Table,
};

const IDLE: Duration = Duration::from_secs(120);
/// Beyond this many tables, even recent ones are dropped. Loading one again is cheap.
const MOST_TABLES: usize = 1000;

#[derive(Default)]
pub struct OpenTables(DashMap<Topic, Arc<Mutex<Slot>>>);

#[derive(Default)]
pub struct Slot {
    /// The table as this process last stored or loaded it.
    pub table: Option<Box<Table>>,
    /// The latest version whose board has arrived, which the database may not know yet.
    pub shown: Option<Version>,
    used_at: Option<Instant>,
    last_ticket: Option<Ahead>,
}

/// Resolves when the ticket in front is dropped, to whatever that one was still waiting for.
struct Ahead(oneshot::Receiver<Ahead>);

/// A place in the queue for showing one game, so that its updates go out in order although
/// they are drawn outside its lock. Dropping it lets the next one go.
pub struct Ticket {
    ahead: Option<Ahead>,
    behind: Option<oneshot::Sender<Ahead>>,
    slot: Hold,
}

/// Keeps a slot from being tidied away.
pub type Hold = Arc<Mutex<Slot>>;

impl Ticket {
    /// Joins the queue, and unlocks the table.
    pub fn take(mut slot: OwnedMutexGuard<Slot>) -> Ticket {
        let (behind, this) = oneshot::channel();
        let ahead = slot.last_ticket.replace(Ahead(this));
        Ticket { ahead, behind: Some(behind), slot: OwnedMutexGuard::mutex(&slot).clone() }
    }

    pub async fn note_shown(&self, version: Version) -> Hold {
        self.slot.lock().await.shown = Some(version);
        self.slot.clone()
    }

    /// Whether someone ahead has shown this version already.
    pub async fn was_shown(&self, version: Version) -> bool {
        self.slot.lock().await.shown == Some(version)
    }

    pub async fn wait(&mut self) {
        while let Some(Ahead(ahead)) = &mut self.ahead {
            self.ahead = ahead.await.ok();
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some((ahead, behind)) = self.ahead.take().zip(self.behind.take()) {
            let _ = behind.send(ahead);
        }
    }
}

impl OpenTables {
    pub async fn lock(&self, topic: impl Into<Topic>) -> OwnedMutexGuard<Slot> {
        let slot = self.0.entry(topic.into()).or_default().clone();
        let mut slot = slot.lock_owned().await;
        slot.used_at = Some(Instant::now());
        slot
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Drops the tables that are idle or finished, unless someone is using them just now.
    pub fn tidy(&self) {
        let crowded = self.count() > MOST_TABLES;
        let unwanted = |slot: &Slot| {
            crowded || slot.table.is_none() || slot.used_at.is_some_and(|at| at.elapsed() > IDLE)
        };
        self.0.retain(|_, slot| Arc::get_mut(slot).is_none_or(|slot| !unwanted(slot.get_mut())));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;
    use crate::common::GameId;

    #[tokio::test]
    async fn a_ticket_that_is_given_up_lets_nobody_jump_the_queue() {
        let sessions = OpenTables::default();
        let take = async || Ticket::take(sessions.lock(GameId(1)).await);
        let (first, second, mut third) = (take().await, take().await, take().await);
        drop(second);
        assert!(timeout(Duration::ZERO, third.wait()).await.is_err());
        drop(first);
        assert!(timeout(Duration::ZERO, third.wait()).await.is_ok());
    }
}
