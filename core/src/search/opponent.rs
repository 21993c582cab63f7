//! The computer's five levels. They are limited by nodes, so a seed always gives the same move.

use super::{
    Level, Limit, Solver, book,
    equals::Equals,
    lookahead::{Lookahead, Reach, SEED, count, estimate},
    proof,
};
use crate::engine::{Game, Move, Preset, Rules};

/// Where perfection is not promised, a proof is still tried with this many seeds in the rows.
const WORTH_A_TRY: u16 = 36;

impl Level {
    /// How far it looks, and the chance that it fails to notice any one of its moves.
    fn sight(self) -> (Reach, f32) {
        match self {
            Level::Beginner => (Reach { moves: 1, ..Reach::nodes(100) }, 0.92),
            Level::Easy => (Reach { moves: 2, ..Reach::nodes(2_000) }, 0.35),
            Level::Medium => (Reach { moves: 5, ..Reach::nodes(4_000) }, 0.14),
            Level::Hard => (Reach { moves: 8, ..Reach::nodes(8_000) }, 0.04),
            Level::Perfect => (Reach::nodes(12_000_000), 0.0),
        }
    }
}

/// Whether [`Level::Perfect`] proves every move under these rules.
pub fn plays_perfectly(rules: Rules) -> bool {
    matches!(rules.preset(), Some(Preset::Mancala | Preset::Kalah))
        || proof::is_fast(rules) && rules.opening().total() <= 30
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
    rng.shuffle(&mut moves);
    let (reach, oversight) = level.sight();
    if level == Level::Perfect {
        if plays_perfectly(game.rules()) {
            let booked = book::look_up(game).map(|(best, _)| best);
            return booked.or_else(|| proven(game, &moves, solver, limit, limit));
        }
        // A proof that fails must leave time for the estimate.
        let for_proof = limit.with_half_the_time().with_nodes(1_500_000);
        let for_equals = limit.with_nodes(100_000);
        let tried = || proven(game, &moves, solver, &for_proof, &for_equals);
        let best = (game.position().in_rows() <= WORTH_A_TRY).then(tried).flatten();
        return best.or_else(|| estimated(game, &moves, reach, solver, limit));
    }
    // A person's mistakes are mostly moves that they never considered.
    let noticed = moves.iter().filter(|_| rng.f32() >= oversight).count();
    moves.truncate(noticed.max(1));
    let found = match level {
        Level::Hard => estimate(game, moves, reach, limit),
        _ => count(game, &moves, reach, limit),
    };
    found.map(|found| found.best)
}

/// One of the moves that are proved to be best.
fn proven(
    game: &Game,
    moves: &[Move],
    solver: &Solver,
    for_proof: &Limit,
    for_equals: &Limit,
) -> Option<Move> {
    let proof = solver.prove(game, for_proof).ok()?;
    let secures = |game: &Game, mv, aim| solver.secures(game, mv, aim, for_equals);
    Some(Equals { value: proof.margin()?, slack: 0, secures }.choose(game, moves, proof.best?))
}

/// One of the moves that look best.
fn estimated(
    game: &Game,
    moves: &[Move],
    mut reach: Reach,
    solver: &Solver,
    limit: &Limit,
) -> Option<Move> {
    let mut lookahead = Lookahead::new(reach.nodes);
    let nears_an_ending =
        game.rules() == Preset::Oware.rules() && game.position().in_rows() <= WORTH_A_TRY;
    lookahead.endings = nears_an_ending.then(|| solver.oware_endings());
    let found = lookahead.estimate(game, moves, reach, limit, None)?;
    // The win that was seen first is the shortest, and another could put it off for ever.
    if found.sees_a_win() {
        return Some(found.best);
    }
    reach.nodes /= 2;
    let secures = |later: &Game, mv, aim| {
        reach.moves = found.depth - (later.moves().len() - game.moves().len()) as i32;
        lookahead.secures(later, mv, aim, &mut reach, limit)
    };
    Some(Equals { value: found.score, slack: SEED / 8, secures }.choose(game, moves, found.best))
}
