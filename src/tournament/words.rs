//! A tournament's notice, its table, and a player's own part in it.

use super::{
    Conclusion, Entrant, IDLE_WEEKS, Pairing, Points, Presence, Record, Standing, Tournament,
};
use crate::{
    common::{Voice, facts, footnote, moment, relative, say},
    game::{Terms, Unrated},
    tournament::{Format, screen::notice::PAGE},
    ui::options::Choice,
};

/// More entrants than this are counted rather than named.
const MOST_NAMED: usize = 20;

facts!(Conclusion, Presence, Format: word => word.to_string());

impl Voice {
    /// Its name, its terms and how far it has come.
    pub fn tournament_heading(&self, tournament: &Tournament) -> String {
        let &Tournament { ref plan, starts_at, round, rounds, .. } = tournament;
        let mut terms = vec![
            self.title(&plan.title, plan.chosen.rules),
            self.capitalised(&self.pace(plan.pace)),
        ];
        terms.extend(self.deal(Terms::rated(plan.chosen, plan.pace)));
        terms.extend([
            say!(self, "tournament-format", format = plan.format),
            match plan.minutes {
                Some(minutes) => say!(self, "arena-terms", minutes = minutes),
                None => say!(self, "tournament-games", games = plan.games),
            },
            self.stakes(Unrated::by_rules(plan.chosen.rules)),
        ]);
        terms.extend(
            plan.rounds
                .filter(|_| round == 0)
                .map(|rounds| say!(self, "tournament-rounds", rounds = rounds)),
        );
        terms.extend(tournament.system().decider().map(|_| self.say("tournament-decider")));
        terms.extend(plan.pause.map(|pause| Choice::label(pause, self)));
        terms.extend(plan.weekly.as_ref().map(|_| self.say("tournament-weekly")));
        let open = tournament.fixtures.iter().filter(|fixture| fixture.is_open()).count();
        let mut state = match tournament.ending {
            Some(_) if tournament.is_decided() && !tournament.has_winner() => {
                self.say("tournament-unplayed")
            }
            Some(Conclusion::Finished) if !tournament.system().has_rounds() => {
                self.say("arena-over")
            }
            Some(Conclusion::Deserted) => say!(self, "tournament-deserted", round = round),
            Some(why) => say!(self, "tournament-ended", why = why, round = round),
            None if round == 0 => say!(
                self,
                "tournament-starts",
                time = moment(starts_at),
                when = relative(starts_at)
            ),
            None => match tournament.resumes_at {
                Some(at) if !tournament.system().has_rounds() => {
                    say!(self, "arena-on", when = relative(at), games = open)
                }
                Some(at) => say!(
                    self,
                    "tournament-resumes",
                    round = round,
                    rounds = rounds,
                    when = relative(at)
                ),
                None => {
                    say!(self, "tournament-round", round = round, rounds = rounds, games = open)
                }
            },
        };
        let is_last = plan.weekly.as_ref().is_some_and(|weekly| weekly.idle + 1 >= IDLE_WEEKS);
        if is_last && tournament.was_idle() {
            state = format!("{state} {}", say!(self, "tournament-series-over", weeks = IDLE_WEEKS));
        }
        format!("### 🏆 {}\n{}\n{state}", self.tournament_name(&plan.name), footnote(terms))
    }

    /// A page of the table; or, before the start, who has joined.
    pub fn tournament_table(
        &self,
        tournament: &Tournament,
        table: &[Standing],
        page: usize,
    ) -> String {
        if tournament.round > 0 {
            return self.tournament_lines(
                tournament,
                table,
                table.chunks(PAGE).nth(page).unwrap_or_default(),
            );
        }
        let players = Vec::from_iter(tournament.field().map(|entrant| &entrant.player)).into_iter();
        say!(
            self,
            "tournament-entrants",
            players = players.len(),
            names = self.some_of(players, MOST_NAMED)
        )
    }

    /// Some of a table's lines, with the key to them.
    pub fn tournament_lines(
        &self,
        tournament: &Tournament,
        table: &[Standing],
        shown: &[Standing],
    ) -> String {
        let tie_breaks = tournament.shows_tie_breaks(table);
        let lines = shown.iter().map(|line| self.standing(tournament, line, tie_breaks));
        Vec::from_iter(lines.chain(tie_breaks.then(|| footnote([self.say("standings-key")]))))
            .join("\n")
    }

