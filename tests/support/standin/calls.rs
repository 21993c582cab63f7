//! Interactions: sending one to the bot, and waiting for its answer.

use std::{
    fs,
    sync::{LazyLock, atomic::Ordering::SeqCst},
    time::{Duration, Instant},
};

use serde_json::Value;
use tokio::sync::watch;

use super::{Discord, INTERACTION_TOKEN};
use crate::support::{Answer, Person, room::EXTERNAL_APPS};

/// An interaction, and how far its answer has come.
pub(super) struct Call {
    pub kind: u64,
    pub user: u64,
    pub channel: u64,
    /// The message that was pressed.
    pub source: Option<u64>,
    /// Whether every answer is private, whatever the bot asks.
    pub hidden: bool,
    /// Whether the app is there only by the person's own install.
    pub is_guest: bool,
    pub made: Instant,
    pub made_at: i64,
    pub callback: Option<u64>,
    pub original: Option<u64>,
    pub follow_ups: Vec<u64>,
    pub answer: watch::Sender<Option<Answer>>,
}

/// Whether this only fills the placeholder of a slow answer, which is public and comes next.
fn is_apology(answer: &Option<Answer>) -> bool {
    static APOLOGIES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales")).unwrap();
        let files = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        let apology = |line: &str| line.strip_prefix("was-slow = ").map(String::from);
        files.map(|file| file.lines().find_map(apology).unwrap()).collect()
    });
    matches!(answer, Some(Answer::Message(message)) if APOLOGIES.contains(&message.content))
}

impl Discord {
    /// Sends an interaction to the bot, and waits for what the person would see.
    pub(in super::super) async fn interact(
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
                    && person.permissions & EXTERNAL_APPS == 0;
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
        let mut within = async |wait, is_wanted: fn(&Option<Answer>) -> bool| {
            tokio::time::timeout(wait, answered.wait_for(is_wanted)).await.is_ok()
        };
        let in_time = within(Duration::from_millis(3050), Option::is_some).await;
        if !in_time && self.state().calls[&id].callback.is_some() {
            within(Duration::from_secs(90), Option::is_some).await;
        }
        within(Duration::from_secs(30), |answer| !is_apology(answer)).await;
        // Taken, because a long run would otherwise keep every picture.
        let mut taken = Answer::Nothing;
        self.state().calls[&id].answer.send_modify(|answer| {
            answer.iter_mut().for_each(|answer| std::mem::swap(answer, &mut taken))
        });
        taken
    }
}
