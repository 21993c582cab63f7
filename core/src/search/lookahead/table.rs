//! What the search remembers of the positions that it has seen.

use std::cmp::Ordering;

use super::form::Choice;

#[derive(Clone, Copy)]
pub struct Entry {
    pub key: u64,
    pub score: i32,
    /// How the true score compares with that one, if it differs.
    pub truth: Ordering,
    pub best: Choice,
    pub depth: u8,
}

impl Entry {
    /// The depth of a search that met no horizon.
    pub const SETTLED: u8 = u8::MAX - 1;
    /// The same, where nothing depended on how the position was reached.
    pub const PROVED: u8 = u8::MAX;

    /// Whether it answers a search between these scores.
    pub fn answers(&self, alpha: i32, beta: i32) -> bool {
        match self.truth {
            Ordering::Less => self.score <= alpha,
            Ordering::Equal => true,
            Ordering::Greater => self.score >= beta,
        }
    }
}

pub struct Table(Vec<Option<Entry>>);

impl Table {
    /// Sized for searches of so many nodes, up to 4 MiB.
    pub fn new(nodes: u64) -> Table {
        Table(vec![None; (nodes / 16).clamp(16, 1 << 18).next_power_of_two() as usize])
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.0[self.slot(key)].filter(|entry| entry.key == key)
    }

    pub fn put(&mut self, entry: Entry) {
        let slot = self.slot(entry.key);
        self.0[slot] = Some(entry);
    }
}
