//! Recounting and erasing. In a large server these take many seconds, so they go in transactions
//! of a few milliseconds, between which everybody else's moves are stored. Doing one again from
//! its start gives the same result, so that is how one that was cut short is finished.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Club, Pulse};
use crate::{
    common::{Refusal, Result, SeasonNumber, ServerId},
    db::{self, results::Season, write_alone},
    model::Chore,
    servers,
};

/// A deleted game is in five indexes, and its pages are wiped.
const ERASE_STEP: i64 = 50;

/// While this is held, the server has no chore but its holder's.
pub type Turn = OwnedMutexGuard<()>;

impl Club {
    /// The shard's servers whose chore nobody is doing.
    pub async fn chores_left(&self, pulse: &Pulse) -> Result<Vec<ServerId>> {
        self.chores.retain(|_, turn| Arc::strong_count(turn) > 1);
        let mut servers = db::chores::servers(&mut *self.db.read().await?, pulse.shard).await?;
        servers.retain(|server| !self.chores.contains_key(server));
        Ok(servers)
    }

    /// Waits for a server's chore, or does it if nobody else is.
    pub async fn finish_chore(&self, server: ServerId) -> Result<Turn> {
        let turn: Arc<Mutex<()>> = self.chores.entry(server).or_default().clone();
        let turn = turn.lock_owned().await;
        let chore = db::chores::load(&mut *self.db.read().await?, server).await?;
        if let Some(chore) = chore {
            self.do_chore(server, chore).await?;
        }
        Ok(turn)
    }

    /// Stores a chore and does it. Once it is stored, a failure only delays it.
    pub async fn take_on(&self, _turn: Turn, server: ServerId, chore: Chore) -> Result<()> {
        write_alone!(self, db::chores::insert(server, &chore)).await?;
        self.do_chore(server, chore).await.map_err(|error| {
            tracing::warn!(%error, "could not finish a chore");
            Refusal::Unfinished.into()
        })
    }

    async fn do_chore(&self, server: ServerId, chore: Chore) -> Result<()> {
        let (chore, rates_games) = match chore {
            Chore::RateGames(first) => (first.map(|chore| *chore), true),
            other => (Some(other), false),
        };
        match chore {
            Some(Chore::Erase) => return self.erase_all(server).await,
            Some(Chore::Void { voiding, until, seasons }) => {
                for number in seasons {
                    self.recount(Season { server, number }, Some((voiding, until))).await?;
                }
            }
            Some(Chore::RateGames(_)) | None => {}
        }
        if rates_games {
            let current = servers::store::season(&mut *self.db.read().await?, server).await?;
            for number in std::iter::successors(Some(current), |&it| SeasonNumber::previous(it)) {
                self.recount(Season { server, number }, None).await?;
            }
        }
        write_alone!(self, db::chores::delete(server)).await?;
        self.outbox.wake();
        Ok(())
    }

    async fn erase_all(&self, server: ServerId) -> Result<()> {
        loop {
            let mut tx = self.db.begin().await?;
            servers::store::lock(&mut tx, server).await?;
            let is_done = db::chores::erase_some(&mut tx, server, ERASE_STEP).await?;
            if is_done {
                db::chores::delete(&mut tx, server).await?;
            }
            tx.commit().await?;
            if is_done {
                self.server_languages.remove(&server);
                self.db.scrub().await;
                return Ok(());
            }
        }
    }
}
