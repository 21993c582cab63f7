//! The reasons for saying no at a board.

use crate::common::refusals;

refusals! {
    pub enum BoardRefusal {
        /// A menu's button is from before the game's latest change.
        MovedOn,
        NoOpenGames,
        BroughtAlready,
        NoMovesYet,
        PoolPrivate,
        SharedAlready,
    }
}
