//! `/mancala help`.

use super::{
    Context,
    reply::{Answer, Reply},
};
use crate::club::Result;

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(cx.note("help")).into())
}
