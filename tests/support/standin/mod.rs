//! Discord's gateway and REST API on loopback, as strict as the real ones.

mod edits;
mod endpoints;
mod faults;
mod gateway;
pub mod layout;
mod limits;
mod rest;
mod schemas;
mod traffic;

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    net::SocketAddr,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
use azigo::bot::Activity;
pub use faults::Fault;
pub use gateway::Signal;
pub use limits::check_message;
pub use rest::Route;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::{Answer, Message, Person, Room};

pub const TOKEN: &str = "stand-in.bot.token";
/// The id of the application, and of its account.
pub const BOT: u64 = 42;
/// Every interaction's token starts with this.
pub const INTERACTION_TOKEN: &str = "interaction-token-";
/// 09:00 UTC on 10 March 2027.
pub const START: i64 = 1_804_669_200;

#[derive(Clone)]
pub struct Discord {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
    changed: watch::Sender<()>,
    /// Held while a packet crosses the bot's uplink, with when the latest one is through.
    line: Arc<tokio::sync::Mutex<Option<tokio::time::Instant>>>,
    /// Unix time. Interaction tokens expire by it, and a bot in this process can share it.
    pub clock: Arc<AtomicI64>,
}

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
    identified_at: Option<Instant>,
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
    held_up: Arc<()>,
    sessions: HashMap<u32, gateway::Session>,
    calls: HashMap<u64, Call>,
    /// The message that each made, and when.
    nonces: HashMap<String, (u64, i64)>,
    pub last_id: u64,
}

/// An interaction, and how far its answer has come.
struct Call {
    kind: u64,
    user: u64,
    channel: u64,
    /// The message that was pressed.
    source: Option<u64>,
    /// Whether every answer is private, whatever the bot asks.
    hidden: bool,
    /// Whether the app is there only by the person's own install.
    is_guest: bool,
    made: Instant,
    made_at: i64,
    callback: Option<u64>,
    original: Option<u64>,
    follow_ups: Vec<u64>,
    answer: watch::Sender<Option<Answer>>,
}

impl State {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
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

impl Discord {
    pub async fn start() -> Discord {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let application = json!({ "id": BOT.to_string(), "name": "Azigo", "bot_require_code_grant": false,
            "interactions_endpoint_url": null, "integration_types_config": { "0": {}, "1": {} } });
        let state = State {
            application,
            shards: 1,
            identifies_left: 1000,
            last_id: 1 << 40,
            ..State::default()
        };
        let discord = Discord {
            address: listener.local_addr().unwrap(),
            state: Arc::new(Mutex::new(state)),
            changed: watch::Sender::new(()),
            line: Arc::default(),
            clock: Arc::new(AtomicI64::new(START)),
        };
        tokio::task::spawn_blocking(schemas::load).await.unwrap();
        let routes = Router::new()
            .route("/", get(gateway::upgrade))
            .route("/attachments/{id}", get(rest::attachment))
            .fallback(rest::serve);
        let routes = routes.layer(DefaultBodyLimit::disable()).with_state(discord.clone());
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap());
        tokio::spawn(axum::serve(listener, routes).into_future());
        discord
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state, and wakes whoever is waiting on it.
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let outcome = change(&mut self.state());
        self.changed.send_replace(());
        outcome
    }

    /// Takes a person's file, and returns what to give as the option.
    pub fn upload(&self, bytes: impl Into<Vec<u8>>) -> u64 {
        let mut state = self.state();
        let id = state.next_id();
        state.uploads.insert(id, bytes.into());
        id
    }

    pub fn fail(&self, route: Route, fault: Fault) {
        self.state().faults.push((route, fault));
    }

    /// Puts a fault in the way of every request on a route to one channel, until `recover`.
    pub fn keep_failing(&self, route: Route, room: Room, fault: Fault) {
        self.state().lasting_faults.insert((route, room.channel), fault);
    }

    /// Takes away every fault, lasting or not yet met.
    pub fn recover(&self) {
        self.change(|state| (state.faults.clear(), state.lasting_faults.clear()));
    }

    /// Begins or ends an outage of the whole API. The gateway stays up.
    pub fn api_is_down(&self, down: bool) {
        self.state().outages =
            if down { strum::VariantArray::VARIANTS.to_vec() } else { Vec::new() };
    }

    /// Waits until a request has run into every fault that was laid.
    pub async fn faults_met(&self) {
        self.until("every fault is met", |state| state.faults.is_empty().then_some(())).await;
    }

