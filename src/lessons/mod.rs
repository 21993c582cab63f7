//! Hands-on lessons. Each exercise is a real position, and the engine judges the learner's move.

mod courses;

use crate::engine::{Event, Game, Move, Rules};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Mancala,
    Azigo,
    Oware,
}

pub struct Exercise {
    rules: &'static str,
    position: &'static str,
    goal: Goal,
}

/// What a right move does.
enum Goal {
    Plays(&'static str),
    /// Sows on into the first bowl of the mover's own row.
    ComesRound,
    GoesAgain,
    Captures(u16),
    Wins,
}

impl Course {
    /// The lesson nearest to some rules.
    pub fn for_rules(rules: Rules) -> Course {
        match rules {
            Rules::Mancala(_) => Course::Mancala,
            Rules::Azigo(_) => Course::Azigo,
            Rules::Oware(_) => Course::Oware,
        }
    }

    pub fn exercises(self) -> &'static [Exercise] {
        match self {
            Course::Mancala => courses::MANCALA,
            Course::Azigo => courses::AZIGO,
            Course::Oware => courses::OWARE,
        }
    }
}

impl Exercise {
    /// The game that the learner moves in.
    pub fn game(&self) -> Game {
        let game =
            || Game::from_position(self.rules.parse().ok()?, self.position.parse().ok()?).ok();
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
            Goal::Wins => game.mover().is_none() && game.leader() == Some(played.mover),
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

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
        let found: Vec<_> = Course::VARIANTS
            .iter()
            .flat_map(|course| course.exercises())
            .map(right_moves)
            .collect();
        assert_eq!(found, answers);
    }

    #[test]
    fn every_course_visits_the_top_row() {
        for course in Course::VARIANTS {
            assert!(
                course
                    .exercises()
                    .iter()
                    .any(|exercise| exercise.game().mover() == Some(Seat::North))
            );
        }
    }
}
