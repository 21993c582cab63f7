//! The day's allowance of identifies. Discord resets the token of a bot that uses them all.

use std::time::Duration;

use anyhow::{Result, bail};
use serenity::all::SessionStartLimit;
use tokio::{sync::Mutex, time::Instant};

use super::Rest;

/// Discord takes one identify in five seconds.
const GAP: Duration = Duration::from_millis(5500);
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

/// When the latest identify went.
#[derive(Default)]
pub struct Turns(Mutex<Option<Instant>>);

impl Turns {
    pub async fn wait(&self) {
        let mut latest = self.0.lock().await;
        if let Some(latest) = *latest {
            tokio::time::sleep_until(latest + GAP).await;
        }
        *latest = Some(Instant::now());
    }
}
