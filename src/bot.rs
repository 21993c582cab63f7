//! Wires the bot together, for `main`, the tests and the playground alike.

use std::{pin::pin, sync::Arc, time::Duration};

use futures_util::future::BoxFuture;

use crate::{
    club::Club,
    computer::searches::Searches,
    db::{self, Db, Lock},
    discord, monitor,
};

pub use tokio_util::sync::CancellationToken as Shutdown;

pub use crate::{
    buttons::KINDS_OF_BUTTON, common::Clock, config::Config, scheduler::activity::Activity,
    watchdog::held_workers,
};

/// Runs the bot until `shutdown` is cancelled. `seed` decides who moves first.
pub async fn run(
    config: Config,
    clock: Clock,
    seed: u64,
    shutdown: Shutdown,
) -> anyhow::Result<()> {
    run_watched(config, clock, seed, shutdown, Activity::default()).await
}

/// The same, with its work shown in `activity`.
// Async code is compiled again in each crate that awaits it, unless a box hides its type.
#[inline(never)]
pub fn run_watched(
    config: Config,
    clock: Clock,
    seed: u64,
    shutdown: Shutdown,
    activity: Activity,
) -> BoxFuture<'static, anyhow::Result<()>> {
    Box::pin(wire(config, clock, seed, shutdown, activity))
}

async fn wire(
    config: Config,
    clock: Clock,
    seed: u64,
    shutdown: Shutdown,
    activity: Activity,
) -> anyhow::Result<()> {
    let rest = discord::Rest::new(&config)?.on(clock.clone());
    let place = db::place(&config.database_url);
    let opening = async {
        let lock = Lock::take(&config.database_url, config.shards.as_ref()).await?;
        anyhow::Ok((lock, Db::open(&config.database_url).await?))
    };
    let Some((mut lock, db)) = shutdown.run_until_cancelled(opening).await.transpose()? else {
        return Ok(());
    };
    tracing::info!("opened the database {place}");
    let health = Arc::new(monitor::Health::default());
    let _monitor = match config.listen {
        Some(address) => Some(monitor::serve(address, db.clone(), health.clone()).await?),
        None => None,
    };
    let club = Club::new(
        db.clone(),
        Searches::new(config.search_memory_mib << 20, config.search_threads),
        config.operator.clone(),
        clock,
        seed,
    );
    let stopping = shutdown.child_token();
    let mut serving =
        pin!(discord::connect(club, rest, config, health, activity, stopping.clone()));
    let outcome = tokio::select! {
        outcome = &mut serving => outcome,
        lost = lock.keep() => {
            stopping.cancel();
            serving.await.and(Err(lost))
        }
    };
    let _ = tokio::time::timeout(Duration::from_secs(1), db.close()).await;
    outcome
}
