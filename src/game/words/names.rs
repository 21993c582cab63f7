//! What those at a table are called.

use crate::{
    common::{Deal, UserText, Voice, say},
    engine::{BySeat, Rules, Seat},
    game::{Origin, Progress, Table, Terms, TournamentGame, Unrated},
    players::Occupant,
    search::{Level, plays_perfectly},
    ui::options::Choice,
};

/// Whoever sits at a board.
pub type Names = BySeat<UserText>;

impl Voice {
    /// The voice for a game's messages, if this is its server's.
    pub fn at(&self, table: &Table) -> Voice {
        table.language.map_or_else(|| self.clone(), Voice::of)
    }

    pub fn names(&self, table: &Table<impl Progress>) -> Names {
        let called = |seat| Some(table.player(seat)?.user.as_ref()?.name.to_lowercase());
        let are_alike = called(Seat::South) == called(Seat::North);
        BySeat::from_fn(|seat| {
            UserText(match &table.seats[seat] {
                Occupant::Person(player) => {
                    self.name_among(player, are_alike || player.has_namesake)
                }
                Occupant::Crowd if table.computer().is_some() => self.say("crowd"),
                Occupant::Crowd => {
                    self.say(if seat == Seat::South { "team-gold" } else { "team-blue" })
                }
                Occupant::Computer(level) => self.computer(*level, table.terms.rules),
            })
        })
    }

    /// Whether a seat is the reader's, under a made-up name that they may not know for theirs.
    pub(super) fn is_readers_alias(&self, table: &Table, seat: Seat) -> bool {
        let user = table.player(seat).and_then(|player| player.user.as_ref());
        table.origin == Origin::Pool
            && user.is_some_and(|it| Some(it.id) == self.reader() && it.name == it.username)
    }

    /// The top level claims perfection only where it has it.
    pub fn computer(&self, level: Level, rules: Rules) -> String {
        if level == Level::Perfect && !plays_perfectly(rules) {
            self.say("computer-strongest")
        } else {
            say!(self, "computer", level = say!(self, "level", level = level))
        }
    }

    pub fn tournament_name(&self, name: &Option<String>) -> String {
        name.as_deref().map_or_else(|| self.say("tournament"), |name| self.text(name))
    }

    pub fn tournament_game(
        &self,
        TournamentGame { name, round, leg, games, .. }: &TournamentGame,
    ) -> String {
        if *round == 0 {
            return format!("🏆 {}", self.tournament_name(name));
        }
        format!(
            "🏆 {}",
            say!(
                self,
                "tournament-game",
                name = self.tournament_name(name),
                round = *round,
                game = *leg,
                games = *games
            )
        )
    }

    /// What is known of a game's first board, unless that is the usual one.
    pub fn deal(&self, terms: Terms) -> Option<String> {
        match terms.deal_in_force() {
            Deal::Standard => None,
            deal if deal == terms.deal => Some(deal.label(self)),
            _ => Some(self.say("deal-not-level")),
        }
    }

    pub fn handicap(&self, terms: Terms, names: &Names) -> Option<String> {
        let (seat, seeds) = terms.head_start()?;
        Some(say!(self, "handicap", name = names[seat], seeds = seeds))
    }

    pub fn stakes(&self, unrated: Option<Unrated>) -> String {
        unrated.map_or_else(|| self.say("rated"), |reason| say!(self, "unrated", reason = reason))
    }
}
