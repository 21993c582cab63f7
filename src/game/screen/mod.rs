//! What screens about games are built from.

pub mod bowls;
pub mod pieces;
