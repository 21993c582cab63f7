//! Who may do what, and what follows.

mod profile;
mod recount;
mod standings;

pub use self::{profile::*, recount::*, standings::*};
