//! Starting a crowd's game, voting at it, and what the passing of time does to it.

use crate::{
    boards::{self, Change, Start, screen::bring::way_to_crowd},
    club::Club,
    common::{
        Caller, Chosen, Error, GameId, Pace, Result, Revision, ServerId, Shard, Span, Time, new_id,
    },
    crowd::{CrowdMessage, CrowdRefusal, Poll, store},
    engine::{BySeat, Move},
    game::{self, GameRefusal, Origin, Table, Terms, Unrated, Voting},
    outbox,
    players::{self, Occupant},
    ratings::store::live,
    search::Level,
    servers, workshop,
};

/// With no `level`, two teams play each other.
pub async fn start(
    club: &Club,
    caller: &Caller,
    chosen: Chosen,
    level: Option<Level>,
    lasts: Span,
) -> Result<Change> {
    let (server, id, now) = (caller.server()?, GameId(new_id()), club.now());
    caller.check_seen()?;
    caller.check_postable()?;
    let (slot, mut tx) = (club.games.lock(id).await, club.db.begin().await?);
    servers::store::lock(&mut tx, server).await?;
    if game::store::crowd_in(&mut tx, caller.venue).await?.is_some() {
        drop(tx);
        let link = way_to_crowd(club, caller.venue).await?;
        return Err(CrowdRefusal::ChannelHasCrowd(link.unwrap_or_default()).into());
    }
    let starter = players::enrol(&mut tx, server, &caller.user).await?;
    // Nobody at it has a clock, and its board is as urgent as a quick game's.
    let terms = Terms { unrated: Some(Unrated::Crowd), ..Terms::rated(chosen, Pace::Live) };
    let seats =
        BySeat { south: Occupant::Crowd, north: level.map_or(Occupant::Crowd, Occupant::Computer) };
    let origin = Origin::Crowd(Voting { lasts, ..Voting::default() });
    let mut table = Table::new(id, server, origin, seats, terms, now);
    table.title = workshop::store::title(&mut tx, server, chosen).await?;
    store::save(&mut tx, Poll::new(&table, starter.id, now)).await?;
    let showing = boards::begin(club, &mut tx, table, Start::Answer(caller.venue)).await?;
    tx.commit().await?;
    Ok(Change::of(showing, slot))
}

/// A game in the caller's server, if its vote at a revision is still to come or to close.
pub async fn open_at(
    club: &Club,
    caller: &Caller,
    id: GameId,
    revision: Revision,
) -> Result<Table> {
    let table = game::table(club, id).await?;
    table.mover().filter(|_| table.server == caller.venue.server).ok_or(GameRefusal::GameOver)?;
    if table.revision != revision || table.plays_itself().is_some() {
        return Err(CrowdRefusal::VoteClosed.into());
    }
    Ok(table)
}

/// Returns when the vote closes, unless this ballot has closed it.
pub async fn vote(club: &Club, caller: &Caller, table: &Table, mv: Move) -> Result<Option<Time>> {
    let (seat, voting) = (table.game.check(mv)?, table.voting().ok_or(GameRefusal::NoSuchGame)?);
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, table.server).await?;
    // Read with the server locked, so that no ballot is taken once a vote has been counted.
    let (mut poll, now) =
        (store::load(&mut tx, table.id).await?.ok_or(GameRefusal::GameOver)?, club.now());
    let closes_at =
        poll.ballot(table.game.moves().len(), voting.lasts, now).ok_or(CrowdRefusal::VoteClosed)?;
    let player = players::enrol(&mut tx, table.server, &caller.user).await?;
    if !store::vote(&mut tx, &poll, player.id, seat, mv).await? {
        return Err(CrowdRefusal::OtherTeam.into());
    }
    if let Some(&since) = voting.latest[seat].first()
        && !store::awaits_anyone(&mut tx, &poll, seat, since).await?
    {
        poll.close(now);
    }
    store::save(&mut tx, poll).await?;
    tx.commit().await?;
    Ok(Some(closes_at).filter(|_| poll.closes_at > Some(now)))
}

/// Refuses anyone but its starter and the moderators.
pub async fn check_may_stop(club: &Club, caller: &Caller, id: GameId) -> Result<()> {
    let mut db = club.db.read().await?;
    let poll = store::load(&mut db, id).await?.filter(|it| it.server == caller.venue.server);
    let poll = poll.ok_or(GameRefusal::GameOver)?;
    let player = players::store::find(&mut db, poll.server, caller.user.id).await?;
    let is_starter = player.is_some_and(|it| Some(it.id) == poll.starter);
    if is_starter || caller.moderator { Ok(()) } else { Err(CrowdRefusal::NotStarter.into()) }
}

pub async fn stop(club: &Club, caller: &Caller, id: GameId) -> Result<()> {
    check_may_stop(club, caller, id).await?;
    boards::abort(club, id).await
}

/// Counts the votes that have changed, plays those that had closed by `contact`, and sees to endings.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let due = store::due(&mut *club.db.read().await?, shard, contact).await?;
    let mut outcome = Ok(());
    for (id, server) in due {
        outcome = outcome.and(settle_one(club, id, server, contact).await);
    }
    outcome
}

/// A poll stays due until its table has followed it, so a crash between the two loses nothing.
async fn settle_one(club: &Club, id: GameId, server: ServerId, contact: Time) -> Result<()> {
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    let Some(counted) = store::load(&mut tx, id).await? else { return Ok(()) };
    let counts = store::counts(&mut tx, &counted).await?;
    tx.commit().await?;

    let follow = |table: &mut Table, now| {
        counted.apply(table, &counts, contact, now)?;
        Ok(table.ending.is_some())
    };
    let has_ended = match boards::act(club, id, follow).await {
        Err(Error::Refused(_)) => true,
        followed => followed?,
    };

    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    let Some(mut poll) = store::load(&mut tx, id).await? else { return Ok(()) };
    if has_ended {
        poll.due_at = None;
        outbox::add(club, &mut tx, server, id, CrowdMessage::Honours).await?;
        live::outdate(&mut tx, server).await?;
    } else if poll.ballots != counted.ballots {
        poll.recount_soon(club.now());
    } else {
        poll.rest(contact, counts.is_empty());
    }
    store::save(&mut tx, poll).await?;
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}
