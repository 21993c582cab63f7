//! Each level's score against the one below, with seats swapped.
//!
//! `cargo bench --bench levels [-- GAMES [GAMES FOR THE TOP PAIR]]`

use std::time::{Duration, Instant};

use azigo::{
    engine::{Game, Seat},
    search::{Level, Limit, Solver, choose},
};

const LEVELS: [Level; 5] =
    [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

fn main() {
    let counts: Vec<usize> =
        std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    // The bot's default share of a machine with two cores.
    let solver = Solver::new(256 << 20, 1);
    println!(
        "| rules | level | against | games | score | slowest move |\n| --- | --- | --- | --- | --- | --- |"
    );
    for rules in ["mancala", "oware", "azigo"] {
        for &[lower, upper] in LEVELS.array_windows() {
            let games = if upper == Level::Perfect {
                *counts.get(1).unwrap_or(&10)
            } else {
                *counts.first().unwrap_or(&200)
            };
            let (mut half_points, mut slowest) = (0, Duration::ZERO);
            for number in 0..games {
                let (seat, mut rng) =
                    (Seat::BOTH[number % 2], fastrand::Rng::with_seed(number as u64));
                let mut game = Game::new(rules.parse().unwrap());
                while let Some(mover) = game.mover() {
                    let (level, began) =
                        (if mover == seat { upper } else { lower }, Instant::now());
                    game.play(choose(&game, level, rng.u64(..), &solver, &Limit::none()).unwrap())
                        .unwrap();
                    slowest = slowest.max(began.elapsed());
                }
                half_points += game.position().margin(seat).signum() + 1;
            }
            let score = 50.0 * f64::from(half_points) / games as f64;
            println!(
                "| {rules} | {upper} | {lower} | {games} | {score:.0}% | {:.2} s |",
                slowest.as_secs_f64()
            );
        }
    }
}
