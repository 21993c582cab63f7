//! `/mancala computer`.

use super::{Context, bring, reply::Answer, request::Options, rules};
use crate::{club::Result, model::First};

pub async fn start(cx: &Context<'_>, options: &Options) -> Result<Answer> {
    let (level, pace) =
        (options.choice("level")?.unwrap_or_default(), options.choice("pace")?.unwrap_or_default());
    let (rules, first) =
        (rules::chosen(cx, options).await?, options.choice("first")?.unwrap_or(First::Me));
    Ok(bring::post(cx, &cx.club.sit_with_computer(cx.visit, level, rules, pace, first).await?))
}
