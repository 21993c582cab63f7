//! What the formats do differently. Each has a module, and no other code asks which it has.

pub mod knockout;
mod matching;
mod round_robin;
mod swiss;

use serde::{Deserialize, Serialize};

use super::{Plan, Standing, Tournament};
use crate::common::PlayerId;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    Swiss,
    RoundRobin,
    Knockout,
}

/// Who moves first, and against whom unless it is a bye.
pub type Pair = (PlayerId, Option<PlayerId>);

pub trait System {
    fn most_entrants(&self) -> usize {
        128
    }

    /// Whether the field at the start fixes its rounds and who may play in them.
    fn is_fixed(&self) -> bool {
        true
    }

    fn rounds(&self, plan: &Plan, players: usize) -> i64;

    /// Whether there is anyone to play another round.
    fn can_go_on(&self, tournament: &Tournament) -> bool {
        tournament.present().len() >= 2
    }

    /// The next round's pairs, if there is a way to make them.
    fn pair(&self, tournament: &Tournament) -> Option<Vec<Pair>>;

    /// The games that a level pairing is given, where someone must win it.
    fn decider(&self) -> Option<u16> {
        None
    }

    fn rests(&self, _: &Tournament, _: PlayerId, _round: i64) -> bool {
        false
    }

    fn is_knocked_out(&self, _: &Tournament, _: PlayerId) -> bool {
        false
    }

    /// The table, the best first.
    fn standings<'a>(&self, tournament: &'a Tournament) -> Vec<Standing<'a>>;
}

impl Format {
    pub fn system(self) -> &'static dyn System {
        match self {
            Format::Swiss => &swiss::Swiss,
            Format::RoundRobin => &round_robin::RoundRobin,
            Format::Knockout => &knockout::Knockout,
        }
    }
}
