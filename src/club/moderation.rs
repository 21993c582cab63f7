//! What moderators do. Everything here is confined to the server that it is given.

use std::collections::BTreeSet;

use super::{Change, Club, Result};
use crate::{
    db::{self, Connection, results::Season},
    engine::Rules,
    model::{GameId, Ladder, PlayerId, Reason, Refusal, SeasonNumber, ServerId, Table},
};

/// As many as one menu can list.
const LISTED: i64 = 25;

/// Which results to void.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Voiding {
    Game(GameId),
    AllOf(PlayerId),
}

impl Club {
    pub async fn abortable(
        &self,
        server: ServerId,
        player: Option<PlayerId>,
    ) -> Result<Vec<Table>> {
        Ok(db::history::open(&mut *self.db.read().await?, server, player, LISTED).await?)
    }

    pub async fn voidable(&self, server: ServerId, player: Option<PlayerId>) -> Result<Vec<Table>> {
        Ok(db::history::rated(&mut *self.db.read().await?, server, player, LISTED).await?)
    }

    pub async fn table_in(&self, server: ServerId, id: GameId) -> Result<Table> {
        Ok(Some(self.table(id).await?)
            .filter(|table| table.venue.server == server)
            .ok_or(Refusal::NoSuchGame)?)
    }

    pub async fn abort(&self, server: ServerId, id: GameId) -> Result<Change> {
        let stop = |table: &mut Table, now| {
            table.mover().ok_or(Refusal::GameOver)?;
            table.end(Reason::Aborted, None, now);
            Ok(())
        };
        self.table_in(server, id).await?;
        Ok(self.change(id, stop).await?.0)
    }

    /// Voids results and recounts their seasons. Returns how many there were.
    pub async fn void(&self, server: ServerId, voiding: Voiding) -> Result<usize> {
        let (game, player) = match voiding {
            Voiding::Game(game) => (Some(game), None),
            Voiding::AllOf(player) => (None, Some(player)),
        };
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        let seasons = db::results::void(&mut tx, server, game, player).await?;
        for number in BTreeSet::from_iter(seasons.iter().copied()) {
            recount(&mut tx, Season { server, number }).await?;
        }
        tx.commit().await?;
        if seasons.is_empty() { Err(Refusal::NothingToVoid.into()) } else { Ok(seasons.len()) }
    }

    pub async fn season(&self, server: ServerId) -> Result<SeasonNumber> {
        Ok(db::servers::season(&mut *self.db.read().await?, server).await?)
    }

    /// Ends season `number`, unless it has ended already. Returns the season now running.
    pub async fn end_season(&self, server: ServerId, number: SeasonNumber) -> Result<SeasonNumber> {
        let mut tx = self.db.begin().await?;
        let current = db::servers::lock(&mut tx, server).await?;
        let next = if current == number { current.next() } else { current };
        db::servers::set_season(&mut tx, server, next).await?;
        tx.commit().await?;
        Ok(next)
    }

    pub async fn set_default_rules(&self, server: ServerId, rules: Rules) -> Result<()> {
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        db::servers::set_default_rules(&mut tx, server, rules).await?;
        Ok(tx.commit().await?)
    }

    pub async fn erase(&self, server: ServerId) -> Result<()> {
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        db::servers::erase(&mut tx, server).await?;
        tx.commit().await?;
        self.db.scrub().await;
        Ok(())
    }
}

/// Folds a season's log again from the start, and stores whatever comes out differently.
async fn recount(db: &mut Connection, season: Season) -> db::Result<()> {
    let mut ladder = Ladder::default();
    for (game, verdict, stored) in db::results::log(db, season).await? {
        let rated = ladder.record(verdict);
        if rated != stored {
            db::results::set_rated(db, game, rated).await?;
        }
    }
    db::results::clear_standings(db, season).await?;
    db::results::save_ladder(db, season, &ladder).await
}
