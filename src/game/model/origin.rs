//! How a game came about.

use serde::{Deserialize, Serialize};

use crate::{common::TournamentId, game::Voting};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Challenge,
    Computer,
    Pool,
    Tournament(TournamentGame),
    Crowd(Voting),
}

/// What a tournament's board says of it. It is stored, so a released field keeps its form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentGame {
    pub tournament: TournamentId,
    pub name: Option<String>,
    /// 0 where there are none.
    pub round: i64,
    pub leg: i64,
    pub games: i64,
    /// Whether the tournament has ended without it.
    #[serde(default)]
    pub is_late: bool,
}

impl Origin {
    pub fn tournament(&self) -> Option<&TournamentGame> {
        if let Origin::Tournament(game) = self { Some(game) } else { None }
    }

    pub fn is_late(&self) -> bool {
        self.tournament().is_some_and(|game| game.is_late)
    }

    /// Whether it matters who comes to the game.
    pub fn takes_attendance(&self) -> bool {
        self.tournament().is_some_and(|game| !game.is_late)
    }
}
