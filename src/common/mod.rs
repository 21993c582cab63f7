//! The plain types that every part of the bot uses.

mod clock;
mod error;
mod ids;
mod language;
mod refusal;
mod shards;
mod time;
mod venue;
mod zone;
mod zone_names;

pub use self::{
    clock::*, error::*, ids::*, language::*, refusal::*, shards::*, time::*, venue::*, zone::*,
};
