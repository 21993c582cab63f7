//! Transport alone: the gateway, reading interactions, and turning views into requests. The only
//! user of serenity.

mod application;
mod arrival;
mod body;
mod components;
mod definitions;
mod failure;
mod gate;
mod gateway;
mod identifies;
mod interaction;
mod limits;
mod listener;
mod mentions;
mod needs;
mod permissions;
mod rest;
mod salvage;
mod sender;
mod serve;
mod session;
mod shards;
mod transport;
mod uplink;

use std::sync::Arc;

use quick_cache::sync::Cache;
use serenity::all::InteractionId;

use crate::{
    club::Club,
    common::{ChannelId, Editable, MessageId, UserId},
    scheduler::Scheduler,
    ui::reply::Latest,
};

pub use gateway::{connect, look_up};

pub use self::{application::Application, rest::Rest, transport::Transport};

/// Everything that answering needs.
struct Bot {
    club: Arc<Club>,
    scheduler: Arc<Scheduler>,
    transport: Arc<Transport>,
    gate: gate::Gate,
    /// The link that adds the bot to a server.
    invitation: String,
    /// Recent interactions, since a resumed gateway may send one again.
    heard: Cache<InteractionId, ()>,
    /// The private messages that the next of their kind replaces.
    latest: Cache<(UserId, Latest), MessageId>,
    /// The latest message that tried each DM.
    greetings: Cache<ChannelId, Editable>,
}
