//! A command or a button comes in, and a view goes out.

pub mod own;
pub mod server;
