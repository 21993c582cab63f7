//! The real bot, a stand-in for Discord, and a local page to play on. No token is needed.
//!
//! `cargo run --example playground [PORT]`

#[path = "../../tests/support/mod.rs"]
mod support;

use std::{net::Ipv4Addr, sync::Arc};

use anyhow::Context;
use axum::{
    Json, Router,
    extract::{Path, State},
    http::{StatusCode, header},
    response::IntoResponse,
    routing::{get, post},
};
use azigo::bot::Clock;
use serde::Deserialize;
use serde_json::{Value, json};
use support::{Answer, Message, Person, World, standin::BOT};

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let port = std::env::args()
        .nth(1)
        .map_or(Ok(8035), |port| port.parse())
        .context("the argument is a port number")?;
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await;
    let listener = listener
        .context("cannot use that port; name another: cargo run --example playground 8036")?;

    let world = Arc::new(World::without_bot().await);
    Person::new(&world.discord, BOT, "Azigo");
    let (shutdown, bot) = world.launch(&[], Clock::system());
    world.discord.until("the bot starts", |state| (state.registrations > 0).then_some(())).await;

    let file = |kind, text| get(async move || ([(header::CONTENT_TYPE, kind)], text));
    let routes = Router::new()
        .route("/", file("text/html; charset=utf-8", include_str!("index.html")))
        .route("/page.js", file("text/javascript", include_str!("page.js")))
        .route("/markdown.js", file("text/javascript", include_str!("markdown.js")))
        .route("/style.css", file("text/css", include_str!("style.css")))
        .route("/channel/{person}", get(channel))
        .route("/act/{person}", post(act))
        .route("/file/{message}/{file}", get(attachment));
    println!("Open http://{}", listener.local_addr()?);
    tokio::select! {
        served = axum::serve(listener, routes.with_state(world.clone())) => served?,
        _ = tokio::signal::ctrl_c() => shutdown.cancel(),
    }
    bot.await?
}

/// Ada is the moderator.
fn people(world: &World) -> [Person; 3] {
    [world.ada.as_moderator(), world.obi.clone(), world.eze.clone()]
}

/// Everything that one person can see.
async fn channel(
    State(world): State<Arc<World>>,
    Path(person): Path<usize>,
) -> Result<Json<Value>, StatusCode> {
    let people = people(&world);
    let (reader, state) =
        (people.get(person).ok_or(StatusCode::NOT_FOUND)?.id, world.discord.state());
    let shown = |message: &Message| {
        let files = message.attachments.iter().map(|file| {
            json!({ "url": format!("/file/{}/{}", message.id, file.id), "name": file.name, "description": file.description })
        });
        json!({ "id": message.id, "content": message.content, "rows": message.rows, "files": files.collect::<Value>(),
            "private": message.only_for.is_some(), "notified": message.notified.contains(&reader) })
    };
    let visible = state
        .messages
        .values()
        .filter(|message| message.only_for.is_none_or(|only| only == reader));
    Ok(Json(json!({
        "people": people.iter().map(|person| json!({ "id": person.id, "name": person.name })).collect::<Value>(),
        "commands": state.commands,
        "messages": visible.map(shown).collect::<Value>(),
    })))
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Act {
    Command(String),
    Component { message: u64, id: String, value: Option<String> },
    Form { message: u64, form: Value, value: String },
}

async fn act(
    State(world): State<Arc<World>>,
    Path(person): Path<usize>,
    Json(act): Json<Act>,
) -> Json<Value> {
    let answer = async {
        let person = people(&world).into_iter().nth(person).ok_or("nobody is there")?;
        let find = |id| {
            let message = world.discord.state().messages.get(&id).cloned();
            message
                .filter(|message| message.only_for.is_none_or(|only| only == person.id))
                .ok_or("that message is not yours to see")
        };
        Ok::<_, String>(match act {
            Act::Command(line) => person.try_run(&line).await?,
            Act::Component { message, id, value } => {
                person.use_component(&find(message)?, &id, value.as_deref()).await
            }
            Act::Form { message, form, value } => {
                person.submit(&find(message)?, &form, &value).await
            }
        })
    };
    Json(match answer.await {
        Ok(Answer::Form(form)) => json!({ "form": form }),
        Ok(Answer::Nothing) => json!({ "error": "the application did not respond" }),
        Ok(_) => json!({}),
        Err(error) => json!({ "error": error }),
    })
}

async fn attachment(
    State(world): State<Arc<World>>,
    Path((message, file)): Path<(u64, u64)>,
) -> Result<impl IntoResponse, StatusCode> {
    let state = world.discord.state();
    let files = state.messages.get(&message).into_iter().flat_map(|message| &message.attachments);
    let file = files.into_iter().find(|known| known.id == file).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match file.name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], file.bytes.clone()))
}
