//! Who may do what, and what follows.

mod barring;
mod leaving;
mod names;
mod pairing;
mod panels;
mod searching;
mod strangers;

pub use self::{
    barring::*, leaving::*, names::*, pairing::*, panels::*, searching::*, strangers::*,
};
