//! Profiles, and looking back at games.

use super::standings::record;
use crate::{
    common::{PlayerId, Zone},
    engine::{Preset, Seat},
    game::{Reason, Table},
    model::{Career, Outcome, Ranking},
    ui::{
        text::{escape, footnote},
        voice::{Voice, say},
    },
};

impl Voice {
    pub fn profile(
        &self,
        name: &str,
        game: Option<Preset>,
        career: &Career,
        line: Option<&Ranking>,
        besides: impl IntoIterator<Item = String>,
    ) -> String {
        let mut lines = vec![format!("### {}", self.in_game(escape(name), game))];
        lines.push(match (career.ratings.last().map(|rating| rating.round()), line) {
            (Some(rating), Some(line)) => {
                let id =
                    if line.is_provisional() { "profile-provisional" } else { "profile-ranked" };
                say!(self, id, rating = rating, rank = line.rank, players = line.out_of)
            }
            (Some(rating), None) => say!(self, "profile-idle", rating = rating),
            (None, _) => self.say("profile-unrated"),
        });
        lines.extend(career.streak.map(|(outcome, games)| {
            let id = match outcome {
                Outcome::Win => "streak-won",
                Outcome::Draw => "streak-drew",
                Outcome::Loss => "streak-lost",
            };
            say!(self, id, games = games)
        }));
        lines.extend(besides);
        let by_rules = career.by_rules.iter().map(|&(preset, games)| {
            let title = preset.map(|preset| self.game_name(preset.rules()));
            let title = title.unwrap_or_else(|| self.say("house-rules"));
            match career.by_game.iter().find(|rated| Some(rated.0) == preset) {
                Some((_, rating)) => (format!("{title} **{rating:.0}**"), games),
                None => (title, games),
            }
        });
        let others = [
            (self.say("against-you"), career.against_asker),
            (self.say("against-computer"), career.against_computer),
        ];
        let records = by_rules.chain(others).filter(|(_, games)| games.games() > 0);
        let records: Vec<_> =
            records.map(|(title, games)| format!("- {title}: {}", record(games))).collect();
        let key = (!records.is_empty())
            .then(|| footnote([self.say("record-key"), self.say("record-all-games")]));
        lines.into_iter().chain(records).chain(key).collect::<Vec<_>>().join("\n")
    }

    /// How a finished game went for one player.
    pub fn encounter(&self, table: &Table, player: PlayerId) -> String {
        let seat = table.seat_of_player(player).unwrap_or(Seat::North);
        let outcome = match table.outcome(seat) {
            Some(Outcome::Win) => "win",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Loss) => "loss",
            None if table.is_void() => "void",
            None => "none",
        };
        let told = say!(
            self,
            "history-game",
            outcome = outcome,
            opponent = self.names(table)[seat.other()]
        );
        let (own, other) = (table.game.score(seat), table.game.score(seat.other()));
        match table.result().map(|ending| ending.reason) {
            Some(Reason::PlayedOut) => format!("{told} {own}–{other}"),
            Some(reason) => {
                format!("{told} {own}–{other}, {}", say!(self, "label-ending", reason = reason))
            }
            None => told,
        }
    }

    /// When a game was played, and what it was.
    pub fn details(&self, table: &Table, zone: &Zone) -> String {
        let when = table.ending.map_or(table.started_at, |ending| ending.at);
        let moves = say!(self, "moves", moves = table.game.moves().len());
        format!(
            "{} · {moves} · {}",
            self.date(when, zone),
            self.title(&table.title, table.terms.rules)
        )
    }
}
