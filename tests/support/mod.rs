//! A stand-in for Discord on loopback, people to use it, and the real bot to run against it.
//! Tests, benchmarks and the playground all include this folder.
#![allow(dead_code, unused_imports, reason = "each includer uses a part")]

mod message;
mod person;
mod process;
pub mod standin;
mod world;

pub use message::{Attachment, Message};
pub use person::{Answer, Person, Room};
pub use process::Process;
pub use standin::{Discord, Fault, Route};
pub use world::{DAY, HOUR, MINUTE, World};
