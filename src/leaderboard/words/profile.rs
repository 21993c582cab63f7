//! A profile.

use super::{leaderboard::way_in, record};
use crate::{
    common::{ServerId, Voice, escape, footnote, say},
    engine::Preset,
    ratings::{Career, Outcome, Ranking},
};

impl Voice {
    pub fn profile(
        &self,
        server: ServerId,
        name: &str,
        game: Option<Preset>,
        career: &Career,
        line: Option<&Ranking>,
        besides: impl IntoIterator<Item = String>,
    ) -> String {
        let mut lines = vec![format!("### {}", self.in_game(escape(name), game))];
        lines.push(match (career.ratings.last().map(|rating| rating.round()), line) {
            (Some(rating), Some(line)) => {
                let id = if line.is_provisional { "profile-provisional" } else { "profile-ranked" };
                say!(self, id, rating = rating, rank = line.rank, players = line.out_of)
            }
            (Some(rating), None) => say!(self, "profile-idle", rating = rating),
            (None, _) => say!(self, "profile-unrated", command = way_in(server)),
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
}
