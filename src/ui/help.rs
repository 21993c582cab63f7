//! `/mancala help`: what a newcomer needs, with the rest behind buttons.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    action::Action,
    context::Context,
    reply::{Answer, Reply},
    view::{View, button},
};
use crate::common::Result;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum HelpPage {
    Play,
    Learn,
    Climb,
    Moderator,
}

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(with_pages(cx, cx.note("help"), None)).into())
}

pub fn turn(cx: &Context<'_>, page: HelpPage) -> Answer {
    Reply::Update(with_pages(cx, cx.note(&format!("help-{page}")), Some(page))).into()
}

fn with_pages(cx: &Context<'_>, view: View, shown: Option<HelpPage>) -> View {
    let applies = |&&page: &&HelpPage| page != HelpPage::Moderator || cx.caller.moderated().is_ok();
    view.buttons(HelpPage::VARIANTS.iter().filter(applies).map(|&page| {
        button(cx.voice.say(&format!("help-{page}.label")), Action::Help(page))
            .disabled(shown == Some(page))
    }))
}
