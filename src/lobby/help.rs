//! `/mancala help`: what a newcomer needs, with the rest behind buttons.

use strum::VariantArray;

use crate::{
    buttons::{Action, HelpPage},
    common::Result,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{View, button},
    },
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let mut view = cx.note("help");
    view.text.extend(cx.contact().map(|contact| format!("\n-# {contact}")));
    Ok(Reply::Private(with_pages(cx, view, None)).into())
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
