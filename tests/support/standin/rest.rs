//! The REST routes that a bot needs.

use std::{sync::atomic::Ordering::SeqCst, time::Duration};

use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Path, Request, State as Shared},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT, Discord, Fault, INTERACTION_TOKEN, State, TOKEN, edits::Draft, faults::server_error,
    limits, schemas,
};
use crate::support::{
    Answer, Room,
    message::{items, text},
    room::{ATTACH, VIEW},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Route {
    Gateway,
    GatewayBot,
    Application,
    Commands,
    Callback,
    GetOriginal,
    /// This and the next also serve for a follow-up, by its id.
    EditOriginal,
    DeleteOriginal,
    FollowUp,
    Post,
    Edit,
    Delete,
    Thread,
    OpenDm,
}

/// An HTTP status, Discord's error code, and its message.
pub type Refusal = (u16, u32, String);

pub fn refuse<T>(status: u16, code: u32, message: &str) -> Result<T, Refusal> {
    Err((status, code, message.into()))
}

pub async fn serve(Shared(discord): Shared<Discord>, request: Request) -> Response {
    let line =
        format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    let application = discord.state().application["id"].clone();
    let Some((route, first, second)) = route(&line, text(&application)) else {
        discord.state().violations.push(format!("no such route: {line}"));
        return StatusCode::NOT_FOUND.into_response();
    };
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let wants_response =
        request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    // A body that breaks off means that the bot was killed.
    let Some(draft) = read(request).await else { return StatusCode::BAD_REQUEST.into_response() };
    discord.state().probes += usize::from(route == Route::Application);
    if discord.state().outages.contains(&route) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    discord.travel(draft.files.iter().map(|file| file.2.len()).sum()).await;
    let (headers, refusal) = discord.state().meter(route, first);
    if let Some(refusal) = refusal {
        return (headers, refusal).into_response();
    }
    let is_spoilt = discord.state().faults.iter().any(|fault| fault.0 == route);
    if route == Route::Application && authorised && !is_spoilt {
        // The bot asks this all the time, so it does not count as a stir.
        return Json(discord.state().application.clone()).into_response();
    }
    let fault = discord.change(|state| {
        *state.requests.entry(route).or_default() += 1;
        if route == Route::Callback
            && fastrand::Rng::with_seed(first).u8(..100) < state.failing_percent
        {
            state.failed.insert(first);
            return Some(Fault::Html);
        }
        Some(state.faults.remove(state.faults.iter().position(|fault| fault.0 == route)?).1)
    });
    if let Some(fault) = fault
        && let Some(answer) = fault.strike(&discord).await
    {
        return (headers, answer).into_response();
    }
    let (now, gateway) = (discord.clock.load(SeqCst), format!("ws://{}", discord.address));
    let checked = schemas::check(route, &draft.json);
    let outcome = discord.change(|state| {
        let outcome = checked.map_err(|why| (400, 50035, why)).and_then(|()| match route {
            Route::Gateway => Ok(json!({ "url": gateway })),
            Route::Callback => state.callback(first, draft).map(|response| if wants_response { response } else { Value::Null }),
            Route::GetOriginal | Route::EditOriginal | Route::DeleteOriginal | Route::FollowUp => state.webhook(route, first, second, draft, now),
            _ if !authorised => refuse(401, 0, "401: Unauthorized"),
            Route::GatewayBot => {
                let limit = json!({ "total": 1000, "remaining": state.identifies_left, "reset_after": 3_600_000, "max_concurrency": 1 });
                Ok(json!({ "url": gateway, "shards": state.shards, "session_start_limit": limit }))
            }
            Route::Application => unreachable!(),
            Route::Commands => state.register(&draft.json),
            Route::OpenDm => state.open_dm(&draft.json),
            Route::Delete => state.delete(first, second),
            Route::Thread => state.start_thread(first, second.unwrap_or(0), &draft.json),
            Route::Post | Route::Edit => state.in_channel(first, second, draft, now),
        });
        if let Err((400, 50006 | 50035, why)) = &outcome {
            state.violations.push(format!("{route:?}: {why}"));
        }
        outcome
    });
    let answer = match outcome {
        _ if matches!(fault, Some(Fault::LandsButFails)) => server_error(),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err((status, 50035, why)) => {
            let (field, message) = why.split_once(' ').unwrap_or(("", &why));
            let errors = json!({ "0": { field: { "_errors": [{ "code": "INVALID", "message": message }] } } });
            let body = json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors });
            (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
        }
        Err((status, code, message)) => {
            let body = json!({ "code": code, "message": message });
            (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
        }
    };
    (headers, answer).into_response()
}

/// People's files are on another host, which must never see the bot's token.
pub async fn attachment(
    Shared(discord): Shared<Discord>,
    Path(id): Path<u64>,
    request: Request,
) -> Result<Vec<u8>, StatusCode> {
    let mut state = discord.state();
    state.violations.extend(
        request.headers().get("authorization").map(|_| "a token went with a download".into()),
    );
    state.uploads.get(&id).cloned().ok_or(StatusCode::NOT_FOUND)
}

/// A request's route, with its interaction or channel, and its message.
fn route(line: &str, app: &str) -> Option<(Route, u64, Option<u64>)> {
    let call = |token: &str| token.strip_prefix(INTERACTION_TOKEN)?.parse::<u64>().ok();
    Some(match line.split('/').collect::<Vec<_>>()[..] {
        ["GET ", "gateway"] => (Route::Gateway, 0, None),
        ["GET ", "gateway", "bot"] => (Route::GatewayBot, 0, None),
        ["GET ", "applications", "@me"] => (Route::Application, 0, None),
        ["PUT ", "applications", id, "commands"] if id == app => (Route::Commands, 0, None),
        ["POST ", "interactions", id, token, "callback"] if id.parse().ok() == call(token) => {
            (Route::Callback, call(token)?, None)
        }
        ["GET ", "webhooks", id, token, "messages", "@original"] if id == app => {
            (Route::GetOriginal, call(token)?, None)
        }
        [method @ ("PATCH " | "DELETE "), "webhooks", id, token, "messages", message]
            if id == app =>
        {
            let route =
                if method == "PATCH " { Route::EditOriginal } else { Route::DeleteOriginal };
            (
                route,
                call(token)?,
                if message == "@original" { None } else { Some(message.parse().ok()?) },
            )
        }
        ["POST ", "users", "@me", "channels"] => (Route::OpenDm, 0, None),
        ["POST ", "webhooks", id, token] if id == app => (Route::FollowUp, call(token)?, None),
        ["POST ", "channels", channel, "messages"] => (Route::Post, channel.parse().ok()?, None),
        ["POST ", "channels", channel, "messages", message, "threads"] => {
            (Route::Thread, channel.parse().ok()?, Some(message.parse().ok()?))
        }
        ["PATCH ", "channels", channel, "messages", message] => {
            (Route::Edit, channel.parse().ok()?, Some(message.parse().ok()?))
        }
        ["DELETE ", "channels", channel, "messages", message] => {
            (Route::Delete, channel.parse().ok()?, Some(message.parse().ok()?))
        }
        _ => return None,
    })
}

async fn read(request: Request) -> Option<Draft> {
    let mut draft = Draft::default();
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        draft.json = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
        return Some(draft);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        let (name, file_name) =
            (part.name()?.to_owned(), part.file_name().unwrap_or_default().to_owned());
        let bytes = part.bytes().await.ok()?;
        match name.strip_prefix("files[").and_then(|rest| rest.strip_suffix(']')?.parse().ok()) {
            Some(number) => draft.files.push((number, file_name, bytes)),
            None => draft.json = serde_json::from_slice(&bytes).unwrap_or_default(),
        }
    }
    Some(draft)
}

