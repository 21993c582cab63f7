//! `/mancala play`: what is waiting for the caller, and a new game in one more tap.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Lobby;
use crate::{
    challenge::{self, Answered, Challenge, Step},
    common::{GameId, Result, Revision},
    computer,
    engine::Rules,
    game::{First, Pace, Table, Terms, screen::pieces},
    lobby,
    players::{self, Usual},
    search::Level,
    tournament,
    ui::{
        action::{Action, Packed},
        context::Context,
        options::Choice,
        reply::{Answer, Reply},
        routing,
        text::footnote,
        view::{Item, Style, View, button, option},
        voice::say,
    },
    workshop::{self, screen::rules},
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx).await?).into())
}

pub async fn press(cx: &Context<'_>, what: InLobby) -> Result<Answer> {
    let Context { club, caller, .. } = *cx;
    match what {
        InLobby::Waiting => {
            return Box::pin(routing::press(&Context { value: None, ..*cx }, cx.picked()?)).await;
        }
        InLobby::Join(id, revision) => return join(cx, id, revision).await,
        InLobby::Game => {
            let instead_of = workshop::rules(club, caller.venue.server, None).await?;
            let rules = Some(cx.picked()?).filter(|&rules| rules != instead_of);
            players::prefer(club, caller, |own| {
                own.usual = Usual { rules, instead_of, ..own.usual }
            })
            .await?
        }
        InLobby::Manner => {
            let (pace, level) = (cx.picked().ok(), cx.picked().ok());
            let choose = |usual: Usual| Usual {
                pace: pace.unwrap_or(usual.pace),
                level: level.unwrap_or(usual.level),
                ..usual
            };
            players::prefer(club, caller, |own| own.usual = choose(own.usual)).await?
        }
    };
    Ok(Reply::Update(view(cx).await?).into())
}

pub async fn choices(cx: &Context<'_>) -> Result<(Rules, Pace, Level)> {
    let Usual { rules, instead_of, pace, level } =
        players::preferences(cx.club, cx.caller.user.id).await?.usual;
    let default = workshop::rules(cx.club, cx.caller.venue.server, None).await?;
    Ok((rules.filter(|_| instead_of == default).unwrap_or(default), pace, level))
}

/// From a member's own menu, on the terms that the lobby would show.
pub async fn challenge_member(cx: &Context<'_>) -> Result<Answer> {
    let (rules, pace, _) = choices(cx).await?;
    start(cx, rules, pace, None).await
}

/// Against the computer at a level, or else whoever was picked, or anyone.
pub async fn start(
    cx: &Context<'_>,
    rules: Rules,
    pace: Pace,
    level: Option<Level>,
) -> Result<Answer> {
    let terms = Terms::new(rules, pace, true, First::Random, cx.caller.venue);
    match level {
        Some(level) => computer::screen::sit(cx, level, terms, First::Me).await,
        None if cx.is_the_bot(cx.person) => {
            computer::screen::sit(cx, choices(cx).await?.2, terms, First::Me).await
        }
        None => challenge::screen::issue(cx, cx.person, terms, First::Random).await,
    }
}

async fn join(cx: &Context<'_>, id: GameId, revision: Revision) -> Result<Answer> {
    let accept = Step::Accept(revision);
    let why_not = match challenge::answer(cx.club, cx.caller, id, None, accept).await? {
        Answered::Playing(change) => {
            return Ok(challenge::screen::accepted_aside(cx, *change, Reply::Update));
        }
        Answered::Changed(..) => "terms-changed",
        _ => "challenge-gone",
    };
    Ok(Answer { whisper: Some(cx.note(why_not)), ..Reply::Update(view(cx).await?).into() })
}

async fn view(cx: &Context<'_>) -> Result<View> {
    let (&Context { club, caller, voice, .. }, (rules, pace, level)) = (cx, choices(cx).await?);
    let Lobby { games, challenges, is_new } =
        lobby::waiting_for(club, caller, |channel| cx.can_see(channel)).await?;
    let in_server = caller.server().is_ok();
    let tournaments = if in_server {
        tournament::list(club, caller, |channel| cx.can_see(channel)).await?
    } else {
        Vec::new()
    };
    let mut lines = vec![format!("### {}", voice.say("lobby-title"))];
    lines.extend((!games.is_empty()).then(|| say!(voice, "lobby-games", games = games.len())));
    lines.extend(
        (!challenges.is_empty())
            .then(|| say!(voice, "lobby-challenges", challenges = challenges.len())),
    );
    let open = tournaments.first().filter(|first| first.ending.is_none());
    lines.extend(open.map(|open| {
        say!(voice, "lobby-tournament", name = voice.tournament_name(&open.plan.name))
    }));
    lines.extend(is_new.then(|| voice.say("lobby-newcomer")));
    let all_rules = rules::menu_items(cx, rules).await;
    let title = all_rules.iter().find(|item| item.selected).map(|item| item.label.clone());
    lines.push(say!(voice, "lobby-choices", game = voice.title(&title, rules), pace = pace));
    lines.push(footnote([voice.say("lobby-remembers")]));

    let paces = Pace::VARIANTS.iter().map(|&pace| option(pace.label(voice), "", pace));
    let levels =
        Level::VARIANTS.iter().map(|&level| option(voice.computer(level, rules), "", level));
    let manner = format!("{} · {}", pace.label(voice), voice.computer(level, rules));
    let lesson = pieces::lesson_button(voice, rules).style(if is_new {
        Style::Success
    } else {
        Style::Secondary
    });
    Ok(View::new(lines.join("\n"))
        .menu(
            Action::Lobby(InLobby::Waiting),
            voice.say("lobby-waiting"),
            waiting(cx, &games, &challenges),
        )
        .people(Action::Friend(Packed(rules), pace), voice.say("lobby-friend"))
        .buttons([
            button(voice.say("play-computer"), Action::Solo(Packed(rules), pace, level))
                .style(Style::Primary),
            button(voice.say("challenge-anyone"), Action::Anyone(Packed(rules), pace)),
            lesson,
            button(voice.say("lobby-puzzle"), Action::TodaysPuzzle),
            button(voice.say("tournament"), Action::MyTournament).disabled(!in_server),
        ])
        .menu(Action::Lobby(InLobby::Game), voice.say("change-game"), all_rules)
        .menu(Action::Lobby(InLobby::Manner), manner, paces.chain(levels)))
}

fn waiting(cx: &Context, games: &[Table], challenges: &[Challenge]) -> Vec<Item> {
    let game = |table: &Table| {
        let (label, detail) =
            cx.voice.open_game(table, table.mover()?, table.is_in(cx.caller.venue.channel));
        Some(option(label, detail, Action::Bring(table.id)))
    };
    let challenge = |challenge: &Challenge| {
        let (label, detail) = cx.voice.plain().open_challenge(challenge);
        option(label, detail, Action::Lobby(InLobby::Join(challenge.id, challenge.revision)))
    };
    games.iter().filter_map(game).chain(challenges.iter().map(challenge)).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InLobby {
    /// The menu of games and challenges, whose values are actions.
    Waiting,
    Join(GameId, Revision),
    Game,
    /// The menu of paces and levels.
    Manner,
}
