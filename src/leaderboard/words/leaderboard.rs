//! The leaderboard.

use crate::{
    common::{ServerId, Voice, footnote, say},
    engine::Preset,
    ratings::{PROVISIONAL_GAMES, Ranking, ResultCounts},
};

impl Voice {
    /// A page of lines, counted from 0, with the reader's own if it has only one reader.
    pub fn leaderboard(
        &self,
        server: ServerId,
        title: &str,
        lines: &[Ranking],
        own: Option<String>,
        (page, pages): (i64, i64),
    ) -> String {
        if lines.is_empty() {
            return format!(
                "### {title}\n{}",
                say!(self, "leaderboard-empty", command = way_in(server))
            );
        }
        let mut key = vec![self.say("record-key"), self.say("record-rated-games")];
        if lines.iter().any(|line| line.is_provisional) {
            key.push(match server {
                ServerId::POOL => say!(self, "provisional-key-pool", opponents = PROVISIONAL_GAMES),
                _ => say!(self, "provisional-key", games = PROVISIONAL_GAMES),
            });
        }
        key.extend((pages > 1).then(|| say!(self, "page-of", page = page + 1, pages = pages)));
        let own = own.map(|own| format!("\n{own}\n")).unwrap_or_default();
        let lines: String = lines.iter().map(|line| self.line(line) + "\n").collect();
        format!("### {title}\n{lines}{own}{}", footnote(key))
    }

    /// A heading, with the game that it is narrowed to.
    pub fn in_game(&self, title: String, game: Option<Preset>) -> String {
        let Some(game) = game else { return title };
        format!("{title} · {}", self.game_name(game.rules()))
    }

    pub fn own_line(&self, own: Option<&Ranking>) -> String {
        match own {
            Some(own) => say!(self, "leaderboard-own", line = self.line(own)),
            None => self.say("leaderboard-join"),
        }
    }

    fn line(&self, line: &Ranking) -> String {
        let Ranking { rank, player, record: games, .. } = line;
        let score = match line.rating {
            Some(rating) => format!("{rating:.0}"),
            None => say!(self, "points", points = games.wins as f64 + games.draws as f64 / 2.0),
        };
        let text = format!("`#{rank}` **{}** {score} · {}", self.name(player), record(*games));
        if line.is_provisional { format!("{text} · *{}*", self.say("provisional")) } else { text }
    }
}

pub fn record(ResultCounts { wins, draws, losses }: ResultCounts) -> String {
    format!("{wins}–{draws}–{losses}")
}

/// The command that starts a rated game.
pub fn way_in(server: ServerId) -> &'static str {
    if server == ServerId::POOL { "`/mancala find`" } else { "`/mancala challenge`" }
}
