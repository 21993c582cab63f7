//! `/mancala leaderboard`, which is the same for all, and the private copies that its buttons open.

use super::{
    Context,
    action::Action,
    reply::{Answer, Reply},
    view::{View, button},
};
use crate::{
    club::{Leaderboard, Period, Result},
    model::SeasonNumber,
    words::say,
};

#[derive(Clone, Copy, PartialEq)]
enum Readers {
    Everyone,
    Visitor,
}

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::New(view(cx, Readers::Everyone, Period::Current, 0).await?).into())
}

pub async fn copy(cx: &Context<'_>, period: Period, page: u16) -> Result<Answer> {
    Ok(Reply::Private(view(cx, Readers::Visitor, period, page).await?).into())
}

pub async fn my_place(cx: &Context<'_>) -> Result<Answer> {
    let page = cx.club.leaderboard(cx.visit, Period::Current, 0).await?.own_page();
    copy(cx, Period::Current, page).await
}

pub async fn turn(cx: &Context<'_>, period: Period, page: u16) -> Result<Answer> {
    Ok(Reply::Update(view(cx, Readers::Visitor, period, page).await?).into())
}

async fn view(cx: &Context<'_>, readers: Readers, period: Period, page: u16) -> Result<View> {
    let Leaderboard { period, current_season, page, pages, lines, own } =
        cx.club.leaderboard(cx.visit, period, page).await?;
    let is_public = readers == Readers::Everyone;
    let go = if is_public { Action::Leaderboard } else { Action::OwnLeaderboard };
    let (voice, named) = (cx.voice, |season| say!(cx.voice, "season", season = season));
    let (title, season) = match period {
        Period::Current => (voice.say("leaderboard"), Some(current_season)),
        Period::Month => (voice.say("month-title"), None),
        Period::Season(number) => (named(number), Some(number)),
    };
    let turn = |label, to: i64| {
        let action = go(period, to as u16);
        (0..pages).contains(&to).then(|| button(voice.say(label), action))
    };
    let open = |label: String, period| button(label, go(period, 0));
    let other = match period {
        Period::Current => open(voice.say("this-month"), Period::Month),
        _ => open(voice.say("ratings"), Period::Current),
    };
    let earlier = season.and_then(SeasonNumber::previous);
    let earlier = earlier.map(|number| open(named(number), Period::Season(number)));
    let mine = is_public.then(|| button(voice.say("my-place"), Action::MyPlace));
    let own = (!is_public).then(|| voice.own_line(own.as_ref()));
    let buttons = [mine, turn("previous", page - 1), turn("next", page + 1), Some(other), earlier];
    Ok(View::new(voice.leaderboard(&title, &lines, own, (page, pages)))
        .buttons(buttons.into_iter().flatten()))
}
