//! When a search must give up.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

/// A bound on a search's work. Clones share one switch that stops them all.
#[derive(Clone, Debug, Default)]
pub struct Limit {
    nodes: Option<u64>,
    until: Option<Instant>,
    stopped: Arc<AtomicBool>,
}

impl Limit {
    /// No bound, until [`Limit::stop`].
    pub fn none() -> Limit {
        Limit::default()
    }

    /// This limit, and no more than about so many nodes for each search.
    pub fn with_nodes(&self, nodes: u64) -> Limit {
        Limit { nodes: Some(nodes), ..self.clone() }
    }

    /// This limit, and no longer than `time` from now.
    pub fn with_time(&self, time: Duration) -> Limit {
        Limit {
            until: Instant::now().checked_add(time).into_iter().chain(self.until).min(),
            ..self.clone()
        }
    }

    /// This limit, and half of the time that it has left.
    pub(super) fn with_half_the_time(&self) -> Limit {
        let half = |until: Instant| self.with_time((until - Instant::now()) / 2);
        self.until.map_or_else(|| self.clone(), half)
    }

    /// Stops every search under this limit or one made from it.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub(super) fn is_reached(&self, nodes: u64) -> bool {
        self.stopped.load(Relaxed)
            || self.nodes.is_some_and(|most| nodes >= most)
            || self.until.is_some_and(|until| Instant::now() >= until)
    }
}

#[test]
fn half_of_a_limit_leaves_time_over() {
    const HOUR: Duration = Duration::from_secs(3600);
    let whole = Limit::none().with_time(10 * HOUR);
    let over = whole.until.unwrap() - whole.with_half_the_time().until.unwrap();
    assert!((4 * HOUR..6 * HOUR).contains(&over));
    assert_eq!(Limit::none().with_half_the_time().until, None);
}
