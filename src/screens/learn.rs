//! `/mancala learn`: a private lesson. Its buttons carry all of its state.

use strum::VariantArray;

use super::play::{reserve_form, typed_reserve};
use crate::{
    engine::{BySeat, Game, Move, Seat},
    lessons::Course,
    model::Refusal,
    picture::{Name, Scene},
    screens::{
        action::{Action, InLesson},
        reply::{Reply, Style, View, button},
        request::Request,
        views,
    },
    words::{self, learning},
};

pub fn begin(course: Course) -> Result<Reply, Refusal> {
    exercise(course, 0, None).map(Reply::Private)
}

pub fn press(
    request: &Request,
    course: Course,
    index: usize,
    what: InLesson,
) -> Result<Reply, Refusal> {
    let mv = match (what, request.value()) {
        (InLesson::Show, _) => None,
        (InLesson::Play(mv), _) => Some(mv),
        (InLesson::Reserve, Some(typed)) => Some(typed_reserve(typed)?),
        (InLesson::Reserve, None) => {
            let game = course.exercises().get(index).ok_or(Refusal::Unreadable)?.game();
            return reserve_form(&game, Action::Lesson(course, index, what));
        }
    };
    exercise(course, index, mv).map(Reply::Update)
}

/// An exercise's task, or what came of trying a move at it.
fn exercise(course: Course, index: usize, tried: Option<Move>) -> Result<View, Refusal> {
    let exercise = course.exercises().get(index).ok_or(Refusal::Unreadable)?;
    let mut game = exercise.game();
    let learner = game.mover().unwrap_or(Seat::South);
    let action = |what| Action::Lesson(course, index, what);
    let go =
        |label: &str, course, index| button(label, Action::Lesson(course, index, InLesson::Show));
    let Some(mv) = tried else {
        let view = pictured(learning::task(course, index, exercise), &game, learner);
        let view = views::with_bowls(view, &game, learner, true, |mv| action(InLesson::Play(mv)));
        return Ok(view.buttons(views::reserve_button(&game, true, action(InLesson::Reserve))));
    };
    game.play(mv).map_err(Refusal::Illegal)?;
    if !exercise.is_met(&game) {
        let again = go("Try again", course, index).style(Style::Primary);
        return Ok(pictured(learning::wrong(course, index, exercise, &game), &game, learner)
            .buttons([again]));
    }
    let view = pictured(learning::right(course, index, exercise), &game, learner);
    if index + 1 < course.exercises().len() {
        return Ok(view.buttons([go("Next", course, index + 1).style(Style::Success)]));
    }
    let others = Course::VARIANTS.iter().filter(|&&other| other != course);
    Ok(view.buttons(others.map(|&other| go(&format!("Learn {other}"), other, 0))))
}

fn pictured(text: String, game: &Game, learner: Seat) -> View {
    let names = learning::names(learner);
    let scene = Scene::of(game, BySeat::from_fn(|seat| Name::new(&names[seat], "")));
    View::new(text).picture(scene, words::board::describe(game, &names))
}
