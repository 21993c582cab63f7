//! A command or a button comes in, and a view goes out.

pub mod notice;
pub mod own_view;
