//! What moderators do. Discord lets a server hand the command to anyone, and a button outlives its
//! presser's role, so each step checks the visitor, and is confined to their server.

use std::cmp::Reverse;

use super::{
    Club,
    standings::{IDLE, verdict},
};
use crate::{
    common::{GameId, PlayerId, Refusal, Result, SeasonNumber, ServerId, Trouble, UserId, Visit},
    db::{self, leaderboard::Excerpt, results::Season, write_alone},
    engine::Rules,
    game::{self, Reason, Table},
    model::{Chore, Ranking, Voiding},
    outbox::{self, Editable, Errand},
    players::{self, Player},
    servers,
};

/// As many as one menu can list.
const LISTED: i64 = 25;

impl Club {
    /// The newest open games: everyone's, or one person's.
    pub async fn abortable(&self, visit: &Visit, of: Option<UserId>) -> Result<Vec<Table>> {
        let server = visit.moderated()?;
        Ok(db::history::open(&mut *self.db.study().await?, server, of, LISTED).await?)
    }

    /// The newest games whose results count, in the ratings or in a tournament: everyone's, or one person's.
    pub async fn voidable(&self, visit: &Visit, of: Option<UserId>) -> Result<Vec<Table>> {
        let server = visit.moderated()?;
        let mut db = self.db.study().await?;
        let mut tables = db::history::rated(&mut db, server, of, LISTED).await?;
        tables.extend(db::history::scored_only(&mut db, server, of, LISTED).await?);
        tables.sort_by_key(|table| Reverse(table.ending.map(|ending| ending.at)));
        tables.truncate(LISTED as usize);
        Ok(tables)
    }

    pub async fn moderated_table(&self, visit: &Visit, id: GameId) -> Result<Table> {
        let server = visit.moderated()?;
        Ok(Some(game::table(self, id).await?)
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
        game::change_unseen(self, id, stop).await.map(drop)
    }

    /// Voids results and recounts their seasons. Returns how many there were.
    pub async fn void(&self, visit: &Visit, voiding: Voiding) -> Result<i64> {
        let server = visit.moderated()?;
        let turn = self.finish_chore(server).await?;
        let covered = db::results::covered(&mut *self.db.study().await?, server, voiding).await?;
        let unrated = self.void_scores(server, voiding).await?;
        if covered.is_empty() {
            return if unrated > 0 { Ok(unrated) } else { Err(Refusal::NothingToVoid.into()) };
        }
        let (seasons, counts): (_, Vec<i64>) = covered.into_iter().unzip();
        self.take_on(turn, server, Chore::Void { voiding, until: self.now(), seasons }).await?;
        Ok(unrated + counts.into_iter().sum::<i64>())
    }

    /// Voids tournament games that were never rated, by logging each as a result that is void.
    async fn void_scores(&self, server: ServerId, voiding: Voiding) -> Result<i64> {
        let tables =
            db::history::scored_only_in(&mut *self.db.study().await?, server, voiding).await?;
        for table in &tables {
            let verdict = table.ending.and_then(|ending| verdict(table, ending));
            let mut tx = self.db.begin().await?;
            let season = Season { server, number: servers::store::lock(&mut tx, server).await? };
            db::results::append(&mut tx, season, table.id, verdict.ok_or(Refusal::Damaged)?)
                .await?;
            db::results::void(&mut tx, table.id).await?;
            outbox::store::owe_board(&mut tx, table.id, self.now()).await?;
            tx.commit().await?;
            self.outbox.wake();
        }
        Ok(tables.len() as i64)
    }

    /// The top of the leaderboard, or one person's line.
    pub async fn unrankable(&self, visit: &Visit, of: Option<UserId>) -> Result<Vec<Ranking>> {
        let (server, mut db) = (visit.moderated()?, self.db.study().await?);
        let season = Season { server, number: servers::store::season(&mut db, server).await? };
        let wanted = Excerpt { ranks: 1..=LISTED, user: of };
        let mut lines =
            db::leaderboard::by_rating(&mut db, season, None, Some(self.now() - IDLE), wanted)
                .await?;
        lines.retain(|line| of.is_none_or(|user| line.player.is(user)));
        Ok(lines)
    }

    /// Takes a player off the current tables until their next rated result.
    pub async fn unrank(&self, visit: &Visit, id: PlayerId) -> Result<Player> {
        let server = visit.moderated()?;
        if !write_alone!(self, players::store::unrank(server, id)).await? {
            return Err(Refusal::NobodyRanked.into());
        }
        players::load(self, id).await
    }

    pub async fn season(&self, visit: &Visit) -> Result<SeasonNumber> {
        let server = visit.moderated()?;
        Ok(servers::store::season(&mut *self.db.study().await?, server).await?)
    }

    /// Ends season `number`, unless it has ended already. Returns the season now running.
    pub async fn end_season(&self, visit: &Visit, number: SeasonNumber) -> Result<SeasonNumber> {
        let server = visit.moderated()?;
        let mut tx = self.db.begin().await?;
        let current = servers::store::lock(&mut tx, server).await?;
        if current != number {
            return Ok(current);
        }
        players::store::keep_unranked(&mut tx, server, current).await?;
        servers::store::set_season(&mut tx, server, current.next()).await?;
        tx.commit().await?;
        Ok(current.next())
    }

    pub async fn set_default_rules(&self, visit: &Visit, rules: Rules) -> Result<()> {
        let server = visit.moderated()?;
        let mut tx = self.db.begin().await?;
        servers::store::lock(&mut tx, server).await?;
        servers::store::set_default_rules(&mut tx, server, rules).await?;
        Ok(tx.commit().await?)
    }

    /// The messages that it leaves without a purpose are closed, on no server's account.
    pub async fn erase(&self, visit: &Visit) -> Result<()> {
        let server = visit.moderated()?;
        let (turn, language) =
            (self.finish_chore(server).await?, servers::speech(self, server).await?.language());
        let messages = db::chores::open_messages(&mut *self.db.study().await?, server).await?;
        let erased = self.take_on(turn, server, Chore::Erase).await;
        if let Err(Trouble::Database(_)) = erased {
            return erased;
        }
        for some in messages.chunks(100) {
            let mut tx = self.db.begin().await?;
            for &(id, channel, message) in some {
                let errand = Errand::Erased(Editable { message, channel: Some(channel) }, language);
                outbox::add(self, &mut tx, ServerId::NONE, id, errand).await?;
            }
            tx.commit().await?;
        }
        self.outbox.wake();
        erased
    }
}
