//! The formats, and the two whose pairings are fixed by the number of players.

use serde::{Deserialize, Serialize};

use crate::common::{HOUR, MINUTE, Time, Zone};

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

/// The wait between rounds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Pause {
    #[strum(serialize = "5m")]
    FiveMinutes,
    #[strum(serialize = "15m")]
    QuarterHour,
    #[strum(serialize = "1h")]
    Hour,
    #[strum(serialize = "1d")]
    Day,
    #[strum(serialize = "1w")]
    Week,
}

impl Format {
    pub fn most_entrants(self) -> usize {
        if self == Format::RoundRobin { 32 } else { 128 }
    }
}

impl Pause {
    /// When the next round begins. A long pause counts from the last one's start, so that a league
    /// keeps its day and its hour.
    pub fn ends_at(self, began_at: Time, ended_at: Time, zone: &Zone) -> Time {
        match self {
            Pause::FiveMinutes => ended_at + MINUTE * 5,
            Pause::QuarterHour => ended_at + MINUTE * 15,
            Pause::Hour => ended_at + HOUR,
            Pause::Day => zone.days_after(began_at, 1),
            Pause::Week => zone.days_after(began_at, 7),
        }
    }
}

/// A round of all against all, counted from 0, with the first mover of each pair in front. In an odd
/// field someone rests. Each player's first moves differ from their second by one at most.
pub fn round_robin(players: usize, round: usize) -> Vec<[usize; 2]> {
    let circle = players.next_multiple_of(2) - 1;
    let around = (1..=circle / 2).map(|gap| {
        let [ahead, behind] = [round + gap, round + circle - gap].map(|place| place % circle);
        if gap % 2 == 1 { [ahead, behind] } else { [behind, ahead] }
    });
    let centre = if round.is_multiple_of(2) { [circle, round] } else { [round, circle] };
    around.chain((circle < players).then_some(centre)).collect()
}

/// The seeds from the top of a bracket to its bottom, such that the best meet last. Those beyond the
/// field are byes, which therefore fall to the best.
pub fn bracket(players: usize) -> Vec<usize> {
    let mut seeds = vec![0];
    while seeds.len() < players {
        let last = 2 * seeds.len() - 1;
        seeds = seeds.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    seeds
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn all_meet_once_with_first_moves_in_balance() {
        for players in 2..=32_usize {
            let (mut met, mut firsts) = (HashSet::new(), vec![0_i32; players]);
            for round in 0..players.next_multiple_of(2) - 1 {
                let pairs = round_robin(players, round);
                assert_eq!(HashSet::<_>::from_iter(pairs.concat()).len(), players / 2 * 2);
                for [first, second] in pairs {
                    assert!(met.insert([first.min(second), first.max(second)]));
                    (firsts[first], firsts[second]) = (firsts[first] + 1, firsts[second] - 1);
                }
            }
            assert_eq!(met.len(), players * (players - 1) / 2);
            assert!(firsts.iter().all(|lead| lead.abs() <= 1), "{firsts:?}");
        }
    }

    #[test]
    fn the_best_seeds_have_the_byes_and_meet_last() {
        assert_eq!(bracket(6), [0, 7, 3, 4, 1, 6, 2, 5]);
    }
}
