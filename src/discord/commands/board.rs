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
    if tables.is_empty() {
        return Err(Refusal::NoOpenGames.into());
    }
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        tables.iter().cloned().partition(|table| is_here(table, request));
    let [only] = &here[..] else {
        return Ok(Reply::Private(list(words::board::WHICH_GAME, &tables, request)).into());
    };
    let mut answer = post(only, request)?;
    if !elsewhere.is_empty() {
        answer.then.push(Then::Whisper(list(words::board::OTHER_GAMES, &elsewhere, request)));
    }
    Ok(answer)
}

fn is_here(table: &Table, request: &Request) -> bool {
    table.venue.channel == request.visit.venue.channel
}

fn list(heading: &str, tables: &[Table], request: &Request) -> View {
    let entry = |table: &Table| {
        let (label, detail) = words::board::summary(
            table,
            table.seat_of(request.visit.user.id)?,
            is_here(table, request),
        );
        Some(option(&label, &detail, table.id))
    };
    (0..5).zip(tables.chunks(25)).fold(View::new(heading), |view, (number, tables)| {
        view.menu(
            Action::PickBoard(number),
            if number == 0 { "Pick a game" } else { "More games" },
            tables.iter().filter_map(entry),
        )
    })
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
