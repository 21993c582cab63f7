//! A command or a button comes in, and a view goes out.

mod files;
mod hosting;
pub mod news;
pub mod notice;
pub mod own_view;
mod pairings;
mod pictures;
