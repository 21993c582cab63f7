//! The source of game time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, SystemTime},
};

use crate::model::Time;

/// The system's clock, or one that moves only when it is told to.
#[derive(Clone, Debug, Default)]
pub struct Clock(Option<Arc<AtomicI64>>);

impl Clock {
    /// The system's clock.
    pub fn system() -> Clock {
        Clock(None)
    }

    /// A clock that reads `seconds`, as a Unix time.
    pub fn driven_by(seconds: Arc<AtomicI64>) -> Clock {
        Clock(Some(seconds))
    }

    pub(crate) fn now(&self) -> Time {
        Time(match &self.0 {
            Some(seconds) => seconds.load(SeqCst),
            None => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64,
        })
    }

    /// Waits a moment. A driven clock may jump at any time, so its moments are short.
    pub(crate) async fn pause(&self, moment: Duration) {
        tokio::time::sleep(if self.0.is_some() { moment / 50 } else { moment }).await;
    }
}
