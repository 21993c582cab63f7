//! `/mancala leaderboard`, and its pages.

use crate::{
    club::{Leaderboard, Period, Result},
    model::SeasonNumber,
    screens::{
        Screens,
        action::Action,
        reply::{View, button},
        request::Request,
    },
    words::standings as words,
};

pub async fn page(screens: &Screens, request: &Request, period: Period, page: u16) -> Result<View> {
    let Leaderboard { period, current_season, page, pages, lines, own } =
        screens.club.leaderboard(&request.visit, period, page).await?;
    let (title, season) = match period {
        Period::Current => (words::CURRENT.into(), Some(current_season)),
        Period::Month => (words::MONTH.into(), None),
        Period::Season(number) => (words::season(number), Some(number)),
    };
    let turn = |label, to: i64| {
        (0..pages).contains(&to).then(|| button(label, Action::Leaderboard(period, to as u16)))
    };
    let open = |label: String, period| button(label, Action::Leaderboard(period, 0));
    let other = match period {
        Period::Current => open("This month".into(), Period::Month),
        _ => open("Ratings".into(), Period::Current),
    };
    let earlier = season
        .and_then(SeasonNumber::previous)
        .map(|earlier| open(words::season(earlier), Period::Season(earlier)));
    let buttons = [turn("Previous", page - 1), turn("Next", page + 1), Some(other), earlier];
    Ok(View::new(words::leaderboard(&title, &lines, own.as_ref(), (page, pages)))
        .buttons(buttons.into_iter().flatten()))
}
