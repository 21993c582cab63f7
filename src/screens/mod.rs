//! Screens.

pub mod admin;
pub mod challenge;
pub mod computer;
pub mod history;
pub mod house_rules;
pub mod leaderboard;
pub mod learn;
pub mod lobby;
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
