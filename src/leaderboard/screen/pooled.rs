//! The pool's leaderboard and profiles. They are a server's own screens, for the pool's records, and
//! always in private, since they could tie a made-up name to an account.

use crate::{
    buttons::{Action, LeaderboardButton, Readers},
    common::{Result, ServerId, footnote},
    leaderboard::screen::{profile, table},
    players,
    ratings::RatingRefusal,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::View,
    },
};

pub async fn press(
    cx: &Context<'_>,
    pressed: Readers,
    action: LeaderboardButton,
) -> Result<Answer> {
    Ok(Reply::own_copy(pressed, view(cx, action).await?.ok_or(RatingRefusal::NobodyRanked)?).into())
}

/// What a button of a private leaderboard or profile shows. `None` for someone who is not in the pool.
pub async fn view(cx: &Context<'_>, action: LeaderboardButton) -> Result<Option<View>> {
    let member = players::in_pool(cx.club, cx.caller.user.id).await?;
    let Some(user) = member.and_then(|player| player.user) else { return Ok(None) };
    let table = async |game, period, page| {
        table::view(cx, ServerId::POOL, Readers::Caller, game, period, page).await
    };
    let view = match action {
        LeaderboardButton::OwnLeaderboard(period, page) => table(None, period, page).await?,
        LeaderboardButton::GameLeaderboard(game, period, page) => {
            table(Some(game), period, page).await?
        }
        LeaderboardButton::LeaderboardGame(_, period) => table(cx.picked().ok(), period, 0).await?,
        _ => profile::view(cx, ServerId::POOL, Readers::Caller, &user, cx.picked().ok()).await?,
    };
    let view = view.under(&footnote([cx.voice.say("pool")]));
    Ok(Some(view.with_actions(|action| match action {
        Action::Leaderboard(own) => {
            LeaderboardButton::PoolRecords(Readers::Caller, own.into()).into()
        }
        other => other,
    })))
}
