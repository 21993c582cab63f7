//! Which of Discord's shards a process holds.

use std::{ops::RangeInclusive, str::FromStr};

use super::ServerId;

/// One process's share of Discord's shards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shards {
    pub ids: RangeInclusive<u32>,
    pub total: u32,
}

impl Shards {
    /// How many this process holds.
    pub fn count(&self) -> u32 {
        self.ids.end() - self.ids.start() + 1
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shards, Self::Err> {
        let parse = || {
            let (ids, total) = text.split_once('/')?;
            let (first, last) = ids.split_once(['-', '–']).unwrap_or((ids, ids));
            let [first, last, total] =
                [first, last, total].map(|number| number.trim().parse::<u32>().ok());
            Some(Shards { ids: first?..=last?, total: total? })
        };
        let shards =
            parse().filter(|shards| !shards.ids.is_empty() && *shards.ids.end() < shards.total);
        shards.ok_or(
            "write a shard or a range out of the total, counting from 0, such as 3/8 or 0-3/8",
        )
    }
}

/// A shard's number, and how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub id: i64,
    pub total: i64,
}

impl Shard {
    pub fn holds(self, server: ServerId) -> bool {
        i64::from(server.shard(self.total as u32)) == self.id
    }
}
