//! Delivering a seat's own board.

use crate::{
    common::{Result, Time},
    engine::Seat,
    game::{self, Board, OwnBoard, OwnMessage, Table, screen::own_board},
    outbox::{
        Address, Delivery, OutboxEntry,
        worker::{Again, Worker},
    },
    players::Dm,
    ui::voice::say,
};

pub async fn redraw_own(
    worker: &Worker,
    table: &Table,
    seat: Seat,
    owed_since: Time,
) -> Result<Again> {
    let own = table.own_boards[seat].filter(|_| table.is_stale(Board::Own(seat)));
    let Some(OwnBoard { at, language, .. }) = own else { return Ok(Again::Never) };
    let delivery = if table.is_slow() && table.dm_of(seat).is_none() {
        Delivery::Never
    } else {
        worker.deliver(Address::Edit(at), own_board::view(table, seat, language)).await
    };
    match (delivery, worker.again(delivery, owed_since)) {
        (Delivery::Arrived(_), _) => {
            game::own_board_arrived(&worker.club, table, OwnMessage { seat, at, language }, false)
                .await?
        }
        (_, Again::Never) => game::drop_own_board(&worker.club, table, seat).await?,
        (_, again) => return Ok(again),
    }
    Ok(Again::Never)
}

/// Sends a seat a new board, which takes the place of its last.
pub async fn post_by_dm(
    worker: &Worker,
    entry: &OutboxEntry,
    table: &Table,
    seat: Seat,
    Dm { channel, language }: Dm,
) -> Result<Delivery> {
    let (club, language) =
        (&worker.club, table.own_boards[seat].map_or(language, |own| own.language));
    let mut view = own_board::view(table, seat, language);
    if table.is_pooled() && table.game.moves().is_empty() {
        let voice = own_board::voice(table, seat, language);
        view = view.under(&say!(voice, "pool-paired", opponent = voice.names(table)[seat.other()]));
    }
    let delivery = worker.post_once(entry, &[Address::Post(channel, entry.id.0)], view).await?;
    match delivery {
        Delivery::Arrived(Some(at)) => {
            game::own_board_arrived(club, table, OwnMessage { seat, at, language }, true).await?
        }
        Delivery::Arrived(None) => game::dm_in_doubt(club, table).await?,
        Delivery::Never => game::dm_refused(club, table, seat).await?,
        _ => {}
    }
    Ok(delivery)
}
