//! The routes by which a body can go: an interaction's token, or the bot's own.

use std::{
    num::NonZero,
    sync::OnceLock,
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::{
    all::{self as api, ApplicationId, InteractionId},
    http::{LightMethod, Request, Route},
};
use tokio::sync::Semaphore;

use super::{
    body::{Body, Callback, EPHEMERAL},
    failure::Failure,
    limits::Way,
    mentions::{Registered, clickable},
    rest::{Effort, Rest, parse},
    uplink::Uplink,
};
use crate::{
    common::{ChannelId, MessageId, UserId},
    machine::cores,
    ui::view::View,
};

/// An outbox entry that must wait longer than this for a rate limit makes way for others meanwhile.
const OUTBOX_PATIENCE: Duration = Duration::from_secs(1);
/// A first answer's upload must be over by then, to leave time for deferring instead.
const UPLOADED_BY: Duration = Duration::from_millis(1800);
const ALREADY_ANSWERED: u32 = 40060;
const HAS_A_THREAD: u32 = 160_004;
/// Missing permissions, and uploads that are limited in the server.
const NO_FILES: [u32; 2] = [50013, 400_001];

/// An interaction that can be answered. It has no `Debug`, because of the token.
#[derive(Clone)]
pub struct Call {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub heard_at: Instant,
    /// The message that it edits, if not its first answer's.
    pub follow_up: Option<MessageId>,
}

/// What Discord says of a message that it has taken.
#[derive(Clone, Copy)]
pub struct Landed {
    pub message: MessageId,
    /// Discord may make a public message private.
    pub private: bool,
}

pub struct Sender {
    pub rest: Rest,
    /// Pictures being drawn at once.
    drawing: Semaphore,
    pub uplink: Uplink,
    commands: OnceLock<Vec<Registered>>,
}

impl Call {
    pub fn new(id: InteractionId, application: ApplicationId, token: String) -> Call {
        Call { id, application, token, heard_at: Instant::now(), follow_up: None }
    }

    fn original(&self) -> Route<'_> {
        let (application_id, token) = (self.application, &self.token);
        match self.follow_up.map(|message| snowflake(message.0)) {
            Some(message_id) => Route::WebhookFollowupMessage { application_id, token, message_id },
            None => Route::WebhookOriginalInteractionResponse { application_id, token },
        }
    }
}

impl Sender {
    pub fn new(rest: Rest) -> Sender {
        Sender {
            rest,
            drawing: Semaphore::new(cores()),
            uplink: Uplink::default(),
            commands: OnceLock::new(),
        }
    }

    pub async fn render(&self, mut view: View) -> Body {
        for text in view.texts() {
            *text = clickable(text, self.commands.get().map_or(&[], Vec::as_slice));
        }
        Body::of(view, &self.drawing).await
    }

    /// The first answer. If its file would be too slow, or proves to be, this defers and edits.
    pub async fn answer(
        &self,
        call: &Call,
        kind: Callback,
        body: Body,
        private: bool,
    ) -> Result<Option<Landed>, Failure> {
        let shown = |body: Body| if private { body.private() } else { body };
        let (bytes, time_left) =
            (body.file_size(), UPLOADED_BY.saturating_sub(call.heard_at.elapsed()));
        if bytes == 0 {
            return self.respond(call, kind, shown(body)).await;
        }
        if self.uplink.can_carry(bytes, time_left * 2 / 3)
            && let Ok(sent) =
                tokio::time::timeout(time_left, self.respond(call, kind, shown(body.clone()))).await
        {
            return sent;
        }
        let deferral = if kind == Callback::Update {
            Callback::DeferredUpdate
        } else {
            Callback::DeferredMessage
        };
        self.respond(call, deferral, shown(Body::json(Value::Null))).await?;
        self.edit_original(call, body).await.map(Some)
    }

    /// The first answer, as it is. A second cannot post twice, so it is safe to retry while there is time.
    /// Discord says how a new message landed, unless that was in answer to an earlier try.
    pub async fn respond(
        &self,
        call: &Call,
        kind: Callback,
        mut body: Body,
    ) -> Result<Option<Landed>, Failure> {
        #[derive(Deserialize)]
        struct Response {
            interaction: Outcome,
        }
        #[derive(Deserialize)]
        struct Outcome {
            response_message_id: api::MessageId,
            response_message_ephemeral: Option<bool>,
        }
        body.callback = Some(kind);
        let route = Route::InteractionResponse { interaction_id: call.id, token: &call.token };
        let until = call.heard_at + Duration::from_secs(3);
        let effort = Effort {
            until,
            each_try: Duration::from_millis(1500),
            ..Effort::patient(Way::Callback)
        };
        let response = match self.send(route, LightMethod::Post, body, effort).await {
            Err(failure) if failure.code() == Some(ALREADY_ANSWERED) => return Ok(None),
            sent => sent?,
        };
        Ok(parse(&response).ok().map(|Response { interaction }| Landed {
            message: MessageId(interaction.response_message_id.into()),
            private: interaction.response_message_ephemeral == Some(true),
        }))
    }

    pub async fn edit_original(&self, call: &Call, body: Body) -> Result<Landed, Failure> {
        landed(
            &self
                .send(
                    call.original(),
                    LightMethod::Patch,
                    body,
                    Effort::patient(Way::Original(call.id)),
                )
                .await?,
        )
    }

