//! Queues that are bounded and fair between people, and slow work kept off the async threads.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, SemaphorePermit};

use crate::common::{Refusal, Result, UserId};

/// Nobody waits longer than this for their turn.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// Past this many people, those with nothing in a lane are dropped from it.
const REMEMBERED: usize = 1000;

#[derive(Clone, Copy)]
pub struct Room {
    /// How many jobs run at once.
    pub running: usize,
    /// How many may be running or next in line.
    pub places: usize,
}

/// People take turns: each has a few jobs in the queue, and their others wait to join it.
pub struct Lane {
    running: Semaphore,
    places: Semaphore,
    /// The same two limits for one person, whose places are all the jobs that they have in hand.
    each: Room,
    people: DashMap<UserId, Arc<Semaphore>>,
}

/// A turn in a lane, which lasts until it is dropped.
pub struct Permit<'a> {
    _shared: [SemaphorePermit<'a>; 2],
    _own: OwnedSemaphorePermit,
}

impl Lane {
    pub fn new(all: Room, each: Room) -> Lane {
        let (running, places) = (Semaphore::new(all.running), Semaphore::new(all.places));
        Lane { running, places, each, people: DashMap::new() }
    }

    /// One job at a time, with room for so many people.
    pub fn single(places: usize) -> Lane {
        Lane::new(Room { running: 1, places }, Room { running: 1, places: places / 2 })
    }

    /// Refuses at once if the queue is full, or the person has too much in it.
    pub async fn enter(&self, who: UserId) -> Result<Permit<'_>, Refusal> {
        let fresh = || Arc::new(Semaphore::new(self.each.running));
        let own = self.people.entry(who).or_insert_with(fresh).clone();
        if Arc::strong_count(&own) - 1 > self.each.places {
            return Err(Refusal::TooMuchAtOnce);
        }
        let began = tokio::time::Instant::now();
        let own = tokio::time::timeout(LONGEST_WAIT, own.acquire_owned()).await;
        let own = own.ok().and_then(Result::ok).ok_or(Refusal::TooMuchAtOnce)?;
        let place = self.places.try_acquire().map_err(|_| Refusal::Busy)?;
        let running = tokio::time::timeout_at(began + LONGEST_WAIT, self.running.acquire()).await;
        let running = running.ok().and_then(Result::ok).ok_or(Refusal::Busy)?;
        if self.people.len() > REMEMBERED {
            self.people.retain(|_, own| Arc::strong_count(own) > 1);
        }
        Ok(Permit { _shared: [place, running], _own: own })
    }

    /// Runs a job in its turn, on a thread of its own.
    pub async fn run<T: Send + 'static>(
        &self,
        who: UserId,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let _turn = self.enter(who).await?;
        Ok(blocking(|| politely(job)).await)
    }
}

/// Runs a job below the priority of answering players. That cannot be undone, so the job gets a
/// thread of its own, and the threads that it starts inherit it.
fn politely<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    let lowered = || {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
        job()
    };
    let ended = std::thread::scope(|scope| scope.spawn(lowered).join());
    ended.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs a job on a thread that may block. A panic in it is the caller's.
pub async fn blocking<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(job).await {
        Ok(done) => done,
        Err(error) => std::panic::resume_unwind(Box::new(error)),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn people_take_turns_and_nobody_can_fill_the_queue() {
        let (lane, (done, order)) = (Lane::single(8), channel());
        let first_in_line = lane.running.acquire().await;
        let ask = |who| {
            let done = done.clone();
            lane.run(UserId(who), move || done.send(who).unwrap())
        };
        let (answers, ()) =
            tokio::join!(join_all([1, 1, 1, 1, 1, 2, 3].map(ask)), async { drop(first_in_line) });
        assert_eq!(answers.iter().position(Result::is_err), Some(4));
        assert_eq!(Vec::from_iter(order.try_iter()), [1, 2, 3, 1, 1, 1]);
    }
}
