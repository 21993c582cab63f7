//! Redrawing a game's boards.

use super::own_boards;
use crate::{
    common::{Access, Post, Result, Time, Venue},
    engine::Seat,
    game::{self, Board, Change, Posting, Table, screen::board},
    outbox::{
        Address, Delivery, Editable,
        worker::{Again, Worker},
    },
    tournament,
    ui::{view::View, voice::Voice},
};

/// Shows a table as it now is, on each board that is out of date. The mover's own comes first.
pub async fn redraw(worker: &Worker, mut change: Change) -> Result<Again> {
    let Some(owed_since) = change.table.owed_since else { return Ok(Again::Never) };
    change.ticket.wait().await;
    let table: &Table = &change.table;
    if change.ticket.was_shown(table.version).await {
        return Ok(Again::Never);
    }
    let (first, mut own) = (table.mover().unwrap_or(Seat::South), Again::Never);
    for seat in [first, first.other()] {
        own = own.or(own_boards::redraw_own(worker, table, seat, owed_since).await?);
    }
    if !table.is_stale(Board::Shared) {
        return Ok(own);
    }
    Ok(redraw_shared(worker, change, owed_since).await?.or(own))
}

async fn redraw_shared(worker: &Worker, change: Change, owed_since: Time) -> Result<Again> {
    let table = &change.table;
    if let Some(id) =
        table.tournament_game.as_ref().filter(|_| table.message.is_none()).map(|it| it.tournament)
    {
        return tournament::delivery::post_board(worker, change, id, owed_since).await;
    }
    let voice = &worker.voice_in(table.server).await?;
    if let Some(venue) = table
        .venue
        .filter(|_| table.message.is_none() && table.is_match() && table.series.played > 0)
    {
        return post_next_game(worker, voice, table, venue, owed_since).await;
    }
    let mut delivery = match table.post() {
        Some(home) => edit_board(worker, voice, table, home, owed_since).await,
        None => Delivery::Never,
    };
    // The mover may see this one alone, so it is the one that their clock waits for.
    if let Some(second) = table.second_board()
        && let Again::Never = worker.again(delivery, owed_since)
    {
        delivery = edit_board(worker, voice, table, second, owed_since).await;
        if delivery.is_refusal() && table.clock.is_waiting() {
            delivery = post_in_place_of(worker, voice, table, second).await;
            if let Delivery::Arrived(Some(Editable { message, .. })) = delivery {
                game::board_posted(
                    &worker.club,
                    table,
                    Post { message, ..second },
                    Posting::Unasked,
                )
                .await?;
                return Ok(Again::Never);
            }
        }
    }
    match (delivery, worker.again(delivery, owed_since)) {
        (Delivery::Arrived(_), _) => game::board_arrived(&worker.club, change).await?,
        (refused, _)
            if refused.is_refusal()
                && table.tournament_game.is_some()
                && table.ending.is_none() =>
        {
            tournament::board_lost(&worker.club, table).await?
        }
        (Delivery::OutOfReach | Delivery::Archived, _) => {
            game::give_up_board(&worker.club, table, table.may_wait_for_a_press()).await?
        }
        (_, Again::Never) => game::give_up_board(&worker.club, table, false).await?,
        (_, again) => return Ok(again),
    }
    Ok(Again::Never)
}

/// Where the bot cannot post it, the clock waits for someone to press Next game.
async fn post_next_game(
    worker: &Worker,
    voice: &Voice,
    table: &Table,
    venue: Venue,
    owed_since: Time,
) -> Result<Again> {
    let (view, mut delivery) = (board::summons(voice, table), Delivery::Never);
    let own = (venue.access == Access::Full).then_some(Address::Post(venue.channel, table.id.0));
    for address in own
        .into_iter()
        .chain(table.whereabouts.after.map(Address::Beside))
        .filter(|_| table.ending.is_none())
    {
        if delivery.is_refusal() {
            delivery = worker.deliver(address, view.clone()).await;
        }
    }
    match (delivery, worker.again(delivery, owed_since)) {
        (Delivery::Arrived(Some(at)), _) => {
            game::board_posted(
                &worker.club,
                table,
                Post { venue, message: at.message },
                Posting::Unasked,
            )
            .await?
        }
        (_, Again::Never) => {
            game::give_up_board(&worker.club, table, delivery.is_refusal()).await?
        }
        (_, again) => return Ok(again),
    }
    Ok(Again::Never)
}

/// Shows the mover their turn in a new message, where the one that they had is of no use.
async fn post_in_place_of(worker: &Worker, voice: &Voice, table: &Table, lost: Post) -> Delivery {
    if lost.venue.access != Access::Full {
        return Delivery::OutOfReach;
    }
    let address = Address::Post(lost.venue.channel, lost.message.0 ^ table.revision.0);
    match worker.deliver(address, board::view(voice, table)).await {
        Delivery::Never => Delivery::OutOfReach,
        delivery => delivery,
    }
}

/// A move or an ending is worth waking an archived thread for; a new deadline is not.
async fn edit_board(
    worker: &Worker,
    voice: &Voice,
    table: &Table,
    post: Post,
    owed_since: Time,
) -> Delivery {
    let edit = || worker.deliver(Address::Edit(post.editable()), board::view(voice, table));
    let delivery = edit().await;
    let is_news =
        table.clock.is_waiting() || table.ending.is_some_and(|ending| ending.at >= owed_since);
    if delivery != Delivery::Archived || !is_news || post.venue.access != Access::Full {
        return delivery;
    }
    let waking = Address::Post(post.venue.channel, table.id.0 ^ table.revision.0);
    match worker.deliver(waking, View::new(voice.news_in(table))).await {
        Delivery::Arrived(_) => edit().await,
        other => other,
    }
}
