//! The private menu behind a board's More: offers and resigning.

use super::{bring, view};
use crate::{
    boards::{self, BoardRefusal, Place, Press, screen::dms::offer_dms},
    buttons::{BoardButton, GameAction, OnMenu, Proposal},
    common::{GameId, Result, Revision, Voice},
    engine::Seat,
    game::{
        GameRefusal, News, Table,
        screen::pieces::{self, question},
    },
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
};

pub fn menu(voice: &Voice, table: &Table, seat: Seat, from: Place) -> Result<View> {
    let item =
        |label, what| button(voice.say(label), BoardButton::Menu(table.id, table.revision, what));
    let offer = |label, proposal| item(label, OnMenu::Do(GameAction::Offer(proposal)));
    let draw = table.computer().is_none().then(|| offer("offer-draw", Proposal::Draw));
    Ok(View::new(voice.say("more-menu"))
        .buttons(draw.into_iter().chain([
            offer("take-back", Proposal::TakeBack).disabled(
                table.last_move_by(seat).is_none() || table.origin.tournament().is_some(),
            ),
            item("resign", OnMenu::AskToResign).style(Style::Danger),
        ]))
        .buttons(view::my_side(voice, table).filter(|_| from.seat().is_none()))
        .buttons(pieces::about_a_stranger(voice, table)))
}

pub fn ask_to_leave(voice: &Voice, table: &Table, seat: Seat, _: Place) -> Result<View> {
    if !table.may_leave(seat) {
        return Err(GameRefusal::TooLateToLeave.into());
    }
    let [yes, no] = [OnMenu::Do(GameAction::LeaveMatch), OnMenu::PlayOn]
        .map(|what| BoardButton::Menu(table.id, table.revision, what));
    Ok(question(voice, voice.say("match-leave-question"), "match-leave-yes", yes, no))
}

pub async fn press(
    cx: &Context<'_>,
    id: GameId,
    revision: Revision,
    what: OnMenu,
) -> Result<Answer> {
    let before = boards::load(cx.club, id).await?;
    before.table.mover().ok_or(GameRefusal::GameOver)?;
    let action = match what {
        OnMenu::PlayOn => return Ok(Reply::Update(cx.note("play-on")).into()),
        OnMenu::AskToResign => {
            let rated = before.table.unrated_so_far().is_none();
            let text =
                cx.voice.say(if rated { "resign-question-rated" } else { "resign-question" });
            let [yes, no] = [OnMenu::Do(GameAction::Resign), OnMenu::PlayOn]
                .map(|what| BoardButton::Menu(id, revision, what));
            return Ok(Reply::Update(question(cx.voice, text, "resign-yes", yes, no)).into());
        }
        OnMenu::Do(action) => action,
    };
    let press = Press { caller: cx.caller, revision };
    let after =
        boards::press_aside(cx.club, id, press, action).await?.ok_or(BoardRefusal::MovedOn)?;
    let view = match (action, after.table.offers.news) {
        (GameAction::Resign, _) => cx.note("resigned"),
        (GameAction::LeaveMatch, _) => cx.note("match-left"),
        (_, Some(News::Offered(..))) => cx.note("offered"),
        (_, Some(news @ News::Undid(..))) => {
            View::new(cx.voice.news(&after.table, news, &cx.voice.names(&after.table)))
        }
        _ => cx.note("taken-back"),
    };
    // Where only a recent press can edit the board and there is none, this one posts it afresh.
    let pressed_at = before.seats.south.seen_at.max(before.seats.north.seen_at);
    let is_out_of_reach = !cx.caller.may_redraw && !cx.club.has_token_from(pressed_at);
    if is_out_of_reach && bring::is_here(cx, &before) && !cx.caller.hidden {
        let fresh = bring::post(cx, boards::look(cx.club, id).await?)?;
        return Ok(Answer { whisper: Some(view), ..fresh });
    }
    Ok(Answer { whisper: offer_dms(cx, &after).await, ..Reply::Update(view).into() })
}
