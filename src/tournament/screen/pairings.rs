//! A round's pairings, with their scores and the way to their boards.

use super::notice::InTournament;
use crate::{
    boards::{self, Showing, screen::view::way_to},
    common::{Result, TournamentId},
    db,
    tournament::{self, Fixture, Tournament},
    ui::{
        action::{Action, Readers},
        context::Context,
        view::{View, button},
        voice::say,
    },
};

/// A link takes up a hundred characters.
const PAGE: usize = 8;

pub async fn view(cx: &Context<'_>, id: TournamentId, round: u8, page: u8) -> Result<View> {
    let (tournament, voice) = (tournament::load(cx.club, id).await?, cx.voice);
    let round = if round == 0 { tournament.round } else { round.into() };
    let firsts =
        Vec::from_iter(tournament.fixtures.iter().filter(|it| it.round == round && it.leg == 1));
    let title = say!(voice, "tournament-pairings-of", round = round);
    let mut lines =
        vec![format!("### 🏆 {} · {title}", voice.tournament_name(&tournament.plan.name))];
    for first in firsts.chunks(PAGE).nth(page.into()).unwrap_or_default() {
        lines.push(line(cx, &tournament, first).await?);
    }
    let go = |label: String, round: i64, page: u8| {
        button(
            label,
            Action::Tournament(id, InTournament::Pairings(Readers::Caller, round as u8, page)),
        )
    };
    let pages = [("previous", page.wrapping_sub(1)), ("next", page + 1)].into_iter();
    let pages = pages.filter(|it| usize::from(it.1) * PAGE < firsts.len());
    let rounds =
        [round - 1, round + 1].into_iter().filter(|it| (1..=tournament.round).contains(it));
    Ok(View::new(lines.join("\n"))
        .buttons(pages.map(|(label, page)| go(voice.say(label), round, page)))
        .buttons(
            rounds.map(|round| go(say!(voice, "tournament-pairings-of", round = round), round, 0)),
        ))
}

async fn line(cx: &Context<'_>, tournament: &Tournament, first: &Fixture) -> Result<String> {
    let name =
        |id| tournament.entrant(id).map(|it| cx.voice.short_name(&it.player)).unwrap_or_default();
    let Some(north) = first.north else {
        return Ok(format!("- {} · *{}*", name(first.south), cx.voice.say("tournament-bye")));
    };
    let games =
        Vec::from_iter(tournament.fixtures_of(first.south).filter(|it| it.round == first.round));
    let [ours, theirs] =
        [first.south, north].map(|id| games.iter().fold(0.0, |sum, it| sum + it.points(id)));
    let mut told = vec![format!(
        "- {} **{}** {}",
        name(first.south),
        [ours, theirs].map(in_halves).join("–"),
        name(north)
    )];
    // A game that was forfeited has no board.
    for fixture in games.iter().rev() {
        let stored = boards::store::load(&mut *cx.club.db.read().await?, fixture.game).await;
        let way =
            |it: Showing| way_to(&it, it.boards.iter().find(|it| it.place.seat().is_none())?.place);
        if let Some(address) = db::readable(stored)?.flatten().and_then(way) {
            told.extend(
                (fixture.leg > tournament.plan.games)
                    .then(|| cx.voice.say("tournament-decider-game")),
            );
            let mark = if fixture.is_open() { "▶️ " } else { "" };
            told.push(format!("{mark}[{}]({})", cx.voice.say("tournament-board"), address));
            break;
        }
    }
    Ok(told.join(" · "))
}

/// "1½".
pub fn in_halves(points: f64) -> String {
    match (points as u32, points.fract() > 0.0) {
        (0, true) => "½".into(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}
