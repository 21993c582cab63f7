//! The one way in which a table changes: lock it, act, commit, and only then remember.

use std::time::Duration;

use tokio::sync::OwnedMutexGuard;

use super::Ticket;
use crate::{
    challenge,
    club::Club,
    common::{Caller, GameId, Refusal, Result, ServerId, Time},
    db::{self, Connection, write_alone},
    engine::Seat,
    game::{GameAction, Press, Slot, Table, store},
    outbox, players, ratings, servers,
};

/// The longest that one read or write may keep a table locked.
const PATIENCE: Duration = Duration::from_secs(15);

/// A table after someone's turn at it, which may have changed nothing, on its way to be shown.
pub struct Change {
    pub table: Table,
    pub ticket: Ticket,
}

impl Change {
    /// Remembers the table, joins its queue, and unlocks it.
    pub fn of(table: Table, mut slot: OwnedMutexGuard<Slot>) -> Change {
        slot.table = table.ending.is_none().then(|| Box::new(table.clone()));
        Change { table, ticket: Ticket::take(slot) }
    }
}

/// A press of a table's button. Returns the presser's seat, or `None` if the button was old.
pub async fn press(
    club: &Club,
    id: GameId,
    press: Press<'_>,
    action: Option<GameAction>,
) -> Result<(Change, Option<Seat>)> {
    let act = |table: &mut Table, now| {
        club.failed_presses.make_up(table, now);
        table.press(press, action, now)
    };
    change(club, id, act).await
}

/// The same from a private menu. Returns the table, or `None` if the button was old. A
/// resignation holds whatever has been played since.
pub async fn press_aside(
    club: &Club,
    id: GameId,
    press: Press<'_>,
    action: GameAction,
) -> Result<Option<Table>> {
    let act = |table: &mut Table, now| {
        let revision = if action == GameAction::Resign { table.revision } else { press.revision };
        table.press(Press { revision, ..press }, Some(action), now)
    };
    let (table, seat) = change_unseen(club, id, act).await?;
    Ok(seat.map(|_| table))
}

/// The table and the presser's seat, for a button that changes nothing; `None` if it is old.
pub async fn peek(club: &Club, id: GameId, press: Press<'_>) -> Result<Option<(Table, Seat)>> {
    let (mut table, now) = (table(club, id).await?, club.now());
    Ok(table.admit(press, now)?.map(|seat| (table, seat)))
}

/// The table as it stands, with a place in its queue.
pub async fn look(club: &Club, id: GameId) -> Result<Change> {
    Ok(change(club, id, |_, _| Ok(())).await?.0)
}

/// The stored table, for reading only. One that no longer replays is stopped.
pub async fn table(club: &Club, id: GameId) -> Result<Table> {
    let loaded = store::load(&mut *club.db.read().await?, id).await;
    if let Some(error) = loaded.as_ref().err().filter(|error| db::is_damage(error)) {
        tracing::error!(game = id.0, %error, "a stored game is damaged, and has been stopped");
        write_alone!(club, store::write_off(id, club.now())).await?;
        return Err(Refusal::Damaged.into());
    }
    Ok(loaded?.ok_or(Refusal::NoSuchGame)?)
}

pub async fn finished(club: &Club, id: GameId) -> Result<Table> {
    Ok(Some(table(club, id).await?)
        .filter(|table| table.ending.is_some())
        .ok_or(Refusal::GameNotOver)?)
}

/// A table that the caller may post afresh where they are.
pub async fn bring(club: &Club, caller: &Caller, id: GameId) -> Result<Change> {
    let change = look(club, id).await?;
    let table = &change.table;
    if !table.may_come_to(caller.venue) {
        return Err(Refusal::NoSuchGame.into());
    }
    table.seat_of(caller.user.id).ok_or(Refusal::Spectator)?;
    if table.computer().is_none() {
        caller.check_seen()?;
    }
    if table.would_hinder(caller.user.id) && table.whereabouts.brought_at == Some(table.revision) {
        return Err(Refusal::BroughtAlready.into());
    }
    Ok(change)
}

/// The caller's unfinished games that could come here or are from the pool, those that await them first.
pub async fn open_games(club: &Club, Caller { user, venue, .. }: &Caller) -> Result<Vec<Table>> {
    let mut db = club.db.read().await?;
    let mut tables = Vec::new();
    for server in [venue.server, ServerId::POOL] {
        if let Some(player) = players::store::find(&mut db, server, user.id).await? {
            tables.extend(store::open_for(&mut db, player.id).await?);
        }
    }
    tables.retain(|table| table.may_come_to(*venue) || table.is_pooled());
    tables.sort_by_key(|table| !table.awaits(user.id));
    Ok(tables)
}

