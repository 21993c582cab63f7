//! The one way in which a tournament changes, and what the steward does to one. Whatever follows
//! from a change is stored with it: games, the standings that are owed, and next week's notice.

use tokio::sync::OwnedMutexGuard;

use super::Club;
use crate::{
    challenge::pair,
    common::{
        ChannelId, DebtId, GameId, MINUTE, MessageId, PlayerId, Refusal, Result, ServerId, Shard,
        Time, TournamentId, Venue, new_id,
    },
    db::{self, Connection, Tx},
    engine::BySeat,
    game::{self, Ending, First, Reason, Slot, Table, Terms, Ticket},
    lane::blocking,
    model::{Billing, Conclusion, Fixture, Tournament},
    outbox::{self, Errand},
    players::Sitter,
    servers,
};

/// A tournament on its way to be shown, with the debt that showing it pays.
pub struct Posted {
    pub tournament: Tournament,
    pub debt: Option<DebtId>,
    pub ticket: Ticket,
}

impl Club {
    /// The tournament as it stands, with a place in its notice's queue.
    pub async fn look_at_tournament(&self, id: TournamentId) -> Result<Posted> {
        let slot = self.tables.lock(id).await;
        Ok(Posted {
            tournament: self.tournament(id).await?,
            debt: None,
            ticket: Ticket::take(slot),
        })
    }

    pub async fn notice_posted(&self, id: TournamentId, message: MessageId) -> Result<()> {
        self.amend_tournament(id, |it| it.message = it.message.max(Some(message))).await
    }

    pub async fn podium_posted(&self, id: TournamentId, message: MessageId) -> Result<()> {
        self.amend_tournament(id, |it| it.podium = Some(message)).await
    }

    pub async fn thread_started(&self, id: TournamentId, thread: ChannelId) -> Result<()> {
        self.amend_tournament(id, |it| it.thread = Some(thread)).await
    }

    /// Gives up on a channel. Without its thread a tournament goes on beside its notice; without
    /// the notice's channel it ends.
    pub async fn tournament_refused(&self, id: TournamentId, channel: ChannelId) -> Result<()> {
        self.amend_tournament(id, |it| {
            it.thread = None;
            if channel == it.venue.channel {
                it.ending.get_or_insert(Conclusion::Unreachable);
            }
        })
        .await
    }

    /// A board that could not be posted tries beside the notice, and is stopped if that is where it was.
    pub async fn board_refused(&self, id: TournamentId, seen: &Table) -> Result<()> {
        let home = self.tournament(id).await?.venue;
        self.tournament_refused(id, seen.venue.unwrap_or(home).channel).await?;
        let retreat = |table: &mut Table, now| {
            if table.message.is_none()
                && table.venue.replace(home) == Some(home)
                && table.ending.is_none()
            {
                table.end(Reason::Aborted, None, now);
            }
            Ok(())
        };
        game::change_unseen(self, seen.id, retreat).await.map(drop)
    }

    /// A board that can no longer be redrawn is owed afresh, beside the notice.
    pub async fn board_lost(&self, seen: &Table) -> Result<()> {
        let id = seen.billing.as_ref().ok_or(Refusal::NoTournament)?.tournament;
        let home = self.tournament(id).await.map(|it| it.venue).ok().or(seen.venue);
        let unpost = |table: &mut Table, _| {
            if table.message == seen.message {
                table.unpost(home);
            }
            Ok(())
        };
        game::change_unseen(self, seen.id, unpost).await.map(drop)
    }

    /// Scores the games that have ended, and does whatever follows.
    pub async fn settle_tournament(&self, id: TournamentId, contact: Time) -> Result<()> {
        let (slot, mut tx, before) = self.lock_tournament(id).await?;
        let mut tournament = before.clone();
        for game in db::tournaments::unscored(&mut tx, id).await? {
            let table = db::readable(game::store::load(&mut tx, game).await)?.flatten();
            let damaged = Ending { reason: Reason::Aborted, winner: None, at: contact };
            let (ending, is_void, to_move) =
                table.map_or((None, false, None), |it| (it.ending, it.is_void(), it.game.mover()));
            tournament.score(game, ending.unwrap_or(damaged), is_void, to_move);
        }
        if tournament.round > 0 || tournament.starts_at <= contact {
            self.run_on(&mut tx, &mut tournament).await?;
        }
        self.keep_tournament(slot, tx, &before, tournament).await.map(drop)
    }

    /// Gives people time to gather for the starts that a long outage has passed over.
    pub async fn postpone_starts(
        &self,
        db: &mut Connection,
        shard: Shard,
        now: Time,
    ) -> Result<()> {
        for id in db::tournaments::due(db, shard, now).await? {
            let Some(server) = db::tournaments::server_of(db, id).await? else { continue };
            servers::store::lock(db, server).await?;
            let loaded = db::readable(db::tournaments::load(db, id).await)?.flatten();
            if let Some(before) = loaded.filter(|it| it.round == 0) {
                self.store_tournament(
                    db,
                    &before,
                    &Tournament { starts_at: now + MINUTE * 15, ..before.clone() },
                )
                .await?;
            }
        }
        Ok(())
    }

