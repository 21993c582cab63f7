//! A challenge in one tap, on the terms that a screen shows.

use crate::{
    buttons::ChallengeButton,
    challenge::{self, screen::offer_equal},
    common::{Chosen, Pace, Result},
    computer,
    game::{First, Terms},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::button,
    },
    workshop::screen::rules,
};

/// From a member's own menu, on the terms that the lobby would show.
pub async fn challenge_member(cx: &Context<'_>) -> Result<Answer> {
    let (chosen, pace) = rules::usual(cx).await?;
    start(cx, chosen, pace).await
}

/// Offers an equal challenge that is open already, before making another.
pub async fn challenge_anyone(cx: &Context<'_>, chosen: Chosen, pace: Pace) -> Result<Answer> {
    let terms = Terms::new(chosen, pace, true, First::Random, cx.caller.venue);
    let Some(offer) = offer_equal(cx, terms).await? else {
        return start(cx, chosen, pace).await;
    };
    let anyway =
        button(cx.voice.say("challenge-anyway"), ChallengeButton::AnyoneStill(chosen, pace));
    Ok(Reply::Private(offer.buttons([anyway])).into())
}

/// Whoever was picked, or else anyone.
pub async fn start(cx: &Context<'_>, chosen: Chosen, pace: Pace) -> Result<Answer> {
    if cx.is_the_bot(cx.person) {
        return computer::screen::next_rung(cx, chosen, pace).await;
    }
    let terms = Terms::new(chosen, pace, true, First::Random, cx.caller.venue);
    challenge::screen::issue(cx, cx.person, terms, First::Random).await
}
