//! One file a screen: a command or a button comes in, and a view goes out. Nothing here can send.

pub mod action;
pub mod reply;
pub mod request;
pub mod view;
pub mod views;

mod admin;
mod board;
mod challenge;
mod computer;

mod history;
mod house_rules;
mod leaderboard;
mod learn;
mod play;
mod replay;
mod rules;
mod settings;

use std::sync::{Arc, OnceLock};

use self::{
    action::{Action, InSettings},
    reply::{Answer, Reply, View},
    request::{Input, Options, Request},
};
use crate::{
    club::Club,
    club::{Period, Result},
    lessons::Course,
    model::Refusal,
    model::UserId,
    words,
};

/// Everything that answering needs.
pub struct Screens {
    pub club: Arc<Club>,
    /// The bot's own account, once Discord has said.
    pub me: OnceLock<UserId>,
    replays: replay::Replays,
}

impl Screens {
    pub fn new(club: Arc<Club>) -> Screens {
        Screens { club, me: OnceLock::new(), replays: Default::default() }
    }
}

pub async fn route(screens: &Screens, request: &Request) -> Result<Answer> {
    match &request.input {
        Input::Command(name, options) => command(screens, request, name, options).await,
        Input::Typing(typed) => Ok(rules::suggest(screens, request, typed).await?.into()),
        Input::Component(custom_id, _) => component(screens, request, custom_id.parse()?).await,
    }
}

/// Whether a component's work is often slow, and always answered in private.
pub fn is_slow(custom_id: &str) -> bool {
    matches!(
        custom_id.parse(),
        Ok(Action::Replay(_) | Action::Review(_) | Action::Settings(InSettings::Export))
    )
}

async fn command(
    screens: &Screens,
    request: &Request,
    name: &str,
    options: &Options,
) -> Result<Answer> {
    let chosen = async || rules::chosen(screens, request, options).await;
    match name {
        "mancala challenge" => challenge::make(screens, request, options).await,
        "mancala computer" => computer::start(screens, request, options).await,
        "mancala board" => board::find(screens, request).await,
        "mancala leaderboard" => {
            Ok(Reply::New(leaderboard::page(screens, request, Period::Current, 0).await?).into())
        }
        "mancala rules" => Ok(rules::explain(chosen().await?).into()),
        "mancala learn" => Ok(learn::begin(Course::for_rules(chosen().await?))?.into()),
        "mancala house-rules" => house_rules::open(screens, request, options).await,
        "mancala profile" => Ok(history::profile(screens, request, options).await?.into()),
        "mancala history" => Ok(history::first_page(screens, request, options).await?.into()),
        "mancala settings" => Ok(settings::open(screens, request).await?.into()),
        "mancala help" => Ok(Reply::Private(View::new(words::help::HELP)).into()),
        _ => {
            admin::command(
                screens,
                request,
                name.strip_prefix("mancala-admin ").ok_or(Refusal::Unreadable)?,
                options,
            )
            .await
        }
    }
}

async fn component(screens: &Screens, request: &Request, action: Action) -> Result<Answer> {
    match action {
        Action::Challenge(id, response) => challenge::respond(screens, request, id, response).await,
        Action::Board(id, revision, what) => {
            play::on_board(screens, request, id, revision, what).await
        }
        Action::Menu(id, revision, what) => {
            play::on_menu(screens, request, id, revision, what).await
        }
        Action::Replay(id) => Ok(replay::show(screens, id).await?.into()),
        Action::Review(id) => Ok(computer::review(screens, id).await?.into()),
        Action::Rematch(id) => challenge::rematch(screens, request, id).await,
        Action::History(player, page) => {
            Ok(Reply::Update(history::page(screens, player, page).await?).into())
        }
        Action::OpenGame => Ok(history::open(screens, request.picked()?).await?.into()),
        Action::Moves(id) => Ok(history::moves(screens, id).await?.into()),
        Action::Settings(what) => settings::press(screens, request, what).await,
        Action::Admin(step) => admin::press(screens, request, step).await,
        Action::Rules(rules) => Ok(rules::explain(rules).into()),
        Action::Learn(course) => Ok(learn::begin(course)?.into()),
        Action::Lesson(course, step, what) => Ok(learn::press(request, course, step, what)?.into()),
        Action::Workshop(what) => house_rules::press(screens, request, what).await,
        Action::Bring(id) => board::bring(screens, request, id).await,
        Action::PickBoard(_) => board::bring(screens, request, request.picked()?).await,
        Action::Leaderboard(period, page) => {
            Ok(Reply::Update(leaderboard::page(screens, request, period, page).await?).into())
        }
    }
}
