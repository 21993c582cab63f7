//! Mancala for Discord, and the parts of it that another program might want.

pub mod engine;
pub mod picture;
