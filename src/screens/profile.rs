//! `/mancala profile`.

use super::{
    Context,
    options::About,
    pieces,
    reply::{Answer, Reply},
    view::View,
};
use crate::{
    club::{Profile, Result},
    model::Rung,
    picture::{Chart, Point},
    words::say,
};

pub async fn open(cx: &Context<'_>, about: About) -> Result<Answer> {
    let user = about.user().unwrap_or_else(|| cx.visit.user.clone());
    let (Profile { career, line }, voice) = (cx.club.profile(cx.visit, user.id).await?, cx.voice);
    let view = View::new(voice.profile(&user.name, &career, line.as_ref()));
    let (ratings, games) = (&career.ratings, career.ratings.len());
    let Some(&rating) = ratings.last() else { return Ok(Reply::New(view).into()) };

    let level = Rung::default().rating.rating;
    let point = |&value| Point { value, sure: true, flag: None };
    let chart = Chart {
        above: pieces::drawn_name(voice, &user.name, &user.username).as_str().into(),
        below: say!(voice, "rated-games", games = games),
        note: String::new(),
        level,
        points: [level].iter().chain(ratings).map(point).collect(),
    };
    let best = ratings.iter().copied().fold(rating, f64::max);
    let description =
        say!(voice, "rating-chart", games = games, best = best.round(), rating = rating.round());
    Ok(Reply::New(view.chart(chart, description)).into())
}