impl State {
    fn register(&mut self, commands: &Value) -> Result<Value, Refusal> {
        limits::check_commands(commands).map_err(|why| (400, 50035, why))?;
        let ticked = |kind: &Value| {
            self.application["integration_types_config"].get(kind.to_string()).is_some()
        };
        let mut named =
            items(commands).iter().flat_map(|command| items(&command["integration_types"]));
        if self.refuse_commands || !named.all(ticked) {
            return refuse(400, 50035, "integration_types is not supported by this application");
        }
        if self.has_entry_point && items(commands).iter().all(|command| command["type"] != 4) {
            return refuse(
                400,
                50240,
                "You cannot remove this app's Entry Point command in a bulk update operation.",
            );
        }
        (self.commands, self.registrations) = (items(commands).to_vec(), self.registrations + 1);
        let registered = |command: &Value| {
            json!({ "id": (100 + command["name"].to_string().len()).to_string(), "type": 1, "application_id": BOT.to_string(), "version": "1",
                "name": command["name"], "description": command["description"] })
        };
        Ok(self.commands.iter().map(registered).collect())
    }

    /// The one first answer, within three seconds.
    fn callback(&mut self, id: u64, Draft { mut json, files }: Draft) -> Result<Value, Refusal> {
        let call = &self.calls[&id];
        if call.callback.is_some() {
            return refuse(400, 40060, "Interaction has already been acknowledged.");
        }
        if call.made.elapsed() > Duration::from_secs(3) {
            return refuse(404, 10062, "Unknown interaction");
        }
        let (kind, data) = (json["type"].as_u64().unwrap_or(0), json["data"].take());
        let (channel, reader) =
            (call.channel, (call.hidden || data["flags"] == 64).then_some(call.user));
        let invalid = |why| (400, 50035, why);
        let (original, answer) = match (kind, call.kind, call.source) {
            (4, 2 | 3 | 5, _) => {
                let message = self.post(channel, reader, Draft { json: data, files }, true)?;
                (Some(message.id), Some(Answer::Message(message)))
            }
            (5, 2 | 3 | 5, _) => {
                let thinking = Draft {
                    json: json!({ "content": "*Azigo is thinking…*", "allowed_mentions": {} }),
                    files,
                };
                (Some(self.post(channel, reader, thinking, true)?.id), None)
            }
            (6, 3 | 5, Some(source)) => (Some(source), None),
            (7, 3 | 5, Some(source)) => (
                Some(source),
                Some(Answer::Message(self.edit(source, Draft { json: data, files })?)),
            ),
            (8, 4, _) => (
                None,
                Some(
                    limits::check_choices(&data["choices"])
                        .map(|()| Answer::Suggestions(items(&data["choices"]).to_vec()))
                        .map_err(invalid)?,
                ),
            ),
            (9, 2 | 3, _) => (
                None,
                Some(limits::check_form(&data).map(|()| Answer::Form(data)).map_err(invalid)?),
            ),
            _ => {
                return refuse(
                    400,
                    50035,
                    &format!("callback {kind} cannot answer an interaction of type {}", call.kind),
                );
            }
        };
        let call = self.calls.get_mut(&id).unwrap();
        (call.callback, call.original) = (Some(kind), original);
        if answer.is_some() {
            call.answer.send_replace(answer);
        }
        let private = original.and_then(|id| Some(self.messages.get(&id)?.only_for.is_some()));
        Ok(json!({ "interaction": { "id": id.to_string(), "type": call.kind,
            "response_message_id": original.map(|id| id.to_string()), "response_message_ephemeral": private } }))
    }

