//! `/mancala learn`: a private lesson. Its buttons carry all of its state.

use serde::{Deserialize, Serialize};

use super::Course;
use crate::{
    common::{Refusal, Result},
    computer,
    engine::{BySeat, Game, Move, Seat},
    game::{Pace, screen::pieces},
    search::Level,
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
        voice::{UserText, Voice, say},
    },
    workshop::screen::rules::Named,
};

pub async fn open(cx: &Context<'_>, named: Named) -> Result<Answer> {
    begin(cx.voice, Course::for_rules(named.rules(cx).await?))
}

pub fn begin(voice: &Voice, course: Course) -> Result<Answer> {
    Ok(Reply::Private(view(voice, course, 0, None)?).into())
}

pub fn press(cx: &Context, course: Course, index: usize, what: InLesson) -> Result<Answer> {
    let mv = match (what, cx.value) {
        (InLesson::Show, _) => None,
        (InLesson::Play(mv), _) => Some(mv),
        (InLesson::Reserve, Some(typed)) => Some(pieces::typed_reserve(typed)?),
        (InLesson::Reserve, None) => {
            let game = course.exercises().get(index).ok_or(Refusal::Unreadable)?.game();
            return pieces::reserve_form(cx.voice, &game, Action::Lesson(course, index, what));
        }
    };
    Ok(Reply::Update(view(cx.voice, course, index, mv)?).into())
}

/// An exercise's task, or what came of trying a move at it.
fn view(voice: &Voice, course: Course, index: usize, tried: Option<Move>) -> Result<View> {
    let exercises = course.exercises();
    let exercise = exercises.get(index).ok_or(Refusal::Unreadable)?;
    let mut game = exercise.game();
    let learner = game.mover().unwrap_or(Seat::South);
    let names = BySeat::from_fn(|seat| {
        UserText(voice.say(if seat == learner { "learner" } else { "learners-friend" }))
    });
    let pictured = |text, game: &Game| pieces::with_board(voice, View::new(text), game, &names);
    let action = |what| Action::Lesson(course, index, what);
    let go = |label, course, index| button(label, Action::Lesson(course, index, InLesson::Show));
    let Some(mv) = tried else {
        let view = pictured(voice.task(course, index), &game);
        let view = pieces::with_bowls(view, &game, learner, Seat::South, true, |mv| {
            action(InLesson::Play(mv))
        });
        return Ok(view.buttons(pieces::reserve_button(
            voice,
            &game,
            true,
            action(InLesson::Reserve),
        )));
    };
    game.play(mv).map_err(Refusal::Illegal)?;
    if let Some(played) = game.latest_turn().last().filter(|_| !exercise.is_met(&game)) {
        let again = go(voice.say("try-again"), course, index).style(Style::Primary);
        return Ok(pictured(voice.correction(course, index, played), &game).buttons([again]));
    }
    let view = pictured(voice.praise(course, index), &game);
    if index + 1 < exercises.len() {
        return Ok(view.buttons([go(voice.say("next"), course, index + 1).style(Style::Success)]));
    }
    let learn = |other| go(say!(voice, "learn-game", game = voice.course(other)), other, 0);
    let others = Vec::from_iter(Course::all().filter(|&other| other != course).map(learn));
    let play = computer::screen::level_button(voice, course.0, Pace::default(), Level::Beginner);
    Ok(others
        .chunks(2)
        .fold(view.buttons([play.style(Style::Success)]), |view, row| view.buttons(row.to_vec())))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InLesson {
    Show,
    Play(Move),
    Reserve,
}
