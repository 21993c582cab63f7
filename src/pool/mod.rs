//! `/mancala find`: pairing people from any server. The pool keeps its players, games and ratings
//! as a server of its own, [`ServerId::POOL`](crate::common::ServerId::POOL).

mod actions;
pub mod buttons;
pub mod delivery;
pub mod export;
mod model;
mod outgoing;
mod refusals;
pub mod screen;
pub mod store;

pub use self::{actions::*, model::*, outgoing::*, refusals::*};
