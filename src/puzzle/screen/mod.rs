//! A command or a button comes in, and a view goes out.

pub mod daily_post;
pub mod solve;
