//! A command or a button comes in, and a view goes out.

pub mod pooled;
pub mod profile;
pub mod table;
