//! The one way in which a tournament changes, and what the scheduler does to one. Whatever follows
//! from a change is stored with it: games, the standings that are owed, and next week's notice.

use std::collections::HashMap;

use tokio::sync::OwnedMutexGuard;

use crate::{
    boards::{self, Slot, Start, Ticket},
    club::Club,
    common::{
        ChannelId, EntryId, GameId, MessageId, PlayerId, Result, ServerId, Shard, Time,
        TournamentId, new_id,
    },
    db::{self, Connection, Tx},
    engine::BySeat,
    game::{self, First, GameRefusal, Origin, Table, Terms, TournamentGame, Verdict},
    lane::blocking,
    outbox,
    players::Occupant,
    ratings::store::{ladders, results::Season},
    servers,
    tournament::{
        self, Conclusion, Fixture, Presence, State, Tournament, TournamentMessage,
        TournamentRefusal, store,
    },
};

/// A tournament on its way to be shown, with the outbox entry that showing it delivers.
pub struct Posted {
    pub tournament: Tournament,
    pub entry: Option<EntryId>,
    pub ticket: Ticket,
}

/// The tournament as it stands, with a place in its notice's queue.
pub async fn look(club: &Club, id: TournamentId) -> Result<Posted> {
    let slot = club.games.lock(id).await;
    Ok(Posted {
        tournament: tournament::load(club, id).await?,
        entry: None,
        ticket: Ticket::take(slot),
    })
}

pub async fn notice_posted(club: &Club, id: TournamentId, message: MessageId) -> Result<()> {
    amend(club, id, |it| it.message = it.message.max(Some(message))).await
}

pub async fn podium_posted(club: &Club, id: TournamentId, message: MessageId) -> Result<()> {
    amend(club, id, |it| it.podium = Some(message)).await
}

pub async fn thread_started(club: &Club, id: TournamentId, thread: ChannelId) -> Result<()> {
    amend(club, id, |it| it.thread = Some(thread)).await
}

/// Ends a tournament whose channel takes no notice.
pub async fn channel_refused(club: &Club, id: TournamentId) -> Result<()> {
    amend(club, id, |it| _ = it.ending.get_or_insert(Conclusion::Unreachable)).await
}

/// Scores the games that have ended, and does whatever follows.
pub async fn settle_one(club: &Club, id: TournamentId, contact: Time) -> Result<()> {
    let (slot, mut tx, before) = lock(club, id).await?;
    let mut tournament = before.clone();
    take_results(&mut tx, &mut tournament).await?;
    if tournament.round > 0 || tournament.starts_at <= contact {
        run_on(club, &mut tx, &mut tournament).await?;
    }
    commit(club, slot, tx, &before, tournament).await.map(drop)
}

pub async fn take_results(db: &mut Connection, tournament: &mut Tournament) -> Result<()> {
    for game in boards::store::take_unscored(db, tournament.id).await? {
        match db::readable(game::store::load(db, game).await)?.flatten() {
            Some(table) => tournament.take_result(&table),
            None => tournament.score(game, Verdict::Void, BySeat::default()),
        }
    }
    Ok(())
}

/// Gives people time to gather for the starts and rounds that a long outage has passed over.
pub async fn postpone_starts(
    club: &Club,
    db: &mut Connection,
    shard: Shard,
    now: Time,
) -> Result<()> {
    for id in store::due(db, shard, now).await? {
        let Some(server) = store::server_of(db, id).await? else { continue };
        servers::store::lock(db, server).await?;
        let loaded = db::readable(store::load(db, id).await)?.flatten();
        let Some(before) = loaded else { continue };
        let mut tournament = before.clone();
        tournament.postpone(now);
        if (tournament.starts_at, tournament.resumes_at) != (before.starts_at, before.resumes_at) {
            save(club, db, &before, &tournament).await?;
        }
    }
    Ok(())
}

/// For Forget me, which has locked the server.
pub async fn leave_all(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
) -> Result<()> {
    for listed in store::entered(db, server, player).await?.iter().filter(|it| it.ending.is_none())
    {
        let Some(before) = store::load(db, listed.id).await? else { continue };
        let mut tournament = before.clone();
        tournament.leave(player);
        store::save(db, &before, &tournament).await?;
        outbox::replace(club, db, server, listed.id, TournamentMessage::Standings).await?;
    }
    Ok(())
}

pub async fn run_on(club: &Club, db: &mut Connection, tournament: &mut Tournament) -> Result<()> {
    if tournament.round == 0 {
        seed(db, tournament).await?;
    }
    let (mut copy, now) = (tournament.clone(), club.now());
    let begun;
    (begun, *tournament) = blocking(move || (copy.advance(now, || GameId(new_id())), copy)).await;
    for fixture in begun {
        begin_fixture(club, db, tournament, fixture).await?;
    }
    Ok(())
}

/// By their rating in its game, or else their overall one.
async fn seed(db: &mut Connection, tournament: &mut Tournament) -> Result<()> {
    let server = tournament.venue.server;
    let (season, mut ratings) =
        (Season { server, number: servers::store::season(db, server).await? }, HashMap::new());
    for id in tournament.entrants.iter().map(|it| it.player.id) {
        let own = ladders::rating(db, season, tournament.plan.chosen.rules.preset(), id).await?;
        ratings
            .insert(id, own.or(ladders::rating(db, season, None, id).await?).unwrap_or_default());
    }
    tournament.seed(|id| ratings[&id].rating.rating);
    Ok(())
}

