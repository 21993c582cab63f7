//! People's names.

use super::Player;
use crate::common::{Voice, clip, say};

impl Voice {
    pub fn name(&self, player: &Player) -> String {
        self.text(&self.name_among(player, player.has_namesake))
    }

    /// A name for a line that has many, or much else.
    pub fn short_name(&self, player: &Player) -> String {
        self.text(&clip(&self.name_among(player, player.has_namesake), 30))
    }

    /// The first of some players' names, and how many others there are.
    pub fn some_of<'a>(
        &self,
        players: impl ExactSizeIterator<Item = &'a Player>,
        most: usize,
    ) -> String {
        let others = (players.len() > most)
            .then(|| say!(self, "more-players", players = players.len() - most));
        self.list(
            "list-and",
            players.take(most).map(|player| self.short_name(player)).chain(others),
        )
    }

    pub fn name_among(&self, player: &Player, namesakes: bool) -> String {
        match &player.user {
            None => self.say("former-player"),
            Some(user) if player.is_hidden_from(self.reader()) => user.username.clone(),
            Some(user) if namesakes => {
                say!(self, "namesake", name = user.name, username = user.username)
            }
            Some(user) => user.name.clone(),
        }
    }
}
