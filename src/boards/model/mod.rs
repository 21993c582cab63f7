//! Plain data and pure decisions.

mod board;
mod look;
mod notices;
mod outcomes;
mod plan;
mod showing;
mod start;

pub use self::{board::*, look::*, notices::*, outcomes::*, plan::*, showing::*, start::*};

#[cfg(test)]
mod tests;
