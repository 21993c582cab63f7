//! The sentences of a lesson.

use super::{LessonStep, Teaches};
use crate::{
    common::{Voice, say},
    engine::{BaoKind, Event, Game, Move, Place, Played, Seat},
    game::words::{Names, way_of},
    search::Skill,
};

impl Voice {
    pub fn step_title(&self, step: &LessonStep) -> String {
        match step.topic {
            Teaches::Part(_, skill) => say!(self, "lesson-title", topic = skill),
            Teaches::Azigo(_, name) => self.say(&format!("lesson-azigo-{name}")),
            Teaches::Idea(name) => self.say(&format!("ways-{name}")),
        }
    }

    pub fn task(&self, LessonStep { topic, game, answer }: &LessonStep) -> String {
        let (parts, skill) = match *topic {
            Teaches::Part(parts, skill) => (parts, skill),
            Teaches::Idea(name) => {
                return format!(
                    "{}\n{}",
                    self.idea(game.rules(), name),
                    self.say(&format!("ways-{name}.task"))
                );
            }
            Teaches::Azigo(azigo, name) => {
                let rule = (name == "capture").then(|| self.azigo_capture(azigo));
                let task = self.say(&format!("lesson-azigo-{name}.task"));
                return Vec::from_iter(rule.into_iter().chain([task])).join("\n");
            }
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

    /// How to read the move just made, if its name has a star.
    pub fn notation_key(&self, after: &Game) -> Option<String> {
        let is_takasa =
            matches!(after.moves().last()?, Move::Bao(_, mv) if mv.kind == BaoKind::Takasa);
        is_takasa.then(|| self.say("lesson-bao-notation"))
    }

    /// What the right move did.
    pub fn praise(&self, step: &LessonStep, after: &Game, names: &Names) -> String {
        if let Teaches::Azigo(_, name) = step.topic {
            let took = self.latest_turn(after, names).filter(|_| name == "capture");
            let praise = self.say(&format!("lesson-azigo-{name}.praise"));
            return Vec::from_iter(took.into_iter().chain([praise])).join(" ");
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
                Some(self.where_it_fell(after, played, names))
            }
            _ => self.latest_turn(after, names),
        };
        Vec::from_iter([told, self.finish(after, names), result].into_iter().flatten()).join(" ")
    }

    /// What the last seed did, and then who had any fours that were made on its way.
    pub fn where_it_fell(&self, game: &Game, played: &Played, names: &Names) -> String {
        if let Some(told) = self.latest_turn(game, names).filter(|_| game.rules().has_ways()) {
            return told;
        }
        let name = |row, column| self.move_name(game, row, Move::Bowl(column));
        let (fell, bowl) = match played.last_drop() {
            Some(Place::Bowl(row, column)) if row == played.mover => ("own", name(row, column)),
            Some(Place::Bowl(row, column)) => ("across", name(row, column)),
            _ => ("store", String::new()),
        };
        let since_it_fell =
            played.events.iter().rev().take_while(|it| !matches!(it, Event::Dropped { .. }));
        let seeds = Played { events: since_it_fell.copied().collect(), ..*played }.captured();
        let id = if seeds == 0 || fell == "store" { "exercise-did" } else { "exercise-captured" };
        let told = say!(
            self,
            id,
            sowing = self.sowing(game, played),
            fell = fell,
            bowl = bowl,
            seeds = seeds
        );
        let fours = Seat::BOTH.into_iter().filter_map(|seat| {
            let seeds = played.captured_by(seat) - if seat == played.mover { seeds } else { 0 };
            (seeds > 0).then(|| say!(self, "fours-taken", name = names[seat], seeds = seeds))
        });
        Vec::from_iter([told].into_iter().chain(fours)).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{common::UserText, engine::BySeat};

    #[test]
    fn a_four_made_on_the_way_is_not_the_last_seeds() {
        let names = BySeat { south: UserText("Ada".into()), north: UserText("Obi".into()) };
        for (row, told) in [
            ("2,3,0,1,1,1", "your own C. The sowing made fours, which gave Ada 4."),
            ("2,1,3,1,1,1", "your own C, capturing 4."),
            ("2,3,3,1,1,1", "your own C, capturing 4. The sowing made fours, which gave Ada 4."),
        ] {
            let start = format!("1,1,1,1,1,1/{row} 12/12 south").parse().unwrap();
            let mut game = Game::from_position("hoyito".parse().unwrap(), start).unwrap();
            game.play("A".parse().unwrap()).unwrap();
            let text = Voice::english().where_it_fell(&game, &game.latest_turn()[0], &names);
            assert_eq!(text, format!("You sowed A, and the last seed fell in {told}"));
        }
    }
}
