//! Recounting and erasing. In a large server these take many seconds, so they go in transactions
//! of a few milliseconds, between which everybody else's moves are stored. Doing one again from
//! its start gives the same result, so that is how one that was cut short is finished.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Job, recount::recount, store};
use crate::{
    club::Club,
    common::{Result, SeasonNumber, ServerId, Shard},
    db::{self, Connection, write_alone},
    jobs::{JobRefusal, erase::erase_all},
    ratings::store::results::Season,
    servers,
};

/// While this is held, the server has no job but its holder's.
pub type JobLock = OwnedMutexGuard<()>;

/// The shard's servers whose job nobody is doing.
pub async fn unfinished(club: &Club, shard: Shard) -> Result<Vec<ServerId>> {
    club.jobs.retain(|_, turn| Arc::strong_count(turn) > 1);
    let mut servers = store::servers(&mut *club.db.read().await?, shard).await?;
    servers.retain(|server| !club.jobs.contains_key(server));
    Ok(servers)
}

/// Waits for a server's job, or does it if nobody else is.
pub async fn finish(club: &Club, server: ServerId) -> Result<JobLock> {
    let turn: Arc<Mutex<()>> = club.jobs.entry(server).or_default().clone();
    let turn = turn.lock_owned().await;
    let job = store::load(&mut *club.db.read().await?, server).await?;
    if let Some(job) = job {
        run(club, server, job).await?;
    }
    Ok(turn)
}

/// Stores a job and does it. Once it is stored, a failure only delays it.
pub async fn start(club: &Club, _turn: JobLock, server: ServerId, job: Job) -> Result<()> {
    write_alone!(club, store::insert(server, &job)).await?;
    run(club, server, job).await.map_err(|error| {
        tracing::warn!(%error, "could not finish a job");
        JobRefusal::Unfinished.into()
    })
}

/// Leaves a job for the bot to do after any other, in a transaction that has locked the server.
pub async fn add(db: &mut Connection, server: ServerId, job: Job) -> db::Result<()> {
    let earlier = store::load(db, server).await?.map(Job::steps).unwrap_or_default();
    store::delete(db, server).await?;
    store::insert(db, server, &Job::InTurn([earlier, vec![job]].concat())).await
}

async fn run(club: &Club, server: ServerId, job: Job) -> Result<()> {
    for step in job.clone().steps() {
        match step {
            Job::Erase => return erase_all(club, server).await,
            Job::Void { voiding, until, seasons } => {
                for number in seasons {
                    recount(club, Season { server, number }, Some((voiding, until))).await?;
                }
            }
            Job::RateGames(_) => {
                let current = servers::store::season(&mut *club.db.read().await?, server).await?;
                for number in std::iter::successors(Some(current), |&it| SeasonNumber::previous(it))
                {
                    recount(club, Season { server, number }, None).await?;
                }
            }
            Job::InTurn(_) => {}
        }
    }
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    // One that has been added to meanwhile stays, and is done again from its start.
    if store::load(&mut tx, server).await? == Some(job) {
        store::delete(&mut tx, server).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}
