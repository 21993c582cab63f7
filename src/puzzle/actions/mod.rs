//! Who may do what, and what follows.

mod posting;
mod solving;

pub use self::{posting::*, solving::*};
