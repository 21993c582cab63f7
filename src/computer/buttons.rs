//! What the computer's buttons cost, who sees their answers, and which screens give them.

use ComputerButton::*;

use super::screen;
use crate::{
    buttons::ComputerButton,
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: ComputerButton) -> Handling {
    match button {
        Solo(..) | Ladder(..) | Climb(_) => Light.public(),
        Hint(..) => Slow.private(),
    }
}

pub async fn press(cx: &Context<'_>, button: ComputerButton) -> Result<Answer> {
    match button {
        Solo(rules, pace, level) => screen::solo(cx, rules, pace, level).await,
        Ladder(rules, pace) => screen::next_rung(cx, rules, pace).await,
        Climb(id) => screen::climb(cx, id).await,
        Hint(id, revision) => screen::hint(cx, id, revision).await,
    }
}
