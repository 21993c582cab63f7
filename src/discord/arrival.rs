//! What follows an answer: finding its message, and telling the outbox whether it arrived.

use super::{
    Bot,
    body::Callback,
    sender::{Call, Landed},
};
use crate::{
    common::{Editable, Refusal, Why},
    monitor::best_effort,
    players,
    ui::{
        reply::{Arrival, Latest, Subject},
        request::Request,
        view::View,
    },
};

/// How an answer went.
#[derive(Clone, Copy)]
pub enum Sent {
    AsTheOriginal(Option<Landed>),
    AsAFollowUp(Landed),
}

impl Bot {
    pub async fn follow_through(
        &self,
        call: &Call,
        request: &Request,
        kind: Callback,
        sent: Option<Sent>,
        subject: Box<dyn Subject>,
    ) {
        let arrival = self.arrival(call, request, kind, sent, subject.needs_an_audience()).await;
        if let (Some(&latest), Arrival::Arrived(Some(message))) =
            (subject.of_kind::<Latest>(), arrival)
        {
            let key = (request.caller.user.id, latest);
            let earlier = self.latest.remove(&key);
            self.latest.insert(key, message);
            if let Some((_, message)) = earlier {
                self.transport.delete(Editable { message, channel: None }).await;
            }
        }
        self.scheduler.answered(&request.caller, subject, arrival).await;
        if arrival != Arrival::Hidden {
            return;
        }
        // Nobody else can see it, so it must not be played on.
        let follow_up =
            if let Some(Sent::AsAFollowUp(landed)) = sent { Some(landed.message) } else { None };
        let (call, sender) = (&Call { follow_up, ..call.clone() }, &self.transport.sender);
        let why =
            View::new(Refusal::Hidden.sentence(&players::voice_for(&self.club, &request.caller)));
        let said = sender.edit_original(call, sender.render(why).await).await;
        best_effort("say that a message is hidden", said);
    }

    /// Finds the message that an answer made or changed, and keeps the token that can edit it.
    async fn arrival(
        &self,
        call: &Call,
        request: &Request,
        kind: Callback,
        sent: Option<Sent>,
        needs_an_audience: bool,
    ) -> Arrival {
        let landed = match sent {
            None => return Arrival::Lost,
            Some(Sent::AsAFollowUp(landed)) => {
                self.transport.remember(
                    landed.message,
                    &Call { follow_up: Some(landed.message), ..call.clone() },
                );
                Some(landed)
            }
            Some(Sent::AsTheOriginal(landed)) => {
                let landed = match (kind, landed) {
                    (Callback::Update, _) => {
                        request.message.map(|message| Landed { message, private: false })
                    }
                    (_, None) => best_effort(
                        "find a new message",
                        self.transport.sender.original(call).await,
                    ),
                    (_, landed) => landed,
                };
                landed.inspect(|landed| self.transport.remember(landed.message, call))
            }
        };
        match landed {
            Some(Landed { private: true, .. }) if needs_an_audience => Arrival::Hidden,
            landed => Arrival::Arrived(landed.map(|landed| landed.message)),
        }
    }
}