    /// What an interaction's token can do for fifteen minutes after its first answer.
    fn webhook(
        &mut self,
        route: Route,
        id: u64,
        follow_up: Option<u64>,
        draft: Draft,
        now: i64,
    ) -> Result<Value, Refusal> {
        let call = &self.calls[&id];
        if now - call.made_at > 15 * 60 {
            return refuse(401, 50027, "Invalid Webhook Token");
        }
        let (Some(callback), original) = (call.callback, call.original.unwrap_or(0)) else {
            return refuse(404, 10015, "Unknown Webhook");
        };
        if follow_up.is_some_and(|message| !call.follow_ups.contains(&message)) {
            return refuse(404, 10008, "Unknown Message");
        }
        let original = follow_up.unwrap_or(original);
        let fills_placeholder = callback == 5 && call.answer.borrow().is_none();
        let (channel, reader) =
            (call.channel, (call.hidden || draft.json["flags"] == 64).then_some(call.user));
        let message = match route {
            Route::GetOriginal => {
                return self
                    .messages
                    .get(&original)
                    .map_or(refuse(404, 10008, "Unknown Message"), |message| Ok(message.json()));
            }
            Route::DeleteOriginal => {
                let deleted = self.messages.remove(&original);
                return deleted.map_or(refuse(404, 10008, "Unknown Message"), |_| Ok(Value::Null));
            }
            Route::FollowUp if !fills_placeholder => {
                let message = self.post(channel, reader, draft, true)?;
                self.calls.get_mut(&id).unwrap().follow_ups.push(message.id);
                message
            }
            _ => self.edit(original, draft)?,
        };
        if matches!(callback, 5 | 6) {
            self.calls[&id].answer.send_replace(Some(Answer::Message(message.clone())));
        }
        Ok(message.json())
    }

