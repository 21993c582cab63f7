//! A lesson's steps. Those of any mix of parts are found by the library; Azigo's are written here.

use std::sync::{Arc, LazyLock};

use quick_cache::sync::Cache;

use crate::{
    engine::{Game, Move, Parts, Rules},
    lane::blocking,
    search::{self, Exercise, Skill},
};

pub struct LessonStep {
    pub topic: Teaches,
    pub game: Game,
    pub answer: Move,
}

#[derive(Clone, Copy)]
pub enum Teaches {
    Part(Parts, Skill),
    /// By the name of its sentences.
    Azigo(&'static str),
}

const AZIGO: [[&str; 3]; 5] = [
    ["sow", "0,0,0,0,0,0,1,5/5,1,0,0,0,0,0,0 10/10 south", "A"],
    ["round", "2,2,0,4,0,2,0,0/2,0,1,0,0,0,4,0 8/6 south", "G"],
    ["capture", "2,4,5,3,1,2,2,2/5,0,0,0,0,2,1,0 3/3 south", "A"],
    ["reserve", "0,2,0,0,0,0,0,2/2,0,4,0,5,2,0,2 6/4 north", "+4"],
    ["finish", "0,0,3,1,0,0,0,0/2,3,0,0,6,4,0,0 0/2 south", "B"],
];

pub async fn steps(rules: Rules) -> Arc<[LessonStep]> {
    static FOUND: LazyLock<Cache<Rules, Arc<[LessonStep]>>> = LazyLock::new(|| Cache::new(64));
    if let Some(steps) = FOUND.get(&rules) {
        return steps;
    }
    let steps: Arc<[LessonStep]> = blocking(move || match rules.parts() {
        None => AZIGO.into_iter().filter_map(of_azigo).collect(),
        Some(parts) => {
            let step = |Exercise { skill, game, answer }| LessonStep {
                topic: Teaches::Part(parts, skill),
                game,
                answer,
            };
            search::exercises(rules).into_iter().map(step).collect()
        }
    })
    .await;
    FOUND.insert(rules, steps.clone());
    steps
}

fn of_azigo([name, position, answer]: [&'static str; 3]) -> Option<LessonStep> {
    let game = Game::from_position("azigo bowls=8".parse().ok()?, position.parse().ok()?).ok()?;
    Some(LessonStep { topic: Teaches::Azigo(name), game, answer: answer.parse().ok()? })
}