async fn begin_fixture(
    club: &Club,
    db: &mut Connection,
    tournament: &Tournament,
    fixture: Fixture,
) -> Result<()> {
    let (Tournament { id, venue, thread, plan, .. }, Fixture { game, round, leg, .. }) =
        (tournament, fixture);
    let player = |id: Option<_>| Some(&tournament.entrant(id?)?.player);
    let (south, north) =
        player(Some(fixture.south)).zip(player(fixture.north)).ok_or(GameRefusal::Damaged)?;
    let mut terms = Terms::new(plan.chosen, plan.pace, true, First::Random, *venue);
    // Rounds choose a pair's games for them. Without rounds, two who are free can meet without end.
    if !tournament.system().has_rounds() {
        let pair = game::pair(db, venue.server, [south, north], club.now()).await?;
        terms.unrated = pair.unrated(terms);
    }
    let seats =
        BySeat { south: Occupant::Person(south.clone()), north: Occupant::Person(north.clone()) };
    let (name, games) = (plan.name.clone(), tournament.games_in(&fixture));
    let shown = if tournament.system().has_rounds() { round } else { 0 };
    let origin = Origin::Tournament(TournamentGame {
        tournament: *id,
        name,
        round: shown,
        leg,
        games,
        is_late: false,
    });
    let pairing = tournament.pairing(fixture.south, round).ok_or(GameRefusal::Damaged)?;
    // A board is played from each seat before the next is dealt.
    let terms = terms.dealt(pairing.games[(leg as usize - 1) & !1].game);
    let mut table = Table {
        title: plan.title.clone(),
        first_game: Some(pairing.games[0].game).filter(|_| leg > 1),
        series: pairing.series_for(&fixture),
        ..Table::new(game, venue.server, origin, seats, terms, club.now())
    };
    if let State::Calling(seat) = fixture.state {
        table.walk_over(seat, club.now());
    }
    let start = Start::Tournament { notice: *venue, thread: *thread };
    boards::begin(club, db, table, start).await.map(drop)
}

async fn amend(club: &Club, id: TournamentId, change: impl FnOnce(&mut Tournament)) -> Result<()> {
    let (slot, tx, before) = lock(club, id).await?;
    let mut tournament = before.clone();
    change(&mut tournament);
    commit(club, slot, tx, &before, tournament).await.map(drop)
}

pub async fn lock(
    club: &Club,
    id: TournamentId,
) -> Result<(OwnedMutexGuard<Slot>, Tx, Tournament)> {
    let (slot, mut tx) = (club.games.lock(id).await, club.db.begin().await?);
    let server = store::server_of(&mut tx, id).await?.ok_or(TournamentRefusal::NoTournament)?;
    servers::store::lock(&mut tx, server).await?;
    let tournament = store::load(&mut tx, id).await?.ok_or(TournamentRefusal::NoTournament)?;
    Ok((slot, tx, tournament))
}

pub async fn commit(
    club: &Club,
    slot: OwnedMutexGuard<Slot>,
    mut tx: Tx,
    before: &Tournament,
    tournament: Tournament,
) -> Result<Posted> {
    let entry = save(club, &mut tx, before, &tournament).await?;
    tx.commit().await?;
    club.outbox.wake();
    Ok(Posted { tournament, entry, ticket: Ticket::take(slot) })
}

/// Returns the outbox entry for its notice, if that has changed.
async fn save(
    club: &Club,
    db: &mut Connection,
    before: &Tournament,
    now: &Tournament,
) -> Result<Option<EntryId>> {
    let (server, concern, has_ended) = (now.venue.server, now.id, now.ending != before.ending);
    store::save(db, before, now).await?;
    if before.message.is_none() && now.message.is_some() && now.plan.may_thread {
        outbox::add(club, db, server, concern, TournamentMessage::Thread).await?;
    }
    if now.is_decided() && (has_ended || now.fixtures != before.fixtures) {
        outbox::replace(club, db, server, concern, TournamentMessage::Podium).await?;
    }
    if has_ended && now.ending == Some(Conclusion::TooFew) {
        outbox::add(club, db, server, concern, TournamentMessage::NoStart).await?;
    }
    if has_ended && now.ending == Some(Conclusion::Cancelled) {
        for (part, _) in now.to_tell().iter().enumerate().filter(|(_, users)| !users.is_empty()) {
            outbox::add(club, db, server, concern, TournamentMessage::Cancelled { part }).await?;
        }
    }
    for late in now.fixtures.iter().filter(|it| has_ended && it.state == State::Late) {
        boards::store::leave_behind(db, late.game, club.now()).await?;
    }
    let fresh = now.fixtures.iter().skip(before.fixtures.len());
    for &Fixture { south: player, round, .. } in
        fresh.filter(|it| it.north.is_none() && it.leg == 1 && now.is_playing(it.south))
    {
        outbox::add(club, db, server, concern, TournamentMessage::Bye { player, round }).await?;
    }
    for was in &before.entrants {
        let player = was.player.id;
        let news = match now.entrant(player).map(|it| it.presence).filter(|&it| it != was.presence)
        {
            Some(Presence::NoShow) => TournamentMessage::Missed { player },
            Some(Presence::Removed) => TournamentMessage::Removed { player },
            _ => continue,
        };
        outbox::add(club, db, server, concern, news).await?;
    }
    if let Some(sequel) = now.sequel(club.tournament_id(), club.now()).filter(|_| has_ended) {
        store::save(db, &sequel, &sequel).await?;
        outbox::add(club, db, server, sequel.id, TournamentMessage::Standings).await?;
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
    outbox::replace(club, db, server, concern, TournamentMessage::Standings).await.map(Some)
}

/// Starts the tournaments that are due, and takes further those with a new result.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let due = store::due(&mut *club.db.read().await?, shard, contact).await?;
    let mut outcome = Ok(());
    for id in due {
        outcome = outcome.and(settle_one(club, id, contact).await);
    }
    outcome
}
