//! Noting what has become of a board, and of the ping for its turn.

use crate::{
    club::Club,
    common::{Caller, GameId, Post, Result, UserId},
    game::{self, Board, Change, Table},
    outbox::{self, Delivered, Editable, Outgoing},
};

/// Notes that an answer has shown a change's board. Where there are two, both are still owed.
pub async fn board_answered(club: &Club, change: Change) -> Result<()> {
    if change.table.second_board().is_none() {
        return board_arrived(club, change).await;
    }
    club.outbox.wake();
    Ok(())
}

/// Notes that a change has arrived on each of its boards.
pub async fn board_arrived(club: &Club, Change { table, ticket }: Change) -> Result<()> {
    if table.clock.has_kept_waiting(club.now()) || table.has_own_boards() {
        let seen = |now: &mut Table, _| {
            now.turn_shown_by(&table);
            now.shared_board_shows(&table);
            Ok(())
        };
        game::change_unseen(club, table.id, seen).await?;
    } else if table.clock.is_waiting() || table.owed_since.is_some() {
        let _slot = ticket.note_shown(table.version).await;
        club.outbox.note(Delivered::Board { game: table.id, version: table.version, _slot });
    }
    animate_later(club, &table, Board::Shared);
    Ok(())
}

/// Why a board was posted as a new message.
#[derive(Clone, Copy)]
pub enum Posting<'a> {
    AskedBy(&'a Caller),
    /// For its mover, who then needs no first reminder. The old message is deleted.
    Turn,
    Unasked,
}

/// Notes that a change's board has arrived as a new message, which becomes its home.
pub async fn board_posted(club: &Club, shown: &Table, post: Post, why: Posting<'_>) -> Result<()> {
    let settle = |table: &mut Table, now| {
        table.move_to(post);
        match why {
            Posting::AskedBy(by) => {
                table.followed_by(by);
                if table.would_hinder(by.user.id) {
                    table.whereabouts.brought_at = Some(shown.revision);
                }
            }
            Posting::Turn if table.message == Some(post.message) => {
                table.whereabouts.called_on = shown.mover().map(|seat| (seat, post.message));
                table.note_ping(shown, now);
            }
            // A tournament's board pings both of its players.
            Posting::Unasked if shown.message.is_none() => table.note_ping(shown, now),
            Posting::Turn | Posting::Unasked => {}
        }
        if table.second_board().is_none() {
            table.turn_shown_by(shown);
            table.shared_board_shows(shown);
        }
        if table.looks_unlike(shown) {
            table.owed_since = Some(now);
        }
        Ok(())
    };
    game::change_unseen(club, shown.id, settle).await?;
    animate_later(club, shown, Board::Shared);
    Ok(())
}

/// Stops trying to redraw the shared board. The clock runs, unless it `waits` for a press to show
/// it, or for its mover's own board.
pub async fn give_up_board(club: &Club, seen: &Table, waits: bool) -> Result<()> {
    let give_up = |table: &mut Table, now| {
        if table.revision == seen.revision {
            table.shared_board_shows(&table.clone());
            table.owe_stale_boards(now);
            if !waits && table.mover().is_none_or(|mover| !table.has_own_board(mover)) {
                table.clock.stop_waiting();
            }
        }
        Ok(())
    };
    game::change_as_it_is(club, seen.id, give_up).await.map(drop)
}

/// Notes the ping for a turn or an offer, so that it is deleted in time: at once, if that is over.
pub async fn pinged(club: &Club, seen: &Table, ping: Editable) -> Result<()> {
    let note = |table: &mut Table, _| {
        let is_current = table.revision == seen.revision;
        table.whereabouts.ping = is_current.then_some(ping).or(table.whereabouts.ping);
        Ok(is_current)
    };
    if !game::change_as_it_is(club, seen.id, note).await?.1 {
        outbox::add_alone(club, seen.server, seen.id, Outgoing::Delete(ping)).await?;
    }
    Ok(())
}

/// Notes that a message has told the mover of their turn.
pub async fn told_of_turn(club: &Club, seen: &Table) -> Result<()> {
    let note = |table: &mut Table, now| {
        table.note_ping(seen, now);
        Ok(())
    };
    game::change_as_it_is(club, seen.id, note).await.map(drop)
}

/// Notes that someone has seen how a game ended, and so need not be told.
pub async fn ending_seen(club: &Club, id: GameId, user: UserId) -> Result<Table> {
    let note = |table: &mut Table, _| {
        table.note_ending_seen(user);
        Ok(())
    };
    Ok(game::change_as_it_is(club, id, note).await?.0.table)
}

/// Has a board that has just arrived set in motion, if its readers like that.
pub fn animate_later(club: &Club, shown: &Table, board: Board) {
    let has_a_turn = !shown.game.moves().is_empty() && shown.ending.is_none();
    if has_a_turn && shown.viewpoint(board).moves {
        club.outbox.to_animate.insert((shown.id, board));
        club.outbox.wake();
    }
}

/// Has a board redrawn if it has changed since it was `shown`, since that may have come last.
pub async fn check_overtaken(club: &Club, shown: &Table, board: Board, at: Editable) -> Result<()> {
    let check = |table: &mut Table, now| {
        if table.looks_unlike(shown) {
            table.doubt(board, now);
        }
        Ok(())
    };
    let (table, ()) = game::change_unseen(club, shown.id, check).await?;
    if board == Board::Shared && !table.is_shown_on(at.message) {
        outbox::add_alone(club, table.server, table.id, Outgoing::Signpost(at)).await?;
    }
    Ok(())
}
