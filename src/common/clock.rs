//! The source of game time.

use std::{
    sync::{
        Arc, LazyLock,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, Instant, SystemTime},
};

use super::{Span, Time};

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The system's clock, or one that moves only when it is told to.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    driven: Option<Arc<AtomicI64>>,
    error: Arc<AtomicI64>,
    is_hurried: bool,
}

/// One moment on both clocks.
#[derive(Clone, Copy)]
pub struct Reading {
    pub wall: Time,
    /// A clock that never jumps, but stops while the host sleeps.
    pub steady: Time,
    pub taken: Instant,
}

impl Clock {
    /// The system's clock.
    pub fn system() -> Clock {
        Clock::default()
    }

    /// A clock that reads `seconds`, as a Unix time.
    pub fn driven_by(seconds: Arc<AtomicI64>) -> Clock {
        Clock { driven: Some(seconds), is_hurried: true, ..Clock::default() }
    }

    /// The same clock, with pauses as long as the system's, for people to watch.
    pub fn unhurried(self) -> Clock {
        Clock { is_hurried: false, ..self }
    }

    /// Moves the time of day without any time passing, as when a host wakes or is set right.
    pub fn jump(&self, seconds: i64) {
        self.error.fetch_add(seconds, SeqCst);
    }

    pub(crate) fn now(&self) -> Time {
        self.read().wall
    }

    pub(crate) fn read(&self) -> Reading {
        let [wall, steady] = match &self.driven {
            Some(seconds) => [seconds.load(SeqCst); 2],
            None => [SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), STARTED.elapsed()]
                .map(|elapsed| elapsed.as_secs() as i64),
        };
        let wall = Time(wall) + Span(self.error.load(SeqCst));
        Reading { wall, steady: Time(steady), taken: Instant::now() }
    }

    /// Waits a moment. A driven clock may move at any time, so its moments are short.
    pub(crate) async fn pause(&self, moment: Duration) {
        tokio::time::sleep(if self.is_hurried { moment / 50 } else { moment }).await;
    }
}
