//! The day's allowance of identifies. Discord resets the token of a bot that uses them all.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use anyhow::anyhow;
use serenity::all::SessionStartLimit;
use tokio::{sync::Notify, time::timeout};

use super::Rest;
use crate::monitor::Health;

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
    tokio::time::sleep(pause).await;
}

/// Waits for the identifies to run low. They are counted after each that succeeds, and every
/// half minute without a connection, since one that Discord refuses is spent too.
pub async fn run_low(rest: &Rest, identified: &Notify, health: &Health) -> anyhow::Error {
    loop {
        let quiet = timeout(Duration::from_secs(30), identified.notified()).await.is_err();
        if quiet && health.connected.load(Relaxed) {
            continue;
        }
        let left = rest.gateway().await.map(|gateway| gateway.session_start_limit.remaining);
        if let Ok(left @ ..SPARE) = left {
            return anyhow!(
                "the gateway keeps dropping, and only {left} of today's identifies are left: start again, and the bot will wait for more"
            );
        }
    }
}
