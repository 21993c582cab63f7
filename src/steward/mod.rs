//! Everything that the bot does unasked: clocks, the computer's turns, redraws, notices and rounds. The
//! steward hands finished views to the [`Transport`] to Discord, and hears whether they arrived.

mod computer;
mod debts;
mod errands;
mod members;
mod rounds;
mod tournaments;

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::{DashMap, DashSet};
use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    club::{Club, Owed, Queue},
    common::{ChannelId, GameId, MessageId, Post, Reading, Result, ServerId, Shards, Span},
    discord::Transport,
    model::Editable,
    monitor::{Health, best_effort},
    ui::voice::Voice,
};

pub use debts::Arrival;

#[derive(Clone, Copy)]
pub enum Address {
    Edit(Editable),
    /// The view is not used.
    Delete(Editable),
    /// A new message. For a few minutes, Discord drops another with the same number.
    Post(ChannelId, i64),
    /// A new message, by way of a recent press on this one.
    Beside(MessageId),
    /// A thread on a message, which can have only one. The view's text is its name.
    Thread(Post),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// With the message, if the bot's own token has just posted it.
    Arrived(Option<Editable>),
    /// A rate limit keeps it back for this long.
    After(Duration),
    /// It did not arrive, and may if it is tried again.
    NotYet,
    /// It may have arrived, and may if it is tried again.
    Doubtful,
    /// Its thread is archived, until something is posted there.
    Archived,
    /// The message or channel is there, but the bot has no right to it.
    OutOfReach,
    Never,
}

impl Delivery {
    /// Whether trying the same address again is of no use.
    fn is_refusal(self) -> bool {
        matches!(self, Delivery::Archived | Delivery::OutOfReach | Delivery::Never)
    }
}

pub struct Steward {
    club: Arc<Club>,
    transport: Arc<Transport>,
    shards: Shards,
    health: Arc<Health>,
    /// When the latest message was sent, if it arrived and no beat has used it as proof of contact.
    contact: Mutex<Option<Reading>>,
    /// Games whose computer turn is under way.
    thinking: DashSet<GameId>,
    paying: DashSet<Owed>,
    /// Shards whose servers' chores are being done.
    doing_chores: DashSet<u32>,
    /// What a rate limit keeps back, and until when.
    closed: DashMap<Queue, Instant>,
    /// By shard, once it has joined.
    registers: DashMap<u32, members::Register>,
    /// How long a server's data outlasts the bot's removal, unless that is for ever.
    erase_after: Option<Span>,
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}

impl Steward {
    /// Sets to work, until `stopping` is cancelled.
    pub fn start(
        club: Arc<Club>,
        transport: Arc<Transport>,
        shards: Shards,
        health: Arc<Health>,
        erase_after: Option<Span>,
        stopping: CancellationToken,
    ) -> Arc<Self> {
        let steward = Arc::new(Steward {
            club,
            transport,
            shards,
            health,
            contact: Mutex::default(),
            thinking: DashSet::new(),
            paying: DashSet::new(),
            doing_chores: DashSet::new(),
            closed: DashMap::new(),
            registers: DashMap::new(),
            erase_after,
            tasks: TaskTracker::new(),
            stopping,
        });
        steward.tasks.spawn(steward.clone().do_rounds());
        steward.tasks.spawn(steward.clone().pay_debts());
        steward
    }

    async fn voice_in(&self, server: ServerId) -> Result<Voice> {
        Ok(Voice::of(self.club.speech(server).await?.language()))
    }

    /// Waits for the work in hand.
    pub async fn finish(&self) {
        self.stopping.cancel();
        self.club.thinkers.stop();
        self.tasks.close();
        self.tasks.wait().await;
        best_effort("file the receipts", self.club.file_receipts().await);
    }
}

/// What some work gave, unless it panicked, which is logged and counted.
pub async fn survived<T>(doing: &str, work: impl Future<Output = T>) -> Option<T> {
    let ended = AssertUnwindSafe(work).catch_unwind().await;
    if ended.is_err() {
        metrics::counter!("azigo_panics_total").increment(1);
        tracing::error!("panicked while {doing}");
    }
    ended.ok()
}
