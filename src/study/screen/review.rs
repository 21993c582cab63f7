//! Review: the moment that decided a finished game, and who was winning throughout.

use crate::{
    buttons::{CoachButton, StudyButton},
    common::{GameId, Result, say},
    engine::Seat,
    game::{self, screen::pieces},
    picture::{Chart, Point, Scene},
    search::Value,
    study,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
};

pub async fn show(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, voice) = (game::finished(cx.club, id).await?, cx.voice);
    let review = study::review(cx.club, cx.caller.user.id, &table).await?;
    let (user, side) = (cx.caller.user.id, table.seat_of(cx.caller.user.id));
    let (names, moment) =
        (pieces::scene(voice, &table).names, study::moment(&table, &review, side));
    let point = |(index, value): (usize, &Value)| Point {
        value: value.margin.into(),
        sure: value.proven,
        flag: moment
            .filter(|it| it.index + 1 == index)
            .map(|it| table.game.number_after(it.index).to_string()),
    };
    let chart = Chart {
        above: say!(voice, "chart-ahead", name = names.south.as_str()),
        below: say!(voice, "chart-ahead", name = names.north.as_str()),
        note: voice.chart_key(&review),
        level: 0.0,
        points: review.values.iter().enumerate().map(point).collect(),
    };
    let own =
        Vec::from_iter(side.into_iter().flat_map(|it| study::large_mistakes(&table, &review, it)));
    let label =
        if moment.is_some_and(|it| own.contains(&it.index)) { "try-it-first" } else { "train" };
    let train = CoachButton::TrainGame(id, moment.map_or(0, |it| it.index as u16));
    let try_it = (!own.is_empty()).then(|| button(voice.say(label), train));
    let mut buttons = Vec::from_iter(
        try_it.into_iter().chain([button(voice.say("study"), StudyButton::StudyGame(id))]),
    );
    buttons[0].style = Style::Primary;
    let graph = voice.chart_description(&table, &review);
    let Some(mistake) = moment else {
        let view = View::new(voice.review(&table, &review, None)).chart(chart, graph);
        return Ok(Reply::Private(view.buttons(buttons)).into());
    };

    let insight = cx.club.searches.insight(user, table.game.clone(), mistake.index).await?;
    // A closer look may prefer another move, and its reason is then not this one's.
    let cause = insight.mistake.filter(|it| it.0.better == mistake.better).map(|it| it.1);
    let (before, bottom) = (table.game.rewound(mistake.index), side.unwrap_or(Seat::South));
    let mut board = Scene::of(&before, names);
    // The trail would be of the move before, and be taken for this one's.
    (board.bottom, board.labels, board.marks) = (bottom, voice.labels(), Default::default());
    let description = format!("{} {graph}", voice.describe(&before, &voice.names(&table), bottom));
    let view = View::new(voice.review(&table, &review, Some((mistake, cause))));
    Ok(Reply::Private(view.drawing(description, move || chart.png_under(&board)).buttons(buttons))
        .into())
}
