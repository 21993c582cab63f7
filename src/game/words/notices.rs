//! The few messages that notify someone.

use crate::{
    common::UserId,
    engine::Seat,
    game::Table,
    ui::{
        text::{link, mention, relative},
        voice::{Voice, say},
    },
};

/// More games than this are counted rather than listed.
const MOST_LISTED: usize = 8;

impl Voice {
    pub fn accepted(&self, challenger: UserId, table: &Table) -> String {
        let id = if table.awaits(challenger) { "accepted-your-move" } else { "accepted" };
        self.notice(id, challenger, table)
    }

    pub fn your_turn(&self, user: UserId, table: &Table) -> String {
        self.notice("your-turn", user, table)
    }

    pub fn reminder(&self, user: UserId, tables: &[Table]) -> String {
        if let [table] = tables {
            return self.notice("reminder", user, table);
        }
        let line = |table| format!("- {}", self.notice("reminder-line", user, table));
        let mut lines =
            vec![say!(self, "reminder-list", you = mention(user), games = tables.len())];
        lines.extend(tables.iter().take(MOST_LISTED).map(line));
        lines.extend((tables.len() > MOST_LISTED).then(|| self.say("reminder-rest")));
        lines.join("\n")
    }

    pub fn offered(&self, user: UserId, table: &Table) -> String {
        let news = table.offers.news.map(|news| self.news(table, news, &self.names(table)));
        format!(
            "{} · {} {}",
            mention(user),
            news.unwrap_or_default(),
            table.post().map(link).unwrap_or_default()
        )
    }

    pub fn ended(&self, absent: &[UserId], table: &Table) -> String {
        let mentions: Vec<_> = absent.iter().copied().map(mention).collect();
        let over = say!(self, "game-over", you = mentions.join(" "));
        let address = table.post().map(link).unwrap_or_default();
        format!("{over} {} {address}", self.result(table, &self.names(table)))
    }

    pub fn rematch_offer(&self, table: &Table, to: Seat) -> String {
        let when = table.offers.rematch[to.other()].map(relative).unwrap_or_default();
        say!(self, "pool-rematch-offer", opponent = self.names(table)[to.other()], when = when)
    }

    /// For waking a thread, so that the board in it can be redrawn.
    pub fn news_in(&self, table: &Table) -> String {
        let names = self.names(table);
        let news = say!(self, "thread-news", south = names.south, north = names.north);
        format!("{news} {}", table.post().map(link).unwrap_or_default())
    }

    /// A sentence to one of a game's players.
    pub fn to_player(&self, id: &str, user: UserId, table: &Table) -> String {
        let opponent =
            table.seat_of(user).map(|seat| self.text(&self.names(table)[seat.other()].0));
        say!(
            self,
            id,
            you = mention(user),
            opponent = opponent.unwrap_or_default(),
            when = table.clock.deadline().map(relative).unwrap_or_default()
        )
    }

    /// The same, with the way to its board.
    pub fn notice(&self, id: &str, user: UserId, table: &Table) -> String {
        // The link is of no use to someone who cannot see where the board has gone.
        let has_followed =
            table.seat_of(user).is_some_and(|seat| table.whereabouts.left_in[seat].is_none());
        let way =
            table.post().filter(|_| has_followed).map_or_else(|| self.say("way-to-board"), link);
        format!("{} {way}", self.to_player(id, user, table))
    }
}
