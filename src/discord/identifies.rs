//! Discord's limits on identifies: so many at once, and so many a day. It resets the token of a bot that uses them all.

use std::time::Duration;

use anyhow::{Result, bail};
use serenity::all::SessionStartLimit;
use tokio::time::sleep;

use super::Rest;
use crate::{club::Club, monitor::best_effort, scheduler::shard_health};

/// Discord takes one identify in five seconds for each bucket. A connection comes first.
const GAP: Duration = Duration::from_secs(6);
/// The bot stops when fewer than this are left.
const SPARE: u64 = 50;

/// Once half of the day's identifies are gone, the rest are spread over the time until they
/// are renewed, so that a crash loop cannot use them up.
pub async fn wait_for(needed: u64, limit: &SessionStartLimit) {
    if limit.remaining >= needed + limit.total / 2 {
        return;
    }
    let starts_left = limit.remaining.saturating_sub(SPARE) / needed.max(1);
    let pause = Duration::from_millis(limit.reset_after / starts_left.max(1));
    tracing::warn!(
        remaining = limit.remaining,
        seconds = pause.as_secs(),
        "few of today's identifies are left, so waiting"
    );
    sleep(pause).await;
}

/// Fails once the identifies run low. One that Discord refuses is spent too.
pub async fn check_spare(rest: &Rest) -> Result<()> {
    let left = rest.gateway().await.map(|gateway| gateway.session_start_limit.remaining);
    if let Ok(left @ ..SPARE) = left {
        bail!(
            "the gateway keeps dropping, and only {left} of today's identifies are left: start again, and the bot will wait for more"
        );
    }
    Ok(())
}

/// Waits for a bucket's turn among all processes. Without the database, it waits a whole gap.
pub async fn turn(club: &Club, bucket: u32) {
    loop {
        match best_effort(
            "take a turn to identify",
            shard_health::claim_identify(club, bucket, GAP).await,
        ) {
            Some(true) => return,
            Some(false) => sleep(GAP / 20).await,
            None => return sleep(GAP).await,
        }
    }
}
