//! What the passing of time does: clocks run out, notices fall due, and movers are reminded.

use super::change_unseen;
use crate::{
    boards::{BoardMessage, Notice, Place, Showing, store},
    club::Club,
    common::{ChannelId, Error, GameId, PlayerId, Result, Shard, Time},
    db::write_alone,
    engine::Seat,
    game::{self, Summary},
};

/// Ends the games whose time had run out by `contact`, and tells those who have been away long enough.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let mut outcome = Ok(());
    for id in club.failed_presses.games(shard, contact) {
        outcome = outcome.and(make_up_for_failed_presses(club, id, contact).await);
    }
    let mut db = club.db.read().await?;
    let clocks = game::store::due(&mut db, shard, contact).await?;
    let notices = store::to_tell(&mut db, shard, contact).await?;
    drop(db);
    for id in clocks.into_iter().chain(notices) {
        outcome = outcome.and(settle_game(club, id, contact).await);
    }
    outcome
}

/// The slow games that await a player, and of which they are told in this channel.
pub async fn awaiting(
    club: &Club,
    player: PlayerId,
    channel: ChannelId,
) -> Result<Vec<Showing<Summary>>> {
    let mut games = store::open_for(&mut *club.db.read().await?, player).await?;
    games.retain(|it @ Showing { table, .. }| {
        let board = table.mover().filter(|&seat| table.seat_of_player(player) == Some(seat));
        let is_here = board.and_then(|seat| it.board_of(seat)?.place.postable()) == Some(channel);
        is_here && table.is_slow() && table.clock.deadline() > Some(club.now())
    });
    Ok(games)
}

async fn make_up_for_failed_presses(club: &Club, id: GameId, contact: Time) -> Result<()> {
    let make_up = |showing: &mut Showing, now| {
        club.failed_presses.make_up(&mut showing.table, now);
        Ok(())
    };
    if let Err(error @ Error::Database(_)) = change_unseen(club, id, make_up).await {
        return Err(error);
    }
    club.failed_presses.made_up(id, contact);
    Ok(())
}

async fn settle_game(club: &Club, id: GameId, contact: Time) -> Result<()> {
    let watch = |showing: &mut Showing, now| {
        club.failed_presses.make_up(&mut showing.table, now);
        showing.act(now, |table| {
            table.watch_clock(contact, now);
            Ok(())
        })
    };
    let (showing, ()) = change_unseen(club, id, watch).await?;
    match showing.table.mover().filter(|_| showing.table.clock.wants_reminder(contact)) {
        Some(mover) => remind(club, &showing, mover).await,
        None => Ok(()),
    }
}

/// A reminder brings the board. In a channel one comes at most once an hour, and is a list if
/// several games await its player there.
async fn remind(club: &Club, seen: &Showing, mover: Seat) -> Result<()> {
    let bring = |it: &mut Showing, now| {
        it.notify(mover, Notice::Reminder, now);
        it.table.clock.reminded(now);
    };
    let pass = |it: &mut Showing, now| it.table.clock.reminded(now);
    let player = seen.table.player(mover).filter(|it| it.reachable().is_some()).map(|it| it.id);
    let place = seen.board_of(mover).map(|it| it.place).filter(|it| it.postable().is_some());
    let (player, channel) = match player.zip(place) {
        Some((player, Place::Channel(venue))) => (player, venue.channel),
        Some(_) => return in_this_turn(club, seen, bring).await,
        None => return in_this_turn(club, seen, pass).await,
    };
    let (server, now) = (seen.table.server, club.now());
    if let Some(until) =
        write_alone!(club, store::claim_reminder(player, server, channel, now)).await?
    {
        return in_this_turn(club, seen, |it, _| it.table.clock.put_off_reminder(until)).await;
    }
    let games = awaiting(club, player, channel).await?;
    if games.len() < 2 {
        return in_this_turn(club, seen, bring).await;
    }
    in_this_turn(club, seen, |it, _| {
        it.outgoing.push(BoardMessage::Reminders { player, channel }.into())
    })
    .await?;
    for listed in &games {
        in_this_turn(club, listed, pass).await?;
    }
    in_this_turn(club, seen, pass).await
}

/// Changes a game, unless a move has been made since it was `seen`.
async fn in_this_turn<G>(
    club: &Club,
    seen: &Showing<G>,
    set: impl Fn(&mut Showing, Time),
) -> Result<()> {
    let set = |showing: &mut Showing, now| {
        if showing.table.revision == seen.table.revision {
            set(showing, now);
        }
        Ok(())
    };
    change_unseen(club, seen.table.id, set).await.map(drop)
}
