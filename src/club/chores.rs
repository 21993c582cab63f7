//! Recounting and erasing. In a large server these take many seconds, so they go in transactions
//! of a few milliseconds, between which everybody else's moves are stored. Doing one again from
//! its start gives the same result, so that is how one that was cut short is finished.

use std::{collections::BTreeSet, sync::Arc};

use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Club, Pulse, Result};
use crate::{
    db::{
        self,
        results::{Logged, Season},
    },
    model::{Chore, DAY, Ladder, Rated, Refusal, ServerId, Span, Time, Voiding},
};

/// Results or standings in one transaction.
const RECOUNT_STEP: usize = 200;
/// A deleted game is in five indexes, and its pages are wiped.
const ERASE_STEP: i64 = 50;

/// An older board is not redrawn only because a recount has changed its ratings.
const STILL_READ: Span = DAY.times(7);

/// While this is held, the server has no chore but its holder's.
pub(super) type Turn = OwnedMutexGuard<()>;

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
    pub(super) async fn take_on(&self, _turn: Turn, server: ServerId, chore: Chore) -> Result<()> {
        write_alone!(self, db::chores::insert(server, &chore)).await?;
        self.do_chore(server, chore).await.map_err(|error| {
            tracing::warn!(%error, "could not finish a chore");
            Refusal::Unfinished.into()
        })
    }

    async fn do_chore(&self, server: ServerId, chore: Chore) -> Result<()> {
        let Chore::Void { voiding, until, seasons } = chore else {
            return self.erase_all(server).await;
        };
        for number in seasons {
            self.recount(Season { server, number }, voiding, until).await?;
        }
        write_alone!(self, db::chores::delete(server)).await?;
        self.stir();
        Ok(())
    }

    /// Folds a season's log again, voiding as it goes, and stores whatever comes out differently.
    /// A result that is logged meanwhile is folded too, since the last step reads to the log's end.
    async fn recount(&self, season: Season, voiding: Voiding, until: Time) -> Result<()> {
        let (mut ladder, mut unsaved, mut reached) = (Ladder::default(), BTreeSet::new(), 0);
        loop {
            let mut tx = self.db.begin().await?;
            db::servers::lock(&mut tx, season.server).await?;
            let results = db::results::log(&mut tx, season, reached, RECOUNT_STEP).await?;
            for &Logged { number, game, verdict, rated } in &results {
                reached = number;
                unsaved.extend([verdict.players.south, verdict.players.north]);
                if rated == Rated::Void {
                    continue;
                }
                if voiding.covers(game, verdict) && verdict.at <= until {
                    db::results::void(&mut tx, game).await?;
                    db::debts::owe_board(&mut tx, game, self.now()).await?;
                    continue;
                }
                let recounted = ladder.record(verdict);
                if recounted != rated {
                    db::results::set_rated(&mut tx, game, recounted).await?;
                }
                if recounted.shown() != rated.shown() && until - verdict.at < STILL_READ {
                    db::debts::owe_board(&mut tx, game, self.now()).await?;
                }
            }
            let players =
                std::iter::from_fn(|| unsaved.pop_first()).take(RECOUNT_STEP - results.len());
            db::results::save_rungs(&mut tx, season, &ladder, &Vec::from_iter(players)).await?;
            tx.commit().await?;
            if unsaved.is_empty() {
                return Ok(());
            }
        }
    }

    async fn erase_all(&self, server: ServerId) -> Result<()> {
        loop {
            let mut tx = self.db.begin().await?;
            db::servers::lock(&mut tx, server).await?;
            let is_done = db::chores::erase_some(&mut tx, server, ERASE_STEP).await?;
            if is_done {
                db::chores::delete(&mut tx, server).await?;
            }
            tx.commit().await?;
            if is_done {
                self.db.scrub().await;
                return Ok(());
            }
        }
    }
}
