//! The pool's leaderboard and profiles. They are a server's own screens, for the pool's records, and
//! always in private, since they could tie a made-up name to an account.

use crate::{
    common::{Result, ServerId, Voice, footnote},
    engine::Preset,
    players::Player,
    pool,
    ratings::{
        Period, RatingRefusal,
        screen::{leaderboard, profile},
    },
    ui::{
        action::{Action, Readers},
        context::Context,
        reply::{Answer, Reply},
        view::{Button, View, button},
    },
};

pub fn buttons(voice: &Voice, player: &Player, game: Option<Preset>) -> [Button; 2] {
    let table = game.map_or(Action::OwnLeaderboard(Period::Current, 0), |game| {
        Action::GameLeaderboard(game, Period::Current, 0)
    });
    [("pool-table", table), ("pool-profile", Action::ProfileGame(Readers::Caller, player.id))].map(
        |(label, action)| {
            button(voice.say(label), Action::PoolRecords(Readers::Everyone, action.into()))
        },
    )
}

pub async fn press(cx: &Context<'_>, pressed: Readers, action: Action) -> Result<Answer> {
    Ok(Reply::own_copy(pressed, view(cx, action).await?.ok_or(RatingRefusal::NobodyRanked)?).into())
}

/// What a button of a private leaderboard or profile shows. `None` for someone who is not in the pool.
pub async fn view(cx: &Context<'_>, action: Action) -> Result<Option<View>> {
    let member = pool::member(cx.club, cx.caller.user.id).await?;
    let Some(user) = member.and_then(|player| player.user) else { return Ok(None) };
    let table = async |game, period, page| {
        leaderboard::view(cx, ServerId::POOL, Readers::Caller, game, period, page).await
    };
    let view = match action {
        Action::OwnLeaderboard(period, page) => table(None, period, page).await?,
        Action::GameLeaderboard(game, period, page) => table(Some(game), period, page).await?,
        Action::LeaderboardGame(_, period) => table(cx.picked().ok(), period, 0).await?,
        _ => profile::view(cx, ServerId::POOL, Readers::Caller, &user, cx.picked().ok()).await?,
    };
    let view = view.under(&footnote([cx.voice.say("pool")]));
    Ok(Some(view.with_actions(|action| Action::PoolRecords(Readers::Caller, action.into()))))
}
