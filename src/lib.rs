//! Mancala for Discord, and the parts of it that another program might want: the [`engine`] that
//! knows the rules, the [`search`] that plays and proves, the [`picture`] of a board, one to
//! [`print`](mod@print), and other people's [`records`]. A program that wants only those can
//! depend on `azigo-core`.
//!
//! ```
//! use azigo::engine::{Game, Move};
//!
//! let mut game = Game::new("kalah seeds=6".parse()?);
//! for mv in Move::parse_list("A F")? {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.position().to_string(), "7,7,7,7,7,7/0,7,7,7,7,0 0/2 north");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use azigo_core::{engine, picture, print, records, search};

mod boards;
#[doc(hidden)]
pub mod bot;
mod buttons;
mod challenge;
#[doc(hidden)]
pub mod cli;
mod club;
mod coach;
mod common;
mod computer;
mod config;
mod crowd;
mod db;
mod discord;
mod game;
mod history;
mod jobs;
mod lane;
mod leaderboard;
mod learn;
mod lobby;
mod machine;
mod moderation;
mod monitor;
mod outbox;
mod players;
mod pool;
mod privacy;
mod puzzle;
mod ratings;
mod router;
mod scheduler;
mod servers;
mod settings;
mod study;
mod times;
mod tournament;
mod ui;
mod watchdog;
mod workshop;
