//! The one way in which a game begins or changes: lock it, act, commit, and only then remember.

use std::time::Duration;

use tokio::sync::OwnedMutexGuard;

use super::{Shown, Slot, Ticket};
use crate::{
    boards::{Showing, Start, store},
    club::Club,
    common::{GameId, Result, Time, Topic},
    db::{self, Connection, write_alone},
    engine::Seat,
    game::{self, Table},
    outbox, players,
    ratings::store::results,
    servers,
};

/// The longest that one read or write may keep a game locked.
const PATIENCE: Duration = Duration::from_secs(15);

/// A game after someone's turn at it, which may have changed nothing, on its way to be shown.
pub struct Change {
    pub showing: Showing,
    pub ticket: Ticket,
}

impl Change {
    /// Remembers the game, joins its queue, and unlocks it.
    pub fn of(showing: Showing, mut slot: OwnedMutexGuard<Slot>) -> Change {
        slot.showing = Some(Box::new(showing.clone()));
        Change { showing, ticket: Ticket::take(slot) }
    }
}

/// Stores a new game with its boards, in a transaction that has locked its server.
pub async fn begin(
    club: &Club,
    db: &mut Connection,
    table: Table,
    start: Start<'_>,
) -> Result<Showing> {
    let language = servers::store::speech(db, table.server).await?.language();
    let showing = Showing::begin(table, start, language, club.now());
    store::insert(db, &showing).await?;
    Ok(showing)
}

/// The stored game, for reading only.
pub async fn load(club: &Club, id: GameId) -> Result<Showing> {
    let loaded = store::load(&mut *club.db.read().await?, id).await;
    let showing = game::intact(club, id, loaded).await?;
    let language = servers::speech(club, showing.table.server).await?.language();
    Ok(Showing { language, ..showing })
}

/// The game as it stands, with a place in its queue.
pub async fn look(club: &Club, id: GameId) -> Result<Change> {
    Ok(change(club, id, |_, _| Ok(())).await?.0)
}

/// Waits for the answers that are on their way to the messages of a game, a challenge or a tournament.
pub async fn at_rest(club: &Club, topic: impl Into<Topic>) {
    Ticket::take(club.games.lock(topic).await).wait().await;
}

/// Does something at a table, where no answer will show it.
pub async fn act<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Table, Time) -> Result<T>,
) -> Result<T> {
    Ok(change_unseen(club, id, |it, now| it.act(now, |table| act(table, now))).await?.1)
}

/// [`change`], where no answer will show it, so the executor must.
pub async fn change_unseen<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Showing, Time) -> Result<T>,
) -> Result<(Showing, T)> {
    let (Change { showing, .. }, outcome) = change(club, id, act).await?;
    club.outbox.wake();
    Ok((showing, outcome))
}

/// Runs `act` on a game and stores what it did, for people, the computer and the clock alike.
///
/// The remembered game is believed only when a write conditional on it succeeds. Every other
/// outcome, a refusal included, is decided again from the database, which may know better.
pub async fn change<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Showing, Time) -> Result<T>,
) -> Result<(Change, T)> {
    let mut slot = club.games.lock(id).await;
    loop {
        let (mut before, fresh) = match slot.showing.take() {
            Some(remembered) => (*remembered, false),
            None => (db::within(PATIENCE, Box::pin(load(club, id))).await?, true),
        };
        before.language = servers::speech(club, before.table.server).await?.language();
        slot.shown.inspect(|shown| shown.apply(&mut before));
        let (mut showing, now) = (before.clone(), club.now());

        let outcome = act(&mut showing, now);
        showing.settle(now);
        let confirmed = if outcome.is_ok() && showing != before {
            db::within(PATIENCE, Box::pin(store(club, &before, &mut showing))).await?
        } else {
            fresh
        };
        if confirmed {
            let outcome = outcome?;
            return Ok((Change::of(showing, slot), outcome));
        }
    }
}

/// Returns `false`, and stores nothing, if the stored game is no longer `before`.
async fn store(club: &Club, before: &Showing, showing: &mut Showing) -> Result<bool> {
    showing.table.version = showing.table.version.next();
    let ending = showing.table.ending.filter(|_| before.table.ending.is_none());
    let is_renamed = showing.table.seats != before.table.seats;
    let has_other_boards = showing.boards != before.boards;
    let came_late =
        before.table.ending.is_some() && showing.table.attendance != before.table.attendance;
    let needs_lock = ending.is_some() || is_renamed || came_late;
    if !needs_lock && !has_other_boards && showing.outgoing.is_empty() {
        return write_alone!(club, store::update(showing)).await;
    }
    let (mut tx, id, server) = (club.db.begin().await?, showing.table.id, showing.table.server);
    let season = match needs_lock {
        true => Some(servers::store::lock(&mut tx, server).await?),
        false => None,
    };
    if !store::update(&mut tx, showing).await? {
        return Ok(false);
    }
    if showing.table.terms.unrated != before.table.terms.unrated {
        game::store::set_unrated(&mut tx, id, showing.table.terms.unrated).await?;
    }
    if showing.table.origin.tournament().is_some() && (ending.is_some() || came_late) {
        game::store::set_to_score(&mut tx, id).await?;
    }
    if has_other_boards {
        store::save_boards(&mut tx, showing).await?;
    }
    for seat in
        Seat::BOTH.into_iter().filter(|&it| showing.table.seats[it] != before.table.seats[it])
    {
        if let Some((id, user)) =
            showing.table.player(seat).and_then(|it| Some((it.id, it.user.as_ref()?)))
        {
            players::store::rename(&mut tx, id, user).await?;
        }
    }
    if let Some((ending, season)) = ending.zip(season) {
        game::store::set_ending(&mut tx, id, ending).await?;
        showing.table.rated =
            game::rate(&mut tx, season, &showing.table, ending, club.now()).await?;
        if showing.table.rated.is_some() {
            showing.table.provisional = results::provisional(&mut tx, id).await?;
        }
        begin_next_game(club, &mut tx, showing).await?;
    }
    for outgoing in std::mem::take(&mut showing.outgoing) {
        outbox::add(club, &mut tx, server, id, outgoing).await?;
    }
    tx.commit().await?;
    Ok(true)
}

/// Goes on with a match, in the transaction that ends one of its games.
async fn begin_next_game(club: &Club, db: &mut Connection, before: &Showing) -> Result<()> {
    let (ended, now) = (&before.table, club.now());
    if !ended.has_next_game {
        return Ok(());
    }
    let players = ended.player(Seat::South).zip(ended.player(Seat::North));
    let unrated = match players.filter(|_| ended.terms.unrated.is_none()) {
        Some(both) => game::pair(db, ended.server, both.into(), now).await?.unrated(ended.terms),
        None => ended.terms.unrated,
    };
    begin(club, db, ended.next_game(unrated, now), Start::After(before)).await.map(drop)
}

impl Shown {
    /// Does in memory what [`store::shown`] does.
    pub(super) fn apply(&self, showing: &mut Showing) {
        if showing.table.version == self.version {
            let boards = showing.boards.iter_mut().filter(|it| it.message == Some(self.message));
            boards.for_each(|board| board.shows = Some(self.look));
            showing.table.clock.shown(showing.table.clock.stored().counted_from);
            showing.owed_since = None;
        }
    }
}
