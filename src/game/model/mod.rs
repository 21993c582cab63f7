//! Plain data and pure decisions.

mod clock;
mod notices;
mod offers;
mod own_boards;
mod pace;
mod series;
mod showing;
mod table;
mod terms;
mod viewpoint;

pub use self::{
    clock::*, offers::*, own_boards::*, pace::*, series::*, showing::*, table::*, terms::*,
    viewpoint::*,
};