    /// A message as it is now.
    pub fn latest(&self, message: &Message) -> Message {
        self.state().now(message).expect("the message is gone").clone()
    }

    pub async fn until<T>(&self, what: &str, look: impl Fn(&State) -> Option<T>) -> T {
        let mut changes = self.changed.subscribe();
        let watching = async {
            loop {
                if let Some(found) = look(&self.state()) {
                    return found;
                }
                changes.changed().await.unwrap();
            }
        };
        let found = tokio::time::timeout(Duration::from_secs(60), watching).await;
        found.unwrap_or_else(|_| {
            let state = self.state();
            panic!(
                "waited in vain until {what}\n{:?}\n{:#?}",
                state.violations,
                state.messages.values().rev().take(3).collect::<Vec<_>>()
            )
        })
    }

    /// A message, once it says these words.
    pub async fn once(&self, message: &Message, words: &str) -> Message {
        self.until(words, |state| {
            state.now(message).filter(|now| now.content.contains(words)).cloned()
        })
        .await
    }

    /// Waits until a message has been deleted.
    pub async fn goes(&self, message: &Message) {
        let is_gone = |state: &State| (!state.messages.contains_key(&message.id)).then_some(());
        self.until("the message goes", is_gone).await;
    }

    /// The newest message that says these words, once there is one.
    pub async fn find(&self, words: &str) -> Message {
        self.until(words, |state| {
            state.messages.values().rfind(|message| message.content.contains(words)).cloned()
        })
        .await
    }

    /// Waits until the bot has heard every event and has nothing left to do. Where that cannot be
    /// known, or a fault is holding up its request, a lull in its requests has to serve.
    pub async fn quiet(&self) {
        let began = Instant::now();
        loop {
            let (activity, has_heard) = {
                let state = self.state();
                let is_held_up = Arc::strong_count(&state.held_up) > 1;
                (state.activity.clone().filter(|_| !is_held_up), state.has_been_heard())
            };
            let Some(activity) = activity else { break };
            if has_heard && !activity.is_busy().await {
                return;
            }
            assert!(began.elapsed() < Duration::from_secs(60), "the bot never came to rest");
            // serenity sends nothing of its own until a frame comes, or half a second has passed.
            self.state().signal(&Signal::Ping);
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        let mut changes = self.changed.subscribe();
        while tokio::time::timeout(Duration::from_millis(100), changes.changed()).await.is_ok() {}
    }

    /// Sends an interaction to the bot, and waits for what the person would see.
    pub(super) async fn interact(
        &self,
        person: &Person,
        mut event: Value,
        source: Option<u64>,
    ) -> Answer {
        let (answer, mut answered) = watch::channel(None);
        let (room, kind) = (person.room, event["type"].as_u64().unwrap());
        let id = {
            let mut state = self.state();
            let id = state.next_id();
            (event["id"], event["token"]) =
                (id.to_string().into(), format!("{INTERACTION_TOKEN}{id}").into());
            if let Some(server) =
                room.server.filter(|it| room.has_bot && !state.servers.contains(it))
            {
                state.set_member(server, true);
            }
            let hidden = state.muted.contains(&person.id)
                || room.server.is_some()
                    && !(room.has_bot || room.has_commands)
                    && person.permissions & super::room::EXTERNAL_APPS == 0;
            let (made, made_at) = (Instant::now(), self.clock.load(SeqCst));
            let call = Call {
                kind,
                user: person.id,
                channel: room.channel,
                source,
                hidden,
                is_guest: !(room.has_bot || room.has_commands),
                made,
                made_at,
                callback: None,
                original: None,
                follow_ups: Vec::new(),
                answer,
            };
            state.calls.insert(id, call);
            state.rooms.insert(room.channel, room);
            state.dispatch(room.server, "INTERACTION_CREATE", event);
            id
        };
        let mut within = async |wait| tokio::time::timeout(wait, answered.changed()).await.is_ok();
        let in_time = within(Duration::from_millis(3050)).await;
        let callback = self.state().calls[&id].callback;
        if !in_time && callback.is_some() {
            within(Duration::from_secs(90)).await;
        }
        if kind == 2 && callback == Some(5) {
            // A deferred command may go on to post its real answer.
            within(Duration::from_millis(500)).await;
        }
        // Taken, because a long run would otherwise keep every picture.
        let mut taken = Answer::Nothing;
        self.state().calls[&id].answer.send_modify(|answer| {
            answer.iter_mut().for_each(|answer| std::mem::swap(answer, &mut taken))
        });
        taken
    }
}
