//! Who was winning after every move of a game, and which moves cost the most.

use super::{
    Limit, Solver, book,
    lookahead::{Reach, estimate},
};
use crate::engine::{Game, Move, Seat};

/// Shared among the positions that cannot be proved: a few seconds of work.
const NODES_TO_ESTIMATE: u64 = 20_000_000;

/// South's final margin with best play from some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// In seeds.
    pub margin: i32,
    /// Whether it is proved, rather than estimated.
    pub proven: bool,
}

/// A move that was worse than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    /// Who made it.
    pub seat: Seat,
    /// What they played.
    pub played: Move,
    /// What was best.
    pub better: Move,
    /// How much of the final margin it gave away.
    pub cost: i32,
    /// Whether that cost is proved, rather than estimated.
    pub proven: bool,
}

/// A game, looked back on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The value before each move, and after the last.
    pub values: Vec<Value>,
    /// The costliest first.
    pub mistakes: Vec<Mistake>,
}

/// Proves positions from the end backwards for as long as `limit` allows, and estimates the rest.
pub fn review(game: &Game, solver: &Solver, limit: &Limit) -> Review {
    let reach = Reach::nodes(NODES_TO_ESTIMATE / (game.moves().len() as u64 + 1).max(20));
    let (mut position, mut played) = (game.clone(), None);
    let (mut values, mut mistakes) = (Vec::<Value>::new(), Vec::new());
    loop {
        let later = values.last().copied();
        let (value, better) = judge(&position, later, solver, reach, limit);
        if let (Some(seat), Some(played), Some(later), Some(better)) =
            (position.mover(), played, later, better)
        {
            let (cost, proven) =
                (sign(seat) * (value.margin - later.margin), value.proven && later.proven);
            // An estimate that wavers by a seed says nothing.
            if played != better && cost > i32::from(!proven) {
                mistakes.push(Mistake {
                    index: position.moves().len(),
                    seat,
                    played,
                    better,
                    cost,
                    proven,
                });
            }
        }
        values.push(value);
        played = position.undo();
        if played.is_none() {
            values.reverse();
            mistakes.sort_by_key(|mistake| (-mistake.cost, mistake.index));
            return Review { values, mistakes };
        }
    }
}

fn sign(seat: Seat) -> i32 {
    if seat == Seat::South { 1 } else { -1 }
}

/// A position's value and best move. `later` is the value after the move that was played.
fn judge(
    game: &Game,
    later: Option<Value>,
    solver: &Solver,
    reach: Reach,
    limit: &Limit,
) -> (Value, Option<Move>) {
    let Some(mover) = game.mover() else {
        return (Value { margin: game.position().margin(Seat::South), proven: true }, None);
    };
    let prove = || {
        // The move that was played gives a bound to start from.
        let guess = later.map(|later| sign(mover) * later.margin + 1);
        let proof = solver.prove_near(game, guess, limit, |_| {}).ok()?;
        Some((proof.best?, proof.margin()?))
    };
    let still_proving = later.is_none_or(|later| later.proven);
    if let Some((best, margin)) = book::look_up(game).or_else(|| still_proving.then(prove)?) {
        return (Value { margin: sign(mover) * margin, proven: true }, Some(best));
    }
    let found = estimate(game, game.legal_moves().collect(), reach, &Limit::none());
    (
        Value { margin: found.map_or(0, |found| sign(mover) * found.seeds()), proven: false },
        found.map(|found| found.best),
    )
}
