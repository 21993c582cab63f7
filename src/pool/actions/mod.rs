//! Who may do what, and what follows.

mod barring;
mod leaving;
mod pairing;
mod searching;
mod strangers;

pub use self::{barring::*, leaving::*, pairing::*, searching::*, strangers::*};
