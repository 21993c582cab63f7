//! The computer's five levels. They are limited by nodes, so a seed always gives the same move.

use super::{
    Level, Limit, Solver, book,
    lookahead::{Reach, estimate},
};
use crate::engine::{Game, Move, Preset, Rules};

/// Where perfection is not promised, a proof is still tried with this many seeds in the rows.
const WORTH_A_TRY: u16 = 36;

impl Level {
    /// How far it looks, and the chance that it fails to notice any one of its moves.
    fn sight(self) -> (Reach, f32) {
        match self {
            Level::Beginner => (Reach { nodes: 100, moves: 1 }, 0.75),
            Level::Easy => (Reach { nodes: 2_000, moves: 2 }, 0.35),
            Level::Medium => (Reach { nodes: 10_000, moves: 3 }, 0.05),
            Level::Hard => (Reach { nodes: 100_000, moves: 6 }, 0.01),
            Level::Perfect => (Reach::nodes(12_000_000), 0.0),
        }
    }
}

/// Whether [`Level::Perfect`] proves every move under these rules.
pub fn plays_perfectly(rules: Rules) -> bool {
    let small = |mancala: crate::engine::Mancala| {
        !mancala.relay() && rules.opening().bowls() <= 6 && rules.opening().total() <= 30
    };
    matches!(rules.preset(), Some(Preset::Mancala | Preset::Kalah))
        || matches!(rules, Rules::Mancala(mancala) if small(mancala))
}

/// A level's move. `None` if the game is over, or `limit` stopped a proof that was promised.
pub fn choose(
    game: &Game,
    level: Level,
    seed: u64,
    solver: &Solver,
    limit: &Limit,
) -> Option<Move> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut moves: Vec<_> = game.legal_moves().collect();
    if moves.len() <= 1 {
        return moves.pop();
    }
    if level == Level::Perfect {
        let proven = |limit: &Limit| {
            solver.prove(game, limit).ok().filter(|proof| proof.margin().is_some())?.best
        };
        if plays_perfectly(game.rules()) {
            return book::look_up(game).map(|(best, _)| best).or_else(|| proven(limit));
        }
        if let Some(best) = (game.position().in_rows() <= WORTH_A_TRY)
            .then(|| proven(&limit.with_nodes(1_500_000)))
            .flatten()
        {
            return Some(best);
        }
    }
    // A person's mistakes are mostly moves that they never considered.
    let (reach, oversight) = level.sight();
    rng.shuffle(&mut moves);
    let noticed = moves.iter().filter(|_| rng.f32() >= oversight).count();
    moves.truncate(noticed.max(2));
    estimate(game, moves, reach, limit).map(|estimate| estimate.best)
}
