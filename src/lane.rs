//! Slow work, kept off the async threads and behind a bounded queue.

use tokio::sync::Semaphore;

use crate::model::Refusal;

/// Runs one job at a time, in order of arrival.
pub struct Lane {
    places: Semaphore,
    turn: Semaphore,
}

impl Lane {
    pub fn new(places: usize) -> Lane {
        Lane { places: Semaphore::new(places), turn: Semaphore::new(1) }
    }

    /// Refuses at once if the queue is full.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.places.try_acquire().map_err(|_| Refusal::Busy)?;
        let _turn = self.turn.acquire().await;
        Ok(blocking(job).await)
    }
}

/// Runs a job on a thread that may block. A panic in it is the caller's.
pub async fn blocking<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(job).await {
        Ok(done) => done,
        Err(error) => std::panic::resume_unwind(Box::new(error)),
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, std::num::NonZero::get)
}
