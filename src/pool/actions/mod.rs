//! Who may do what, and what follows.

mod pairing;
mod searching;
mod strangers;

pub use self::{pairing::*, searching::*, strangers::*};
