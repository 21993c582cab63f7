//! Puzzles for games that the solver cannot prove: a forced win in a few moves, found by trying
//! every reply.

use std::ops::RangeInclusive;

use super::{
    Level, Limit, Puzzle, Solver, choose,
    judge::after,
    lookahead::{Reach, estimate},
};
use crate::engine::{Game, Move, Rules, Seat};

/// The winner's own moves.
const LENGTHS: RangeInclusive<usize> = 2..=4;

/// The widest final margin of a game that is looked through.
const CLOSE: i32 = 10;

/// Whether a move that is not a puzzle's quickest looks like winning all the same.
pub fn may_win_later(game: &Game, mv: Move) -> bool {
    looks_won(game, mv, 60_000)
}

fn looks_won(game: &Game, mv: Move, nodes: u64) -> bool {
    estimate(game, vec![mv], Reach::nodes(nodes), &Limit::none())
        .is_some_and(|found| found.score > 0)
}

/// A puzzle from the end of the game that a seed plays, if it has one.
pub(super) fn find(rules: Rules, seed: u64) -> Option<Puzzle> {
    let (mut game, mut rng, solver) =
        (Game::new(rules), fastrand::Rng::with_seed(seed), Solver::new(0, 1));
    while let Some(mv) = choose(&game, Level::Easy, rng.u64(..), &solver, &Limit::none()) {
        game.play(mv).ok()?;
    }
    // After a rout every move wins sooner or later.
    let is_close = |&seat: &Seat| game.position().margin(seat) <= CLOSE;
    let winner = game.leader().filter(is_close)?;
    let turns = game.history().iter().rev().filter(|position| position.mover() == Some(winner));
    let turns = turns.filter_map(|&position| Game::from_position(rules, position).ok());
    let won = turns.take(6).take_while(|turn| soonest(&mut turn.clone(), winner).is_some());
    Vec::from_iter(won).into_iter().rev().find_map(solve)
}

/// The puzzle at a game's start, if it is one: at each turn one move alone wins soonest, and at the
/// first some other move does not look like winning at all.
pub(super) fn solve(mut line: Game) -> Option<Puzzle> {
    let seat = line.mover().filter(|_| line.legal_moves().count() >= 3)?;
    let length = soonest(&mut line, seat).filter(|length| LENGTHS.contains(length))?;
    for left in (0..length).rev() {
        line.play(only_way(&line, seat, left)?).ok()?;
        // Of the longest defences, one that leaves no choice.
        let holds_out = |&mv: &Move| {
            let mut next = after(&line, mv)?;
            let length = soonest(&mut next, seat)?;
            Some((length, only_way(&next, seat, length.saturating_sub(1)).is_some()))
        };
        let reply = line.legal_moves().max_by_key(holds_out);
        reply.map(|mv| line.play(mv)).transpose().ok()?;
    }
    let start = line.rewound(0);
    let can_go_wrong = || start.legal_moves().any(|mv| !looks_won(&start, mv, 4_000));
    (line.moves().len() == 2 * length - 1 && can_go_wrong()).then_some(Puzzle { line })
}

/// The one move that wins with so many `more`.
fn only_way(game: &Game, seat: Seat, more: usize) -> Option<Move> {
    let wins =
        |&mv: &Move| after(game, mv).is_some_and(|mut next| wins_within(&mut next, seat, more));
    let mut all = game.legal_moves().filter(wins);
    all.next().filter(|_| all.next().is_none())
}

fn soonest(game: &mut Game, seat: Seat) -> Option<usize> {
    (0..=*LENGTHS.end()).find(|&moves| wins_within(game, seat, moves))
}

/// Whether a seat can end the game as its winner with so many more moves of its own.
fn wins_within(game: &mut Game, seat: Seat, moves: usize) -> bool {
    let Some(mover) = game.mover() else { return game.leader() == Some(seat) };
    let Some(left) = moves.checked_sub(usize::from(mover == seat)) else { return false };
    let mut all = Vec::from_iter(game.legal_moves()).into_iter();
    let wins_after = |mv| game.play(mv).is_ok() && (wins_within(game, seat, left), game.undo()).0;
    if mover == seat { all.any(wins_after) } else { all.all(wins_after) }
}
