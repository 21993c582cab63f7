//! Hands-on lessons. Each exercise is a real position, and the engine judges the learner's move.

use super::courses;
use crate::engine::{Event, Game, Move, Preset, Rules, Setting};

/// A lesson, by the rules that it is named after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Course(pub Rules);

pub struct Exercise {
    pub name: &'static str,
    pub(super) rules: Rules,
    pub(super) position: &'static str,
    pub(super) goal: Goal,
}

/// What a right move does.
pub enum Goal {
    Plays(&'static str),
    /// Sows on into the first bowl of the mover's own row.
    ComesRound,
    GoesAgain,
    Captures(u16),
    MakesTuzdik,
    /// Sows so many seeds into a tuzdik.
    Tolls(usize),
    Wins,
}

impl Course {
    /// One for each family.
    pub fn all() -> impl Iterator<Item = Course> {
        let namesakes = Preset::ALL.iter().filter(|&&preset| preset.rules().family() == preset);
        namesakes.map(|preset| Course(preset.rules()))
    }

    /// The lesson that is true of some rules, on a board of its own size.
    pub fn for_rules(rules: Rules) -> Course {
        let sized_like = |usual: Rules| {
            let resized = |rules: Rules, size| {
                usual.get(size).and_then(|value| rules.with(size, &value).ok()).unwrap_or(rules)
            };
            [Setting::Bowls, Setting::Seeds, Setting::Moves].into_iter().fold(rules, resized)
        };
        let same = Preset::ALL.iter().map(|preset| preset.rules()).find(|&it| sized_like(it) == it);
        Course(same.unwrap_or_else(|| sized_like(rules.family().rules())))
    }

    pub fn exercises(self) -> Vec<Exercise> {
        courses::of(self.0)
    }
}

impl Exercise {
    /// The game that the learner moves in.
    pub fn game(&self) -> Game {
        let game = || Game::from_position(self.rules, self.position.parse().ok()?).ok();
        game().expect("the tests play every exercise")
    }

