//! The SQL.

pub mod attempts;
pub mod posts;
