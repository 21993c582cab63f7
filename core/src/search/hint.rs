//! A good move, and the plainest thing that it does.

use super::{
    Limit, Solver,
    judge::{self, after},
    lookahead::{Reach, estimate},
};
use crate::engine::{Event, Game, Move, Seat};

/// A move to suggest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// What to say for it.
    pub purpose: Purpose,
    /// The final margin that it makes sure of, if it is proven to be the best.
    pub proven: Option<i32>,
}

/// The plainest thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// No other is legal.
    OnlyMove,
    /// It ends the game with a win.
    Wins,
    /// It makes a tuzdik.
    MakesTuzdik,
    /// It captures so many.
    Captures(u16),
    /// It earns an extra turn.
    GoesAgain,
    /// Another move would let the opponent capture this many, and this one allows fewer.
    Guards(u16),
    /// The expected margin after looking so many moves ahead.
    LooksAhead {
        /// How far the search saw.
        moves: i32,
        /// For the mover, in seeds.
        margin: i32,
    },
}

/// A good move, unless the game is over. `limit` is for the proof, where there may be one.
pub fn hint(game: &Game, solver: &Solver, limit: &Limit) -> Option<Hint> {
    let (mover, moves): (_, Vec<_>) = (game.mover()?, game.legal_moves().collect());
    let proof = judge::prove(game, None, solver, limit);
    let candidates = proof.map_or_else(|| moves.clone(), |(best, _)| vec![best]);
    let found = estimate(game, candidates, Reach::nodes(600_000), &Limit::none())?;
    let next = after(game, found.best)?;
    let worst_risk =
        moves.iter().filter_map(|&mv| after(game, mv)).map(|next| risk(&next, mover)).max()?;
    let purpose = match latest_capture(&next) {
        _ if moves.len() == 1 => Purpose::OnlyMove,
        _ if next.mover().is_none() && next.leader() == Some(mover) => Purpose::Wins,
        _ if next.position().tuzdik(mover) != game.position().tuzdik(mover) => Purpose::MakesTuzdik,
        seeds @ 1.. => Purpose::Captures(seeds),
        _ if next.latest_turn().last()?.events.contains(&Event::ExtraTurn) => Purpose::GoesAgain,
        _ if worst_risk >= risk(&next, mover) + 2 => Purpose::Guards(worst_risk),
        _ => Purpose::LooksAhead {
            moves: found.depth,
            margin: judge::possible(&next, mover, found.seeds()),
        },
    };
    Some(Hint { mv: found.best, purpose, proven: proof.map(|(_, margin)| margin) })
}

fn latest_capture(game: &Game) -> u16 {
    game.played_since(game.moves().len() - 1).map(|played| played.captured()).sum()
}

/// The most that a seat's opponent can capture at once.
fn risk(game: &Game, seat: Seat) -> u16 {
    let replies = game.legal_moves().filter(|_| game.mover() != Some(seat));
    replies.filter_map(|mv| after(game, mv)).map(|next| latest_capture(&next)).max().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_review_finds_no_mistake_in_a_game_of_hints() {
        let (mut game, solver) =
            (Game::new("kalah bowls=5 seeds=3".parse().unwrap()), Solver::new(1 << 24, 1));
        while let Some(hint) = hint(&game, &solver, &Limit::none()) {
            assert!(hint.proven.is_some());
            game.play(hint.mv).unwrap();
        }
        assert_eq!(crate::search::review(&game, &solver, &Limit::none()).mistakes, []);
    }

    #[test]
    fn a_hint_names_what_its_move_does() {
        for (rules, position, mv, purpose) in [
            ("mancala", "0,0,0,3,0,0/0,2,0,0,0,0 21/19 south", "B", Purpose::OnlyMove),
            ("oware", "2,1,0,2,4,1/0,0,1,0,0,3 12/22 south", "F", Purpose::Wins),
            ("mancala", "1,1,15,1,1,1/2,0,0,1,0,0 0/0 south", "A", Purpose::Captures(16)),
            ("mancala", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south", "C", Purpose::GoesAgain),
            ("kalah", "0,1,0,0,0,0/9,0,0,0,3,0 0/0 south", "A", Purpose::Guards(10)),
            (
                "togyzkumalak",
                "9,9,9,9,9,9,2,8,8/0,0,0,0,0,0,0,1,4 40/45 south",
                "I",
                Purpose::MakesTuzdik,
            ),
        ] {
            let game =
                Game::from_position(rules.parse().unwrap(), position.parse().unwrap()).unwrap();
            let hint = hint(&game, &Solver::new(1 << 22, 1), &Limit::none()).unwrap();
            assert_eq!((hint.mv, hint.purpose), (mv.parse().unwrap(), purpose), "{position}");
        }
    }
}
