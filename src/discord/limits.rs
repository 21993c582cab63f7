//! Discord's rate limits, as its headers and refusals tell them.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use reqwest::header::HeaderMap;
use serenity::all::InteractionId;
use tokio::{
    sync::OwnedMutexGuard,
    time::{Instant, Interval, MissedTickBehavior, interval, sleep_until, timeout},
};

use crate::common::{ChannelId, Shards};

/// Discord allows 50 requests a second with the bot's own token, over all of its processes.
const BOT_REQUEST_GAP: Duration = Duration::from_millis(25);

/// A route, with the part of its address that Discord counts requests by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Way {
    Callback,
    Original(InteractionId),
    FollowUp(InteractionId),
    Post(ChannelId),
    Edit(ChannelId),
    Delete(ChannelId),
    Thread(ChannelId),
    OpenDm,
    Commands,
    Gateway,
    Application,
}

impl Way {
    fn is_the_bots(self) -> bool {
        !matches!(self, Way::Callback | Way::Original(_) | Way::FollowUp(_))
    }

    fn scope(self) -> u64 {
        match self {
            Way::Original(call) | Way::FollowUp(call) => call.get(),
            Way::Post(channel)
            | Way::Edit(channel)
            | Way::Delete(channel)
            | Way::Thread(channel) => channel.0 as u64,
            Way::Callback | Way::OpenDm | Way::Commands | Way::Gateway | Way::Application => 0,
        }
    }
}

pub struct Limits {
    /// Each way's bucket, by Discord's name for it, locked while a request is on that way. Only an
    /// answer says how much room is left, so they go one at a time.
    buckets: Cache<Way, Arc<tokio::sync::Mutex<String>>>,
    /// When each bucket that is empty fills again. Several ways may share one.
    refills: Cache<(String, u64), Instant>,
    /// Nothing goes with the bot's token before this.
    resumes: Mutex<Instant>,
    /// Spaces out this process's requests with the bot's token.
    beat: tokio::sync::Mutex<Interval>,
}

/// Leave to make one request.
pub struct Clearance {
    way: Way,
    bucket: Option<OwnedMutexGuard<String>>,
}

impl Limits {
    pub fn new(share: Option<&Shards>) -> Limits {
        let gap =
            share.map_or(BOT_REQUEST_GAP, |shards| BOT_REQUEST_GAP * shards.total / shards.count());
        let mut beat = interval(gap);
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Limits {
            buckets: Cache::new(4096),
            refills: Cache::new(4096),
            resumes: Instant::now().into(),
            beat: beat.into(),
        }
    }

    /// Waits for a way to be open. If that would take more than `patience`, says how long.
    pub async fn turn(&self, way: Way, patience: Duration) -> Result<Clearance, Duration> {
        if way == Way::Callback {
            return Ok(Clearance { way, bucket: None });
        }
        let Ok(bucket) = self
            .buckets
            .get_or_insert_with(&way, || Ok::<_, std::convert::Infallible>(Arc::default()));
        let bucket = timeout(patience, bucket.lock_owned()).await.map_err(|_| patience)?;
        let opens = || {
            let pause = way.is_the_bots().then(|| *self.resumes.lock());
            pause
                .max(self.refills.get(&(bucket.clone(), way.scope())))
                .filter(|&at| at > Instant::now())
        };
        loop {
            match opens() {
                Some(at) if at > Instant::now() + patience => return Err(at - Instant::now()),
                Some(at) => sleep_until(at).await,
                None => {}
            }
            if way.is_the_bots() {
                self.beat.lock().await.tick().await;
            }
            if opens().is_none() {
                return Ok(Clearance { way, bucket: Some(bucket) });
            }
        }
    }

    /// Learns from an answer. A 429 gives its wait, and whether it is global.
    pub fn learn(
        &self,
        Clearance { way, bucket }: Clearance,
        headers: &HeaderMap,
        refusal: Option<(Duration, bool)>,
    ) {
        let header = |name| headers.get(name)?.to_str().ok();
        if let Some((wait, true)) = refusal {
            let mut resumes = self.resumes.lock();
            *resumes = (Instant::now() + wait).max(*resumes);
        }
        let Some(mut bucket) = bucket else { return };
        if let Some(name) = header("x-ratelimit-bucket") {
            name.clone_into(&mut bucket);
        }
        let is_empty = header("x-ratelimit-remaining") == Some("0");
        let refill = header("x-ratelimit-reset-after")
            .filter(|_| is_empty)
            .and_then(|text| seconds(text.parse().ok()?));
        if let Some(wait) = refill.max(refusal.map(|(wait, _)| wait)) {
            self.refills.insert((bucket.clone(), way.scope()), Instant::now() + wait);
        }
    }
}

/// A wait as Discord writes it.
pub fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.min(86_400.0)).ok()
}

#[tokio::test]
async fn the_bots_requests_wait_only_for_one_another() {
    use futures_util::FutureExt;

    // One shard of so many has a gap of 25 seconds.
    let limits = Limits::new(Some(&Shards { ids: 0..=0, total: 1000 }));
    let turn = |channel| limits.turn(Way::Post(ChannelId(channel)), Duration::from_secs(60));
    tokio::time::sleep(Duration::from_millis(10)).await;
    assert!(turn(1).now_or_never().is_some());
    assert!(turn(2).now_or_never().is_none());
}
