//! `/mancala play`: what is waiting for the caller, and a new game in one more tap.

use strum::VariantArray;

use super::Lobby;
use crate::{
    boards::{
        self, Showing,
        screen::{bring, dms::offer_dms},
    },
    buttons::{
        Action, BoardButton, ChallengeButton, ComputerButton, InLobby, PuzzleButton,
        TournamentButton,
    },
    challenge::{self, Answered, Challenge, Step},
    common::{GameId, Pace, Refusal, Result, Revision, footnote, say},
    computer,
    game::{Summary, screen::pieces},
    lobby,
    players::Usual,
    search::Level,
    tournament,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Item, Style, View, button, option},
    },
    workshop::{self, screen::rules},
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    first_screen(cx, Reply::Private).await
}

pub async fn press(cx: &Context<'_>, what: InLobby) -> Result<Answer> {
    let Context { club, caller, .. } = *cx;
    match what {
        InLobby::Waiting => {
            return match cx.picked()? {
                Action::Board(BoardButton::Bring(id)) => bring::bring(cx, id).await,
                Action::Lobby(InLobby::Join(id, revision)) => join(cx, id, revision).await,
                _ => Err(Refusal::Unreadable.into()),
            };
        }
        InLobby::Join(id, revision) => return join(cx, id, revision).await,
        InLobby::Done => return first_screen(cx, Reply::Update).await,
        InLobby::Terms => {}
        InLobby::Game => {
            let instead_of = workshop::chosen(club, caller.venue.server, None).await?;
            let rules = Some(cx.picked()?).filter(|&chosen| chosen != instead_of);
            boards::prefer(club, caller, |own| {
                own.usual = Usual { rules, instead_of, ..own.usual }
            })
            .await?;
        }
        InLobby::Pace => {
            let pace = cx.picked()?;
            boards::prefer(club, caller, |own| own.usual.pace = pace).await?;
        }
        InLobby::Level => {
            let level = cx.picked()?;
            boards::prefer(club, caller, |own| own.usual.level = level).await?;
        }
    }
    Ok(Reply::Update(terms_screen(cx).await?).into())
}

async fn join(cx: &Context<'_>, id: GameId, revision: Revision) -> Result<Answer> {
    let accept = Step::Accept(revision);
    let why_not = match challenge::answer(cx.club, &cx.caller.into(), id, None, accept).await? {
        Answered::Playing(change) => {
            return challenge::screen::accepted_aside(cx, *change, Reply::Update);
        }
        Answered::Changed(..) => "terms-changed",
        _ => "challenge-gone",
    };
    Ok(Answer { whisper: Some(cx.note(why_not)), ..first_screen(cx, Reply::Update).await? })
}

