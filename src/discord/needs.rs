//! What a request needs from Discord before its screen can answer, since a screen cannot send.

use super::{Bot, transport};
use crate::{
    common::{self, Caller, Error, Result},
    monitor::best_effort,
    outbox::{Address, Delivery, Discord},
    players, router,
    ui::{
        handling::Handling,
        options::{OptionValue, Upload},
        reply::Answer,
        request::{DmCheck, Input, NeedsDm, Request},
        view::View,
    },
};

impl Bot {
    pub async fn answer(&self, mut request: Request, handling: Handling) -> Result<Answer> {
        if let Input::Command { values, .. } = &mut request.input {
            for value in values.values_mut() {
                self.fetch(value).await;
            }
        }
        let answer = router::answer(&self.club, &request, handling).await;
        let Some(&NeedsDm(greeting)) = answer.as_ref().err().and_then(Error::why) else {
            return answer;
        };
        request.dm = self.open_dm(&request.caller, greeting).await;
        Box::pin(router::answer(&self.club, &request, handling)).await
    }

    async fn fetch(&self, value: &mut OptionValue) {
        if let OptionValue::File(Upload::At(url)) = value
            && let Some(bytes) =
                best_effort("fetch a file", self.transport.sender.rest.download(url).await)
        {
            *value = OptionValue::File(Upload::Read(bytes.into()));
        }
    }

    /// The channel opens even for someone who takes no DMs, so only a message tells. It takes the
    /// place of the last one.
    async fn open_dm(&self, caller: &Caller, greeting: &str) -> DmCheck {
        let hello = View::new(players::voice_for(&self.club, caller).say(greeting));
        let (channel, delivery) = match self.transport.sender.open_dm(caller.user.id).await {
            Ok(it) => {
                (Some(it), self.transport.deliver(Address::Post(it, common::new_id()), hello).await)
            }
            failed => (None, transport::delivery(failed)),
        };
        let (channel, posted) = match (channel, delivery) {
            (Some(channel), Delivery::Arrived(posted)) => (channel, posted),
            (_, Delivery::Closed) => return DmCheck::Closed,
            _ => return DmCheck::Failed,
        };
        if let Some((_, earlier)) = self.greetings.remove(&channel) {
            self.transport.delete(earlier).await;
        }
        posted.inspect(|&posted| self.greetings.insert(channel, posted));
        DmCheck::Open(channel)
    }
}
