//! Who may do what, and what follows.

mod posting;
mod profile;
mod recount;
mod standings;

pub use self::{posting::*, profile::*, recount::*, standings::*};
