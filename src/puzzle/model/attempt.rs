//! Someone's tries at puzzles, and the streak and rating that they add up to.

use std::{collections::HashSet, ops::RangeInclusive};

use skillratings::{
    Outcomes,
    elo::{EloConfig, EloRating, elo},
};

use super::{Sitting, streak};
use crate::{
    common::{PuzzleId, Result, Time, Zone},
    engine::{Game, Move, Preset},
    search::Puzzle,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub puzzle: PuzzleId,
    /// Moves of the solution that have been played.
    pub reached: usize,
    pub misses: i64,
    /// The wrong move whose refutation is on the board.
    pub miss: Option<Move>,
    pub stage: Stage,
    pub began_at: Time,
    /// For a daily one, the end of the next day where it was begun.
    pub closes_at: Option<Time>,
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Open,
    Solved,
    GivenUp,
}

impl Attempt {
    pub fn new(puzzle: PuzzleId, began_at: Time, zone: &Zone) -> Attempt {
        Attempt {
            puzzle,
            reached: 0,
            misses: 0,
            miss: None,
            stage: Stage::Open,
            began_at,
            closes_at: puzzle.closes_at(zone),
            is_shared: false,
        }
    }

    /// Tries a move and plays the defence, unless the board has changed since it showed `seen` moves.
    pub fn play(&mut self, Puzzle { line }: &Puzzle, seen: usize, mv: Move) -> Result<()> {
        if self.stage != Stage::Open || self.miss.is_some() || seen != self.reached {
            return Ok(());
        }
        let solver = line.rewound(seen).check(mv)?;
        if line.moves().get(seen) != Some(&mv) {
            (self.misses, self.miss) = (self.misses + 1, Some(mv));
            return Ok(());
        }
        let replies = line.history()[seen + 1..].iter().take_while(|it| it.mover() != Some(solver));
        self.reached += 1 + replies.count();
        if self.reached == line.moves().len() {
            self.stage = Stage::Solved;
        }
        Ok(())
    }

    /// Whether its day and the next are over, both where it was begun and where `today` is.
    pub fn has_closed(&self, today: PuzzleId, now: Time) -> bool {
        !self.puzzle.is_open(today) && self.closes_at.is_some_and(|at| at <= now)
    }

    pub fn give_up(&mut self) {
        if self.stage == Stage::Open {
            (self.stage, self.miss) = (Stage::GivenUp, None);
        }
    }

    /// Whether the first try won, once that is known. Nothing else counts.
    pub fn first_try(&self) -> Option<bool> {
        let is_known = self.stage != Stage::Open || self.misses > 0;
        is_known.then_some(self.stage == Stage::Solved && self.misses == 0)
    }
}

/// All of one person's attempts, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Attempts(pub Vec<Attempt>);

impl Attempts {
    pub fn at(&self, puzzle: PuzzleId) -> Option<Attempt> {
        self.0.iter().find(|attempt| attempt.puzzle == puzzle).copied()
    }

    /// Elo's, against the puzzles' grades.
    pub fn rating(&self) -> f64 {
        let counted = self.0.iter().filter_map(|it| Some((it.puzzle, it.first_try()?)));
        let rate = |own, (puzzle, won)| {
            let outcome = if won { Outcomes::WIN } else { Outcomes::LOSS };
            elo(&own, &EloRating { rating: strength(puzzle) }, &outcome, &EloConfig { k: 48.0 }).0
        };
        counted.fold(EloRating { rating: 1000.0 }, rate).rating
    }

    pub fn streak(&self, today: Sitting, outages: &[RangeInclusive<Time>]) -> usize {
        let tried = |won| self.0.iter().filter(move |it| it.first_try() == Some(won));
        let sitting = |&Attempt { puzzle, began_at, closes_at, .. }: &Attempt| {
            Some(Sitting { puzzle: puzzle.of_any_game(), began_at, closes_at: closes_at? })
        };
        // Any one of a day's puzzles keeps it, so it is not lost while one is still to be tried.
        let is_lost = |&day: &PuzzleId| {
            let count = |won| tried(won).filter(|it| it.puzzle.of_any_game() == day).count();
            count(true) == 0 && (day < today.puzzle || count(false) == Puzzle::GAMES.len())
        };
        let failed = Vec::from_iter(tried(false).map(|it| it.puzzle.of_any_game()).filter(is_lost));
        streak(tried(true).filter_map(sitting).collect(), &failed, today, outages)
    }

    /// The practice puzzle that is unfinished, or else a new one nearest to the rating.
    pub fn next(&self, game: Preset) -> Option<PuzzleId> {
        let open = self.0.iter().find(|it| {
            it.stage == Stage::Open && it.puzzle.day().is_none() && it.puzzle.game() == game
        });
        let (tried, own) =
            (HashSet::<_>::from_iter(self.0.iter().map(|it| it.puzzle)), self.rating());
        let fresh = PuzzleId::all_for_practice(game).filter(|id| !tried.contains(id));
        open.map(|it| it.puzzle).or(fresh.min_by_key(|&id| (strength(id) - own).abs() as i64))
    }

    /// What a study must not give away: the puzzles that have been begun or can be, until each is over.
    pub fn secrets(&self, today: PuzzleId, now: Time) -> Vec<Game> {
        let is_open = |it: &&Attempt| it.stage == Stage::Open && !it.has_closed(today, now);
        let open = self.0.iter().filter(is_open).map(|it| it.puzzle);
        // It may be tomorrow in another server.
        let days = [today.previous(), today, today.next()];
        let unseen = days
            .into_iter()
            .flat_map(|day| Puzzle::GAMES.map(|game| day.of_game(game)))
            .filter(|&id| self.at(id).is_none());
        let puzzles = open.chain(unseen).filter_map(PuzzleId::puzzle);
        let steps = |Puzzle { line }| (0..line.moves().len()).map(move |moves| line.rewound(moves));
        puzzles.flat_map(steps).collect()
    }
}

fn strength(puzzle: PuzzleId) -> f64 {
    (650 + 150 * puzzle.grade()) as f64
}
