//! Where a game is shown, and who is told. A pure plan says what is to be sent, one executor or the
//! answer to a press sends it, and what became of it is noted on the boards.

mod actions;
pub mod buttons;
pub mod delivery;
pub mod export;
mod model;
mod outgoing;
mod refusals;
pub mod screen;
pub mod store;
mod words;

pub use self::{actions::*, model::*, outgoing::*, refusals::*};
