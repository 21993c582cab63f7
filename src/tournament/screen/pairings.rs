//! A round's pairings, with their scores and the way to their boards.

use crate::{
    boards::{self, Showing, screen::view::way_to},
    buttons::{InTournament, Readers, TournamentButton},
    common::{Result, TournamentId, say},
    db,
    game::Verdict,
    tournament::{self, Fixture, Pairing, State, Tournament, words::in_score},
    ui::{
        context::Context,
        view::{View, button},
    },
};

/// A link takes up a hundred characters.
const PAGE: usize = 8;

pub async fn view(cx: &Context<'_>, id: TournamentId, round: u8, page: u8) -> Result<View> {
    let (tournament, voice) = (tournament::load(cx.club, id).await?, cx.voice);
    let round = if round == 0 { tournament.round } else { round.into() };
    // Without rounds it is the latest games, the newest first.
    let (pairings, title) = match tournament.system().has_rounds() {
        true => (
            Vec::from_iter(tournament.pairings(round)),
            say!(voice, "tournament-pairings-of", round = round),
        ),
        false => {
            let latest = tournament.fixtures.iter().rev().take(PAGE * usize::from(u8::MAX));
            (
                latest.map(|it| Pairing { games: vec![it] }).collect(),
                voice.say("tournament-pairings"),
            )
        }
    };
    let mut lines =
        vec![format!("### 🏆 {} · {title}", voice.tournament_name(&tournament.plan.name))];
    for pairing in pairings.chunks(PAGE).nth(page.into()).unwrap_or_default() {
        lines.push(line(cx, &tournament, pairing).await?);
    }
    for it in
        tournament.entrants.iter().filter(|it| page == 0 && tournament.rests(it.player.id, round))
    {
        lines.push(format!(
            "- {} · *{}*",
            voice.short_name(&it.player),
            voice.say("tournament-rests")
        ));
    }
    let go = |label: String, round: i64, page: u8| {
        button(
            label,
            TournamentButton::Tournament(
                id,
                InTournament::Pairings(Readers::Caller, round as u8, page),
            ),
        )
    };
    let pages = [("previous", page.wrapping_sub(1)), ("next", page + 1)].into_iter();
    let pages = pages.filter(|it| usize::from(it.1) * PAGE < pairings.len());
    let rounds =
        [round - 1, round + 1].into_iter().filter(|it| (1..=tournament.round).contains(it));
    Ok(View::new(lines.join("\n"))
        .buttons(pages.map(|(label, page)| go(voice.say(label), round, page)))
        .buttons(
            rounds.map(|round| go(say!(voice, "tournament-pairings-of", round = round), round, 0)),
        ))
}

async fn line(cx: &Context<'_>, tournament: &Tournament, pairing: &Pairing<'_>) -> Result<String> {
    let first = pairing.games[0];
    let name =
        |id| tournament.entrant(id).map(|it| cx.voice.short_name(&it.player)).unwrap_or_default();
    let Some(north) = first.north else {
        return Ok(format!("- {} · *{}*", name(first.south), cx.voice.say("tournament-bye")));
    };
    let score = in_score([first.south, north].map(|id| pairing.points(id)));
    let (south, north) = (name(first.south), name(north));
    let mut told = vec![match pairing.is_void() {
        true => format!("- {south} – {north} · {}", cx.voice.say("pairing-void")),
        false => format!("- {south} **{score}** {north}"),
    }];
    let is_forfeit = |it: &&&Fixture| matches!(it.state, State::Over(Verdict::Forfeit(_)));
    told.extend(match (pairing.games.iter().filter(is_forfeit).count(), pairing.games.len()) {
        (0, _) => None,
        (_, 1) => Some(cx.voice.say("pairing-forfeit")),
        (some, all) => Some(format!("{} {some}/{all}", cx.voice.say("pairing-forfeit"))),
    });
    // A game that was forfeited has no board.
    for fixture in pairing.games.iter().rev() {
        let stored = boards::store::load(&mut *cx.club.db.read().await?, fixture.game).await;
        let way = |it: Showing| {
            let place = it.boards.iter().find(|it| it.place.seat().is_none())?.place;
            Some((way_to(&it, place)?, it.table.ending.is_none()))
        };
        if let Some((address, is_on)) = db::readable(stored)?.flatten().and_then(way) {
            told.extend(
                (fixture.leg > tournament.plan.games)
                    .then(|| cx.voice.say("tournament-decider-game")),
            );
            let mark = if is_on { "▶️ " } else { "" };
            told.push(format!("{mark}[{}]({})", cx.voice.say("tournament-board"), address));
            break;
        }
    }
    Ok(told.join(" · "))
}
