//! Recounting and erasing. In a large server these take many seconds, so they go in transactions
//! of a few milliseconds, between which everybody else's moves are stored. Doing one again from
//! its start gives the same result, so that is how one that was cut short is finished.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Chore, store};
use crate::{
    club::Club,
    common::{Refusal, Result, SeasonNumber, ServerId},
    db::write_alone,
    privacy,
    ratings::{self, store::results::Season},
    scheduler::shard_health::Pulse,
    servers,
};

/// While this is held, the server has no chore but its holder's.
pub type Turn = OwnedMutexGuard<()>;

/// The shard's servers whose chore nobody is doing.
pub async fn unfinished(club: &Club, pulse: &Pulse) -> Result<Vec<ServerId>> {
    club.chores.retain(|_, turn| Arc::strong_count(turn) > 1);
    let mut servers = store::servers(&mut *club.db.read().await?, pulse.shard).await?;
    servers.retain(|server| !club.chores.contains_key(server));
    Ok(servers)
}

/// Waits for a server's chore, or does it if nobody else is.
pub async fn finish(club: &Club, server: ServerId) -> Result<Turn> {
    let turn: Arc<Mutex<()>> = club.chores.entry(server).or_default().clone();
    let turn = turn.lock_owned().await;
    let chore = store::load(&mut *club.db.read().await?, server).await?;
    if let Some(chore) = chore {
        run(club, server, chore).await?;
    }
    Ok(turn)
}

/// Stores a chore and does it. Once it is stored, a failure only delays it.
pub async fn start(club: &Club, _turn: Turn, server: ServerId, chore: Chore) -> Result<()> {
    write_alone!(club, store::insert(server, &chore)).await?;
    run(club, server, chore).await.map_err(|error| {
        tracing::warn!(%error, "could not finish a chore");
        Refusal::Unfinished.into()
    })
}

async fn run(club: &Club, server: ServerId, chore: Chore) -> Result<()> {
    let (chore, rates_games) = match chore {
        Chore::RateGames(first) => (first.map(|chore| *chore), true),
        other => (Some(other), false),
    };
    match chore {
        Some(Chore::Erase) => return privacy::erase_all(club, server).await,
        Some(Chore::Void { voiding, until, seasons }) => {
            for number in seasons {
                ratings::recount(club, Season { server, number }, Some((voiding, until))).await?;
            }
        }
        Some(Chore::RateGames(_)) | None => {}
    }
    if rates_games {
        let current = servers::store::season(&mut *club.db.read().await?, server).await?;
        for number in std::iter::successors(Some(current), |&it| SeasonNumber::previous(it)) {
            ratings::recount(club, Season { server, number }, None).await?;
        }
    }
    write_alone!(club, store::delete(server)).await?;
    club.outbox.wake();
    Ok(())
}
