//! In a debug build, notes any work that computes for long without letting other tasks run.

use std::{future::poll_fn, pin::pin, time::Duration};

use parking_lot::Mutex;

/// Of processor time, so that a busy machine does not add to it.
const LONGEST_POLL: Duration = Duration::from_millis(250);

static HELD: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// What has held a worker since this was last asked.
pub fn held_workers() -> Vec<String> {
    std::mem::take(&mut HELD.lock())
}

pub async fn watched<T>(doing: &str, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let (began, poll) = (processor_time(), work.as_mut().poll(context));
        let spent = processor_time() - began;
        if spent > LONGEST_POLL {
            let thread = std::thread::current();
            tracing::error!(?spent, "held a worker while {doing}");
            HELD.lock().push(format!("{doing} for {spent:?} on {:?}", thread.name()));
        }
        poll
    })
    .await
}

#[cfg(all(debug_assertions, target_os = "linux"))]
fn processor_time() -> Duration {
    use rustix::time::{ClockId, clock_gettime};
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

#[cfg(not(all(debug_assertions, target_os = "linux")))]
fn processor_time() -> Duration {
    Duration::ZERO
}

#[cfg(all(test, debug_assertions, target_os = "linux"))]
#[tokio::test]
async fn computing_is_noted_and_waiting_is_not() {
    watched("waiting", async { std::thread::sleep(LONGEST_POLL * 2) }).await;
    let until = processor_time() + LONGEST_POLL * 2;
    watched("counting", async { while processor_time() < until {} }).await;
    let held = held_workers();
    assert!(held.len() == 1 && held[0].starts_with("counting"), "{held:?}");
}
