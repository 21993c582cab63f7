//! Discord's gateway and REST API on loopback, as strict as the real ones.

mod calls;
mod edits;
mod endpoints;
mod faults;
mod gateway;
pub mod layout;
mod limits;
mod rest;
mod schemas;
mod state;
mod traffic;
mod waiting;

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError, atomic::AtomicI64},
};

use axum::{Router, extract::DefaultBodyLimit, routing::get, serve::ListenerExt};
pub use faults::Fault;
pub use gateway::Signal;
pub use limits::check_message;
pub use rest::Route;
use serde_json::json;
pub use state::State;
use tokio::sync::watch;

use super::Message;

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

    /// A message as it is now.
    pub fn latest(&self, message: &Message) -> Message {
        self.state().now(message).expect("the message is gone").clone()
    }
}
