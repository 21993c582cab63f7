//! The sentences.

mod board;
mod records;
mod review;

pub use self::review::*;
