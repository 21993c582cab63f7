//! `/mancala board`: brings a buried or deleted board to the bottom of the channel.

use crate::{
    club::Result,
    discord::{
        Bot,
        action::Action,
        reply::{Answer, Reply, Then, View, option},
        request::Request,
        views,
    },
    model::{GameId, Refusal, ServerId, Table},
    words,
};

pub async fn find(bot: &Bot, request: &Request) -> Result<Answer> {
    let mut tables = bot.club.open_games(&request.visit).await?;
    tables.retain(|table| may_come(table, request));
    let is_here = |table: &Table| table.venue.channel == request.visit.venue.channel;
    if let [only] = tables.iter().filter(|table| is_here(table)).collect::<Vec<_>>()[..] {
        return post(only, request);
    }
    if tables.is_empty() {
        return Err(Refusal::NoOpenGames.into());
    }
    let entry = |table: &Table| {
        let (label, detail) =
            words::board::summary(table, table.seat_of(request.visit.user.id)?, is_here(table));
        Some(option(&label, &detail, table.id))
    };
    let menus = (0..5).zip(tables.chunks(25));
    let view = menus.fold(View::new(words::board::WHICH_GAME), |view, (number, tables)| {
        view.menu(
            Action::PickBoard(number),
            if number == 0 { "Pick a game" } else { "More games" },
            tables.iter().filter_map(entry),
        )
    });
    Ok(Reply::Private(view).into())
}

pub async fn bring(bot: &Bot, request: &Request, id: GameId) -> Result<Answer> {
    let table = bot.club.table(id).await?;
    if !may_come(&table, request) {
        return Err(Refusal::NoSuchGame.into());
    }
    table.seat_of(request.visit.user.id).ok_or(Refusal::Spectator)?;
    post(&table, request)
}

/// A game moves within its server, but never out of a private chat, where its other player is.
fn may_come(table: &Table, request: &Request) -> bool {
    let (from, to) = (table.venue, request.visit.venue);
    from.server == to.server && (from.server != ServerId::NONE || from.channel == to.channel)
}

pub fn post(table: &Table, request: &Request) -> Result<Answer> {
    if request.hidden && table.computer().is_none() {
        return Err(Refusal::Hidden.into());
    }
    let here = Table { venue: request.visit.venue, ..table.clone() };
    Ok(Reply::New(views::board(&here)).then([Then::TrackBoard(table.id, table.revision)]))
}
