//! The gateway: hello, identify, heartbeats, numbered events, and resuming.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State as Shared, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{BOT, Discord, State, TOKEN, layout};
use crate::support::message::text;

/// Events kept for a resume.
const KEPT: usize = 200;

pub struct Session {
    id: u64,
    /// Whether it asked for the `GUILDS` intent.
    follows_servers: bool,
    events: VecDeque<(u64, String)>,
    /// The event that its latest heartbeat named.
    acknowledged: Option<u64>,
    socket: mpsc::UnboundedSender<Signal>,
}

/// Something for the gateway to do to a connection.
#[derive(Clone, Debug)]
pub enum Signal {
    Send(String),
    Close(u16),
    /// A frame that means nothing.
    Ping,
    /// Go without a goodbye.
    Drop,
}

impl Session {
    fn is_acknowledged(&self) -> bool {
        self.acknowledged == self.events.back().map(|event| event.0)
    }

    fn dispatch(&mut self, kind: &str, data: Value) {
        let number = self.events.back().map_or(1, |last| last.0 + 1);
        let event = json!({ "op": 0, "s": number, "t": kind, "d": data }).to_string();
        let _ = self.socket.send(Signal::Send(event.clone()));
        self.events.push_back((number, event));
        self.events.drain(..self.events.len().saturating_sub(KEPT));
    }
}

impl State {
    pub fn dispatch(&mut self, server: Option<u64>, kind: &str, data: Value) {
        let shard = (server.unwrap_or(0) >> 22) % u64::from(self.shards);
        if let Some(session) = self.sessions.get_mut(&(shard as u32)) {
            session.dispatch(kind, data);
        }
    }

    /// Adds the bot to a server, or removes it.
    pub fn set_member(&mut self, server: u64, is_member: bool) {
        if is_member {
            self.add_server(layout::server(server, &[]));
        } else {
            self.servers.remove(&server);
            self.server_event(server, "GUILD_DELETE", json!({ "id": server.to_string() }));
        }
    }

    pub fn server_event(&mut self, server: u64, kind: &str, data: Value) {
        if self.sessions.values().all(|session| session.follows_servers) {
            self.dispatch(Some(server), kind, data);
        }
    }

    pub fn signal(&self, signal: &Signal) {
        for session in self.sessions.values() {
            let _ = session.socket.send(signal.clone());
        }
    }

    /// Sends each shard's latest event again.
    pub fn replay_latest(&self) {
        for session in self.sessions.values() {
            let _ = session.socket.send(Signal::Send(session.events.back().unwrap().1.clone()));
        }
    }

    /// Whether each shard's latest heartbeat named its latest event.
    pub fn heartbeats_are_current(&self) -> bool {
        self.sessions.values().all(Session::is_acknowledged)
    }

