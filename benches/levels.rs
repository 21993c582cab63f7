//! Each level's score against the one below, from varied openings with seats swapped.
//!
//! `cargo bench --bench levels -- [RULES]... [--games N] [--top-games N] [--movetime MS]`

mod contest;

use std::time::Duration;

use azigo::{
    engine::{Preset, Rules},
    search::{Level, Limit, Solver, choose, plays_perfectly},
};
use clap::Parser;

use self::contest::{Score, start};

const LEVELS: [Level; 5] =
    [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

#[derive(Parser)]
struct Ladder {
    /// [default: every preset but avalanche and congkak]
    rules: Vec<Rules>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Games between `perfect` and `hard`
    #[arg(long, default_value_t = 20)]
    top_games: u64,
    /// Cuts `perfect` short after so many milliseconds, where it promises no proof
    #[arg(long, default_value_t = u64::MAX)]
    movetime: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    let mut ladder = Ladder::parse();
    if ladder.rules.is_empty() {
        let rated =
            Preset::ALL.iter().filter(|it| !matches!(it, Preset::Avalanche | Preset::Congkak));
        ladder.rules.extend(rated.map(|preset| preset.rules()));
    }
    // The bot's default share of a machine with two cores.
    let solver = Solver::new(256 << 20, 1);
    for &rules in &ladder.rules {
        for &[lower, upper] in LEVELS.array_windows() {
            let score = ladder.play(rules, lower, upper, &solver);
            println!("{rules}, {upper} against {lower}: {score}");
        }
    }
}

impl Ladder {
    fn play(&self, rules: Rules, lower: Level, upper: Level, solver: &Solver) -> Score {
        let limit = |level| match level == Level::Perfect && !plays_perfectly(rules) {
            true => Limit::none().with_time(Duration::from_millis(self.movetime)),
            false => Limit::none(),
        };
        let mut score = Score::default();
        for number in 0..if upper == Level::Perfect { self.top_games } else { self.games } {
            let ((mut game, seat), mut rng) =
                (start(rules, number), fastrand::Rng::with_seed(number));
            while let Some(mover) = game.mover() {
                let level = if mover == seat { upper } else { lower };
                let mv = choose(&game, level, rng.u64(..), solver, &limit(level));
                game.play(mv.unwrap()).unwrap();
            }
            score.add(&game, seat);
        }
        score
    }
}
