//! What a challenge's buttons cost, who sees their answers, and which screens give them.

use super::Amendment;
use ChallengeButton::*;

use super::{
    Step,
    screen::{self, editor, quick},
};
use crate::{
    buttons::ChallengeButton,
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: ChallengeButton) -> Handling {
    match button {
        Challenge(..) | Accept(..) | Edit(_) | Editing(..) | ChangeGame(_) | ChangePace(_) => {
            Light.in_place()
        }
        Rematch(id) => Light.public().looking_back(id),
        Friend(..) | Anyone(..) | AnyoneStill(..) => Light.public(),
    }
}

pub async fn press(cx: &Context<'_>, button: ChallengeButton) -> Result<Answer> {
    match button {
        Challenge(id, response) => screen::press(cx, id, Step::Respond(response)).await,
        Accept(id, revision) => screen::press(cx, id, Step::Accept(revision)).await,
        Edit(id) => screen::press(cx, id, Step::Edit).await,
        ChangeGame(id) => screen::press(cx, id, Step::Amend(Amendment::Game(cx.picked()?))).await,
        ChangePace(id) => screen::press(cx, id, Step::Amend(Amendment::Pace(cx.picked()?))).await,
        Editing(id, what) => editor::press(cx, id, what).await,
        Rematch(id) => screen::rematch(cx, id).await,
        Anyone(rules, pace) => quick::challenge_anyone(cx, rules, pace).await,
        Friend(rules, pace) | AnyoneStill(rules, pace) => quick::start(cx, rules, pace).await,
    }
}
