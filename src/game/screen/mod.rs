//! What screens about games are built from.

pub mod pieces;
