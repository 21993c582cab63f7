//! Plain data and pure decisions: who is playing, on what terms, and what each of them may do.

pub mod attempt;
pub mod house_rules;
pub mod puzzle;
mod streak;
pub mod study;

pub use attempt::{Attempt, Attempts, Stage};
pub use house_rules::{HouseRules, LONGEST_NAME, tidied};
pub use puzzle::{PuzzleId, PuzzlePost};

pub use streak::{Sitting, streak};
pub use study::{Cursor, Study};
