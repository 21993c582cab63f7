//! The one place that turns views into requests: pictures, mentions, attachments and routes.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use serde_json::{Value, json};
use serenity::{
    all::{self as api, ApplicationId, CreateAttachment, CreateCommand, InteractionId},
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::sync::{Mutex, Semaphore};

use super::rest::{Effort, Failure, Rest};
use crate::{
    lane::{blocking, cores},
    model::{Access, ChannelId, MessageId, Post, Shards},
    screens::view::{Contents, View},
    words::clip,
};

/// Discord takes an interaction's token for 15 minutes.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
/// Discord allows 50 requests a second with the bot's own token, over all of its processes.
const BOT_REQUEST_GAP: Duration = Duration::from_millis(25);
const ALREADY_ANSWERED: u32 = 40060;
const EPHEMERAL: u64 = 1 << 6;

/// An interaction that can be answered. It has no `Debug`, because of the token.
#[derive(Clone)]
pub struct Call {
    pub id: InteractionId,
    pub application: ApplicationId,
    pub token: String,
    pub heard_at: Instant,
}

impl Call {
    pub fn new(id: InteractionId, application: ApplicationId, token: String) -> Call {
        Call { id, application, token, heard_at: Instant::now() }
    }
}

/// The kinds of first answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Callback {
    Message = 4,
    DeferredMessage = 5,
    DeferredUpdate = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

/// A request's body, with its picture drawn.
#[derive(Clone)]
pub struct Body {
    json: Value,
    file: Option<CreateAttachment>,
}

impl Body {
    pub fn json(json: Value) -> Body {
        Body { json, file: None }
    }

    pub fn private(mut self) -> Body {
        self.json["flags"] = EPHEMERAL.into();
        self
    }

    fn request(self, route: Route, method: LightMethod) -> Request {
        let (request, json) = (Request::new(route, method), self.json.to_string());
        match self.file {
            None => request.body(Some(json.into())),
            Some(file) => {
                let upload = MultipartUpload::Attachments(vec![file]);
                request.multipart(Some(Multipart {
                    upload,
                    fields: Vec::new(),
                    payload_json: Some(json),
                }))
            }
        }
    }
}

pub struct Sender {
    pub rest: Rest,
    /// Pictures being drawn at once.
    easels: Semaphore,
    /// For each message, the latest interaction whose token can edit it.
    editors: DashMap<MessageId, Call>,
    /// The gap between this process's requests with the bot's token, held while it passes.
    bot_requests: Mutex<Duration>,
}

impl Sender {
    pub fn new(rest: Rest, shards: &Shards) -> Sender {
        let bot_requests = Mutex::new(BOT_REQUEST_GAP * shards.total / shards.count());
        Sender { rest, easels: Semaphore::new(cores()), editors: DashMap::new(), bot_requests }
    }

    /// Draws a view's picture, off the async threads. Every body states its attachments, buttons
    /// and mentions, because an edit keeps whichever of them it leaves out.
    pub async fn render(&self, View { text, rows, file, notify }: View) -> Body {
        let file = match file {
            None => None,
            Some(file) => {
                let bytes = match file.contents {
                    Contents::Bytes(bytes) => bytes.to_vec(),
                    Contents::Drawing(draw) => {
                        let _easel = self.easels.acquire().await;
                        blocking(move || draw()).await
                    }
                };
                Some(
                    CreateAttachment::bytes(bytes, file.name)
                        .description(clip(&file.description, 1024)),
                )
            }
        };
        let users: Vec<_> = notify.iter().map(ToString::to_string).collect();
        let json = json!({
            "content": clip(&text, 2000),
            "components": rows.into_iter().map(super::components::row).collect::<Vec<_>>(),
            "attachments": file.as_slice(),
            "allowed_mentions": { "parse": [], "users": users },
        });
        Body { json, file }
    }

    /// The first answer. A second cannot post twice, so it is safe to retry while there is time.
    pub async fn respond(
        &self,
        call: &Call,
        kind: Callback,
        Body { json, file }: Body,
    ) -> Result<(), Failure> {
        let mut first = json!({ "type": kind as u8 });
        if !json.is_null() {
            first["data"] = json;
        }
        let route = Route::InteractionResponse { interaction_id: call.id, token: &call.token };
        let until = call.heard_at + Duration::from_secs(3);
        let effort = Effort { until, each_try: Duration::from_millis(1500), repeatable: true };
        match self
            .rest
            .send(Body { json: first, file }.request(route, LightMethod::Post), effort)
            .await
        {
            Err(Failure::Refused { body, .. }) if body.code == ALREADY_ANSWERED => Ok(()),
            sent => sent.map(drop),
        }
    }

    pub async fn edit_original(&self, call: &Call, body: Body) -> Result<(), Failure> {
        self.rest
            .send(body.request(original(call), LightMethod::Patch), Effort::patient(true))
            .await
            .map(drop)
    }

    /// The id of the message that the first answer posted.
    pub async fn original_id(&self, call: &Call) -> Result<MessageId, Failure> {
        let id = self.message_id(Request::new(original(call), LightMethod::Get), true).await?;
        self.remember(id, call);
        Ok(id)
    }

    /// A further message. Nothing stops this posting twice, so it is never sent again blindly.
    pub async fn follow_up(&self, call: &Call, body: Body) -> Result<MessageId, Failure> {
        let route =
            Route::WebhookFollowupMessages { application_id: call.application, token: &call.token };
        self.message_id(body.request(route, LightMethod::Post), false).await
    }

    /// Posts in a channel as the bot. The nonce makes Discord drop a retry that had landed.
    pub async fn post(&self, channel: ChannelId, view: View) -> Result<(), Failure> {
        let mut body = self.render(view).await;
        body.json["nonce"] = fastrand::u64(..).to_string().into();
        body.json["enforce_nonce"] = true.into();
        self.as_bot(body.request(
            Route::ChannelMessages { channel_id: snowflake(channel.0) },
            LightMethod::Post,
        ))
        .await
    }

    /// Edits a message that nobody has just pressed: by the latest token for it, or else as the bot.
    pub async fn edit(&self, Post { venue, message }: Post, body: Body) -> Result<(), Failure> {
        let editor = self.editors.get(&message).map(|call| call.clone());
        if let Some(call) = editor {
            match self.edit_original(&call, body.clone()).await {
                Ok(()) => return Ok(()),
                Err(_) => self.editors.remove_if(&message, |_, latest| latest.id == call.id),
            };
        }
        if venue.access == Access::Guest {
            return Ok(());
        }
        let route = Route::ChannelMessage {
            channel_id: snowflake(venue.channel.0),
            message_id: snowflake(message.0),
        };
        self.as_bot(body.request(route, LightMethod::Patch)).await
    }

    /// Notes that `call`'s token can edit a message.
    pub fn remember(&self, message: MessageId, call: &Call) {
        self.editors.insert(message, call.clone());
    }

    pub fn forget_old_tokens(&self) {
        self.editors.retain(|_, call| call.heard_at.elapsed() < TOKEN_LIFE);
    }

    pub async fn register(
        &self,
        application_id: ApplicationId,
        commands: &[CreateCommand],
    ) -> Result<(), Failure> {
        self.as_bot(
            Body::json(json!(commands))
                .request(Route::Commands { application_id }, LightMethod::Put),
        )
        .await
    }

    async fn as_bot(&self, request: Request<'_>) -> Result<(), Failure> {
        let gap = self.bot_requests.lock().await;
        tokio::time::sleep(*gap).await;
        drop(gap);
        self.rest.send(request, Effort::patient(true)).await.map(drop)
    }

    async fn message_id(
        &self,
        request: Request<'_>,
        repeatable: bool,
    ) -> Result<MessageId, Failure> {
        #[derive(serde::Deserialize)]
        struct Posted {
            id: api::MessageId,
        }
        let Posted { id } = self.rest.fetch(request, Effort::patient(repeatable)).await?;
        Ok(MessageId(id.into()))
    }
}

fn original(call: &Call) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse {
        application_id: call.application,
        token: &call.token,
    }
}

/// serenity panics on an id of zero, which Discord never issues.
fn snowflake<T: From<NonZero<u64>>>(id: i64) -> T {
    NonZero::new(id as u64).unwrap_or(NonZero::<u64>::MIN).into()
}
