//! Plain data and pure decisions.

mod format;
mod knockout;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod tournament;

pub use self::{format::*, standings::*, tournament::*};
