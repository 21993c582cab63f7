//! A command or a button comes in, and a view goes out.

pub mod builder;
pub mod menu;
pub mod print;
pub mod questions;
pub mod rules;
