//! What the passing of time does: clocks run out, and players are reminded.

use crate::{
    club::Club,
    common::{ChannelId, Error, GameId, Result, Shard, Time},
    game::{self, GameClock, Table, store},
    outbox::{self, Notice, Outgoing},
    players::Player,
};

/// Ends the games whose time had run out by `contact`, and reminds those who are slow to move.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let mut outcome = Ok(());
    for id in club.failed_presses.games(shard, contact) {
        outcome = outcome.and(make_up_for_failed_presses(club, id, contact).await);
    }
    let due = store::due(&mut *club.db.read().await?, shard, contact).await?;
    for id in due {
        outcome = outcome.and(settle_game(club, id, contact).await);
    }
    outcome
}

/// The slow games that await a player, and of which they are told in this channel.
pub async fn awaiting(club: &Club, player: &Player, channel: ChannelId) -> Result<Vec<Table>> {
    let mut tables = store::open_for(&mut *club.db.read().await?, player.id).await?;
    let now = club.now();
    tables.retain(|table| {
        let seat = table.mover().filter(|&seat| table.seat_of_player(player.id) == Some(seat));
        let is_here = seat.is_some_and(|seat| {
            table.dm_of(seat).is_none() && table.channels_for(seat).first() == Some(&channel)
        });
        is_here && table.is_slow() && table.clock.deadline() > Some(now)
    });
    Ok(tables)
}

async fn make_up_for_failed_presses(club: &Club, id: GameId, contact: Time) -> Result<()> {
    let make_up = |table: &mut Table, now| {
        club.failed_presses.make_up(table, now);
        Ok(())
    };
    if let Err(error @ Error::Database(_)) = game::change_unseen(club, id, make_up).await {
        return Err(error);
    }
    club.failed_presses.made_up(id, contact);
    Ok(())
}

async fn settle_game(club: &Club, id: GameId, contact: Time) -> Result<()> {
    let watch = |table: &mut Table, now| {
        club.failed_presses.make_up(table, now);
        table.watch_clock(contact, now);
        if table.owed_since.is_none() {
            table.clock.stop_waiting();
        }
        Ok(())
    };
    let (table, ()) = game::change_unseen(club, id, watch).await?;
    if table.clock.wants_reminder(contact) { remind(club, &table).await } else { Ok(()) }
}

/// Owes the mover one reminder for all of their games in the channel, at most once an hour.
async fn remind(club: &Club, table: &Table) -> Result<()> {
    let now = club.now();
    let reminder = table
        .mover()
        .and_then(|seat| Some((table.player(seat)?, table.notice(Notice::Reminder, &[seat])?)));
    let Some((player, outgoing @ Outgoing::Tell { channels, .. })) = &reminder else {
        return reschedule(club, table, |clock| clock.reminded(now)).await;
    };
    if table.mover().and_then(|seat| table.dm_of(seat)).is_some() {
        outbox::add_alone(club, table.server, table.id, outgoing.clone()).await?;
        return reschedule(club, table, |clock| clock.reminded(now)).await;
    }
    let mut tx = club.db.begin().await?;
    let too_soon =
        store::claim_reminder(&mut tx, player.id, table.server, channels[0], now).await?;
    if let Some(until) = too_soon {
        drop(tx);
        return reschedule(club, table, |clock| clock.put_off_reminder(until)).await;
    }
    outbox::add(club, &mut tx, table.server, table.id, outgoing.clone()).await?;
    tx.commit().await?;
    for covered in awaiting(club, player, channels[0]).await? {
        reschedule(club, &covered, |clock| clock.reminded(now)).await?;
    }
    Ok(())
}

/// Changes a table's next reminder, unless a move has been made since it was `seen`.
async fn reschedule(club: &Club, seen: &Table, set: impl Fn(&mut GameClock)) -> Result<()> {
    let set = |table: &mut Table, _| {
        if table.revision == seen.revision {
            set(&mut table.clock);
        }
        Ok(())
    };
    game::change_unseen(club, seen.id, set).await.map(drop)
}
