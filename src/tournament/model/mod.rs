//! Plain data and pure decisions.

mod rounds;
mod standings;
mod swiss;
mod tournament;

pub use self::{standings::*, tournament::*};
