//! Noting what has become of a seat's own board.

use crate::{
    club::Club,
    common::{GameId, Language, Result, UserId},
    engine::Seat,
    game::{self, Board, Table},
    outbox::{self, Editable, Notice},
    players,
};

/// A message that has just shown a table to one seat.
#[derive(Clone, Copy)]
pub struct OwnMessage {
    pub seat: Seat,
    pub at: Editable,
    pub language: Language,
}

/// `is_notice` if it was posted to tell them of their turn.
pub async fn own_board_arrived(
    club: &Club,
    shown: &Table,
    OwnMessage { seat, at, language }: OwnMessage,
    is_notice: bool,
) -> Result<()> {
    let note = |table: &mut Table, now| {
        // They may have been forgotten meanwhile.
        if table.player(seat).is_some_and(|player| player.user.is_some()) {
            table.own_board_shows(seat, at, language, shown);
        }
        if is_notice && table.mover() == Some(seat) {
            table.whereabouts.called = true;
            table.note_ping(shown, now);
        }
        Ok(())
    };
    game::change_unseen(club, shown.id, note).await?;
    game::animate_later(club, shown, Board::Own(seat));
    Ok(())
}

/// Gives up a board that cannot be redrawn or is no longer wanted, and leaves its player the shared one.
pub async fn drop_own_board(club: &Club, seen: &Table, seat: Seat) -> Result<()> {
    let give_up = |table: &mut Table, now| {
        if table.own_boards[seat].map(|own| own.at) == seen.own_boards[seat].map(|own| own.at) {
            table.own_boards[seat] = None;
            table.whereabouts.called &= !(table.is_pooled() && table.mover() == Some(seat));
            // That board took the place of the first reminder.
            if table.mover() == Some(seat) && table.is_slow() {
                table.clock.put_off_reminder(now + table.terms.pace.attention_span());
            }
            table.doubt(Board::Shared, now);
        }
        Ok(())
    };
    game::change_unseen(club, seen.id, give_up).await.map(drop)
}

/// Has a turn's DM count as sent, although its message is not known.
pub async fn dm_in_doubt(club: &Club, seen: &Table) -> Result<()> {
    let note = |table: &mut Table, now| {
        table.whereabouts.called |= table.mover() == seen.mover();
        table.doubt(Board::Shared, now);
        Ok(())
    };
    game::change_unseen(club, seen.id, note).await.map(drop)
}

/// Turns off someone's boards by DM, since they take none, and says so in the game's channel.
/// The pool has no channel, so there the last board serves, and the clock runs if there is none.
pub async fn dm_refused(club: &Club, table: &Table, seat: Seat) -> Result<()> {
    if table.is_pooled() {
        let go_on = |table: &mut Table, _| {
            if table.mover() == Some(seat) {
                table.whereabouts.called = true;
                if table.own_boards[seat].is_none() {
                    table.clock.stop_waiting();
                }
            }
            Ok(())
        };
        return game::change_unseen(club, table.id, go_on).await.map(drop);
    }
    let Some(user) = table.player(seat).and_then(|player| player.user.as_ref()) else {
        return Ok(());
    };
    let mut tx = club.db.begin().await?;
    players::change_preferences(club, &mut tx, table.server, user, |own| own.dm = None).await?;
    if let Some(outgoing) = table.tell(Notice::DmRefused, &[seat]) {
        outbox::add(club, &mut tx, table.server, table.id, outgoing).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    Ok(())
}

/// Sends someone their board of a game from the pool afresh. Returns `false` for any other game.
pub async fn send_if_pooled(club: &Club, id: GameId, user: UserId) -> Result<bool> {
    let table = game::table(club, id).await?;
    let seat = table.seat_of(user).filter(|_| table.is_pooled());
    let Some(outgoing) = seat.and_then(|seat| table.tell(Notice::OwnBoard, &[seat])) else {
        return Ok(false);
    };
    let mut tx = club.db.begin().await?;
    outbox::replace(club, &mut tx, table.server, id, outgoing).await?;
    tx.commit().await?;
    club.outbox.wake();
    Ok(true)
}
