//! Download: the standings for a spreadsheet, and the games as records.

use crate::{
    common::{Result, TournamentId, Voice},
    db, game, history, records,
    tournament::{self, Record, Standing, Tournament},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        spreadsheet,
    },
};

pub async fn download(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    let (tournament, voice, zone) =
        (tournament::load(cx.club, id).await?, cx.voice, cx.zone().await?);
    let mut games = String::new();
    for fixture in tournament.fixtures.iter().filter(|it| !it.is_open()) {
        let table = db::readable(
            game::store::load(&mut *cx.club.db.slow_read().await?, fixture.game).await,
        )?;
        if let Some(table) = table.flatten().filter(|table| table.result().is_some()) {
            games += &(history::screen::record(voice, &table, &zone).await + "\n");
        }
    }
    let file = |id, name, bytes: Vec<u8>| cx.note(id).file(voice, name, voice.say(id), bytes);
    let name = records::file_name(tournament.plan.chosen.rules);
    Ok(Answer {
        whisper: (!games.is_empty()).then(|| file("tournament-games-file", name, games.into())),
        ..Reply::Private(file(
            "tournament-standings-file",
            "standings.csv",
            standings(voice, &tournament),
        ))
        .into()
    })
}

fn standings(voice: &Voice, tournament: &Tournament) -> Vec<u8> {
    let table = tournament.standings();
    let figures = match table.first().map(|line| line.record) {
        Some(Record::Match { .. }) => {
            ["column.round", "column.for", "column.against"].map(|id| voice.say(id))
        }
        Some(Record::Run(_)) => {
            ["column.points", "column.wins", "column.draws"].map(|id| voice.say(id))
        }
        _ => [voice.say("column.points"), "Buchholz".into(), "Sonneborn–Berger".into()],
    };
    let headings = [voice.say("column"), voice.say("column.name")].into_iter();
    let headings = headings.chain(figures).chain([voice.say("column.note")]).collect();
    let row = |Standing { place, entrant, record }| {
        let figures = match record {
            Record::Points(it) => [it.points, it.buchholz, it.berger].map(Some),
            Record::Match { round, score } => {
                [Some(round as f64), score.map(|it| it[0]), score.map(|it| it[1])]
            }
            Record::Run(it) => [it.points, it.wins, it.draws].map(|it| Some(it.into())),
            Record::Annulled => [None; 3],
        };
        let number =
            |it: Option<f64>| it.map(|it| spreadsheet::as_number(voice, it)).unwrap_or_default();
        let name = spreadsheet::as_text(voice, &voice.plain().name(&entrant.player));
        let (place, note) = (number(place.map(|it| it as f64)), voice.absence(tournament, entrant));
        [place, name]
            .into_iter()
            .chain(figures.map(number))
            .chain([note.unwrap_or_default()])
            .collect()
    };
    spreadsheet::csv(voice, [headings].into_iter().chain(table.into_iter().map(row)))
}
