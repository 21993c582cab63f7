//! Screens.

pub mod admin;
pub mod history;
pub mod house_rules;
pub mod leaderboard;
pub mod learn;
pub mod my_tournament;
pub mod profile;
pub mod puzzle;
pub mod puzzle_post;
pub mod review;
pub mod rules;
pub mod set_up;
pub mod study;
pub mod times;
pub mod tournament;
