//! The study board. Its buttons carry the place that it is at, and its lines are stored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::set_up;
use crate::{
    challenge,
    common::{GameId, HouseRulesId, Refusal, Result, StudyId},
    computer,
    engine::{Game, Move, Seat},
    game::{self, First, Terms, screen::pieces},
    lobby,
    search::{Level, Review},
    study::{self, Cursor, Study},
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button, option},
        voice::say,
    },
};

/// On a longer board the bowls leave one row, so the other buttons have a page of their own.
const ROOMY: usize = 10;

pub async fn of_game(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let table = game::finished(cx.club, id).await?;
    open(cx, Study { source: Some(id), saved: table.terms.saved, ..Study::new(table.game) }, 0)
        .await
}

pub async fn open(cx: &Context<'_>, study: Study, moves: usize) -> Result<Answer> {
    let study = study::open(cx.club, cx.caller, study, Cursor::Game(moves)).await?;
    Ok(Reply::Private(view(cx, &study, Cursor::Game(moves), false).await?).into())
}

pub async fn press(cx: &Context<'_>, id: StudyId, from: Cursor, what: InStudy) -> Result<Answer> {
    let Context { club, caller, voice, .. } = *cx;
    let mut study = study::load(club, caller, id).await?;
    let (game, (line, moves)) = (study.at(from), study.line(from));
    let to = match (what, cx.value) {
        (InStudy::Start, _) => Cursor::Game(0),
        (InStudy::Back, _) => study.moved_to(from, moves.saturating_sub(1)),
        (InStudy::Forward, _) => study.moved_to(from, moves + 1),
        (InStudy::End, _) => study.moved_to(from, line.moves().len()),
        (InStudy::Return, _) => Cursor::Game(study.fork()),
        (InStudy::Try(mv), _) => study.try_moves(from, &[mv])?,
        (InStudy::Reserve, Some(typed)) => {
            study.try_moves(from, &[pieces::typed_reserve(typed)?])?
        }
        (InStudy::Reserve, None) => {
            return pieces::reserve_form(voice, &game, Action::Study(id, from, what));
        }
        (InStudy::Better(mv), _) => {
            study.try_moves(from, &club.searches.line(caller.user.id, game.clone(), mv).await?)?
        }
        (InStudy::NextMistake, _) => {
            let passed = if from == Cursor::Game(moves) { moves } else { study.fork() };
            // A hurried review serves for one pass through the game, and is then tried again.
            let has_more =
                |review: &Arc<Review>| review.mistakes.iter().any(|it| it.index > passed);
            let review = match club.searches.known_review(&study.game).filter(has_more) {
                Some(review) => review,
                None => club.searches.review(caller.user.id, study.game.clone()).await?,
            };
            let next = review
                .mistakes
                .iter()
                .map(|it| it.index)
                .min_by_key(|&index| (index <= passed, index));
            let Some(next) = next else {
                return Ok(Reply::Private(cx.note("study-no-mistake")).into());
            };
            Cursor::Game(next)
        }
        _ => from,
    };
    study::turn(club, caller, &mut study, to).await?;
    match what {
        InStudy::PlayOn | InStudy::Computer | InStudy::Friend | InStudy::Anyone => {
            play_on(cx, &game, study.saved, |what| Action::Study(id, from, what), what).await
        }
        _ => Ok(Reply::Update(view(cx, &study, to, what == InStudy::More).await?).into()),
    }
}

async fn view(cx: &Context<'_>, study: &Study, cursor: Cursor, shows_more: bool) -> Result<View> {
    let (voice, game, (line, moves)) = (cx.voice, study.at(cursor), study.line(cursor));
    let names = match study.source {
        Some(id) => voice.names(&game::table(cx.club, id).await?),
        None => pieces::sides(voice),
    };
    let insight = cx.club.searches.insight(cx.caller.user.id, line.clone(), moves).await?;
    let text = voice.study(&cx.title(study.chosen()).await?, study, cursor, &insight, &names);
    let mut view = pieces::with_board(voice, View::new(text), &game, &names);

    let action = |what| Action::Study(study.id, cursor, what);
    let act = |label, what| button(voice.say(label), action(what));
    let (is_first, is_last) = (moves == 0, moves == line.moves().len());
    let back = act("back", InStudy::Back).disabled(is_first);
    let forward = act("forward", InStudy::Forward).disabled(is_last);
    let has_game = !study.game.moves().is_empty();
    let leave = matches!(cursor, Cursor::Trial(_))
        .then(|| act("back-to-game", InStudy::Return).style(Style::Success));
    let reserve = pieces::reserve_button(voice, &game, true, action(InStudy::Reserve));
    let is_crowded = game.position().bowls() > ROOMY && game.mover().is_some();
    if let Some(mover) = game.mover().filter(|_| !(is_crowded && shows_more)) {
        view = pieces::with_bowls(view, &game, mover, Seat::South, true, |mv| {
            action(InStudy::Try(mv))
        });
        if is_crowded {
            let row = [Some(back), Some(forward), leave, reserve, Some(act("more", InStudy::More))];
            return Ok(view.buttons(row.into_iter().flatten()));
        }
    }
    let better = insight
        .mistake
        .map(|(it, _)| act("better-line", InStudy::Better(it.better)).style(Style::Success));
    let mistakes = has_game.then(|| act("next-mistake", InStudy::NextMistake));
    let start = act("to-start", InStudy::Start).disabled(is_first);
    let play = act("play-from-here", InStudy::PlayOn).disabled(game.mover().is_none());
    let bowls = is_crowded.then(|| act("show-bowls", InStudy::Bowls));
    Ok(view
        .buttons([start, back, forward, act("to-end", InStudy::End).disabled(is_last)])
        .buttons([leave, better, mistakes, reserve].into_iter().flatten())
        .buttons([play, set_up::paste_button(voice, study.chosen())].into_iter().chain(bowls)))
}

/// Starts a game in which the caller has the move, or asks against whom.
async fn play_on(
    cx: &Context<'_>,
    game: &Game,
    saved: Option<HouseRulesId>,
    action: impl Fn(InStudy) -> Action,
    what: InStudy,
) -> Result<Answer> {
    let (voice, mover) = (cx.voice, game.mover().ok_or(Refusal::GameOver)?);
    let (_, pace, usual) = lobby::screen::choices(cx).await?;
    let terms = Terms::playing_on(game, saved, pace);
    if what == InStudy::Computer || cx.is_the_bot(cx.person) {
        return computer::screen::sit(cx, cx.picked().unwrap_or(usual), terms, First::Me).await;
    }
    if what != InStudy::PlayOn {
        return challenge::screen::issue(cx, cx.person, terms, First::Me).await;
    }
    let levels = <Level as strum::VariantArray>::VARIANTS.iter();
    let levels = levels.map(|&level| option(voice.computer(level, game.rules()), "", level));
    let view =
        View::new(say!(voice, "play-from-here-question", side = pieces::sides(voice)[mover]))
            .menu(action(InStudy::Computer), voice.say("play-computer"), levels)
            .people(action(InStudy::Friend), voice.say("lobby-friend"))
            .buttons([button(voice.say("challenge-anyone"), action(InStudy::Anyone))]);
    Ok(Reply::Private(view).into())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InStudy {
    Start,
    Back,
    Forward,
    End,
    NextMistake,
    Better(Move),
    Try(Move),
    Reserve,
    /// From the line that is being tried, to the game.
    Return,
    /// The two pages of a long board's buttons.
    More,
    Bowls,
    /// Asks which of the next three.
    PlayOn,
    Computer,
    Friend,
    Anyone,
}
