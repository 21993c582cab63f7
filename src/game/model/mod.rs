//! Plain data and pure decisions.

mod clock;
mod notices;
mod offers;
mod showing;
mod table;
mod terms;
mod viewpoint;

pub use self::{clock::*, offers::*, showing::*, table::*, terms::*, viewpoint::*};
