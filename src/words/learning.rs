//! Around the lessons, and on the picture that goes with the rules.

use super::narration;
use crate::{
    engine::{BySeat, Game, Rules, Seat},
    lessons::{Course, Exercise},
};

/// The names on a lesson's board.
pub fn names(learner: Seat) -> BySeat<String> {
    BySeat::from_fn(|seat| if seat == learner { "You" } else { "Friend" }.into())
}

fn heading(course: Course, index: usize, exercise: &Exercise) -> String {
    format!("### {course}, {} of {}: {}", index + 1, course.exercises().len(), exercise.title)
}

pub fn task(course: Course, index: usize, exercise: &Exercise) -> String {
    format!("{}\n{}", heading(course, index, exercise), exercise.task)
}

pub fn right(course: Course, index: usize, exercise: &Exercise) -> String {
    let last = index + 1 == course.exercises().len();
    let farewell = if last {
        "\n\nYou are ready. Try `/mancala computer`, or `/mancala challenge` a friend.\n\
        -# Variants and house rules differ from this lesson. The Rules button on a board has that game's own."
    } else {
        ""
    };
    format!("{}\n✅ {}{farewell}", heading(course, index, exercise), exercise.praise)
}

/// What a wrong move did.
pub fn wrong(course: Course, index: usize, exercise: &Exercise, game: &Game) -> String {
    let did = game.latest_turn().last().map(|played| {
        let took = match played.captured() {
            0 => String::new(),
            seeds => format!(", capturing {seeds}"),
        };
        format!(
            "You {}, and the last seed fell in {}{took}.",
            narration::sowing(played),
            narration::landing(played)
        )
    });
    format!(
        "{}\n{} That is not the one, so have another try.",
        heading(course, index, exercise),
        did.unwrap_or_default()
    )
}

/// The names on a board that nobody is playing.
pub fn sides() -> BySeat<String> {
    BySeat { south: "Bottom player".into(), north: "Top player".into() }
}

/// What players call the store.
pub fn store(rules: Rules) -> &'static str {
    match rules {
        Rules::Azigo(_) => "reserve",
        Rules::Mancala(_) | Rules::Oware(_) => "large bowl",
    }
}

pub const OPENING_CAPTION: &str = "Arrows show the way that seeds are sown";