    pub fn standing(
        &self,
        tournament: &Tournament,
        &Standing { place, entrant, record }: &Standing,
        tie_breaks: bool,
    ) -> String {
        let place = place.map_or("–".into(), |place| format!("#{place}"));
        let mut line = format!("`{place}` {}", self.short_name(&entrant.player));
        line += &match record {
            Record::Points(Points { points, buchholz, berger }) if tie_breaks => {
                format!(
                    " {}",
                    say!(self, "standing", points = points, buchholz = buchholz, berger = berger)
                )
            }
            Record::Run(run) if run.is_on_a_streak() && tournament.ending.is_none() => {
                format!(" **{}** 🔥", self.record(record))
            }
            Record::Points(_) | Record::Run(_) => format!(" **{}**", self.record(record)),
            Record::Annulled => format!(" · {}", self.record(record)),
            Record::Match { round, .. } => {
                format!(
                    " · {} · **{}**",
                    say!(self, "tournament-pairings-of", round = round),
                    self.record(record)
                )
            }
        };
        let is_out = tournament.ending.is_none() && tournament.is_knocked_out(entrant.player.id);
        let note =
            self.absence(tournament, entrant).or_else(|| is_out.then(|| self.say("standing-out")));
        line.extend(note.map(|note| format!(" · *{note}*")));
        line
    }

    pub fn record(&self, record: Record) -> String {
        match record {
            Record::Points(Points { points, .. }) => say!(self, "points", points = points),
            Record::Run(run) => say!(self, "points", points = run.points),
            Record::Annulled => self.say("standing-annulled"),
            Record::Match { score, .. } => {
                score.map_or_else(|| self.say("tournament-bye"), in_score)
            }
        }
    }

    /// That they left or did not turn up, if so. To be away for now means nothing once it is over.
    pub fn absence(&self, tournament: &Tournament, entrant: &Entrant) -> Option<String> {
        let is_gone = match entrant.presence {
            Presence::Playing => false,
            Presence::Paused => tournament.ending.is_none(),
            Presence::NoShow => {
                tournament.ending.is_none() || !tournament.has_attended(entrant.player.id)
            }
            Presence::Left | Presence::Removed => true,
        };
        is_gone.then(|| say!(self, "standing-gone", presence = entrant.presence))
    }

    /// What comes next for a reader, while the tournament is open.
    pub fn next_for(&self, tournament: &Tournament, entrant: Option<&Entrant>) -> String {
        let Some(Entrant { player, presence, .. }) = entrant else {
            return self.say("next-not-entered");
        };
        let (id, round) = (player.id, tournament.round);
        let opponent = tournament.game_of(id).and_then(|it| tournament.entrant(it.opponent(id)?));
        let has_bye = tournament.pairing(id, round).is_some_and(|it| it.opponent(id).is_none());
        let rest = [round, round + 1].into_iter().find(|&it| tournament.rests(id, it));
        match (opponent, rest) {
            (Some(it), _) => say!(self, "next-playing", opponent = self.short_name(&it.player)),
            _ if *presence == Presence::Removed => self.say("refusal-removed"),
            _ if round == 0 => self.say("next-start"),
            _ if tournament.is_knocked_out(id) => self.say("refusal-knocked-out"),
            _ if has_bye && *presence == Presence::Playing => self.say("next-bye"),
            _ if !tournament.has_games_for(id) => self.say("next-end"),
            _ if *presence != Presence::Playing => self.say("next-left"),
            (_, Some(rest)) if rest > round || tournament.resumes_at.is_none() => {
                say!(self, "next-rest", round = rest)
            }
            _ if !tournament.system().has_rounds() => self.say("next-free"),
            _ => self.say("next-round"),
        }
    }

    /// A player's rounds, with all that their tie-breaks are made of.
    pub fn tie_breaks(
        &self,
        tournament: &Tournament,
        table: &[Standing],
        own: &Standing,
    ) -> String {
        let id = own.entrant.player.id;
        let round = |pairing: &Pairing| {
            let (round, score) = (pairing.round(), tournament.worth(pairing, id));
            let Some(other) =
                table.iter().find(|it| Some(it.entrant.player.id) == pairing.opponent(id))
            else {
                return say!(self, "round-bye", round = round, score = score);
            };
            let opponent = self.short_name(&other.entrant.player);
            let Some(Points { points, .. }) = other.points().filter(|_| !pairing.is_void()) else {
                return format!("{round}: {opponent} · {}", self.record(Record::Annulled));
            };
            // A large league's rounds would not fit in one message as sentences.
            if tournament.rounds > 15 {
                return format!("{round}: {score} · {opponent} ({points})");
            }
            say!(
                self,
                "round-played",
                round = round,
                score = score,
                opponent = opponent,
                points = points
            )
        };
        let rounds: String =
            tournament.pairings_of(id).iter().map(|it| format!("- {}\n", round(it))).collect();
        format!(
            "{}\n{rounds}{}",
            self.standing(tournament, own, true),
            footnote([self.say("tie-breaks-key"), self.say("unplayed-key")])
        )
    }
}

/// "1½".
pub fn in_halves(points: f64) -> String {
    match (points as u32, points.fract() > 0.0) {
        (0, true) => "½".into(),
        (whole, true) => format!("{whole}½"),
        (whole, false) => whole.to_string(),
    }
}

/// "1½–½".
pub fn in_score(points: [f64; 2]) -> String {
    points.map(in_halves).join("–")
}
