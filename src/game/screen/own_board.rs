//! A player's own board: their side, their language and their style.

use super::board;
use crate::{
    common::{GameId, Language, Refusal, Result},
    engine::Seat,
    game::{self, Board, Change, Table},
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply, Subject},
        text::link,
        view::{Button, View, button},
        voice::Voice,
    },
};

/// `language` is that of their Discord.
pub fn voice(table: &Table, seat: Seat, language: Language) -> Voice {
    Voice::of(table.player(seat).and_then(|player| player.preferences.language).unwrap_or(language))
}

pub fn view(table: &Table, seat: Seat, language: Language) -> View {
    let voice = &voice(table, seat, language);
    let mut view = board::view_from(voice, table, table.viewpoint(Board::Own(seat)));
    if let Some(shared) = table.post().filter(|_| table.is_slow()) {
        // The board's text ends in small print.
        for text in view.texts() {
            *text = format!("{text} · {}", link(shared));
        }
    }
    view
}

/// The button that opens one in private, in a quick game between people.
pub fn button_for(voice: &Voice, table: &Table) -> Option<Button> {
    let is_offered =
        table.terms.pace.is_quick() && table.computer().is_none() && !table.is_pooled();
    is_offered.then(|| button(voice.say("my-side"), Action::MySide(table.id)))
}

pub async fn open(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    answer(cx, game::look(cx.club, id).await?, Reply::Private)
}

pub fn answer(cx: &Context<'_>, change: Change, reply: fn(View) -> Reply) -> Result<Answer> {
    let seat = change.table.seat_of(cx.caller.user.id).ok_or(Refusal::Spectator)?;
    let view = view(&change.table, seat, cx.asked.language);
    Ok(reply(view).showing(Subject::OwnBoard(change.into(), seat)))
}