async fn first_screen(cx: &Context<'_>, reply: fn(View) -> Reply) -> Result<Answer> {
    let (&Context { club, caller, voice, .. }, (chosen, pace, level)) =
        (cx, rules::usual(cx).await?);
    let Lobby { games, ended, challenges, is_new } =
        lobby::waiting_for(club, caller, |channel| cx.can_see(channel)).await?;
    let in_server = caller.server().is_ok();
    let tournaments = if in_server {
        tournament::list(club, caller, |channel| cx.can_see(channel)).await?
    } else {
        Vec::new()
    };

    let moves = games.iter().filter(|it| it.table.awaits(caller.user.id)).count();
    let mut lines = vec![format!("### {}", voice.say("lobby-title"))];
    lines.extend((moves > 0).then(|| say!(voice, "lobby-games", games = moves)));
    lines.extend((moves < games.len()).then(|| voice.say("lobby-offers")));
    lines.extend(
        (!challenges.is_empty())
            .then(|| say!(voice, "lobby-challenges", challenges = challenges.len())),
    );
    lines.extend(ended.iter().map(|Showing { table, .. }| {
        let names = voice.names(table);
        let pairing = say!(voice, "pairing", south = names.south, north = names.north);
        say!(
            voice,
            "lobby-ended",
            result = format!("**{pairing}** · {}", voice.result(table, &names))
        )
    }));
    let open = tournaments.first().filter(|first| first.ending.is_none());
    lines.extend(open.map(|open| {
        say!(voice, "lobby-tournament", name = voice.tournament_name(&open.plan.name))
    }));
    lines.extend(is_new.then(|| voice.say("lobby-newcomer")));
    lines.push(say!(voice, "lobby-choices", game = cx.title(chosen).await?, pace = pace));

    let rung = computer::rungs(club, caller.user.id)
        .await?
        .next(chosen.rules)
        .filter(|_| chosen.rules.preset().is_some());
    lines.extend(
        rung.map(|rung| {
            say!(voice, "ladder-suggestion", level = voice.computer(rung, chosen.rules))
        }),
    );
    let rung = rung
        .filter(|&rung| rung != level)
        .map(|rung| computer::screen::level_button(voice, chosen, pace, rung));
    // Most people leave the pace alone, and in the pool they should meet those who gave none.
    let pooled = if pace == Pace::default() { Pace::DAILY } else { pace };
    let find = club.operator.has_pool.then(|| pieces::find_button(voice, chosen.rules, pooled));
    let lesson = pieces::lesson_button(voice, chosen).style(if is_new {
        Style::Success
    } else {
        Style::Secondary
    });
    let view = View::new(lines.join("\n"))
        .menu(
            Action::Lobby(InLobby::Waiting),
            voice.say("lobby-waiting"),
            waiting(cx, &games, &challenges),
        )
        .people(ChallengeButton::Friend(chosen, pace), voice.say("lobby-friend"))
        .buttons([
            button(voice.say("play-computer"), ComputerButton::Solo(chosen, pace, level))
                .style(Style::Primary),
            button(voice.say("challenge-anyone"), ChallengeButton::Anyone(chosen, pace)),
            button(voice.say("lobby-terms"), Action::Lobby(InLobby::Terms)),
        ])
        .buttons(find.into_iter().chain(rung))
        .buttons([
            lesson,
            button(voice.say("lobby-puzzle"), PuzzleButton::TodaysPuzzle),
            button(voice.say("tournament"), TournamentButton::MyTournament).disabled(!in_server),
        ]);
    let whisper = match ended.first() {
        Some(showing) => offer_dms(cx, showing).await,
        None => None,
    };
    Ok(Answer { whisper, ..reply(view).into() })
}

async fn terms_screen(cx: &Context<'_>) -> Result<View> {
    let (voice, (chosen, pace, level)) = (cx.voice, rules::usual(cx).await?);
    let all_rules = rules::menu_items(cx, chosen).await;
    let text = format!(
        "{}\n{}",
        say!(voice, "lobby-choices", game = cx.title(chosen).await?, pace = pace),
        footnote([voice.say("lobby-remembers")])
    );
    let paces = pieces::pace_items(voice, pace);
    let levels = Level::VARIANTS
        .iter()
        .map(|&it| option(voice.computer(it, chosen.rules), "", it).selected(it == level));
    Ok(View::new(text)
        .menu(Action::Lobby(InLobby::Game), voice.say("change-game"), all_rules)
        .menu(Action::Lobby(InLobby::Pace), voice.say("change-pace"), paces)
        .menu(Action::Lobby(InLobby::Level), voice.say("play-computer"), levels)
        .buttons([
            button(voice.say("lobby-done"), Action::Lobby(InLobby::Done)).style(Style::Primary)
        ]))
}

fn waiting(cx: &Context, games: &[Showing<Summary>], challenges: &[Challenge]) -> Vec<Item> {
    let game = |showing @ Showing { table, .. }: &Showing<Summary>| {
        let (label, detail) = cx.voice.open_game(
            table,
            table.seat_of(cx.caller.user.id)?,
            bring::is_here(cx, showing),
        );
        Some(option(label, detail, Action::from(BoardButton::Bring(table.id))))
    };
    let challenge = |challenge: &Challenge| {
        let (label, detail) = cx.voice.plain().open_challenge(challenge);
        option(label, detail, Action::Lobby(InLobby::Join(challenge.id, challenge.revision)))
    };
    games.iter().filter_map(game).chain(challenges.iter().map(challenge)).collect()
}