    /// Whether the move just played in this exercise's game is a right one.
    pub fn is_met(&self, game: &Game) -> bool {
        game.latest_turn().last().is_some_and(|played| match self.goal {
            Goal::Plays(mv) => mv.parse::<Move>() == Ok(played.mv),
            Goal::ComesRound => {
                let into = played.before.bowl(played.mover, 0);
                matches!(played.mv, Move::Bowl(_))
                    && played.events.contains(&Event::Dropped { into })
            }
            Goal::GoesAgain => game.mover() == Some(played.mover),
            Goal::Captures(seeds) => played.captured() == seeds,
            Goal::MakesTuzdik => played.events.iter().any(|it| matches!(it, Event::Tuzdik(_))),
            Goal::Tolls(seeds) => {
                played.events.iter().filter(|it| matches!(it, Event::Tolled { .. })).count()
                    == seeds
            }
            Goal::Wins => game.mover().is_none() && game.leader() == Some(played.mover),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Seat;

    #[test]
    fn every_exercise_has_one_answer_and_it_does_what_the_praise_says() {
        let answers = [
            "A 4,4,4,4,4,4/0,5,5,5,5,4 0/0 north",
            "F 2,2,2,2,2,2/2,3,0,1,0,0 3/5 north",
            "D 3,2,4,1,3,2/2,1,5,0,5,4 6/10 south",
            "E 2,0,5,2,0,2/3,0,1,2,4,1 16/10 south",
            "B 0,0,0,0,0,0/0,0,0,0,0,0 21/27 over",
            "A 0,0,0,0,0,0,1,5/1,2,1,1,1,0,0,0 10/10 north",
            "G 2,2,0,4,0,2,0,0/3,1,1,0,0,0,1,1 8/6 north",
            "A 2,4,0,0,0,2,2,2/1,1,1,1,1,2,1,0 3/12 north",
            "+4 0,2,0,0,1,1,1,3/2,0,4,0,0,2,0,2 7/4 south",
            "B 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 0/21 over",
            "E 4,4,4,5,5,5/4,4,4,4,0,5 0/0 north",
            "F 4,3,5,0,5,5/3,1,2,1,2,0 7/10 north",
            "B 2,0,2,3,1,2/0,0,0,4,5,3 17/9 south",
            "E 0,0,0,0,1,1/2,1,0,1,0,1 21/20 north",
            "F 0,0,0,0,0,0/0,0,0,0,0,0 19/29 over",
            "A 4,4,4,4,4,4/1,5,5,5,4,4 0/0 north",
            "D 3,2,4,1,2,2/2,1,2,1,2,5 6/10 south",
            "A 1,2,0,2,1,3/1,1,0,0,1,0 15/21 north",
            "B 1,1,0,0,0,2/5,0,4,2,2,4 18/9 south",
            "F 0,0,0,0,0,0/0,0,0,0,0,0 19/29 over",
            "F 7,7,7,7,7,1,8/7,7,7,7,7,0,8 5/6 north",
            "C 2,0,2,2,2,2,0/1,0,0,0,1,1,1 42/42 north",
            "E 3,0,4,1,3,2,1/1,0,0,0,0,1,1 40/41 south",
            "E 0,0,5,2,0,0,0/3,0,1,2,4,1,2 42/36 south",
            "G 0,0,0,0,0,0,0/0,0,0,0,0,0,0 48/50 over",
            "E 4,4,4,1,5,5/4,4,4,4,0,5 2/2 north",
            "C 2,0,2,2,2,1/1,0,0,0,1,1 18/18 north",
            "E 0,0,5,2,0,0/3,0,1,2,4,1 18/12 south",
            "E 0,0,0,0,1,1/2,0,0,0,0,1 22/21 north",
            "A 0,0,0,0,0,0/0,0,0,0,0,0 21/27 over",
            "A 9,9,9,9,9,9,9,9,9/1,10,10,10,10,10,10,10,10 0/0 north",
            "B 1,1,0,0,0,0,0,0,2/5,0,4,2,2,4,2,2,4 70/63 south",
            "H 4,6,4,2,4,2,X,5,5/2,1,0,3,1,0,2,1,2 60/58 north",
            "I 4,6,4,2,4,2,X,6,6/2,1,0,3,1,0,2,1,1 60/57 north",
            "I 0,0,0,0,0,0,X,0,0/0,0,0,0,0,0,0,0,0 76/86 over",
            "A 5,5,5,5,5/1,6,6,6,6 0/0 north",
            "B 1,1,0,0,2/5,0,4,2,2 20/13 south",
            "E 0,0,0,0,0/0,0,0,0,0 21/29 over",
        ];
        let right_moves = |exercise: &Exercise| {
            let after = |mv| {
                Some(exercise.game()).and_then(|mut game| game.play(mv).ok().map(|()| (mv, game)))
            };
            let tries: Vec<_> = exercise.game().legal_moves().filter_map(after).collect();
            let right = tries.iter().filter(|(_, game)| exercise.is_met(game));
            right
                .map(|(mv, game)| format!("{mv} {}", game.position()))
                .collect::<Vec<_>>()
                .join(" or ")
        };
        let found: Vec<_> = Course::all()
            .chain([Course(Preset::Bestemshe.rules())])
            .flat_map(|course| course.exercises())
            .map(|exercise| right_moves(&exercise))
            .collect();
        assert_eq!(found, answers);
    }

    #[test]
    fn every_variant_is_taught_what_it_has_and_each_exercise_has_its_one_answer() {
        let mut variants = vec![Rules::default()];
        for setting in [Setting::Capture, Setting::ExtraTurn, Setting::Relay, Setting::Leftovers] {
            let values = Rules::default().choices(setting).unwrap().all();
            let vary = |rules: &Rules| {
                Vec::from_iter(values.iter().map(|value| rules.with(setting, value).unwrap()))
            };
            variants = variants.iter().flat_map(vary).collect();
        }
        for rules in variants {
            let course = Course::for_rules(rules);
            let written = serde_json::to_string(&course).unwrap();
            assert!(
                written.len() < 70 && serde_json::from_str::<Course>(&written).unwrap() == course
            );
            for exercise in course.exercises() {
                let outcome = |mv| {
                    let mut game = exercise.game();
                    game.play(mv).unwrap();
                    let [south, north] = Seat::BOTH.map(|seat| game.position().store(seat));
                    exercise.is_met(&game).then(|| format!("{mv} {south}–{north}"))
                };
                let right = Vec::from_iter(exercise.game().legal_moves().filter_map(outcome));
                let praised = match exercise.name {
                    "mancala-sow" => "A 0–0",
                    "relay-sow" => "F 1–0",
                    "relay" => "C 10–9",
                    "mancala-round" => "F 5–3",
                    "mancala-again" => "D 10–6",
                    "mancala-capture" | "kalah-capture" => "E 10–16",
                    "mancala-finish" => "B 27–21",
                    "finish-owner" => "F 26–22",
                    _ => "F 29–19",
                };
                assert_eq!(
                    (right, exercise.rules),
                    (vec![praised.into()], rules),
                    "{}",
                    exercise.name
                );
            }
        }
    }

    #[test]
    fn every_course_visits_the_top_row() {
        for course in Course::all() {
            assert!(
                course
                    .exercises()
                    .iter()
                    .any(|exercise| exercise.game().mover() == Some(Seat::North))
            );
        }
    }
}
