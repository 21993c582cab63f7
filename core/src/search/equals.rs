//! The choice among equally good moves, whether they are proved so or only look it.

use std::cmp::Reverse;

use super::judge::after;
use crate::engine::{Game, Move};

pub struct Equals<F> {
    /// What the best move is worth to the mover.
    pub value: i32,
    /// How much less a move may be worth, and still be as good.
    pub slack: i32,
    /// Whether a move is worth at least so much to its own mover; `None` if that is not known.
    pub secures: F,
}

/// How many of the opponent's replies are mistakes. The worse kind counts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pitfalls {
    lose_the_win: usize,
    lose_seeds: usize,
}

impl<F: FnMut(&Game, Move, i32) -> Option<bool>> Equals<F> {
    /// The first of `moves` that is as good as `best`; when losing, the first with most pitfalls.
    pub fn choose(mut self, game: &Game, moves: &[Move], best: Move) -> Move {
        let is_losing = self.value < -self.slack;
        let equals = moves.iter().copied().filter(|&mv| mv == best || self.is_good(game, mv));
        match &Vec::from_iter(equals.take(if is_losing { moves.len() } else { 1 }))[..] {
            &[only] => only,
            equals => {
                let ranked = equals.iter().map(|&mv| (Reverse(self.pitfalls(game, mv)), mv));
                ranked.min_by_key(|&(pitfalls, _)| pitfalls).map_or(best, |(_, mv)| mv)
            }
        }
    }

    fn is_good(&mut self, game: &Game, mv: Move) -> bool {
        (self.secures)(game, mv, self.value - self.slack) == Some(true)
    }

    /// What a move leaves the opponent, after the best use of any extra turns.
    fn pitfalls(&mut self, game: &Game, mv: Move) -> Option<Pitfalls> {
        let (next, mut pitfalls) = (after(game, mv)?, Pitfalls::default());
        for reply in next.legal_moves() {
            if next.mover() == game.mover() {
                if self.is_good(&next, reply) {
                    pitfalls = pitfalls.max(self.pitfalls(&next, reply)?);
                }
            } else if !(self.secures)(&next, reply, -self.value - self.slack)? {
                pitfalls.lose_seeds += 1;
                pitfalls.lose_the_win += usize::from(!(self.secures)(&next, reply, 1)?);
            }
        }
        Some(pitfalls)
    }
}
