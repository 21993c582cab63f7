//! The daily puzzle, practice puzzles, streaks and the daily post.

pub mod delivery;
