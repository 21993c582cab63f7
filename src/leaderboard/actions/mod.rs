//! Who may do what, and what follows.

mod posting;
mod profile;
mod standings;

pub use self::{posting::*, profile::*, standings::*};
