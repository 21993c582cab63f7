//! A command or a button comes in, and a view goes out.

pub mod searching;
pub mod strangers;