    /// The channel opens even if the person takes no direct messages.
    fn open_dm(&mut self, body: &Value) -> Result<Value, Refusal> {
        let user =
            text(&body["recipient_id"]).parse().ok().filter(|id| self.accounts.contains_key(id));
        let room = Room::dm(user.ok_or((400, 50035, "recipient_id is no account".into()))?);
        self.rooms.insert(room.channel, room);
        Ok(json!({ "id": room.channel.to_string(), "type": 1 }))
    }

    /// What the bot's own token can do, where the bot has been added.
    fn in_channel(
        &mut self,
        channel: u64,
        message: Option<u64>,
        draft: Draft,
        now: i64,
    ) -> Result<Value, Refusal> {
        let room = self.rooms.get(&channel).map_or(refuse(404, 10003, "Unknown Channel"), Ok)?;
        if let Some(&(status, code)) = self.shut.get(&channel) {
            self.barred.extend(message);
            return refuse(status, code, "The channel is shut");
        }
        if !room.has_bot || !room.bot_may_post() && message.is_none() {
            self.violations.push(format!(
                "used the bot's token in channel {channel}, where it was told that it may not"
            ));
            return refuse(403, 50013, "Missing Permissions");
        }
        if message.is_none() && room.dm_with().is_some_and(|user| self.closed_dms.contains(&user)) {
            return refuse(403, 50007, "Cannot send messages to this user");
        }
        if !room.bot_may(VIEW) || room.is_private {
            return refuse(403, 50001, "Missing Access");
        }
        if !room.bot_may(ATTACH) && !draft.files.is_empty() {
            return refuse(403, 50013, "Missing Permissions");
        }
        if let Some(id) = message {
            let visible = self
                .messages
                .get(&id)
                .is_some_and(|message| message.channel == channel && message.only_for.is_none());
            return if visible {
                Ok(self.edit(id, draft)?.json())
            } else {
                refuse(404, 10008, "Unknown Message")
            };
        }
        let nonce = draft.json["nonce"]
            .as_str()
            .filter(|_| draft.json["enforce_nonce"] == true)
            .map(String::from);
        self.nonces.retain(|_, (_, used_at)| now - *used_at <= 3 * 60);
        if let Some(earlier) =
            nonce.as_ref().and_then(|nonce| self.messages.get(&self.nonces.get(nonce)?.0))
        {
            return Ok(earlier.json());
        }
        let message = self.post(channel, None, draft, false)?;
        self.nonces.extend(nonce.map(|nonce| (nonce, (message.id, now))));
        Ok(message.json())
    }
}
