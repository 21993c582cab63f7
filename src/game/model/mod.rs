//! Plain data and pure decisions.

mod clock;
mod notices;
mod offers;
mod own_boards;
mod showing;
mod table;
mod terms;
mod viewpoint;

pub use self::{clock::*, offers::*, own_boards::*, showing::*, table::*, terms::*, viewpoint::*};
