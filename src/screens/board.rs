//! `/mancala board`: brings a buried or deleted board to the bottom of the channel.

use crate::{
    club::Result,
    model::{GameId, Refusal, Table},
    screens::{
        Screens,
        action::Action,
        reply::{Answer, Reply, Then, View, option},
        request::Request,
        views,
    },
    words,
};

pub async fn find(screens: &Screens, request: &Request) -> Result<Answer> {
    let tables = screens.club.open_games(&request.visit).await?;
    if tables.is_empty() {
        return Err(Refusal::NoOpenGames.into());
    }
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        tables.iter().cloned().partition(|table| is_here(table, request));
    let [only] = &here[..] else {
        return Ok(Reply::Private(list(words::board::WHICH_GAME, &tables, request)).into());
    };
    let mut answer = bring(screens, request, only.id).await?;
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

pub async fn bring(screens: &Screens, request: &Request, id: GameId) -> Result<Answer> {
    Ok(post(&screens.club.bring(&request.visit, id).await?, request))
}

pub fn post(table: &Table, request: &Request) -> Answer {
    let here = Table { venue: request.visit.venue, ..table.clone() };
    Reply::New(views::board(&here)).then([Then::TrackBoard(table.id, table.revision)])
}
