//! What has been proved so far, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory;

/// Bounds on a board's gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i16,
    pub upper: i16,
    /// The move that proved `lower`.
    pub bowl: u8,
    /// The logarithm of the nodes that it took. The cheapest entry in a bucket makes way.
    pub effort: u8,
}

/// The first word is the key mixed with the second, so that a slot which two threads wrote at
/// once matches neither key.
type Slot = [AtomicU64; 2];

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Transpositions(Box<[Bucket]>);

impl Transpositions {
    pub fn new(bytes: usize) -> Transpositions {
        Transpositions(memory::large((bytes / size_of::<Bucket>()).max(1)))
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Bounds> {
        let (_, data) = self.bucket(key).0.iter().map(read).find(|slot| slot.0 == key)?;
        Some(Bounds {
            lower: data as i16,
            upper: (data >> 16) as i16,
            bowl: (data >> 32) as u8,
            effort: (data >> 40) as u8,
        })
    }

    pub fn put(&self, key: u64, Bounds { lower, upper, bowl, effort }: Bounds) {
        let data = u64::from(lower as u16)
            | u64::from(upper as u16) << 16
            | u64::from(bowl) << 32
            | u64::from(effort) << 40;
        let worth = |slot: &&Slot| match read(slot) {
            (held, _) if held == key => 0,
            (_, data) => 1 + (data >> 40),
        };
        if let Some([check, held]) = self.bucket(key).0.iter().min_by_key(worth) {
            check.store(key ^ data, Relaxed);
            held.store(data, Relaxed);
        }
    }
}

#[inline(always)]
fn read([check, data]: &Slot) -> (u64, u64) {
    let data = data.load(Relaxed);
    (check.load(Relaxed) ^ data, data)
}
