//! The plain types that every part of the bot uses.

mod chosen;
mod clock;
mod error;
mod ids;
mod language;
mod pace;
mod refusal;
mod shards;
mod time;
mod venue;
mod zone;
mod zone_names;

pub use self::{
    chosen::*, clock::*, error::*, ids::*, language::*, pace::*, refusal::*, shards::*, time::*,
    venue::*, zone::*,
};
