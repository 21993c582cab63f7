//! `/mancala board`: brings a buried or deleted board to the bottom of the channel.

use super::board;
use crate::{
    common::{GameId, Refusal, Result},
    game::{self, Change, Table},
    history,
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply, Subject},
        view::{View, option},
    },
};

pub async fn find(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let tables = game::open_games(cx.club, cx.caller).await?;
    if tables.is_empty() {
        let latest = history::latest_game(cx.club, cx.caller).await?.ok_or(Refusal::NoOpenGames)?;
        let mut view = history::screen::finished(cx.voice, &latest, &cx.zone().await?);
        let none = cx.voice.refusal(&Refusal::NoOpenGames);
        view.text = format!("{none}\n{}\n{}", cx.voice.say("latest-game"), view.text);
        return Ok(Reply::Private(view).into());
    }
    let (here, elsewhere): (Vec<_>, Vec<_>) =
        tables.iter().cloned().partition(|table| is_here(cx, table));
    let [only] = &here[..] else {
        return Ok(Reply::Private(list(cx, "which-game", &tables)).into());
    };
    let whisper = (!elsewhere.is_empty()).then(|| list(cx, "other-games", &elsewhere));
    Ok(Answer { whisper, ..bring(cx, only.id).await? })
}

pub async fn bring(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    if game::send_if_pooled(cx.club, id, cx.caller.user.id).await? {
        return Ok(Reply::Private(cx.note("pool-sent")).into());
    }
    Ok(post(cx, game::bring(cx.club, cx.caller, id).await?))
}

pub fn post(cx: &Context, change: Change) -> Answer {
    let here = Table { venue: Some(cx.caller.venue), ..change.table.clone() };
    Reply::New(board::view(cx.shared, &here)).showing(Subject::NewBoard(change.into()))
}

fn is_here(cx: &Context, table: &Table) -> bool {
    table.is_in(cx.caller.venue.channel)
}

fn list(cx: &Context, heading: &str, tables: &[Table]) -> View {
    let item = |table: &Table| {
        let seat = table.seat_of(cx.caller.user.id)?;
        let (label, detail) = cx.voice.open_game(table, seat, is_here(cx, table));
        Some(option(label, detail, table.id))
    };
    (0..5).zip(tables.chunks(25)).fold(cx.note(heading), |view, (number, tables)| {
        let prompt = cx.voice.say(if number == 0 { "pick-a-game" } else { "more-games" });
        view.menu(Action::PickBoard(number), prompt, tables.iter().filter_map(item))
    })
}
