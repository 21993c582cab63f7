//! Waiting for the bot to do something, or to have done everything.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use super::{Discord, Signal, State};
use crate::support::Message;

impl Discord {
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

    /// As `find`, but passes over a notice that only names a board.
    pub async fn find_board(&self, words: &str) -> Message {
        let is_it = |it: &&Message| it.content.contains(words) && !it.attachments.is_empty();
        self.until(words, |state| state.messages.values().rfind(is_it).cloned()).await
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
}