    /// Whether every event that can reach the bot has. If not, asks for a heartbeat that will say.
    pub(super) fn has_been_heard(&self) -> bool {
        let ask = |session: &&Session| {
            !session.is_acknowledged()
                && session.socket.send(Signal::Send(r#"{"op":1}"#.into())).is_ok()
        };
        self.gateway_is_silent || self.sessions.values().filter(ask).count() == 0
    }

    fn heartbeat(&mut self, number: Option<u64>, socket: &mpsc::UnboundedSender<Signal>) -> Signal {
        if let Some(session) = self.sessions.values_mut().find(|it| it.socket.same_channel(socket))
        {
            session.acknowledged = number;
            if number > session.events.back().map(|event| event.0) {
                return Signal::Close(4007);
            }
        }
        Signal::Send(json!({ "op": 11 }).to_string())
    }

    fn hear(
        &mut self,
        payload: &Value,
        socket: &mpsc::UnboundedSender<Signal>,
        url: &str,
    ) -> Option<Signal> {
        let data = &payload["d"];
        let send = |value: Value| Some(Signal::Send(value.to_string()));
        match payload["op"].as_u64() {
            Some(2 | 6)
                if data["token"].as_str().map(|token| token.trim_start_matches("Bot "))
                    != Some(TOKEN) =>
            {
                Some(Signal::Close(4004))
            }
            Some(2) => {
                self.violations.extend(
                    (self.identifies_left == 0).then(|| "the day's identifies ran out".into()),
                );
                self.identifies_left = self.identifies_left.saturating_sub(1);
                let wrong_total = (data["shard"][1] != self.shards).then_some(4010);
                if let Some(code) = self.refuse_identify.or(wrong_total) {
                    return Some(Signal::Close(code));
                }
                let too_soon =
                    self.identified_at.is_some_and(|at| at.elapsed() < Duration::from_secs(5));
                self.traffic.overruns += usize::from(too_soon);
                if too_soon || self.cannot_start_sessions {
                    return send(json!({ "op": 9, "d": false }));
                }
                self.identified_at = Some(Instant::now());
                let own = self
                    .servers
                    .iter()
                    .filter(|&server| data["shard"][0] == (server >> 22) % u64::from(self.shards));
                let guilds: Value =
                    own.map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
                let follows_servers =
                    data["intents"].as_u64().is_some_and(|intents| intents & 1 == 1);
                let mut session = Session {
                    follows_servers,
                    id: self.next_id(),
                    events: VecDeque::new(),
                    acknowledged: None,
                    socket: socket.clone(),
                };
                let ready = json!({
                    "v": 10, "guilds": guilds, "session_id": session.id.to_string(), "resume_gateway_url": url, "shard": data["shard"],
                    "user": { "id": BOT.to_string(), "username": "Azigo", "bot": true },
                    "application": { "id": self.application["id"], "flags": 0 },
                });
                session.dispatch("READY", ready);
                self.sessions.insert(data["shard"][0].as_u64()? as u32, session);
                None
            }
            Some(6) => {
                let Some(session) = self
                    .sessions
                    .values_mut()
                    .find(|session| text(&data["session_id"]).parse() == Ok(session.id))
                else {
                    return send(json!({ "op": 9, "d": false }));
                };
                session.socket = socket.clone();
                for (_, missed) in
                    session.events.iter().filter(|event| Some(event.0) > data["seq"].as_u64())
                {
                    let _ = socket.send(Signal::Send(missed.clone()));
                }
                session.dispatch("RESUMED", json!({}));
                self.resumes += 1;
                None
            }
            _ => None,
        }
    }
}

pub async fn upgrade(Shared(discord): Shared<Discord>, request: WebSocketUpgrade) -> Response {
    if std::mem::take(&mut discord.state().stall_next) {
        std::future::pending::<()>().await;
    }
    if discord.change(|state| {
        state.turned_away += usize::from(state.offline);
        state.offline
    }) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    request.on_upgrade(async move |socket| _ = converse(discord, socket).await)
}

async fn converse(discord: Discord, mut socket: WebSocket) -> Option<()> {
    let (sender, mut signals) = mpsc::unbounded_channel();
    let url = format!("ws://{}", discord.address);
    sender
        .send(Signal::Send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }).to_string()))
        .ok()?;
    loop {
        tokio::select! {
            frame = socket.recv() => match frame?.ok()? {
                Frame::Text(text) => {
                    let payload: Value = serde_json::from_str(&text).ok()?;
                    if payload["op"] == 1 {
                        sender.send(discord.state().heartbeat(payload["d"].as_u64(), &sender)).ok()?;
                    } else if let Some(signal) = discord.change(|state| state.hear(&payload, &sender, &url)) {
                        sender.send(signal).ok()?;
                    }
                }
                // Discord need not say goodbye in return.
                Frame::Close(frame) => {
                    discord.change(|state| state.goodbyes.extend(frame.map(|frame| frame.code)));
                    return None;
                }
                _ => {}
            },
            signal = signals.recv() => match signal? {
                _ if discord.state().gateway_is_silent => {}
                Signal::Send(text) => socket.send(Frame::text(text)).await.ok()?,
                Signal::Close(code) => socket.send(Frame::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok()?,
                Signal::Ping => socket.send(Frame::Ping(Default::default())).await.ok()?,
                Signal::Drop => return None,
            },
        }
    }
}
