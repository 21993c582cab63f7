//! Review: who was winning a finished game, and what each mistake cost.

use crate::{
    buttons::StudyButton,
    common::{GameId, Result, say},
    game::{self, screen::pieces},
    picture::{Chart, Point},
    search::Value,
    study::words::worst_mistakes,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
};

pub async fn show(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, voice) = (game::finished(cx.club, id).await?, cx.voice);
    let review = cx.club.searches.review(cx.caller.user.id, table.game.clone()).await?;
    let (names, shown) = (pieces::scene(voice, &table).names, worst_mistakes(&table, &review));
    let point = |(index, value): (usize, &Value)| Point {
        value: value.margin.into(),
        sure: value.proven,
        flag: shown
            .iter()
            .any(|mistake| mistake.index + 1 == index)
            .then(|| table.game.number_after(index - 1).to_string()),
    };
    let chart = Chart {
        above: say!(voice, "chart-ahead", name = names.south.as_str()),
        below: say!(voice, "chart-ahead", name = names.north.as_str()),
        note: voice.chart_key(&review),
        level: 0.0,
        points: review.values.iter().enumerate().map(point).collect(),
    };
    let view = View::new(voice.review(&table, &review)).buttons([button(
        voice.say("study"),
        StudyButton::StudyGame(id),
    )
    .style(Style::Primary)]);
    Ok(Reply::Private(view.chart(chart, voice.chart_description(&table, &review))).into())
}
