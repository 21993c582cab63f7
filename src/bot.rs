//! Wires the bot together, for `main`, the tests and the playground alike.

pub use tokio_util::sync::CancellationToken as Shutdown;

pub use crate::{club::Clock, config::Config};
use crate::{
    club::{Club, Thinkers},
    db::Db,
    discord,
};

/// Runs the bot until `shutdown` is cancelled. `seed` decides who moves first.
pub async fn run(
    config: Config,
    clock: Clock,
    seed: u64,
    shutdown: Shutdown,
) -> anyhow::Result<()> {
    let rest = discord::Rest::new(&config)?;
    let db = Db::open(&config.database_url).await?;
    let club = Club::new(
        db.clone(),
        Thinkers::new(config.search_memory_mib << 20, config.search_threads),
        clock,
        seed,
    );
    let outcome = discord::connect(club, rest, config.shards, shutdown).await;
    let _ = tokio::time::timeout(std::time::Duration::from_secs(1), db.close()).await;
    outcome
}
