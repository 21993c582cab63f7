//! Boards that are a draw under best play, and on which ordinary players score near a half.
//!
//! `azigo level > core/src/search/starts/level.txt` makes the list again.

use std::sync::LazyLock;

use fastrand::Rng;

use super::random::deal;
use crate::{
    engine::{Game, Position, Preset, Rules, Seat},
    search::{Limit, Proof, Solver, assess},
};

/// The games that have such boards.
pub const LEVEL_GAMES: [Preset; 2] = [Preset::Mancala, Preset::Kalah];
/// The most seeds that the second mover's store starts with.
const MOST_GIVEN: i32 = 4;
/// How far from a half the first mover may score in self-play, in points of a hundred.
const NEAR: u32 = 5;
/// A board that takes longer than this is passed over, which also keeps `perfect` quick on them.
const NODES: u64 = 16_000_000;

/// Each line is `rules | position | the first mover's score`.
static BOARDS: LazyLock<Vec<(Rules, Position)>> = LazyLock::new(|| {
    let board = |line: &str| {
        let mut fields = line.split(" | ");
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    };
    include_str!("level.txt").lines().filter_map(board).collect()
});

/// The level board that a seed picks, if these rules have any.
pub fn level(rules: Rules, seed: u64) -> Option<Position> {
    let boards = Vec::from_iter(BOARDS.iter().filter(|board| board.0 == rules));
    Rng::with_seed(seed).choice(boards).map(|board| board.1)
}

/// The board that a seed deals, if it can be made level, and what ordinary first movers score on it.
pub fn find_level(rules: Rules, seed: u64, solver: &Solver) -> Option<(Position, u32)> {
    let rows = deal(rules, &mut Rng::with_seed(seed))?;
    // The margin is even, so the handicap must be.
    let given = (Solver::guess(&Game::from_position(rules, rows).ok()?)? + 1) & !1;
    let start =
        rows.with_handicap(Seat::North, given.try_into().ok().filter(|_| given <= MOST_GIVEN)?)?;
    let game = Game::from_position(rules, start).ok()?;
    let score = assess::self_play(&game, assess::GAMES, &Limit::none()).score;
    let is_drawn = || {
        let limit = Limit::none().with_nodes(NODES);
        let give_up = |proof: &Proof| {
            if proof.lower > 0 || proof.upper < 0 {
                limit.stop();
            }
        };
        solver.prove_near(&game, Some(0), &limit, give_up).is_ok_and(|it| it.margin() == Some(0))
    };
    (score.abs_diff(50) <= NEAR && is_drawn()).then_some((start, score))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_game_has_a_hundred_boards_with_the_usual_seeds_and_equal_rows() {
        assert_eq!(
            HashSet::<_>::from_iter(BOARDS.iter()).len(),
            include_str!("level.txt").lines().count()
        );
        for rules in LEVEL_GAMES.map(Preset::rules) {
            assert!(BOARDS.iter().filter(|board| board.0 == rules).count() >= 100, "{rules}");
        }
        for (_, start) in BOARDS.iter() {
            assert!(
                start.row(Seat::South).iter().eq(start.row(Seat::North).iter().rev()),
                "{start}"
            );
            assert_eq!((start.in_rows(), start.store(Seat::South)), (48, 0), "{start}");
            assert!(i32::from(start.store(Seat::North)) <= MOST_GIVEN, "{start}");
        }
        assert_eq!(level(Preset::Oware.rules(), 1), None);
    }

    #[test]
    fn a_seeded_sample_is_proved_to_be_drawn() {
        let solver = Solver::new(64 << 20, 2);
        let sample = std::env::var("AZIGO_FULL").map_or(1, |_| 4);
        for (rules, seed) in LEVEL_GAMES.iter().flat_map(|it| (0..sample).map(|n| (it.rules(), n)))
        {
            let game = Game::from_position(rules, level(rules, seed).unwrap()).unwrap();
            let proof = solver.prove(&game, &Limit::none()).unwrap();
            assert_eq!(proof.margin(), Some(0), "{rules} {}", game.position());
            let score = assess::self_play(&game, assess::GAMES, &Limit::none()).score;
            assert!(score.abs_diff(50) <= NEAR, "{score}% from {}", game.position());
        }
    }
}
