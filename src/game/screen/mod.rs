//! A command or a button comes in, and a view goes out.

pub mod board;
pub mod bring;
pub mod more;
pub mod own_board;
pub mod pieces;
pub mod replay;
