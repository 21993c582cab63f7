//! Everything that the stand-in knows, and that a test can set or look at.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::Arc,
    time::Instant,
};

use azigo::bot::Activity;
use serde_json::Value;

use super::{Fault, Route, calls::Call, gateway, traffic};
use crate::support::{Message, Person, Room};

#[derive(Default)]
pub struct State {
    pub messages: BTreeMap<u64, Message>,
    /// Each that notified anyone, as it was posted but without its files.
    pub notifying: Vec<Message>,
    pub commands: Vec<Value>,
    /// Files that people have attached to commands.
    pub uploads: HashMap<u64, Vec<u8>>,
    pub registrations: usize,
    pub refuse_commands: bool,
    /// With Activities on, there is a command that no list of commands may leave out.
    pub has_entry_point: bool,
    /// As the developer portal has it.
    pub application: Value,
    /// The servers that have added the bot.
    pub servers: HashSet<u64>,
    /// Threads in which nothing can be edited until something is posted.
    pub archived: HashSet<u64>,
    /// People whose public answers Discord makes private, as slow mode can.
    pub muted: HashSet<u64>,
    /// People who take no direct messages from the bot.
    pub closed_dms: HashSet<u64>,
    /// People who get none either, because they have no server in common with it.
    pub no_common_server: HashSet<u64>,
    pub uploads_are_limited: bool,
    pub traffic: traffic::Traffic,
    /// Answer every identify with op 9.
    pub cannot_start_sessions: bool,
    pub identified_at: Option<Instant>,
    /// Everything that Discord would have refused as the bot's mistake.
    pub violations: Vec<String>,
    /// Each account's name, and whether it is a bot.
    pub accounts: HashMap<u64, (String, bool)>,
    /// Every channel that has been used.
    pub rooms: HashMap<u64, Room>,
    /// Channels where the bot's own token gets this status and error code.
    pub shut: HashMap<u64, (u16, u32)>,
    /// Messages that the bot was refused leave to edit, delete or learn of, and that have not changed since.
    pub barred: HashSet<u64>,
    /// With its own token.
    pub posted_by_bot: Vec<u64>,
    /// By the bot.
    pub deleted: HashSet<u64>,
    /// Each is used up by the next request on its route.
    pub faults: Vec<(Route, Fault)>,
    /// Each meets every request on its route to its channel, for as long as it is here.
    pub lasting_faults: HashMap<(Route, u64), Fault>,
    /// How many interactions in a hundred cannot be answered, however often the bot tries.
    pub failing_percent: u8,
    /// Those that this has happened to.
    pub failed: HashSet<u64>,
    /// How many requests in a hundred fail, half of them after they have taken effect.
    pub flaky_percent: u8,
    /// These routes answer 503.
    pub outages: Vec<Route>,
    pub requests: HashMap<Route, usize>,
    /// How often the bot has asked whether the API is up.
    pub probes: usize,
    pub shards: u32,
    pub identifies_left: u64,
    pub resumes: usize,
    /// The codes with which the bot has closed its connections.
    pub goodbyes: Vec<u16>,
    /// Answer an identify by closing with this code.
    pub refuse_identify: Option<u16>,
    /// Refuse new gateway connections.
    pub offline: bool,
    /// How many have been refused.
    pub turned_away: usize,
    /// Lose everything that is sent to the bot, and close nothing.
    pub gateway_is_silent: bool,
    /// Never answer the next gateway connection.
    pub stall_next: bool,
    /// Told of every version of every message, if set.
    pub observer: Option<std::sync::mpsc::Sender<Message>>,
    /// The work of the bot, if it is the only one and runs in this process.
    pub activity: Option<Activity>,
    /// Has a clone for each request that a fault is keeping.
    pub(super) held_up: Arc<()>,
    pub(super) sessions: HashMap<u32, gateway::Session>,
    pub(super) calls: HashMap<u64, Call>,
    /// The message that each made, and when.
    pub(super) nonces: HashMap<String, (u64, i64)>,
    pub last_id: u64,
}

impl State {
    pub(super) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Lets a bot identify at once, however lately and often it has.
    pub fn renew_identifies(&mut self) {
        (self.identified_at, self.identifies_left) = (None, 1000);
    }

    /// A message as it is now; or, for a board that has been posted afresh, the new one.
    pub fn now(&self, message: &Message) -> Option<&Message> {
        let is_successor = |it: &&Message| {
            (it.channel, it.only_for, it.game())
                == (message.channel, message.only_for, message.game())
        };
        let successor = || {
            message
                .game()
                .and(self.messages.range(message.id..).map(|(_, it)| it).rfind(is_successor))
        };
        self.messages.get(&message.id).or_else(successor)
    }

    /// Whether a message has "Original message was deleted" above it.
    pub fn replies_to_deleted(&self, message: &Message) -> bool {
        message.replies_to.is_some_and(|original| !self.messages.contains_key(&original))
    }

    /// The messages that notified someone, oldest first.
    pub fn notices_for(&self, person: &Person) -> Vec<Message> {
        self.messages
            .values()
            .filter(|message| message.notified.contains(&person.id))
            .cloned()
            .collect()
    }
}
