//! What a row starts with.

use std::{fmt, str::FromStr};

use super::MAX_BOWLS;

/// The most seeds that a bowl starts with.
pub(super) const MOST_SEEDS: u8 = 12;

/// Each bowl's seeds at the start, in the order of sowing: `1,2,3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    bowls: u8,
    seeds: [u8; MAX_BOWLS],
}

impl Row {
    pub(super) const fn even(bowls: u8, seeds: u8) -> Row {
        let (mut row, mut bowl) = (Row { bowls, seeds: [0; MAX_BOWLS] }, 0);
        while bowl < bowls as usize {
            row.seeds[bowl] = seeds;
            bowl += 1;
        }
        row
    }

    pub(super) fn new(counts: &[u8]) -> Option<Row> {
        let mut seeds = [0; MAX_BOWLS];
        seeds.get_mut(..counts.len())?.copy_from_slice(counts);
        let most = *counts.iter().max()?;
        (1..=MOST_SEEDS).contains(&most).then_some(Row { bowls: counts.len() as u8, seeds })
    }

    /// The counts.
    pub fn counts(&self) -> &[u8] {
        &self.seeds[..self.bowls.into()]
    }

    /// Its bowls, and the seeds in the fullest.
    pub fn size(&self) -> (u8, u8) {
        (self.bowls, self.seeds.into_iter().fold(0, u8::max))
    }

    /// Whether every bowl has the same.
    pub fn is_even(&self) -> bool {
        *self == Row::even(self.bowls, self.seeds[0])
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.counts().iter().map(u8::to_string)).join(","))
    }
}

impl FromStr for Row {
    type Err = ();

    fn from_str(text: &str) -> Result<Row, ()> {
        let counts = text.split([',', ' ', ';']).filter(|count| !count.is_empty()).map(str::parse);
        Row::new(&counts.collect::<Result<Vec<_>, _>>().map_err(drop)?).ok_or(())
    }
}
