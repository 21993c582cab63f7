//! `/mancala computer`.

use crate::{
    common::Result,
    computer,
    game::{First, Pace, Terms, screen::bring},
    search::Level,
    ui::{context::Context, options::options, reply::Answer},
    workshop::screen::rules::RulesChoice,
};

options! {
    pub struct ComputerOptions {
        pub level: Option<Level>,
        pub game: RulesChoice,
        pub pace: Option<Pace>,
        pub first: Option<First>,
    }
}

pub async fn start(
    cx: &Context<'_>,
    ComputerOptions { level, game, pace, first }: ComputerOptions,
) -> Result<Answer> {
    let (level, pace) = (level.unwrap_or_default(), pace.unwrap_or_default());
    let (rules, first) = (game.rules(cx).await?, first.unwrap_or(First::Me));
    sit(cx, level, Terms::new(rules, pace, false, first, cx.caller.venue), first).await
}

pub async fn sit(cx: &Context<'_>, level: Level, terms: Terms, first: First) -> Result<Answer> {
    Ok(bring::post(cx, computer::sit(cx.club, cx.caller, level, terms, first, cx.origin()).await?))
}
