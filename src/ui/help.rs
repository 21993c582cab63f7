//! `/mancala help`.

use super::{
    context::Context,
    reply::{Answer, Reply},
};
use crate::common::Result;

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let mut view = cx.note("help");
    if cx.caller.moderated().is_ok() {
        view.text = format!("{}\n\n{}", view.text, cx.voice.say("help-moderator"));
    }
    Ok(Reply::Private(view).into())
}
