//! Print: a board and its rules, as a PDF.

use crate::{
    buttons::WorkshopButton,
    common::{Chosen, Result, Voice, say},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Button, View, button},
    },
    workshop::store,
};

pub fn print_button(voice: &Voice, chosen: Chosen) -> Button {
    button(voice.say("print"), WorkshopButton::Print(chosen))
}

pub async fn print(cx: &Context<'_>, chosen @ Chosen { rules, .. }: Chosen) -> Result<Answer> {
    let saved =
        store::title(&mut *cx.club.db.read().await?, cx.caller.venue.server, chosen).await?;
    let told = |voice: &Voice| say!(voice, "print-ready", game = voice.title(&saved, rules));
    let voice = cx.voice.plain();
    let (description, title) = (told(&voice), voice.title(&saved, rules));
    let draw = move || voice.printout(&title, rules);
    Ok(Reply::Private(View::new(told(cx.voice)).pdf(cx.voice, description, draw)).into())
}
