//! One player's finished games in a server, summed up.

use super::rating::{Outcome, ResultCounts};
use crate::{
    common::PlayerId,
    engine::{Preset, Rules},
};

/// A finished game, from one player's side.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub rules: Rules,
    pub outcome: Outcome,
    /// `None` for the computer.
    pub opponent: Option<PlayerId>,
    /// The player's rating afterwards, if it counted in the current season.
    pub rating: Option<f64>,
    /// The same, in this game alone.
    pub in_game: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Career {
    /// Against people, by preset; `None` gathers all house rules.
    pub by_rules: Vec<(Option<Preset>, ResultCounts)>,
    /// The season's rating in each game that has one.
    pub by_game: Vec<(Preset, f64)>,
    pub against_computer: ResultCounts,
    pub against_asker: ResultCounts,
    /// How the latest games against people went, and how many in a row went that way.
    pub streak: Option<(Outcome, usize)>,
    /// The season's ratings, in order.
    pub ratings: Vec<f64>,
}

impl Career {
    /// Sums up encounters, oldest first: those of one game, or all.
    pub fn of(
        mut encounters: Vec<Encounter>,
        game: Option<Preset>,
        asker: Option<PlayerId>,
    ) -> Career {
        let rating_in = |&preset: &Preset| {
            let mut latest = encounters.iter().rev().filter(|one| one.rules == preset.rules());
            Some((preset, latest.find_map(|one| one.in_game)?))
        };
        let by_game = Preset::ALL.iter().filter_map(rating_in).collect();
        encounters.retain(|one| game.is_none_or(|preset| one.rules == preset.rules()));
        let rating = |one: &Encounter| if game.is_some() { one.in_game } else { one.rating };
        let record = |counts: &dyn Fn(&Encounter) -> bool| {
            let mut record = ResultCounts::default();
            encounters
                .iter()
                .filter(|encounter| counts(encounter))
                .for_each(|encounter| record.add(encounter.outcome));
            record
        };
        let under = |preset| {
            (preset, record(&|game| game.opponent.is_some() && game.rules.preset() == preset))
        };
        let presets = Preset::ALL.iter().copied().map(Some).chain([None]);
        let mut latest =
            encounters.iter().rev().filter(|game| game.opponent.is_some()).map(|game| game.outcome);
        Career {
            by_rules: presets.map(under).filter(|(_, record)| record.games() > 0).collect(),
            by_game,
            against_computer: record(&|game| game.opponent.is_none()),
            against_asker: record(&|game| asker.is_some() && game.opponent == asker),
            streak: latest
                .next()
                .map(|last| (last, 1 + latest.take_while(|&outcome| outcome == last).count())),
            ratings: encounters.iter().filter_map(rating).collect(),
        }
    }
}