    /// For Forget me, which has locked the server.
    pub async fn leave_tournaments(
        &self,
        db: &mut Connection,
        server: ServerId,
        player: PlayerId,
    ) -> Result<()> {
        for listed in db::tournaments::entered(db, server, player)
            .await?
            .iter()
            .filter(|it| it.ending.is_none())
        {
            let Some(before) = db::tournaments::load(db, listed.id).await? else { continue };
            let mut tournament = before.clone();
            tournament.leave(player);
            db::tournaments::save(db, &before, &tournament).await?;
            outbox::replace(self, db, server, listed.id, Errand::Standings).await?;
        }
        Ok(())
    }

    pub async fn run_on(&self, db: &mut Connection, tournament: &mut Tournament) -> Result<()> {
        let mut copy = tournament.clone();
        let begun;
        (begun, *tournament) = blocking(move || (copy.advance(|| GameId(new_id())), copy)).await;
        for fixture in begun {
            self.begin_fixture(db, tournament, fixture).await?;
        }
        Ok(())
    }

    async fn begin_fixture(
        &self,
        db: &mut Connection,
        tournament: &Tournament,
        fixture: Fixture,
    ) -> Result<()> {
        let (Tournament { id, venue, thread, plan, .. }, Fixture { game, round, leg, .. }) =
            (tournament, fixture);
        let player = |id: Option<_>| Some(&tournament.entrant(id?)?.player);
        let (south, north) =
            player(Some(fixture.south)).zip(player(fixture.north)).ok_or(Refusal::Damaged)?;
        let mut terms = Terms::new(plan.rules, plan.pace, true, First::Random, *venue);
        terms.unrated = pair(db, venue.server, [south, north], self.now()).await?.unrated(terms);
        let seats =
            BySeat { south: Sitter::Person(south.clone()), north: Sitter::Person(north.clone()) };
        let venue = Venue { channel: thread.unwrap_or(venue.channel), ..*venue };
        let billing = Some(Billing {
            tournament: *id,
            name: plan.name.clone(),
            round,
            leg,
            games: plan.games,
        });
        let table = Table {
            title: plan.title.clone(),
            billing,
            ..Table::new(game, venue, seats, terms, self.now())
        };
        Ok(game::store::insert(db, &table).await?)
    }

    async fn amend_tournament(
        &self,
        id: TournamentId,
        amend: impl FnOnce(&mut Tournament),
    ) -> Result<()> {
        let (slot, tx, before) = self.lock_tournament(id).await?;
        let mut tournament = before.clone();
        amend(&mut tournament);
        self.keep_tournament(slot, tx, &before, tournament).await.map(drop)
    }

    pub async fn lock_tournament(
        &self,
        id: TournamentId,
    ) -> Result<(OwnedMutexGuard<Slot>, Tx, Tournament)> {
        let (slot, mut tx) = (self.tables.lock(id).await, self.db.begin().await?);
        let server = db::tournaments::server_of(&mut tx, id).await?.ok_or(Refusal::NoTournament)?;
        servers::store::lock(&mut tx, server).await?;
        let tournament = db::tournaments::load(&mut tx, id).await?.ok_or(Refusal::NoTournament)?;
        Ok((slot, tx, tournament))
    }

    pub async fn keep_tournament(
        &self,
        slot: OwnedMutexGuard<Slot>,
        mut tx: Tx,
        before: &Tournament,
        tournament: Tournament,
    ) -> Result<Posted> {
        let debt = self.store_tournament(&mut tx, before, &tournament).await?;
        tx.commit().await?;
        self.outbox.wake();
        Ok(Posted { tournament, debt, ticket: Ticket::take(slot) })
    }

    /// Returns the debt for its notice, if that has changed.
    async fn store_tournament(
        &self,
        db: &mut Connection,
        before: &Tournament,
        now: &Tournament,
    ) -> Result<Option<DebtId>> {
        let (server, concern, has_ended) = (now.venue.server, now.id, now.ending != before.ending);
        db::tournaments::save(db, before, now).await?;
        if before.message.is_none() && now.message.is_some() && now.plan.may_thread {
            outbox::add(self, db, server, concern, Errand::Thread).await?;
        }
        if now.is_decided() && (has_ended || now.fixtures != before.fixtures) {
            outbox::replace(self, db, server, concern, Errand::Podium).await?;
        }
        if has_ended && now.ending == Some(Conclusion::TooFew) {
            outbox::add(self, db, server, concern, Errand::NoStart).await?;
        }
        let fresh = now.fixtures.iter().skip(before.fixtures.len());
        for &Fixture { south: player, round, .. } in
            fresh.filter(|it| it.north.is_none() && it.leg == 1)
        {
            outbox::add(self, db, server, concern, Errand::Bye { player, round }).await?;
        }
        if let Some(sequel) = now.sequel(TournamentId(new_id()), self.now()).filter(|_| has_ended) {
            db::tournaments::save(db, &sequel, &sequel).await?;
            outbox::add(self, db, server, sequel.id, Errand::Standings).await?;
        }
        if *now
            == (Tournament {
                message: now.message,
                thread: now.thread,
                podium: now.podium,
                ..before.clone()
            })
        {
            return Ok(None);
        }
        outbox::replace(self, db, server, concern, Errand::Standings).await.map(Some)
    }
}

impl Club {
    /// Starts the tournaments that are due, and takes further those with a new result.
    pub async fn settle_tournaments(&self, shard: Shard, contact: Time) -> Result<()> {
        let due = db::tournaments::due(&mut *self.db.read().await?, shard, contact).await?;
        let mut outcome = Ok(());
        for id in due {
            outcome = outcome.and(self.settle_tournament(id, contact).await);
        }
        outcome
    }
}
