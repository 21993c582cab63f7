//! One shard's session on the gateway, run by serenity and watched from outside.
//!
//! serenity calls a shard connected while its line is dead, never gives up a resume, and after
//! some closes polls the ended stream without yielding. So its runner gets a thread of its own,
//! and is believed only when Discord acknowledges a heartbeat.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use serde_json::json;
use serenity::{
    all::{
        ConnectionStage, GatewayIntents, Http, ShardId, ShardInfo, ShardManager,
        ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo, ShardRunnerMessage,
        ShardRunnerOptions,
    },
    gateway::Shard,
};
use tokio::{
    runtime,
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{Bot, listener::Listener};

/// To hear when a server adds or removes the bot. It is not privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// How long an acknowledgement may take. serenity sends the heartbeat within half a second.
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const LONGEST_SILENCE: Duration = Duration::from_secs(20);

/// The way to ask whether a session is alive.
pub struct Probe {
    shard: ShardId,
    /// Where the runner reports its stage and its latency.
    manager: Arc<ShardManager>,
    messenger: ShardMessenger,
    sequence: Arc<AtomicU64>,
    answered_at: Mutex<Instant>,
}

pub struct Session {
    pub probe: Arc<Probe>,
    runner: JoinHandle<Option<serenity::Result<()>>>,
    _stops_runner: DropGuard,
}

/// How a session ended.
pub enum Parting {
    /// Discord will not have this token or these intents.
    Fatal(serenity::Error),
    /// Discord closed it with a code that serenity ignores.
    Closed,
    /// Discord asked for a new one, or it could not be resumed, or it went silent.
    Lost,
}

impl Session {
    /// Connects. The identify follows by itself.
    pub(super) async fn open(
        url: &str,
        shard: ShardInfo,
        http: &Arc<Http>,
        bot: Arc<Bot>,
    ) -> anyhow::Result<Session> {
        let connecting =
            Shard::new(Arc::new(url.to_owned().into()), http.token(), shard, INTENTS, None);
        let connected = timeout(LONGEST_SILENCE, connecting).await??;
        let manager = idle_manager(http, shard.id)?;
        let sequence = Arc::<AtomicU64>::default();
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![Arc::new(Listener { bot, sequence: sequence.clone() })],
            manager: manager.clone(),
            shard: connected,
            http: http.clone(),
        });
        let (messenger, stage) = (ShardMessenger::new(&runner), ConnectionStage::Handshake);
        let report = ShardRunnerInfo { latency: None, runner_tx: messenger.clone(), stage };
        manager.runners.lock().await.insert(shard.id, report);

        let stop = CancellationToken::new();
        let _stops_runner = stop.clone().drop_guard();
        let runner = tokio::task::spawn_blocking(move || {
            runtime::Handle::current().block_on(async {
                tokio::select! { biased; () = stop.cancelled() => None, ended = runner.run() => Some(ended) }
            })
        });
        let probe = Probe {
            shard: shard.id,
            manager,
            messenger,
            sequence,
            answered_at: Instant::now().into(),
        };
        Ok(Session { probe: Arc::new(probe), runner, _stops_runner })
    }

    /// Waits for Discord to let the shard in.
    pub async fn ready(&mut self) -> Result<(), Parting> {
        let probe = self.probe.clone();
        let let_in = async { while !probe.is_answered().await {} };
        tokio::select! {
            let_in = timeout(LONGEST_SILENCE, let_in) => let_in.map_err(|_| Parting::Lost),
            parting = self.runner_ends() => Err(parting),
        }
    }

    pub async fn ends(&mut self) -> Parting {
        let probe = self.probe.clone();
        let silence = async {
            // While the scheduler's probes are answered, this needs none of its own.
            while probe.silence() < LONGEST_SILENCE / 3
                || probe.is_answered().await
                || probe.silence() < LONGEST_SILENCE
            {
                sleep(Duration::from_secs(1)).await;
            }
        };
        tokio::select! { () = silence => Parting::Lost, parting = self.runner_ends() => parting }
    }

    /// Says goodbye, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        // serenity's own shutdown waits for a goodbye in return, and warns if none comes. The
        // heartbeat cannot follow the close, which ends the runner.
        self.probe.messenger.send_to_shard(ShardRunnerMessage::Close(1000, None));
        self.probe.send_heartbeat();
        let _ = timeout(Duration::from_secs(1), &mut self.runner).await;
    }

    async fn runner_ends(&mut self) -> Parting {
        match (&mut self.runner).await {
            Ok(Some(Err(error))) => Parting::Fatal(error),
            // A runner that wants a new session takes its report away.
            _ if self.probe.manager.has(self.probe.shard).await => Parting::Closed,
            _ => Parting::Lost,
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if !self.runner.is_finished() {
            self.probe.send_heartbeat();
        }
    }
}

impl Probe {
    /// Whether the shard has been let in, and Discord acknowledges a heartbeat sent now.
    pub async fn is_answered(&self) -> bool {
        let reports = &self.manager.runners;
        if let Some(report) = reports.lock().await.get_mut(&self.shard) {
            report.latency = None;
        }
        self.send_heartbeat();
        let is_answer = |report: &ShardRunnerInfo| {
            report.stage == ConnectionStage::Connected && report.latency.is_some()
        };
        let answer = async {
            while !reports.lock().await.get(&self.shard).is_some_and(is_answer) {
                sleep(Duration::from_millis(20)).await;
            }
            *self.answered_at.lock() = Instant::now();
        };
        timeout(ANSWER_WITHIN, answer).await.is_ok()
    }

    fn silence(&self) -> Duration {
        self.answered_at.lock().elapsed()
    }

    /// A runner that cannot send this ends, which is also the one way out of its busy loop.
    fn send_heartbeat(&self) {
        let latest = Some(self.sequence.load(Relaxed)).filter(|&number| number > 0);
        self.messenger.websocket_message(json!({ "op": 1, "d": latest }).to_string().into());
    }
}

/// A runner must have a manager, which would start sessions by its own rules. Made in a runtime
/// that never runs, it starts none.
fn idle_manager(http: &Arc<Http>, shard: ShardId) -> std::io::Result<Arc<ShardManager>> {
    let never_run = runtime::Builder::new_current_thread().build()?;
    let inside = never_run.enter();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 0,
        ws_url: Arc::default(),
        http: http.clone(),
        intents: INTENTS,
        presence: None,
    });
    drop(inside);
    never_run.shutdown_background();
    // A runner that gives up would otherwise wait five seconds to hear this of itself.
    manager.shutdown_finished(shard);
    Ok(manager)
}
