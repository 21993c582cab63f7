//! The buttons of a game from the pool that concern its other player.

use super::searching;
use crate::{
    buttons::{Action, InPool},
    common::{GameId, Result, say},
    game::screen::pieces,
    pool,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::View,
    },
};

pub async fn rematch(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, seat) = pool::own_game(cx.club, cx.caller.user.id, id).await?;
    let view = match pool::rematch(cx.club, &table, seat).await? {
        Some(begun) => searching::found(cx, &begun),
        None if table.offers.rematch[seat.other()].is_some_and(|until| until <= cx.club.now()) => {
            cx.note("pool-rematch-offered").under(&cx.voice.say("pool-offer-lapsed"))
        }
        None => cx.note("pool-rematch-offered"),
    };
    Ok(Reply::Private(view).into())
}

pub async fn ask_to_avoid(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, seat) = pool::own_game(cx.club, cx.caller.user.id, id).await?;
    let text =
        say!(cx.voice, "pool-avoid-question", opponent = cx.voice.names(&table)[seat.other()]);
    let [yes, no] = [InPool::Avoid(id), InPool::Cancel].map(Action::Pool);
    Ok(Reply::Private(pieces::question(cx.voice, text, "pool-avoid-yes", yes, no)).into())
}

pub async fn avoid(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, seat) = pool::own_game(cx.club, cx.caller.user.id, id).await?;
    pool::avoid(cx.club, &table, seat).await?;
    Ok(Reply::Update(cx.note("pool-avoided")).into())
}

/// The reference is the other player's row, which only the operator can turn into an account.
pub async fn report(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, seat) = pool::own_game(cx.club, cx.caller.user.id, id).await?;
    let (voice, other) = (cx.voice, pool::report(cx.club, &table, seat).await?);
    let (opponent, reference) = (voice.name(&other), format!("pool-{}", other.id));
    let lines = [
        voice.say("pool-reported"),
        cx.contact().unwrap_or_else(|| voice.say("contact-none")),
        say!(voice, "pool-report-how", opponent = opponent, reference = reference),
    ];
    Ok(Reply::Private(View::new(lines.join("\n"))).into())
}
