//! A command or a button comes in, and a view goes out.

pub mod board;
pub mod bring;
pub mod dms;
pub mod ladder;
pub mod more;
pub mod replay;
pub mod subjects;
pub mod view;
