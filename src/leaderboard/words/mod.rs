//! The sentences.

mod leaderboard;
mod profile;

pub use self::leaderboard::*;
