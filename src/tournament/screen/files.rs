//! Download: the standings for a spreadsheet, and the games as records.

use crate::{
    common::{Result, TournamentId},
    db, game, history, records,
    tournament::{self, Format, Standing, Tournament},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        spreadsheet,
        voice::Voice,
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
        games.extend(
            table
                .flatten()
                .filter(|table| table.result().is_some())
                .map(|table| history::screen::record(voice, &table, &zone) + "\n"),
        );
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
    let sums = if tournament.plan.format == Format::Knockout { 1 } else { 3 };
    let headings = ["column", "column.name", "column.points"].map(|id| voice.say(id));
    let headings = headings
        .into_iter()
        .chain(["Buchholz".into(), "Sonneborn–Berger".into()])
        .take(2 + sums)
        .chain([voice.say("column.note")])
        .collect();
    let row = |Standing { place, entrant, points, buchholz, berger }| {
        let name = spreadsheet::as_text(voice, &voice.plain().name(&entrant.player));
        let figures = [points, buchholz, berger]
            .into_iter()
            .take(sums)
            .map(|sum| spreadsheet::as_number(voice, sum));
        let note = voice.absence(entrant).unwrap_or_default();
        [place.to_string(), name].into_iter().chain(figures).chain([note]).collect()
    };
    spreadsheet::csv(
        voice,
        [headings].into_iter().chain(tournament.standings().into_iter().map(row)),
    )
}
