//! Opening a study board, and coming back to it.

use super::Club;
use crate::{
    common::{DAY, GameId, Refusal, Result, Span, StudyId, Time, Visit, new_id},
    db::{self, write_alone},
    engine::Game,
    game,
    model::{Cursor, Study},
    players, servers,
};

pub const KEPT_FOR: Span = DAY.times(7);
/// For each person in each server.
const MOST_STUDIES: i64 = 50;

impl Club {
    pub async fn open_study(
        &self,
        visit: &Visit,
        game: Game,
        source: Option<GameId>,
        at: Cursor,
    ) -> Result<Study> {
        let (id, trial, server) = (StudyId(new_id()), game.rewound(0), visit.venue.server);
        let study = Study { id, source, game, trial, used_at: self.now() };
        self.check_fair(visit, &study, at).await?;
        let mut tx = self.db.begin().await?;
        servers::store::lock(&mut tx, server).await?;
        let player = players::enrol(&mut tx, server, &visit.user).await?;
        db::studies::insert(&mut tx, server, player.id, &study, MOST_STUDIES).await?;
        tx.commit().await?;
        Ok(study)
    }

    pub async fn study(&self, visit: &Visit, id: StudyId) -> Result<Study> {
        let study = db::studies::load(&mut *self.db.read().await?, id, visit.user.id).await?;
        Ok(study.ok_or(Refusal::StudyGone)?)
    }

    /// Stores a study that is to be shown at a cursor, if it may be.
    pub async fn turn_study(&self, visit: &Visit, study: &mut Study, to: Cursor) -> Result<()> {
        self.check_fair(visit, study, to).await?;
        study.used_at = self.now();
        write_alone!(self, db::studies::update(study)).await
    }

    async fn check_fair(&self, visit: &Visit, study: &Study, at: Cursor) -> Result<()> {
        let today = self.todays_puzzle(visit).await?;
        let secrets = self.attempts(visit.user.id).await?.secrets(today);
        if secrets.iter().any(|step| study.is_near(at, step)) {
            return Err(Refusal::StillPuzzling.into());
        }
        let mut db = self.db.read().await?;
        for (_, player) in players::store::everywhere(&mut db, visit.user.id).await? {
            let tables = game::store::open_for(&mut db, player.id).await?;
            if tables.iter().any(|table| study.would_advise(at, table)) {
                return Err(Refusal::StillPlaying.into());
            }
        }
        Ok(())
    }
}

impl Club {
    pub async fn drop_unused(&self, now: Time) -> Result<()> {
        let any = db::studies::any_unused(&mut *self.db.read().await?, now - KEPT_FOR).await?;
        if any {
            write_alone!(self, db::studies::drop_unused(now - KEPT_FOR)).await
        } else {
            Ok(())
        }
    }
}
