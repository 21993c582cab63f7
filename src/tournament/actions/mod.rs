//! Who may do what, and what follows.

mod entering;
mod running;

pub use self::{entering::*, running::*};
