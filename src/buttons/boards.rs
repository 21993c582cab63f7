//! A game's boards.

use serde::{Deserialize, Serialize};

use crate::{
    common::{GameId, Revision},
    engine::Move,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BoardButton {
    /// On a board, at a revision.
    Board(GameId, Revision, OnBoard),
    /// The same on a seat's own board.
    OwnBoard(GameId, Revision, OnBoard),
    /// Open one, in private.
    MySide(GameId),
    /// On a board's private menu, at a revision.
    Menu(GameId, Revision, OnMenu),
    /// Post a board afresh.
    Bring(GameId),
    /// Lead to a later game of a match.
    NextGame(GameId),
    /// One of the menus that ask which board to bring.
    PickBoard(u8),
    Replay(GameId),
    ShareReplay(GameId),
    LastTurn(GameId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnBoard {
    Do(GameAction),
    /// The button that opens the form, and then the form.
    Reserve,
    Hint,
    More,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnMenu {
    Do(GameAction),
    AskToResign,
    PlayOn,
}

/// Something that a player does at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameAction {
    Play(Move),
    Resign,
    /// The same in one tap, once the other cannot be caught.
    Concede,
    LeaveMatch,
    Offer(Proposal),
    Accept(Proposal),
    Decline(Proposal),
    Attend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Proposal {
    Draw,
    TakeBack,
}
