//! A command or a button comes in, and a view goes out.

pub mod explore;
pub mod review;
pub mod set_up;
