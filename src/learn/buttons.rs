//! What a lesson's buttons cost, who sees their answers, and which screens give them.

use LearnButton::*;

use super::screen;
use crate::{
    buttons::LearnButton,
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: LearnButton) -> Handling {
    match button {
        Learn(_) => Light.private(),
        Lesson(..) => Light.in_place(),
    }
}

pub async fn press(cx: &Context<'_>, button: LearnButton) -> Result<Answer> {
    match button {
        Learn(chosen) => screen::begin(cx, chosen).await,
        Lesson(chosen, index, what) => screen::press(cx, chosen, index, what).await,
    }
}
