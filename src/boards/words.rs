//! A board's small print, and the few sentences that notify someone.

use super::{Look, Notice, Showing};
use crate::{
    common::{UserId, Voice, channel_link, footnote, mention, relative, say},
    engine::Seat,
    game::{Summary, Table, screen::bowls},
};

/// More games than this are counted rather than listed.
const MOST_LISTED: usize = 8;

impl Voice {
    pub fn on_board(table: &Table, look: Look) -> Voice {
        Voice::of(look.language).for_reader(look.own.and_then(|seat| table.account(seat)))
    }

    pub fn small_print(&self, table: &Table, look: Look) -> String {
        let is_signed = table.is_for_learning()
            && table.mover().is_some()
            && table.computer_to_move().is_none();
        let mut parts = if is_signed { bowls::key(self, &table.game) } else { Vec::new() };
        parts.extend(self.terms_of(table));
        parts.extend(look.deadline.map(|at| say!(self, "time-runs-out", when = relative(at))));
        parts.extend(look.is_mute.then(|| self.say("no-reminders")));
        parts.extend(look.link.map(|channel| channel_link(table.server, channel)));
        footnote(parts)
    }

    /// A notice to a seat's player. `you` mentions them, and anyone who is told the same.
    pub fn notice(&self, table: &Table, seat: Seat, notice: Notice, you: &str) -> String {
        let names = self.names(table);
        let id = match notice {
            Notice::Call if table.ending.is_some() => {
                return format!(
                    "{you} · {} {}",
                    self.result(table, &names),
                    say!(self, "attend", name = names[seat])
                );
            }
            Notice::Start | Notice::Call => return you.into(),
            Notice::Offer | Notice::Answer => {
                let news = table.offers.news.map(|news| self.news(table, news, &names));
                return format!("{you} · {}", news.unwrap_or_default());
            }
            Notice::Ending => {
                return format!(
                    "{} {}",
                    say!(self, "game-over", you = you),
                    self.result(table, &names)
                );
            }
            Notice::Accepted if table.mover() == Some(seat) => "accepted-your-move",
            Notice::Accepted => "accepted",
            Notice::Turn => "your-turn",
            Notice::Reminder => "reminder",
            Notice::DmsClosed => "dms-stopped",
        };
        let when = table.clock.deadline().map(relative).unwrap_or_default();
        say!(self, id, you = you, opponent = names[seat.other()], when = when)
    }

    pub fn reminders(&self, user: UserId, games: &[Showing<Summary>]) -> String {
        let line = |Showing { table, .. }: &Showing<Summary>| {
            let opponent = &self.names(table)[table.mover()?.other()];
            let when = relative(table.clock.deadline()?);
            Some(format!("- {}", say!(self, "reminder-line", opponent = *opponent, when = when)))
        };
        let mut lines = vec![say!(self, "reminder-list", you = mention(user), games = games.len())];
        lines.extend(games.iter().take(MOST_LISTED).filter_map(line));
        lines.push(self.say("reminder-rest"));
        lines.join("\n")
    }

    /// For waking a thread, so that the board in it can be redrawn.
    pub fn news_in(&self, table: &Table) -> String {
        let names = self.names(table);
        say!(self, "thread-news", south = names.south, north = names.north)
    }
}
