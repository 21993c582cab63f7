//! One request, from its context to its answer.

use super::{buttons, commands};
use crate::{
    boards,
    challenge::screen::quick,
    club::Club,
    common::{Caller, Error, Refusal, Result, Voice, Why},
    monitor::best_effort,
    players, settings, times,
    ui::{
        context::Context,
        handling::{AtTable, Handling, Price},
        reply::Answer,
        request::{Input, Request},
        view::View,
    },
    workshop::screen::rules,
};

/// What this release cannot read is refused, which costs little.
pub fn handling(input: &Input) -> Handling {
    let button =
        |custom_id: &str, has_value| Some(buttons::handling(&custom_id.parse().ok()?, has_value));
    let known = match input {
        Input::Command { command, subcommand, .. } => {
            commands::price([command, subcommand]).map(Price::public)
        }
        Input::Member(_) => Some(Price::Light.public()),
        Input::Typing(..) => Some(Price::Light.private()),
        Input::Component(custom_id, value) => button(custom_id, value.is_some()),
        Input::Person(custom_id, _) => button(custom_id, true),
    };
    known.unwrap_or(Price::Light.private())
}

pub async fn answer(
    club: &Club,
    Request { caller, message, input, dm }: &Request,
    handling: Handling,
) -> Result<Answer> {
    let message = *message;
    if let Some(mut permissions) = club.permissions.get_mut(&caller.venue.server) {
        permissions.note(caller, club.now());
    }
    let greet = async || {
        let greeted = tokio::try_join!(
            boards::greet(club, caller),
            players::recall_language(club, caller.user.id)
        );
        best_effort("take a new name and language", greeted)
    };
    // An action that is done stores its doer's name and says nothing in private, and so needs no
    // read of its own.
    let is_game_action = matches!(handling.at_table, Some(AtTable::Acts(..)));
    if !is_game_action {
        greet().await;
    }
    let (asked, caller) =
        (caller, &Caller { language: players::language_of(club, caller), ..caller.clone() });
    let shared = match caller.chat_language() {
        Some(own) => own,
        None => best_effort("find a server's language", settings::language_for(club, caller).await)
            .unwrap_or_default(),
    };
    let voice = &Voice::of(caller.language).for_reader(Some(caller.user.id));
    let shared = &Voice::of(shared);
    let cx =
        Context { club, voice, shared, caller, asked, message, value: None, person: None, dm: *dm };
    let answer = match input {
        Input::Command { command, subcommand, values } => {
            let answer = commands::run(&cx, [command, subcommand], values).await?;
            let answer = invite(&cx, buttons::follow(&cx, answer).await?);
            Ok(if subcommand == "language" {
                answer
            } else {
                settings::screen::server::hint(&cx, answer).await
            })
        }
        Input::Member(account) => {
            quick::challenge_member(&Context { person: Some(account), ..cx }).await
        }
        Input::Person(custom_id, account) => {
            buttons::press(&Context { person: Some(account), ..cx }, custom_id.parse()?, handling)
                .await
        }
        Input::Typing(option, typed, others) => match option.as_str() {
            "starts" => times::screen::suggest_starts(&cx, typed, others).await,
            "pace" => Ok(times::screen::suggest_paces(voice, typed)),
            "zone" => Ok(times::screen::suggest_zones(&cx, typed)),
            _ => rules::suggest(&cx, typed).await,
        },
        Input::Component(custom_id, value) => {
            buttons::press(&Context { value: value.as_deref(), ..cx }, custom_id.parse()?, handling)
                .await
        }
    };
    debug_assert!(answer.iter().all(|it| handling.allows(&it.reply)), "not {handling:?}");
    if is_game_action
        && matches!(answer, Err(Error::Refused(_)) | Ok(Answer { whisper: Some(_), .. }))
    {
        greet().await;
    }
    answer
}

/// Follows someone's first command in a server that lacks the bot with the way to add it.
fn invite(cx: &Context, mut answer: Answer) -> Answer {
    let who = (cx.caller.venue.server, cx.caller.user.id);
    if let (Some(link), None) = (&cx.caller.invitation, &answer.whisper)
        && cx.club.invited.get(&who).is_none()
    {
        cx.club.invited.insert(who, ());
        answer.whisper = Some(View::new(Refusal::BotMissing(link.clone()).sentence(cx.voice)));
    }
    answer
}
