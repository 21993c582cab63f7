//! One interaction from start to finish: handle it, defer if that is slow, answer, follow up.

use std::{sync::Arc, time::Duration};

use serde_json::{Value, json};
use serenity::all::Interaction;

use super::{
    Bot, best_effort, interaction,
    rest::Failure,
    sender::{Body, Call, Callback},
    survived,
};
use crate::{
    club::{Change, Trouble},
    model::{MessageId, Post, Refusal},
    screens::{
        self,
        reply::{Answer, Reply, Then},
        request::{Input, Request},
        view::View,
    },
    words::{self, Voice},
};

/// Discord waits three seconds, and the answer has to travel.
const DEFER_AFTER: Duration = Duration::from_millis(1500);
/// Work that is often slow shows "thinking…" sooner.
const THINK_AFTER: Duration = Duration::from_millis(400);

/// An answer that is drawn, and whose turn to go out has come.
struct Ready {
    kind: Callback,
    private: bool,
    body: Body,
    board: Option<Box<Change>>,
    then: Vec<Then>,
}

impl Bot {
    pub(super) async fn serve(self: Arc<Self>, interaction: Interaction) {
        let Some((call, request)) = interaction::read(interaction) else { return };
        let Err(first_time) = self.heard.get_value_or_guard_async(&call.id).await else { return };
        let _ = first_time.insert(());
        metrics::counter!("azigo_interactions_total").increment(1);

        let request = Arc::new(request);
        let room = self.capacity.try_acquire();
        let (ready, deferred) = self.prepare_in_time(&call, &request, room.is_ok()).await;
        let Ready { kind, private, body, board, then } = ready;
        let body = if private && deferred != Some(Callback::DeferredMessage) {
            body.private()
        } else {
            body
        };
        let spare = board.is_some().then(|| body.clone());
        let sent = best_effort("answer", self.deliver(&call, deferred, kind, private, body).await);
        metrics::histogram!("azigo_answer_seconds").record(call.heard_at.elapsed());
        if room.is_err() || sent.is_none() {
            self.interrupted();
        }
        drop(room);

        if let Some(((change, body), message)) = board.zip(spare).zip(request.message) {
            if sent.is_some() {
                self.sender.remember(message, &call);
            } else {
                // The move is stored, so show it if the bot's own token can.
                let pressed = Post { venue: request.visit.venue, message };
                best_effort("redraw a board", self.sender.edit(pressed, body).await);
            }
            self.follow(*change).await;
        }
        for step in then {
            self.carry_out(step, &call, &request, sent).await;
        }
    }

    /// Prepares the answer, deferring if it is not ready in time. A panic costs only this answer.
    async fn prepare_in_time(
        self: &Arc<Self>,
        call: &Call,
        request: &Arc<Request>,
        has_room: bool,
    ) -> (Ready, Option<Callback>) {
        let (bot, own) = (self.clone(), request.clone());
        let mut work = tokio::spawn(async move {
            let answer = if has_room { bot.handle(&own).await } else { Err(Refusal::Busy.into()) };
            bot.prepare(
                answer
                    .unwrap_or_else(|trouble| excuse(&own, &explain(&bot.screens.voice, &trouble))),
                &own,
            )
            .await
        });
        let (patience, deferral) = match &request.input {
            Input::Typing(_) => (Duration::MAX, Callback::Suggestions),
            Input::Component(id, _) if screens::is_slow(id) => {
                (THINK_AFTER, Callback::DeferredMessage)
            }
            Input::Component(..) if request.message.is_some() => {
                (DEFER_AFTER, Callback::DeferredUpdate)
            }
            _ => (DEFER_AFTER, Callback::DeferredMessage),
        };
        let (done, deferred) = match tokio::time::timeout(patience, &mut work).await {
            Ok(done) => (done, None),
            Err(_) => {
                let body = Body::json(Value::Null);
                let body =
                    if deferral == Callback::DeferredMessage { body.private() } else { body };
                best_effort("defer", self.sender.respond(call, deferral, body).await);
                (work.await, Some(deferral))
            }
        };
        match survived("answering", done) {
            Some(ready) => (ready, deferred),
            None => (
                self.prepare(excuse(request, &self.screens.voice.say("broke")), request).await,
                deferred,
            ),
        }
    }

    async fn handle(self: &Arc<Self>, request: &Request) -> Result<Answer, Trouble> {
        let answer = self.screens.answer(request).await;
        if let Err(Trouble::Database(_)) = answer {
            self.interrupted();
        }
        answer
    }

