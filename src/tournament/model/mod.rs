//! Plain data and pure decisions.

mod fixture;
mod formats;
mod pause;
mod rounds;
mod standings;
#[cfg(test)]
mod tests;
mod tournament;

pub use self::{fixture::*, formats::*, pause::*, standings::*, tournament::*};
