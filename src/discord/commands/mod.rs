//! The handlers, a file for each command, and the way to each of them.

mod admin;
mod board;
mod challenge;
mod computer;
mod definitions;
mod history;
mod house_rules;
mod leaderboard;
mod learn;
mod play;
mod replay;
mod rules;
mod settings;

use std::sync::Arc;

pub use definitions::definitions;
pub use replay::Replays;

use super::{
    Bot,
    action::{Action, InSettings},
    reply::{Answer, Reply, View},
    request::{Input, Options, Request},
};
use crate::{
    club::{Period, Result},
    lessons::Course,
    model::Refusal,
    words,
};

pub async fn route(bot: &Arc<Bot>, request: &Request) -> Result<Answer> {
    match &request.input {
        Input::Command(name, options) => command(bot, request, name, options).await,
        Input::Typing(typed) => Ok(rules::suggest(bot, request, typed).await?.into()),
        Input::Component(custom_id, _) => component(bot, request, custom_id.parse()?).await,
    }
}

/// Whether a component's work is often slow, and always answered in private.
pub fn is_slow(custom_id: &str) -> bool {
    matches!(
        custom_id.parse(),
        Ok(Action::Replay(_) | Action::Review(_) | Action::Settings(InSettings::Export))
    )
}

async fn command(bot: &Bot, request: &Request, name: &str, options: &Options) -> Result<Answer> {
    let chosen = async || rules::chosen(bot, request, options).await;
    match name {
        "mancala challenge" => challenge::make(bot, request, options).await,
        "mancala computer" => computer::start(bot, request, options).await,
        "mancala board" => board::find(bot, request).await,
        "mancala leaderboard" => {
            Ok(Reply::New(leaderboard::page(bot, request, Period::Current, 0).await?).into())
        }
        "mancala rules" => Ok(rules::explain(chosen().await?).into()),
        "mancala learn" => Ok(learn::begin(Course::for_rules(chosen().await?))?.into()),
        "mancala house-rules" => house_rules::open(bot, request, options).await,
        "mancala profile" => Ok(history::profile(bot, request, options).await?.into()),
        "mancala history" => Ok(history::first_page(bot, request, options).await?.into()),
        "mancala settings" => Ok(settings::open(bot, request).await?.into()),
        "mancala help" => Ok(Reply::Private(View::new(words::help::HELP)).into()),
        _ => {
            admin::command(
                bot,
                request,
                name.strip_prefix("mancala-admin ").ok_or(Refusal::Unreadable)?,
                options,
            )
            .await
        }
    }
}

async fn component(bot: &Arc<Bot>, request: &Request, action: Action) -> Result<Answer> {
    match action {
        Action::Challenge(id, response) => challenge::respond(bot, request, id, response).await,
        Action::Board(id, revision, what) => play::on_board(bot, request, id, revision, what).await,
        Action::Menu(id, revision, what) => play::on_menu(bot, request, id, revision, what).await,
        Action::Replay(id) => Ok(replay::show(bot, id).await?.into()),
        Action::Review(id) => Ok(computer::review(bot, id).await?.into()),
        Action::Rematch(id) => challenge::rematch(bot, request, id).await,
        Action::History(player, page) => {
            Ok(Reply::Update(history::page(bot, player, page).await?).into())
        }
        Action::OpenGame => Ok(history::open(bot, request.picked()?).await?.into()),
        Action::Moves(id) => Ok(history::moves(bot, id).await?.into()),
        Action::Settings(what) => settings::press(bot, request, what).await,
        Action::Admin(step) => admin::press(bot, request, step).await,
        Action::Rules(rules) => Ok(rules::explain(rules).into()),
        Action::Learn(course) => Ok(learn::begin(course)?.into()),
        Action::Lesson(course, step, what) => Ok(learn::press(request, course, step, what)?.into()),
        Action::Workshop(what) => house_rules::press(bot, request, what).await,
        Action::Bring(id) => board::bring(bot, request, id).await,
        Action::PickBoard(_) => board::bring(bot, request, request.picked()?).await,
        Action::Leaderboard(period, page) => {
            Ok(Reply::Update(leaderboard::page(bot, request, period, page).await?).into())
        }
    }
}
