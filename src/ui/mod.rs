//! What every screen is made of.

pub mod context;
pub mod handling;
mod labels;
pub mod options;
pub mod reply;
pub mod request;
pub mod spreadsheet;
pub mod view;
