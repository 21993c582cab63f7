//! Estimates for any rules: one search, over the fastest form that the rules have.

/// Evaluates an expression with a game's fastest form.
macro_rules! in_form {
    ($game:expr, $endings:expr, $form:ident => $work:expr) => {
        if let Some(form) = Packed::<Oware>::of($game) {
            let $form = form.knowing($endings);
            $work
        } else if let Some($form) = Packed::<Togyzkumalak>::of($game) {
            $work
        } else if let Some($form) = Packed::<Bestemshe>::of($game) {
            $work
        } else {
            let $form = Plain($game.clone());
            $work
        }
    };
}

mod endings;
mod form;
mod network;
mod oware;
mod packed;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod togyzkumalak;
pub mod training;

pub use self::endings::Endings;
use self::{
    form::{Choice, Plain, Playable},
    network::Network,
    oware::Oware,
    packed::Packed,
    search::Search,
    table::Table,
    togyzkumalak::{Bestemshe, Togyzkumalak},
};
use super::Limit;
use crate::engine::{Game, Move};

/// Scores count fractions of a seed.
pub const SEED: i32 = 32;
/// A win that the endings promise outweighs any lead, and a finished game outweighs that.
const PROMISED: i32 = 1 << 20;
const WON: i32 = 2 * PROMISED;

/// The score of a final margin, with a `bonus` for the winner.
fn decided(margin: i32, bonus: i32) -> i32 {
    margin * SEED + margin.signum() * bonus
}

/// How far to look.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// About how many positions to visit.
    pub nodes: u64,
    /// How many moves deep, at most.
    pub moves: i32,
}

impl Reach {
    /// So many nodes, at any depth.
    pub const fn nodes(nodes: u64) -> Reach {
        Reach { nodes, moves: 120 }
    }
}

/// What a search made of a position.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The move that looks best.
    pub best: Move,
    /// In fractions of a [`SEED`], with a bonus for a win.
    pub score: i32,
    /// How many moves deep the search finished.
    pub depth: i32,
    is_exact: bool,
}

impl Estimate {
    /// The mover's expected margin.
    pub fn seeds(self) -> i32 {
        self.lead().round() as i32
    }

    /// Whether that margin is proved: every line that matters was followed to the end.
    pub fn is_exact(self) -> bool {
        self.is_exact
    }

    /// Whether the mover can force the game to a win, or to a won ending.
    pub fn sees_a_win(self) -> bool {
        self.score > PROMISED / 2
    }

    /// The expected margin, with its fraction.
    pub fn lead(self) -> f32 {
        ((self.score + PROMISED / 2).rem_euclid(PROMISED) - PROMISED / 2) as f32 / SEED as f32
    }
}

/// What a search has found, each time that it finishes a depth.
pub struct Progress {
    /// The result so far.
    pub estimate: Estimate,
    /// The positions visited so far.
    pub nodes: u64,
    /// The play that it expects.
    pub line: Vec<Move>,
}

/// What one search can leave for the next.
pub struct Lookahead<'a> {
    table: Table,
    /// Oware's endings, if it may use them.
    pub endings: Option<&'a Endings>,
}

impl Lookahead<'_> {
    /// With room for searches of about so many nodes.
    pub fn new(nodes: u64) -> Self {
        Lookahead { table: Table::new(nodes), endings: None }
    }

    /// Like [`estimate`], and tells `report` how it is getting on.
    pub fn estimate(
        &mut self,
        game: &Game,
        candidates: &[Move],
        reach: Reach,
        limit: &Limit,
        report: Option<&mut dyn FnMut(Progress)>,
    ) -> Option<Estimate> {
        in_form!(game, self.endings, form => {
            let search = Search::new(form, Network::of(game), &mut self.table);
            search.deepen(game, candidates, reach, limit, report)
        })
    }

    /// Whether a move scores at least `aim`. The nodes that it takes come out of `reach`.
    pub fn secures(
        &mut self,
        game: &Game,
        mv: Move,
        aim: i32,
        reach: &mut Reach,
        limit: &Limit,
    ) -> Option<bool> {
        let choice = Choice::of(mv, game.position(), game.mover()?);
        in_form!(game, self.endings, form => {
            let search = Search::new(form, Network::of(game), &mut self.table);
            search.secures(choice, aim, reach, limit)
        })
    }
}

/// The best of `candidates`, and the earliest among equals. One move deep is always finished.
pub fn estimate(
    game: &Game,
    candidates: Vec<Move>,
    reach: Reach,
    limit: &Limit,
) -> Option<Estimate> {
    Lookahead::new(reach.nodes).estimate(game, &candidates, reach, limit, None)
}

/// An [`estimate`] of each legal move on its own. The game's history is gone through only once.
pub fn estimate_each(game: &Game, reach: Reach) -> Vec<Estimate> {
    in_form!(game, None, form => {
        let alone = |mv| {
            let mut table = Table::new(reach.nodes);
            let search = Search::new(form.clone(), Network::of(game), &mut table);
            search.deepen(game, &[mv], reach, &Limit::none(), None)
        };
        game.legal_moves().filter_map(alone).collect()
    })
}

/// Like [`estimate`], by someone who only counts seeds and has no trained eye.
pub fn count(game: &Game, candidates: &[Move], reach: Reach, limit: &Limit) -> Option<Estimate> {
    let mut table = Table::new(reach.nodes);
    Search::new(Plain(game.clone()), None, &mut table).deepen(game, candidates, reach, limit, None)
}
