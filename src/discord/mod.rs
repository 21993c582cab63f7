//! Parses an interaction, asks the club, and shows the result. The only user of serenity.

mod components;
mod computer;
mod definitions;
mod gateway;
mod identifies;
mod interaction;
mod rest;
mod rounds;
mod sender;
mod serve;
mod session;
mod shards;
mod unprompted;

use std::sync::{Arc, Mutex};

use dashmap::DashSet;
pub use gateway::{connect, find_gateway};
use quick_cache::sync::Cache;
use serenity::all::InteractionId;
use tokio::{sync::Semaphore, task::JoinError};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use self::rest::Rest;
use crate::{
    club::Club,
    model::{GameId, Shards, Time},
    monitor::Health,
    screens::Screens,
    words::Voice,
};

/// Interactions in hand at once. Past this the bot says that it is busy.
const CAPACITY: usize = 256;

/// Everything that answering needs.
pub struct Bot {
    club: Arc<Club>,
    sender: sender::Sender,
    screens: Screens,
    shards: Shards,
    health: Arc<Health>,
    interrupted_at: Mutex<Option<Time>>,

    probes: shards::Probes,
    capacity: Semaphore,
    /// Recent interactions, since a resumed gateway may send one again.
    heard: Cache<InteractionId, ()>,
    /// Games whose computer turn is under way.
    thinking: DashSet<GameId>,
    tasks: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    fn new(
        club: Club,
        voice: Voice,
        rest: Rest,
        shards: Shards,
        health: Arc<Health>,
        stopping: CancellationToken,
    ) -> Arc<Bot> {
        let club = Arc::new(club);
        Arc::new(Bot {
            screens: Screens::new(club.clone(), voice),
            club,
            sender: sender::Sender::new(rest, &shards),
            health,
            interrupted_at: Mutex::default(),
            shards,

            probes: Default::default(),
            capacity: Semaphore::new(CAPACITY),
            heard: Cache::new(10_000),
            thinking: DashSet::new(),
            tasks: TaskTracker::new(),
            stopping,
        })
    }
}

/// Logs the failure of something that the bot can do without.
fn best_effort<T>(doing: &str, result: Result<T, impl std::fmt::Display>) -> Option<T> {
    result.inspect_err(|error| tracing::warn!(%error, "could not {doing}")).ok()
}

/// What a task returned. If it panicked, that is logged and counted.
fn survived<T>(doing: &str, ended: Result<T, JoinError>) -> Option<T> {
    if let Err(error) = &ended {
        metrics::counter!("azigo_panics_total").increment(1);
        tracing::error!(%error, "panicked while {doing}");
    }
    ended.ok()
}