    /// The message that the first answer posted.
    pub async fn original(&self, call: &Call) -> Result<Landed, Failure> {
        let request = Request::new(call.original(), LightMethod::Get);
        landed(&self.rest.send(request, Effort::patient(Way::Original(call.id))).await?)
    }

    pub async fn delete_original(&self, call: &Call) -> Result<(), Failure> {
        let request = Request::new(call.original(), LightMethod::Delete);
        self.rest.send(request, Effort::patient(Way::Original(call.id))).await.map(drop)
    }

    /// A further message. Nothing stops this posting twice, so it is never sent again blindly.
    pub async fn follow_up(&self, call: &Call, body: Body) -> Result<Landed, Failure> {
        let route =
            Route::WebhookFollowupMessages { application_id: call.application, token: &call.token };
        landed(
            &self
                .send(route, LightMethod::Post, body, Effort::patient(Way::FollowUp(call.id)))
                .await?,
        )
    }

    /// Posts in a channel as the bot. The nonce makes Discord drop a retry that had landed, so
    /// this also returns the message as Discord holds it.
    pub async fn post(
        &self,
        channel: ChannelId,
        nonce: i64,
        mut body: Body,
    ) -> Result<(MessageId, Value), Failure> {
        (body.json["nonce"], body.json["enforce_nonce"]) = (nonce.to_string().into(), true.into());
        let route = Route::ChannelMessages { channel_id: snowflake(channel.0) };
        let answer =
            self.send(route, LightMethod::Post, body, for_the_outbox(Way::Post(channel))).await?;
        Ok((landed(&answer)?.message, parse(&answer)?))
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        message: MessageId,
        body: Body,
    ) -> Result<(), Failure> {
        let effort = for_the_outbox(Way::Edit(channel));
        self.send(route_to(channel, message), LightMethod::Patch, body, effort).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, message: MessageId) -> Result<(), Failure> {
        let request = Request::new(route_to(channel, message), LightMethod::Delete);
        self.rest.send(request, for_the_outbox(Way::Delete(channel))).await.map(drop)
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Failure> {
        #[derive(Deserialize)]
        struct Opened {
            id: api::ChannelId,
        }
        let body = Body::json(json!({ "recipient_id": user.to_string() }));
        let sent = self.send(
            Route::UserMeDmChannels,
            LightMethod::Post,
            body,
            Effort::patient(Way::OpenDm),
        );
        parse(&sent.await?).map(|Opened { id }| ChannelId(id.into()))
    }

    /// A message can have only one thread, so this is safe to repeat.
    pub async fn start_thread(
        &self,
        channel: ChannelId,
        message: MessageId,
        name: &str,
    ) -> Result<(), Failure> {
        let route = Route::ChannelMessageThreads {
            channel_id: snowflake(channel.0),
            message_id: snowflake(message.0),
        };
        let body = Body::json(json!({ "name": name, "auto_archive_duration": 10_080 }));
        match self.send(route, LightMethod::Post, body, for_the_outbox(Way::Thread(channel))).await
        {
            Err(failure) if failure.code() == Some(HAS_A_THREAD) => Ok(()),
            sent => sent.map(drop),
        }
    }

    pub async fn register(
        &self,
        application_id: ApplicationId,
        commands: Value,
    ) -> Result<(), Failure> {
        let (route, body) = (Route::Commands { application_id }, Body::json(commands));
        let registered = parse(
            &self.send(route, LightMethod::Put, body, Effort::patient(Way::Commands)).await?,
        )?;
        self.commands.get_or_init(|| registered);
        Ok(())
    }

    /// Sends a body, and sends it again as text if its file is what Discord minds.
    async fn send(
        &self,
        route: Route<'_>,
        method: LightMethod,
        body: Body,
        effort: Effort,
    ) -> Result<Vec<u8>, Failure> {
        let bytes = body.file_size();
        let upload = async {
            let more = self.uplink.allowance(bytes);
            let effort = Effort { each_try: effort.each_try + more, ..effort };
            self.rest.send(body.request(route, method), effort).await
        };
        let sent = self.uplink.carry(bytes, upload).await;
        let code = sent.as_ref().err().and_then(Failure::code);
        match code.filter(|code| NO_FILES.contains(code)).and_then(|_| body.without_file()) {
            Some(text) => self.rest.send(text.request(route, method), effort).await,
            None => sent,
        }
    }
}

fn for_the_outbox(way: Way) -> Effort {
    Effort { patience: OUTBOX_PATIENCE, ..Effort::patient(way) }
}

fn route_to(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: snowflake(channel.0), message_id: snowflake(message.0) }
}

fn landed(body: &[u8]) -> Result<Landed, Failure> {
    #[derive(Deserialize)]
    struct Posted {
        id: api::MessageId,
        flags: Option<u64>,
    }
    let Posted { id, flags } = parse(body)?;
    Ok(Landed { message: MessageId(id.into()), private: flags.unwrap_or(0) & EPHEMERAL != 0 })
}

/// serenity panics on an id of zero, which Discord never issues.
fn snowflake<T: From<NonZero<u64>>>(id: i64) -> T {
    NonZero::new(id as u64).unwrap_or(NonZero::<u64>::MIN).into()
}
