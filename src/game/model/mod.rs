//! Plain data and pure decisions.

mod clock;
mod offers;
mod showing;
mod table;
mod terms;

pub use self::{clock::*, offers::*, showing::*, table::*, terms::*};
