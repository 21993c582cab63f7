//! Profiles, and the list of finished games.

use super::{Club, Period};
use crate::{
    common::{DAY, GameId, PlayerId, Refusal, Result, UserId, Visit},
    db,
    engine::Preset,
    game::{self, Table},
    model::{Career, Ranking},
    players,
};

const PAGE: i64 = 10;

pub struct Profile {
    /// Their row, if they have played here.
    pub player: Option<PlayerId>,
    pub career: Career,
    /// Their line on the leaderboard, unless they have none or have been idle.
    pub line: Option<Ranking>,
}

impl Club {
    /// In one game, or in all.
    pub async fn profile(
        &self,
        visit: &Visit,
        user: UserId,
        game: Option<Preset>,
    ) -> Result<Profile> {
        let Some(player) = players::find(self, visit, user).await? else {
            return Ok(Profile { player: None, career: Career::default(), line: None });
        };
        let asker = players::find(self, visit, visit.user.id).await?.map(|asker| asker.id);
        let table = self.ranked(visit.venue.server, user, game, Period::Current, 0).await?;
        let mut db = self.db.study().await?;
        let encounters = db::history::encounters(&mut db, player.id, table.current_season).await?;
        Ok(Profile {
            player: Some(player.id),
            career: Career::of(encounters, game, asker),
            line: table.own,
        })
    }

    /// Uses up a game's one sharing of its replay, or gives it back.
    pub async fn mark_shared(&self, id: GameId, shared: bool) -> Result<()> {
        let mark = |table: &mut Table, _| {
            let was_shared = std::mem::replace(&mut table.replay_shared, shared);
            if shared && was_shared { Err(Refusal::SharedAlready) } else { Ok(()) }
        };
        game::change(self, id, mark).await.map(drop)
    }

    /// The visitor's last game here to end, if that was within a week.
    pub async fn latest_game(&self, visit: &Visit) -> Result<Option<Table>> {
        let Some(player) = players::find(self, visit, visit.user.id).await? else {
            return Ok(None);
        };
        let is_recent = |table: &Table| table.ending.is_some_and(|it| self.now() - it.at < DAY * 7);
        let (tables, _) = self.history(player.id, 0).await?;
        Ok(tables.into_iter().find(|table| table.may_come_to(visit.venue)).filter(is_recent))
    }

    /// A page of a player's finished games, and whether there are older ones.
    pub async fn history(&self, player: PlayerId, page: u16) -> Result<(Vec<Table>, bool)> {
        let (mut db, skipped) = (self.db.study().await?, i64::from(page) * PAGE);
        let tables = db::history::finished(&mut db, player, skipped, PAGE).await?;
        Ok((tables, db::history::count_finished(&mut db, player).await? > skipped + PAGE))
    }
}
