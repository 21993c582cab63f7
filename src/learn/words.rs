//! The sentences of a lesson.

use super::Course;
use crate::{
    engine::{Place, Played},
    ui::{
        text::footnote,
        voice::{Voice, say},
    },
};

impl Voice {
    pub fn task(&self, course: Course, index: usize) -> String {
        format!("{}\n{}", self.heading(course, index), self.exercise(course, index, ".task"))
    }

    pub fn praise(&self, course: Course, index: usize) -> String {
        let praise = self.exercise(course, index, ".praise");
        let praise = format!("{}\n✅ {praise}", self.heading(course, index));
        if index + 1 < course.exercises().len() {
            return praise;
        }
        format!(
            "{praise}\n\n{}\n{}",
            self.say("course-done"),
            footnote([self.say("course-variants")])
        )
    }

    /// What a wrong move did.
    pub fn correction(&self, course: Course, index: usize, played: &Played) -> String {
        let (fell, bowl) = match played.last_drop() {
            Some(Place::Bowl(row, column)) if row == played.mover => ("own", column.to_string()),
            Some(Place::Bowl(_, column)) => ("across", column.to_string()),
            _ => ("store", String::new()),
        };
        let seeds = played.captured();
        let id = if seeds == 0 { "exercise-did" } else { "exercise-captured" };
        let did =
            say!(self, id, sowing = self.sowing(played), fell = fell, bowl = bowl, seeds = seeds);
        format!("{}\n{did} {}", self.heading(course, index), self.say("exercise-wrong"))
    }

    pub fn course(&self, course: Course) -> String {
        self.game_name(course.0)
    }

    fn heading(&self, course: Course, index: usize) -> String {
        let heading = say!(
            self,
            "exercise-heading",
            game = self.course(course),
            number = index + 1,
            exercises = course.exercises().len(),
            title = self.exercise(course, index, "")
        );
        format!("### {heading}")
    }

    fn exercise(&self, course: Course, index: usize, part: &str) -> String {
        self.say(&format!("lesson-{}{part}", course.exercises()[index].name))
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_lesson_names_the_row_with_each_direction() {
        let voice = Voice::english();
        let variants = ["kalah", "avalanche", "mancala extra-turn=off"]
            .map(|rules| Course(rules.parse().unwrap()));
        for course in Course::all().chain(variants) {
            for index in 0..course.exercises().len() {
                for sentence in
                    (voice.task(course, index) + &voice.praise(course, index)).split('.')
                {
                    let has = |words: [&str; 2]| words.iter().any(|word| sentence.contains(word));
                    assert!(
                        !has(["left", "right"]) || has(["top row", "bottom row"]),
                        "{sentence}"
                    );
                }
            }
        }
    }
}