/// [`change`], where no answer will show the board, so the outbox must.
pub async fn change_unseen<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Table, Time) -> std::result::Result<T, Refusal>,
) -> Result<(Table, T)> {
    let (Change { table, .. }, outcome) = change(club, id, act).await?;
    if table.owed_since.is_some() {
        club.outbox.wake();
    }
    Ok((table, outcome))
}

/// Runs `act` on a table and stores what it did and what is owed for it, for people, the
/// computer and the clock alike.
pub async fn change<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Table, Time) -> std::result::Result<T, Refusal>,
) -> Result<(Change, T)> {
    let act_and_owe = |table: &mut Table, now| {
        let before = table.clone();
        table.clock.make_up_for_waiting(now);
        let outcome = act(table, now)?;
        if table.looks_unlike(&before) {
            table.owed_since.get_or_insert(now);
        }
        table.owe_stale_boards(now);
        Ok(outcome)
    };
    change_as_it_is(club, id, act_and_owe).await
}

/// The remembered table is believed only when a write conditional on it succeeds. Every other
/// outcome, a refusal included, is decided again from the database, which may know better.
pub async fn change_as_it_is<T>(
    club: &Club,
    id: GameId,
    act: impl Fn(&mut Table, Time) -> std::result::Result<T, Refusal>,
) -> Result<(Change, T)> {
    let mut slot = club.tables.lock(id).await;
    loop {
        let (mut before, fresh) = match slot.table.take() {
            Some(remembered) => (*remembered, false),
            None => (db::within(PATIENCE, Box::pin(table(club, id))).await?, true),
        };
        if slot.shown == Some(before.version) {
            before.shown();
        }
        let (mut table, now) = (before.clone(), club.now());

        let outcome = act(&mut table, now);
        let confirmed = if outcome.is_ok() && table != before {
            db::within(PATIENCE, Box::pin(store(club, &before, &mut table))).await?
        } else {
            fresh
        };
        if confirmed {
            let outcome = outcome?;
            return Ok((Change::of(table, slot), outcome));
        }
    }
}

/// Returns `false`, and stores nothing, if the stored game is no longer `before`.
async fn store(club: &Club, before: &Table, table: &mut Table) -> Result<bool> {
    table.version = table.version.next();
    let ending = table.ending.filter(|_| before.ending.is_none());
    let messages = table.outgoing_since(before, club.now());
    if ending.is_none() && messages.is_empty() && table.seats == before.seats {
        return write_alone!(club, store::update(table)).await;
    }
    let mut tx = club.db.begin().await?;
    let season = servers::store::lock(&mut tx, table.server).await?;
    if !store::update(&mut tx, table).await? {
        return Ok(false);
    }
    for seat in Seat::BOTH.into_iter().filter(|&seat| table.seats[seat] != before.seats[seat]) {
        if let Some((id, user)) =
            table.player(seat).and_then(|player| Some((player.id, player.user.as_ref()?)))
        {
            players::store::rename(&mut tx, id, user).await?;
        }
    }
    if let Some(ending) = ending {
        store::set_ending(&mut tx, table.id, ending).await?;
        table.rated = ratings::rate(&mut tx, season, table, ending).await?;
        begin_next_game(club, &mut tx, table).await?;
    }
    for outgoing in messages {
        outbox::add(club, &mut tx, table.server, table.id, outgoing).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    Ok(true)
}

/// Goes on with a match, in the transaction that ends one of its games.
async fn begin_next_game(club: &Club, db: &mut Connection, ended: &Table) -> Result<()> {
    let Some(venue) = ended.venue.filter(|_| ended.has_next_game()) else { return Ok(()) };
    let players = ended.player(Seat::South).zip(ended.player(Seat::North));
    let unrated = match players.filter(|_| ended.terms.unrated.is_none()) {
        Some(both) => {
            challenge::pair(db, ended.server, both.into(), club.now()).await?.unrated(ended.terms)
        }
        None => ended.terms.unrated,
    };
    let next = ended.next_game(venue, unrated, club.now());
    if let Some(board) = next.turn_notice(club.now()).filter(|_| next.awaits_dm(Seat::South)) {
        outbox::add(club, db, next.server, next.id, board).await?;
    }
    Ok(store::insert(db, &next).await?)
}
