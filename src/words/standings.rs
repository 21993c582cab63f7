//! The leaderboard.

use super::{Voice, footnote, say};
use crate::model::{Line, PROVISIONAL_GAMES, Record};

impl Voice {
    /// A page of lines, counted from 0, with the asker's own.
    pub fn leaderboard(
        &self,
        title: &str,
        lines: &[Line],
        own: Option<&Line>,
        (page, pages): (i64, i64),
    ) -> String {
        if lines.is_empty() {
            return format!("### {title}\n{}", self.say("leaderboard-empty"));
        }
        let mut key = vec![self.say("record-key")];
        if lines.iter().chain(own).any(Line::is_provisional) {
            key.push(say!(self, "provisional-key", games = PROVISIONAL_GAMES));
        }
        key.extend((pages > 1).then(|| say!(self, "page-of", page = page + 1, pages = pages)));
        let own = match own {
            Some(own) => say!(self, "leaderboard-own", line = self.line(own)),
            None => self.say("leaderboard-join"),
        };
        let lines: String = lines.iter().map(|line| self.line(line) + "\n").collect();
        format!("### {title}\n{lines}\n{own}\n{}", footnote(key))
    }

    fn line(&self, line: &Line) -> String {
        let Line { rank, player, record: games, .. } = line;
        let score = match line.rating {
            Some(rating) => format!("{rating:.0}"),
            None => say!(self, "points", points = games.wins as f64 + games.draws as f64 / 2.0),
        };
        let text = format!("`#{rank}` **{}** {score} · {}", self.name(player), record(*games));
        if line.is_provisional() {
            format!("{text} · *{}*", self.say("provisional"))
        } else {
            text
        }
    }
}

pub(super) fn record(Record { wins, draws, losses }: Record) -> String {
    format!("{wins}–{draws}–{losses}")
}
