//! Who may do what, and what follows.

mod barring;
mod leaving;
mod names;
mod pairing;
mod searching;
mod strangers;

pub use self::{barring::*, leaving::*, names::*, pairing::*, searching::*, strangers::*};
