//! The private menu behind a board's More: offers and resigning.

use serde::{Deserialize, Serialize};

use super::{
    bring, own_board,
    pieces::{self, question},
};
use crate::{
    common::{GameId, Refusal, Result, Revision},
    engine::Seat,
    game::{self, GameAction, News, Press, Proposal, Table},
    players,
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
        voice::Voice,
    },
};

pub fn menu(voice: &Voice, table: &Table, seat: Seat) -> View {
    let item = |label, what| button(voice.say(label), Action::Menu(table.id, table.revision, what));
    let offer = |label, proposal| item(label, OnMenu::Do(GameAction::Offer(proposal)));
    let draw = table.computer().is_none().then(|| offer("offer-draw", Proposal::Draw));
    View::new(voice.say("more-menu"))
        .buttons(draw.into_iter().chain(
            [
                offer("take-back", Proposal::TakeBack).disabled(
                    table.last_move_by(seat).is_none() || table.tournament_game.is_some(),
                ),
                item("resign", OnMenu::AskToResign).style(Style::Danger),
            ],
        ))
        .buttons(own_board::button_for(voice, table))
        .buttons(pieces::about_a_stranger(voice, table))
}

pub async fn press(
    cx: &Context<'_>,
    id: GameId,
    revision: Revision,
    what: OnMenu,
) -> Result<Answer> {
    let press = Press { caller: cx.caller, revision, board: None, may_post: false };
    let before = game::table(cx.club, id).await?;
    before.mover().ok_or(Refusal::GameOver)?;
    let view = match what {
        OnMenu::PlayOn => cx.note("play-on"),
        OnMenu::AskToResign => {
            let rated = before.terms.unrated.is_none();
            let text =
                cx.voice.say(if rated { "resign-question-rated" } else { "resign-question" });
            let [yes, no] = [OnMenu::Do(GameAction::Resign), OnMenu::PlayOn]
                .map(|what| Action::Menu(id, revision, what));
            question(cx.voice, text, "resign-yes", yes, no)
        }
        OnMenu::Do(action) => match game::press_aside(cx.club, id, press, action).await? {
            None => return Err(Refusal::MovedOn.into()),
            Some(_) if action == GameAction::Resign => cx.note("resigned"),
            Some(table) if table.offers.pending().is_some() => cx.note("offered"),
            Some(table) => match table.offers.news {
                Some(news @ News::Undid(..)) => {
                    View::new(cx.voice.news(&table, news, &cx.voice.names(&table)))
                }
                _ => cx.note("taken-back"),
            },
        },
    };
    // Where only a recent press can edit the board and there is none, this one posts it afresh.
    let pressed_at = before.whereabouts.seen.south.max(before.whereabouts.seen.north);
    let is_out_of_reach =
        !before.is_pooled() && !cx.caller.may_redraw && !cx.screens.has_token_from(pressed_at);
    if matches!(what, OnMenu::Do(_)) && is_out_of_reach && !cx.caller.hidden {
        return Ok(Answer {
            whisper: Some(view),
            ..bring::post(cx, game::look(cx.club, id).await?)
        });
    }
    let whisper = match what {
        OnMenu::Do(GameAction::Resign) => {
            players::screen::offer_dms(cx, &game::table(cx.club, id).await?).await
        }
        _ => None,
    };
    Ok(Answer { whisper, ..Reply::Update(view).into() })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnMenu {
    Do(GameAction),
    AskToResign,
    PlayOn,
}
