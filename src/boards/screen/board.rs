//! A board's buttons.

use super::{more, view};
use crate::{
    boards::{
        self, Change, Place, Press, Pressed, Step,
        screen::{dms::offer_dms, subjects::Answering},
    },
    buttons::{BoardButton, ComputerButton, GameAction, OnBoard},
    common::{Caller, GameId, MessageId, Refusal, Result, Revision},
    game::screen::bowls,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::View,
    },
};

/// Answers with a step.
pub fn answer(change: Change, step: Step, reply: fn(View) -> Reply) -> Answer {
    reply(view::of_step(&change.showing, &step)).showing(Answering { change, step })
}

/// Puts the board in the message that was pressed.
pub fn update(cx: &Context, change: Change, place: Place, message: MessageId) -> Answer {
    let step = change.showing.edit(place, message, cx.club.now());
    answer(change, step, Reply::Update)
}

/// A press on a shared board, or on someone's own.
pub async fn press(
    cx: &Context<'_>,
    id: GameId,
    revision: Revision,
    what: OnBoard,
    is_own: bool,
) -> Result<Answer> {
    // An own board remembers the language of its reader's Discord, and not the one that they chose.
    let caller: &Caller = if is_own { cx.asked } else { cx.caller };
    let (press, message) = (Press { caller, revision }, cx.message.ok_or(Refusal::Unreadable)?);
    let on = Pressed { message, is_own, is_form: cx.value.is_some() };
    let update = async |action| -> Result<Answer> {
        let (change, seat) = boards::press(cx.club, id, press, on, action).await?;
        let table = &change.showing.table;
        let why_not = match action {
            Some(GameAction::Accept(proposal))
                if (seat.is_none() || table.revision == revision)
                    && table.offers.pending().is_none_or(|offer| offer.1 != proposal) =>
            {
                Some("offer-gone")
            }
            _ if seat.is_none() && table.ending.is_some() => Some("refusal-game-over"),
            _ => seat.is_none().then_some("old-board"),
        };
        let whisper = match why_not {
            Some(id) => Some(View::new(cx.fresh_voice().await.say(id))),
            None => offer_dms(cx, &change.showing).await,
        };
        let place = change.showing.place_of(caller, on)?;
        Ok(Answer { whisper, ..update(cx, change, place, message) })
    };
    let menu = match (what, cx.value) {
        (OnBoard::Do(GameAction::LeaveMatch), _) => more::ask_to_leave,
        (OnBoard::More, _) => more::menu,
        (OnBoard::Do(action), _) => return update(Some(action)).await,
        (OnBoard::Reserve, Some(typed)) => {
            return update(Some(GameAction::Play(bowls::typed_reserve(typed)?))).await;
        }
        (OnBoard::Reserve, None) => {
            let Some((table, seat)) = boards::peek(cx.club, id, press).await? else {
                return update(None).await;
            };
            table.check_turn(seat)?;
            let form = if is_own { BoardButton::OwnBoard } else { BoardButton::Board };
            return bowls::reserve_form(
                &cx.fresh_voice().await,
                &table.game,
                form(id, revision, what),
            );
        }
        (OnBoard::Hint, _) => {
            return match boards::peek(cx.club, id, press).await? {
                Some(_) => Reply::follow(ComputerButton::Hint(id, revision)),
                None => update(None).await,
            };
        }
    };
    let mut showing = boards::load(cx.club, id).await?;
    let Some(seat) = showing.table.admit(caller, revision)? else { return update(None).await };
    let (voice, place) = (&cx.fresh_voice().await, showing.place_of(caller, on)?);
    let menu = menu(voice, &showing.table, seat, place)?;
    match place {
        Place::Channel(_) if caller.may_redraw => Ok(Reply::Private(menu).into()),
        Place::Dm(..) => Ok(Reply::Private(menu).into()),
        // The bot's own token may not edit the board here. Answering on the board gives one that can.
        _ => Ok(Answer { whisper: Some(menu), ..update(None).await? }),
    }
}
