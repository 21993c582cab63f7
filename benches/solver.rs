//! Proves the slow lines of `solved.txt`, each from nothing, and checks every margin. Then times
//! `perfect` against a beginner, who leads it off the beaten track, and counts what a review proves.

use std::time::{Duration, Instant};

use azigo::{
    engine::{Game, Move, Rules, Seat},
    search::{Level, Limit, PROVING, Solver, choose, review, starts},
};

const GAMES: u64 = 20;

fn main() {
    prove_the_recorded_lines();
    time_perfect("mancala", 10);
    time_perfect("kalah", 8);
    review_from_random_starts();
}

fn prove_the_recorded_lines() {
    let threads = std::thread::available_parallelism().unwrap().get();
    let lines = include_str!("../core/tests/vectors/solved.txt")
        .lines()
        .map(|line| line.split('|').map(str::trim).collect::<Vec<_>>());
    for line in lines.filter(|line| ["mancala", "kalah"].contains(&line[0])) {
        let (mut game, began) = (Game::new(line[0].parse().unwrap()), Instant::now());
        Move::parse_list(line[1]).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
        let proof = Solver::new(160 << 20, threads).prove(&game, &Limit::none()).unwrap();
        let for_south =
            proof.margin().unwrap() * if game.mover() == Some(Seat::South) { 1 } else { -1 };
        println!(
            "{:8} {:4} {for_south:+3} {:>11} nodes {:5.1} s",
            line[0],
            line[1],
            proof.nodes,
            began.elapsed().as_secs_f64()
        );
        assert_eq!(Ok(for_south), line[2].parse());
    }
}

fn time_perfect(rules: &str, first_move_wins_by: i32) {
    let mut slowest = Vec::new();
    for number in 0..GAMES {
        // The bot's default share of two cores, with nothing remembered.
        let (solver, mut rng) = (Solver::new(256 << 20, 1), fastrand::Rng::with_seed(number));
        let (seat, mut game) = (Seat::BOTH[number as usize % 2], Game::new(rules.parse().unwrap()));
        let mut longest = Duration::ZERO;
        while let Some(mover) = game.mover() {
            let level = if mover == seat { Level::Perfect } else { Level::Beginner };
            let began = Instant::now();
            game.play(choose(&game, level, rng.u64(..), &solver, &Limit::none()).unwrap()).unwrap();
            longest = longest.max(began.elapsed());
        }
        assert!(seat == Seat::North || game.position().margin(seat) >= first_move_wins_by);
        slowest.push(longest);
    }
    slowest.sort();
    println!(
        "{rules}: a game's slowest move took {:.1?} at the median and {:.1?} at most, over {GAMES} games",
        slowest[slowest.len() / 2],
        slowest[slowest.len() - 1]
    );
}

fn review_from_random_starts() {
    let (rules, mut proven, mut positions, mut slowest) = (Rules::default(), 0, 0, Duration::ZERO);
    for seed in 0..GAMES {
        // A review's share of the bot's default memory, with nothing remembered.
        let (solver, mut rng) = (Solver::new(42 << 20, 1), fastrand::Rng::with_seed(seed));
        let mut game = Game::from_position(rules, starts::random(rules, seed).unwrap()).unwrap();
        while let Some(mv) = choose(&game, Level::Easy, rng.u64(..), &solver, &Limit::none()) {
            game.play(mv).unwrap();
        }
        let began = Instant::now();
        let review = review(&game, &solver, &Limit::none().with_time(PROVING));
        (proven, positions) = (proven + review.proven(), positions + review.values.len());
        slowest = slowest.max(began.elapsed());
    }
    println!(
        "reviews proved {proven} of {positions} positions in {GAMES} games, and took {slowest:.1?} at most"
    );
}
