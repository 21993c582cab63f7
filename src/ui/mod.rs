//! What every screen is made of, and the tables that route a command or a button to one.

pub mod commands;
pub mod context;
pub mod help;
pub mod options;
pub mod price;
pub mod reply;
pub mod request;
pub mod routing;
pub mod spreadsheet;
pub mod view;
