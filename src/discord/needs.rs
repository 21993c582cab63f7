//! What a request needs from Discord before its screen can answer, since a screen cannot send.

use super::Bot;
use crate::{
    common::{self, Caller, ChannelId},
    monitor::best_effort,
    outbox::{Address, Delivery},
    ui::{
        options::{OptionValue, Upload},
        request::{Input, Request},
        routing,
        view::View,
    },
};

impl Bot {
    pub async fn with_what_it_needs(&self, mut request: Request) -> Request {
        match &mut request.input {
            Input::Command { values, .. } => {
                for value in values.values_mut() {
                    self.fetch(value).await;
                }
            }
            Input::Component(custom_id, value) if routing::opens_dm(custom_id) => {
                *value = self.open_dm(&request.caller).await.map(|channel| channel.to_string());
            }
            _ => {}
        }
        request
    }

    async fn fetch(&self, value: &mut OptionValue) {
        if let OptionValue::File(Upload::At(url)) = value
            && let Some(bytes) =
                best_effort("fetch a file", self.transport.sender.rest.download(url).await)
        {
            *value = OptionValue::File(Upload::Read(bytes.into()));
        }
    }

    /// The channel opens even for someone who takes no DMs, so only a message tells.
    async fn open_dm(&self, caller: &Caller) -> Option<ChannelId> {
        let channel =
            best_effort("open a DM", self.transport.sender.open_dm(caller.user.id).await)?;
        let hello = View::new(self.screens.voice_for(caller).say("dms-hello"));
        let delivery =
            self.transport.deliver(Address::Post(channel, common::new_id()), hello).await;
        matches!(delivery, Delivery::Arrived(_)).then_some(channel)
    }
}
