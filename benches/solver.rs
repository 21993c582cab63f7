//! Proves the slow lines of `solved.txt`, each from nothing, and checks every margin.

use std::time::Instant;

use azigo::{
    engine::{Game, Move, Seat},
    search::{Limit, Solver},
};

fn main() {
    let threads = std::thread::available_parallelism().unwrap().get();
    let lines = include_str!("../tests/vectors/solved.txt")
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
