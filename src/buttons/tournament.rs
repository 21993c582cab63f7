//! Tournaments.

use serde::{Deserialize, Serialize};

use super::Readers;
use crate::common::{PlayerId, TournamentId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentButton {
    Tournament(TournamentId, InTournament),
    /// Whichever matters most to the presser.
    MyTournament,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InTournament {
    /// On the notice, where Start only asks, and on a private message.
    Do(TournamentAction),
    DoAside(TournamentAction),
    AskToCancel,
    /// The table, in a private message of its own.
    Open,
    Page(u8),
    /// The menus of players, and of other tournaments.
    TieBreaks,
    Other,
    /// A page of a round, where 0 is the latest.
    Pairings(Readers, u8, u8),
    /// A page of the cross-table or the bracket.
    Picture(u8),
    Download,
    /// Join, on a message that stays as it is.
    Rejoin,
    /// The button that asks whom, and then the menu of people.
    Remove,
    RemoveForGood(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TournamentAction {
    Join,
    Pause,
    Leave,
    Start,
    Cancel,
}
