//! Finished games in a list.

use crate::{
    common::{PlayerId, Voice, Zone, say},
    engine::Seat,
    game::{Origin, Progress, Reason, Table, Verdict},
    ratings::Outcome,
};

impl Voice {
    /// How a finished game went for one player.
    pub fn encounter(&self, table: &Table<impl Progress>, player: PlayerId) -> String {
        let seat = table.seat_of_player(player).unwrap_or(Seat::North);
        let outcome = match table.outcome(seat) {
            Some(Outcome::Win) => "win",
            Some(Outcome::Draw) => "draw",
            Some(Outcome::Loss) => "loss",
            None if table.is_void() => "void",
            None => match table.ending.and_then(|it| it.verdict(false, &table.origin)) {
                Some(Verdict::Forfeit(winner)) if winner == Some(seat) => "walkover",
                Some(Verdict::Forfeit(_)) => "forfeit",
                _ => "none",
            },
        };
        let told = say!(
            self,
            "history-game",
            outcome = outcome,
            opponent = self.names(table)[seat.other()]
        );
        let [own, other] = [seat, seat.other()].map(|seat| table.game.summary().scores[seat]);
        match table.result().map(|ending| ending.reason) {
            Some(Reason::PlayedOut) => format!("{told} {own}–{other}"),
            Some(reason) => {
                format!("{told} {own}–{other}, {}", say!(self, "label-ending", reason = reason))
            }
            None => told,
        }
    }

    /// When a game was played, and what it was.
    pub fn details(&self, table: &Table<impl Progress>, zone: &Zone) -> String {
        let when = table.ending.map_or(table.started_at, |ending| ending.at);
        let moves = say!(self, "moves", moves = table.game.summary().length);
        let mut details =
            vec![self.date(when, zone), moves, self.title(&table.title, table.terms.rules)];
        details.extend((table.origin == Origin::Pool).then(|| self.say("pool")));
        details.join(" · ")
    }
}
