//! The working set: the games that were played lately, each behind its lock.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard, oneshot};

use crate::{
    boards::{Look, Showing},
    common::{GameId, MessageId, Topic, Version},
};

const IDLE: Duration = Duration::from_secs(120);
/// Beyond this many tables, even recent ones are dropped. Loading one again is cheap.
const MOST_TABLES: usize = 1000;

#[derive(Default)]
pub struct OpenGames(DashMap<Topic, Arc<Mutex<Slot>>>);

#[derive(Default)]
pub struct Slot {
    /// The game as this process last stored or loaded it.
    pub showing: Option<Box<Showing>>,
    /// The latest answer that has arrived, which the database may not know yet.
    pub shown: Option<Shown>,
    used_at: Option<Instant>,
    last_ticket: Option<Ahead>,
}

/// What an answer has put in a board's message, leaving nothing owed for that version of its game.
#[derive(Clone, Copy)]
pub struct Shown {
    pub game: GameId,
    pub version: Version,
    pub message: MessageId,
    pub look: Look,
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

    pub fn slot(&self) -> &Hold {
        &self.slot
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

impl OpenGames {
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
            let is_open = slot.showing.as_ref().is_some_and(|it| it.table.ending.is_none());
            crowded || !is_open || slot.used_at.is_some_and(|at| at.elapsed() > IDLE)
        };
        self.0.retain(|_, slot| Arc::get_mut(slot).is_none_or(|slot| !unwanted(slot.get_mut())));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::timeout;

    use super::*;

    #[tokio::test]
    async fn a_ticket_that_is_given_up_lets_nobody_jump_the_queue() {
        let games = OpenGames::default();
        let take = async || Ticket::take(games.lock(GameId(1)).await);
        let (first, second, mut third) = (take().await, take().await, take().await);
        drop(second);
        assert!(timeout(Duration::ZERO, third.wait()).await.is_err());
        drop(first);
        assert!(timeout(Duration::ZERO, third.wait()).await.is_ok());
    }
}