    async fn prepare(&self, Answer { reply, then }: Answer, request: &Request) -> Ready {
        let (private, mut board) = (matches!(reply, Reply::Private(_)), None);
        let (kind, body) = match reply {
            Reply::New(view) | Reply::Private(view) => {
                (Callback::Message, self.sender.render(view).await)
            }
            Reply::Update(view) => (Callback::Update, self.sender.render(view).await),
            Reply::Board(mut change) => {
                let left_behind = change.table.message > request.message;
                let view = if left_behind {
                    screens::board::signpost(&self.screens.voice, &change.table)
                } else {
                    screens::board::view(&self.screens.voice, &change.table)
                };
                let body = self.sender.render(view).await;
                change.ticket.wait().await;
                board = Some(change);
                (Callback::Update, body)
            }
            Reply::Form(form) => (Callback::Form, Body::json(json!(super::components::form(form)))),
            Reply::Suggestions(choices) => {
                let choice = |(name, value): &(String, String)| json!({ "name": words::clip(name, 100), "value": value });
                (
                    Callback::Suggestions,
                    Body::json(
                        json!({ "choices": choices.iter().take(25).map(choice).collect::<Value>() }),
                    ),
                )
            }
        };
        Ready { kind, private, body, board, then }
    }

    /// Sends an answer by whichever route is still open. Returns the new message's id, if that
    /// route gives one.
    async fn deliver(
        &self,
        call: &Call,
        deferred: Option<Callback>,
        kind: Callback,
        private: bool,
        body: Body,
    ) -> Result<Option<MessageId>, Failure> {
        let sender = &self.sender;
        let note = |id| sender.render(View::new(self.screens.voice.say(id)));
        match (deferred, kind) {
            (None, _) => sender.respond(call, kind, body).await?,
            (Some(_), Callback::Form) => {
                sender.follow_up(call, note("too-slow-for-a-form").await.private()).await?;
            }
            (Some(Callback::DeferredUpdate), Callback::Message) => {
                return sender.follow_up(call, body).await.map(Some);
            }
            (Some(_), Callback::Message) if !private => {
                // The placeholder is private and could notify nobody, so it is filled in first.
                sender.edit_original(call, note("was-slow").await).await?;
                return sender.follow_up(call, body).await.map(Some);
            }
            (Some(_), _) => sender.edit_original(call, body).await?,
        }
        Ok(None)
    }

    async fn carry_out(
        self: &Arc<Self>,
        step: Then,
        call: &Call,
        request: &Request,
        sent: Option<Option<MessageId>>,
    ) {
        let posted = async || match sent? {
            Some(message) => Some(message),
            None => best_effort("find a new message", self.sender.original_id(call).await),
        };
        match step {
            Then::TrackChallenge(id) => {
                if let Some(message) = posted().await {
                    best_effort(
                        "note a challenge's message",
                        self.club.challenge_posted(id, message).await,
                    );
                }
            }
            Then::TrackBoard(id, revision) => {
                let Some(message) = posted().await else { return };
                let post = Post { venue: request.visit.venue, message };
                match best_effort("note a board's message", self.club.board_posted(id, post).await)
                {
                    Some(change) if change.table.revision != revision => self.show(change).await,
                    Some(change) => self.follow(change).await,
                    None => {}
                }
            }
            Then::Show(change) => self.show(*change).await,
            Then::Replace(post, view) => self.replace(post, view).await,
            Then::Whisper(view) => {
                best_effort(
                    "follow up",
                    self.sender.follow_up(call, self.sender.render(view).await.private()).await,
                );
            }
            Then::Announce(view) => {
                best_effort(
                    "follow up",
                    self.sender.follow_up(call, self.sender.render(view).await).await,
                );
            }
        }
    }
}

fn explain(voice: &Voice, trouble: &Trouble) -> String {
    match trouble {
        Trouble::Refused(refusal) => {
            metrics::counter!("azigo_busy_total").increment((*refusal == Refusal::Busy).into());
            voice.refusal(refusal)
        }
        Trouble::Database(error) => {
            metrics::counter!("azigo_database_failures_total").increment(1);
            tracing::error!(%error, "the database failed");
            voice.say("database-failed")
        }
    }
}

fn excuse(request: &Request, text: &str) -> Answer {
    match request.input {
        Input::Typing(_) => Reply::Suggestions(Vec::new()).into(),
        _ => Reply::Private(View::new(text)).into(),
    }
}
