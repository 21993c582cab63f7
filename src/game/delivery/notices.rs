//! Telling a game's players, as things stand when the notice is sent.

use super::own_boards;
use crate::{
    common::{Access, ChannelId, GameId, Post, Result},
    engine::Seat,
    game::{
        self, Change, Posting, Table,
        screen::{board, own_board},
    },
    outbox::{Address, Delivery, Editable, Notice, OutboxEntry, worker::Worker},
    pool,
    ui::{
        action::Action,
        view::{View, button},
        voice::Voice,
    },
};

pub async fn tell(
    worker: &Worker,
    entry: &OutboxEntry,
    notice: Notice,
    channels: &[ChannelId],
) -> Result<Delivery> {
    let Change { table, mut ticket } = game::look(&worker.club, GameId(entry.topic.0)).await?;
    ticket.wait().await;
    let is_news = |seat: Seat| match notice {
        // The board of the next game has the score.
        Notice::Ended if table.has_next_game() => false,
        Notice::Ended => {
            table.whereabouts.missed_ending[seat] || entry.outgoing.not_before().is_none()
        }
        Notice::Offered => {
            let is_open = table
                .offers
                .pending()
                .is_some_and(|(by, _)| by != seat && table.mover() == Some(by));
            is_open && table.is_away(seat, worker.club.now())
        }
        _ => true,
    };
    let is_named = |&seat: &Seat| {
        table.player(seat).is_some_and(|it| entry.outgoing.names(it.id)) && is_news(seat)
    };
    let seats = Vec::from_iter(Seat::BOTH.into_iter().filter(is_named));
    let users = Vec::from_iter(
        seats.iter().filter_map(|&seat| Some(table.player(seat)?.user.as_ref()?.id)),
    );
    let (Some(&seat), Some(&user)) = (seats.first(), users.first()) else {
        return Ok(Delivery::Never);
    };
    let (voice, is_theirs) = (worker.voice_in(table.server).await?.at(&table), table.awaits(user));
    let dm = table.dm_of(seat);
    let voice = dm.map_or(voice, |dm| own_board::voice(&table, seat, dm.language));
    let is_board = matches!(notice, Notice::Offered | Notice::OwnBoard)
        || is_theirs && matches!(notice, Notice::Board | Notice::Reminder);
    if let Some(dm) = dm.filter(|_| is_board) {
        return own_boards::post_by_dm(worker, entry, &table, seat, dm).await;
    }
    let text = match notice {
        Notice::DmRefused if is_theirs && table.has_followed(seat) => {
            return bring_board(worker, entry, &table, "dms-stopped").await;
        }
        Notice::DmRefused => voice.notice("dms-stopped", user, &table),
        Notice::Accepted if table.ending.is_none() => voice.accepted(user, &table),
        Notice::Turn if is_theirs && table.whereabouts.ping.is_none() => {
            voice.your_turn(user, &table)
        }
        Notice::Board if is_theirs => return bring_board(worker, entry, &table, "your-turn").await,
        Notice::Offered => voice.offered(user, &table),
        Notice::Ended => voice.ended(&users, &table),
        Notice::Rematch => {
            if pool::is_shielded(&mut *worker.club.db.read().await?, &table, seat).await? {
                return Ok(Delivery::Never);
            }
            voice.rematch_offer(&table, seat)
        }
        Notice::Reminder => {
            let Some((player, &channel)) = table.player(seat).zip(channels.first()) else {
                return Ok(Delivery::Never);
            };
            match &game::awaiting(&worker.club, player, channel).await?[..] {
                [] => return Ok(Delivery::Never),
                [only] if only.id == table.id && table.has_followed(seat) => {
                    return bring_board(worker, entry, &table, "reminder").await;
                }
                tables => voice.reminder(user, tables),
            }
        }
        _ => return Ok(Delivery::Never),
    };
    drop(ticket);
    let mut addresses = Vec::from_iter(
        dm.map(|dm| dm.channel)
            .iter()
            .chain(channels)
            .map(|&channel| Address::Post(channel, entry.id.0)),
    );
    // Where the bot cannot post, a recent press on the board can.
    let may_follow_up = matches!(notice, Notice::Accepted | Notice::Offered | Notice::Ended);
    addresses.extend(table.message.filter(|_| may_follow_up).map(Address::Beside));
    let accept = (notice == Notice::Rematch)
        .then(|| button(voice.say("rematch"), Action::Rematch(table.id)));
    let delivery = worker
        .post_once(entry, &addresses, View::new(text).buttons(accept).notifying(users))
        .await?;
    if let (Notice::Turn | Notice::Offered, Delivery::Arrived(Some(ping))) = (notice, delivery) {
        game::pinged(&worker.club, &table, ping).await?;
    }
    if is_theirs
        && matches!((notice, delivery), (Notice::Accepted | Notice::Turn, Delivery::Arrived(_)))
    {
        game::told_of_turn(&worker.club, &table).await?;
    }
    Ok(delivery)
}

/// Posts the shared board at the bottom of its channel, under a sentence to its mover.
async fn bring_board(
    worker: &Worker,
    entry: &OutboxEntry,
    table: &Table,
    sentence: &str,
) -> Result<Delivery> {
    let Some(venue) = table.venue.filter(|venue| venue.access == Access::Full) else {
        return Ok(Delivery::Never);
    };
    let line = |voice: &Voice, user| voice.to_player(sentence, user, table);
    let view = board::call(&worker.voice_in(table.server).await?, table, line);
    let delivery =
        worker.post_once(entry, &[Address::Post(venue.channel, entry.id.0)], view).await?;
    if let Delivery::Arrived(Some(Editable { message, .. })) = delivery {
        game::board_posted(&worker.club, table, Post { venue, message }, Posting::Turn).await?;
    }
    Ok(delivery)
}
