//! Making a tournament, entering it, and finding it.

use crate::{
    boards::Ticket,
    buttons::TournamentAction,
    club::Club,
    common::{Caller, ChannelId, DAY, MINUTE, PlayerId, Result, ServerId, TournamentId, Zone},
    outbox,
    players::{self, Player},
    puzzle::store::posts,
    servers,
    times::Start,
    tournament::{
        self, Conclusion, Plan, Posted, Presence, Tournament, TournamentMessage, TournamentRefusal,
        Weekly,
        store::{self, Listed},
    },
    workshop::{self, tidied},
};

/// In one server.
const MOST_OPEN: usize = 10;
const LONGEST_NAME: usize = 60;

/// When a host wants a tournament.
pub struct Timing {
    pub start: Option<Start>,
    /// The one that they gave as `zone`, or else the server's.
    pub zone: Zone,
    pub weekly: bool,
}

impl Timing {
    /// The tournament's zone, which its start may name.
    pub fn own_zone(&self) -> &Zone {
        self.start.as_ref().map_or(&self.zone, |start| &start.zone)
    }
}

pub async fn announce(
    club: &Club,
    caller: &Caller,
    mut plan: Plan,
    timing: Timing,
) -> Result<Posted> {
    let (server, id, now) = (caller.hosted()?, club.tournament_id(), club.now());
    caller.check_postable()?;
    plan.name = plan.name.as_deref().map(tidied).filter(|name| !name.is_empty());
    if plan.name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
        return Err(TournamentRefusal::LongTournamentName(LONGEST_NAME).into());
    }
    let slot = club.games.lock(id).await;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    let others = store::list(&mut tx, server, None, MOST_OPEN as i64).await?;
    if others.iter().filter(|other| other.ending.is_none()).count() >= MOST_OPEN {
        return Err(TournamentRefusal::TooManyTournaments(MOST_OPEN).into());
    }
    // A daily post keeps the zone that it was given, and a host sets nothing of the server's.
    if caller.moderator && posts::load(&mut tx, server).await?.is_none() {
        servers::store::set_zone(&mut tx, server, &timing.zone).await?;
    }
    let zone = timing.own_zone();
    plan.zone = Some(zone.clone());
    let starts_at = match &timing.start {
        Some(start) => start.time.max(now + MINUTE),
        None => now + if plan.pace.is_quick() { MINUTE * 15 } else { DAY },
    };
    plan.weekly = timing.weekly.then(|| Weekly { first: starts_at, zone: zone.clone(), idle: 0 });
    plan.title = workshop::store::title(&mut tx, server, plan.chosen).await?;
    let tournament = Tournament::new(id, caller.venue, plan, starts_at);
    store::save(&mut tx, &tournament, &tournament).await?;
    let entry = Some(outbox::add(club, &mut tx, server, id, TournamentMessage::Standings).await?);
    tx.commit().await?;
    Ok(Posted { tournament, entry, ticket: Ticket::take(slot) })
}

pub async fn attend(
    club: &Club,
    caller: &Caller,
    id: TournamentId,
    motion: TournamentAction,
) -> Result<Posted> {
    let (slot, mut tx, before) = tournament::lock(club, id).await?;
    let mut tournament = Some(before.clone())
        .filter(|it| it.venue.server == caller.venue.server)
        .ok_or(TournamentRefusal::NoTournament)?;
    tournament.check_open()?;
    let entered = || match before.entrant_of(caller.user.id).map(|it| it.player.id) {
        Some(id) if before.is_removed(id) => Err(TournamentRefusal::Removed),
        id => id.ok_or(TournamentRefusal::NotEntered),
    };
    match motion {
        TournamentAction::Join => {
            tournament.join(players::enrol(&mut tx, caller.venue.server, &caller.user).await?)?;
            if tournament.round > 0 && !tournament.system().has_rounds() {
                tournament::take_results(&mut tx, &mut tournament).await?;
                tournament::run_on(club, &mut tx, &mut tournament).await?;
            }
        }
        TournamentAction::Pause => tournament.pause(entered()?),
        TournamentAction::Leave => tournament.leave(entered()?),
        TournamentAction::Cancel => {
            tournament.ending = caller.hosted().map(|_| Some(Conclusion::Cancelled))?
        }
        TournamentAction::Start => {
            caller.hosted()?;
            tournament.check_start()?;
            if tournament.round == 0 {
                tournament::run_on(club, &mut tx, &mut tournament).await?;
            }
        }
    }
    tournament::commit(club, slot, tx, &before, tournament).await
}

/// Takes a player out for good. A game that has begun goes on.
pub async fn remove(
    club: &Club,
    caller: &Caller,
    id: TournamentId,
    player: PlayerId,
) -> Result<Player> {
    let (server, (slot, tx, before)) = (caller.hosted()?, tournament::lock(club, id).await?);
    let mut tournament = Some(before.clone())
        .filter(|it| it.venue.server == server)
        .ok_or(TournamentRefusal::NoTournament)?;
    tournament.check_open()?;
    let player = before.entrant(player).ok_or(TournamentRefusal::NoSuchEntrant)?.player.clone();
    tournament.mark(player.id, Presence::Removed);
    tournament::commit(club, slot, tx, &before, tournament).await.map(|_| player)
}

/// The server's tournaments that the caller is in or can see, the one that matters most first.
pub async fn list(
    club: &Club,
    caller: &Caller,
    can_see: impl Fn(ChannelId) -> bool,
) -> Result<Vec<Listed>> {
    let (server, mut db) = (caller.server()?, club.db.slow_read().await?);
    let player =
        players::store::find(&mut db, server, caller.user.id).await?.map(|player| player.id);
    let mut all = store::list(&mut db, server, player, 25).await?;
    all.retain(|listed| listed.presence.is_some() || can_see(listed.channel));
    Ok(all)
}

/// The tournaments in which a player has a place, the latest first.
pub async fn honours(club: &Club, server: ServerId, player: PlayerId) -> Result<Vec<Listed>> {
    let mut all = store::entered(&mut *club.db.slow_read().await?, server, player).await?;
    all.retain(|listed| listed.place.is_some());
    Ok(all)
}

pub async fn load(club: &Club, id: TournamentId) -> Result<Tournament> {
    Ok(store::load(&mut *club.db.read().await?, id)
        .await?
        .ok_or(TournamentRefusal::NoTournament)?)
}
