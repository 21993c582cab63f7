//! What moderators do. Discord lets a server hand the command to anyone, and a button outlives its
//! presser's role, so each step checks the visitor, and is confined to their server.

use std::collections::BTreeSet;

use super::{Club, Result};
use crate::{
    db::{self, Connection, results::Season},
    engine::Rules,
    model::{GameId, Ladder, PlayerId, Reason, Refusal, SeasonNumber, Table, UserId, Visit},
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
    /// The newest open games: everyone's, or one person's.
    pub async fn abortable(&self, visit: &Visit, of: Option<UserId>) -> Result<Vec<Table>> {
        let server = visit.moderated()?;
        Ok(db::history::open(&mut *self.db.study().await?, server, of, LISTED).await?)
    }

    /// The newest games whose results count: everyone's, or one person's.
    pub async fn voidable(&self, visit: &Visit, of: Option<UserId>) -> Result<Vec<Table>> {
        let server = visit.moderated()?;
        Ok(db::history::rated(&mut *self.db.study().await?, server, of, LISTED).await?)
    }

    pub async fn moderated_table(&self, visit: &Visit, id: GameId) -> Result<Table> {
        let server = visit.moderated()?;
        Ok(Some(self.table(id).await?)
            .filter(|table| table.server == server)
            .ok_or(Refusal::NoSuchGame)?)
    }

    pub async fn abort(&self, visit: &Visit, id: GameId) -> Result<()> {
        let stop = |table: &mut Table, now| {
            table.mover().ok_or(Refusal::GameOver)?;
            table.end(Reason::Aborted, None, now);
            Ok(())
        };
        self.moderated_table(visit, id).await?;
        self.change_unseen(id, stop).await.map(drop)
    }

    /// Voids results and recounts their seasons. Returns how many there were.
    pub async fn void(&self, visit: &Visit, voiding: Voiding) -> Result<usize> {
        let server = visit.moderated()?;
        let (game, player) = match voiding {
            Voiding::Game(game) => (Some(game), None),
            Voiding::AllOf(player) => (None, Some(player)),
        };
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        let voided = db::results::void(&mut tx, server, game, player).await?;
        for &(game, _) in &voided {
            db::debts::owe_board(&mut tx, game, self.now()).await?;
        }
        for number in BTreeSet::from_iter(voided.iter().map(|&(_, season)| season)) {
            recount(&mut tx, Season { server, number }).await?;
        }
        tx.commit().await?;
        self.stir();
        if voided.is_empty() { Err(Refusal::NothingToVoid.into()) } else { Ok(voided.len()) }
    }

    pub async fn season(&self, visit: &Visit) -> Result<SeasonNumber> {
        let server = visit.moderated()?;
        Ok(db::servers::season(&mut *self.db.study().await?, server).await?)
    }

    /// Ends season `number`, unless it has ended already. Returns the season now running.
    pub async fn end_season(&self, visit: &Visit, number: SeasonNumber) -> Result<SeasonNumber> {
        let server = visit.moderated()?;
        let mut tx = self.db.begin().await?;
        let current = db::servers::lock(&mut tx, server).await?;
        let next = if current == number { current.next() } else { current };
        db::servers::set_season(&mut tx, server, next).await?;
        tx.commit().await?;
        Ok(next)
    }

    pub async fn set_default_rules(&self, visit: &Visit, rules: Rules) -> Result<()> {
        let server = visit.moderated()?;
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        db::servers::set_default_rules(&mut tx, server, rules).await?;
        Ok(tx.commit().await?)
    }

    pub async fn erase(&self, visit: &Visit) -> Result<()> {
        let server = visit.moderated()?;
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
