//! Playing: a table with its seats, clock and offers, and the boards that show it.

mod actions;
pub mod delivery;
