//! `/mancala leaderboard`, and its pages.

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

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::New(view(cx, Period::Current, 0).await?).into())
}

pub async fn turn(cx: &Context<'_>, period: Period, page: u16) -> Result<Answer> {
    Ok(Reply::Update(view(cx, period, page).await?).into())
}

async fn view(cx: &Context<'_>, period: Period, page: u16) -> Result<View> {
    let Leaderboard { period, current_season, page, pages, lines, own } =
        cx.club.leaderboard(cx.visit, period, page).await?;
    let (voice, named) = (cx.voice, |season| say!(cx.voice, "season", season = season));
    let (title, season) = match period {
        Period::Current => (voice.say("leaderboard"), Some(current_season)),
        Period::Month => (voice.say("month-title"), None),
        Period::Season(number) => (named(number), Some(number)),
    };
    let turn = |label, to: i64| {
        let action = Action::Leaderboard(period, to as u16);
        (0..pages).contains(&to).then(|| button(voice.say(label), action))
    };
    let open = |label: String, period| button(label, Action::Leaderboard(period, 0));
    let other = match period {
        Period::Current => open(voice.say("this-month"), Period::Month),
        _ => open(voice.say("ratings"), Period::Current),
    };
    let earlier = season.and_then(SeasonNumber::previous);
    let earlier = earlier.map(|number| open(named(number), Period::Season(number)));
    let buttons = [turn("previous", page - 1), turn("next", page + 1), Some(other), earlier];
    Ok(View::new(voice.leaderboard(&title, &lines, own.as_ref(), (page, pages)))
        .buttons(buttons.into_iter().flatten()))
}
