//! `/mancala help`: what a newcomer needs, with the rest behind buttons.

use strum::VariantArray;

use super::{
    context::Context,
    reply::{Answer, Reply},
    view::{View, button},
};
use crate::{
    buttons::{Action, HelpPage},
    common::{Result, one_line, say},
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let mut view = cx.note("help");
    view.text.extend(contact(cx).map(|contact| format!("\n-# {contact}")));
    Ok(Reply::Private(with_pages(cx, view, None)).into())
}

/// The operator wrote this, so its links are left to work.
pub fn contact(cx: &Context<'_>) -> Option<String> {
    Some(say!(cx.voice, "contact", contact = one_line(cx.club.operator.contact.as_ref()?)))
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
