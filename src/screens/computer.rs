//! `/mancala computer`, and the computer's advice: Hint and Review.

use super::{board, rules};
use crate::{
    club::Result,
    model::{First, GameId},
    picture::{Chart, Point},
    screens::{
        Screens,
        reply::{Answer, Reply, View},
        request::{Options, Request},
        views,
    },
    words::advice,
};

pub async fn start(screens: &Screens, request: &Request, options: &Options) -> Result<Answer> {
    let (level, pace) =
        (options.choice("level")?.unwrap_or_default(), options.choice("pace")?.unwrap_or_default());
    let (rules, first) = (
        rules::chosen(screens, request, options).await?,
        options.choice("first")?.unwrap_or(First::Me),
    );
    let table = screens.club.sit_with_computer(&request.visit, level, rules, pace, first).await?;
    Ok(board::post(&table, request))
}

pub async fn review(screens: &Screens, id: GameId) -> Result<Reply> {
    let table = screens.club.finished(id).await?;
    let review = screens.club.thinkers.review(id, table.game.clone()).await?;
    let (names, shown) = (views::scene(&table).names, advice::worst_mistakes(&review));
    let point = |(index, value): (usize, &crate::search::Value)| Point {
        value: value.margin.into(),
        sure: value.proven,
        flag: shown.iter().any(|mistake| mistake.index + 1 == index).then(|| index.to_string()),
    };
    let chart = Chart {
        above: advice::ahead(names.south.as_str()),
        below: advice::ahead(names.north.as_str()),
        note: advice::chart_key(&review).into(),
        level: 0.0,
        points: review.values.iter().enumerate().map(point).collect(),
    };
    Ok(Reply::Private(
        View::new(advice::review(&table, &review))
            .chart(chart, advice::chart_description(&table, &review)),
    ))
}
