//! Screens.

pub mod house_rules;
pub mod learn;
pub mod puzzle;
pub mod puzzle_post;
pub mod review;
pub mod rules;
pub mod set_up;
pub mod study;
