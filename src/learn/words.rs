//! The sentences of a lesson.

use super::{LessonStep, Teaches};
use crate::{
    engine::{Event, Game, Move, Place, Played, Seat},
    game::words::{Names, way_of},
    search::Skill,
    ui::voice::{Voice, say},
};

impl Voice {
    pub fn step_title(&self, step: &LessonStep) -> String {
        match step.topic {
            Teaches::Part(_, skill) => say!(self, "lesson-title", topic = skill),
            Teaches::Azigo(name) => self.say(&format!("lesson-azigo-{name}")),
        }
    }

    pub fn task(&self, LessonStep { topic, game, answer }: &LessonStep) -> String {
        let (parts, skill) = match *topic {
            Teaches::Part(parts, skill) => (parts, skill),
            Teaches::Azigo(name) => return self.say(&format!("lesson-azigo-{name}.task")),
        };
        let mut told =
            vec![say!(self, "lesson-side", row = way_of(game, game.mover() == Some(Seat::South)))];
        told.extend((skill == Skill::Sow).then(|| self.say("lesson-welcome")));
        let goal = say!(
            self,
            "lesson-goal",
            topic = skill,
            bowl = self.move_name(game, game.mover().unwrap_or(Seat::South), *answer)
        );
        format!("{}\n{}\n{goal}", told.join(" "), self.rule(parts, skill))
    }

    /// What the right move did.
    pub fn praise(&self, step: &LessonStep, after: &Game, names: &Names) -> String {
        if let Teaches::Azigo(name) = step.topic {
            return self.say(&format!("lesson-azigo-{name}.praise"));
        }
        let result = after.mover().is_none().then(|| self.count(after, names));
        let told = match after.latest_turn().last() {
            Some(played)
                if played.events.iter().all(|it| {
                    matches!(
                        it,
                        Event::Lifted { .. }
                            | Event::Dropped { .. }
                            | Event::Stayed
                            | Event::NoTuzdik(_)
                    )
                }) =>
            {
                Some(self.where_it_fell(after, played))
            }
            _ => self.latest_turn(after, names),
        };
        Vec::from_iter([told, self.finish(after, names), result].into_iter().flatten()).join(" ")
    }

    pub fn where_it_fell(&self, game: &Game, played: &Played) -> String {
        let name = |row, column| self.move_name(game, row, Move::Bowl(column));
        let (fell, bowl) = match played.last_drop() {
            Some(Place::Bowl(row, column)) if row == played.mover => ("own", name(row, column)),
            Some(Place::Bowl(row, column)) => ("across", name(row, column)),
            _ => ("store", String::new()),
        };
        let seeds = played.captured();
        let id = if seeds == 0 || fell == "store" { "exercise-did" } else { "exercise-captured" };
        say!(self, id, sowing = self.sowing(game, played), fell = fell, bowl = bowl, seeds = seeds)
    }
}
