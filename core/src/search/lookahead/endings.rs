//! Oware's endings: what best play adds to the mover's margin on every board with few seeds.
//!
//! They know nothing of stores or history, and take play that goes round for ever to gain nothing.
//! So they guide the search, and prove nothing.

use std::collections::VecDeque;

use super::{
    board::{Board, bowls},
    oware::{BOWLS, Oware, totals},
};

/// The most seeds in any ending.
const MOST: usize = 15;

/// `WAYS[bowl][seeds]` counts the ways to lay fewer than so many seeds in the bowls up to that one.
const WAYS: [[usize; MOST + 2]; BOWLS] = {
    let (mut ways, mut index) = ([[0; MOST + 2]; BOWLS], 0);
    while index < BOWLS * (MOST + 1) {
        let (bowl, seeds) = (index / (MOST + 1), index % (MOST + 1) + 1);
        ways[bowl][seeds] =
            ways[bowl][seeds - 1] + if bowl == 0 { 1 } else { ways[bowl - 1][seeds] };
        index += 1;
    }
    ways
};

/// What best play gains on each of Oware's boards with few seeds.
pub struct Endings {
    seeds: usize,
    /// Where the boards begin whose rows hold so many seeds each.
    starts: [[usize; MOST + 1]; MOST + 1],
    gains: Vec<i8>,
}

impl Endings {
    /// Works out as many endings as fit in `bytes`, from the fewest seeds up.
    pub fn new(bytes: usize) -> Endings {
        let mut endings = Endings { seeds: 0, starts: Default::default(), gains: vec![0] };
        let mut rows = vec![rows_of(0)];
        for seeds in 1..=MOST {
            rows.push(rows_of(seeds));
            let mut end = endings.gains.len();
            for own in 0..=seeds {
                endings.starts[own][seeds - own] = end;
                end += rows[own].len() * rows[seeds - own].len();
            }
            if end > bytes {
                break;
            }
            endings.gains.reserve_exact(end - endings.gains.len());
            endings.gains.resize(end, 0);
            endings.seeds = seeds;
            endings.settle(&rows);
        }
        endings
    }

    #[inline(always)]
    pub(super) fn gain(&self, board: Oware) -> Option<i32> {
        let [own, other] = board.rows();
        ((own + other) as usize <= self.seeds).then(|| self.gains[self.index(board)].into())
    }

    #[inline(always)]
    fn index(&self, board: Oware) -> usize {
        let [own, other] = board.rows().map(|seeds| seeds as usize);
        let [high, low] = board.0.map(rank);
        self.starts[own][other] + high * WAYS[BOWLS - 2][other + 1] + low
    }

    /// Works out the boards with the most seeds. Gains start at nothing, and move away from it only
    /// as far as can be forced.
    fn settle(&mut self, rows: &[Vec<u64>]) {
        let mut doubted = VecDeque::new();
        for own in 0..=self.seeds {
            for &one in &rows[own] {
                doubted.extend(rows[self.seeds - own].iter().map(|&other| Oware([one, other])));
                while let Some(board) = doubted.pop_front() {
                    if self.update(board) {
                        doubted.extend(board.sources());
                    }
                }
            }
        }
    }

    /// Looks one move ahead, and says if the board's gain changed.
    fn update(&mut self, board: Oware) -> bool {
        let nexts = bowls(board.playable()).map(|bowl| board.after(bowl));
        let gains = nexts.map(|next| -next.margin() - i32::from(self.gains[self.index(next)]));
        let (gain, index) = (gains.max().unwrap_or(board.sweep()) as i8, self.index(board));
        std::mem::replace(&mut self.gains[index], gain) != gain
    }
}

/// A row's place among those with as many seeds.
#[inline(always)]
fn rank(row: u64) -> usize {
    (0..BOWLS - 1).map(|bowl| WAYS[bowl][usize::from(totals(row)[bowl]) % (MOST + 1)]).sum()
}

/// Every row with so many seeds, in order of rank.
fn rows_of(seeds: usize) -> Vec<u64> {
    let mut rows = vec![0];
    for _ in 0..seeds {
        rows =
            rows.iter().flat_map(|row| (0..BOWLS).map(move |at| row + (1 << (8 * at)))).collect();
        rows.sort_by_key(|&row| rank(row));
        rows.dedup();
    }
    rows
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// The gain within so many moves.
    fn minimax(board: Oware, moves: u32, seen: &mut HashMap<([u64; 2], u32), i32>) -> i32 {
        if let Some(&gain) = seen.get(&(board.0, moves)).or((moves == 0).then_some(&0)) {
            return gain;
        }
        let nexts = bowls(board.playable()).map(|bowl| board.after(bowl));
        let gains = nexts.map(|next| {
            -next.margin() - minimax(Oware(next.0.map(|side| side << 8 >> 8)), moves - 1, seen)
        });
        let gain = gains.max().unwrap_or(board.sweep());
        seen.insert((board.0, moves), gain);
        gain
    }

    #[test]
    fn the_endings_agree_with_a_long_minimax_and_keep_within_their_memory() {
        let (endings, mut seen) = (Endings::new(10_000), HashMap::new());
        assert_eq!((endings.seeds, endings.gains.len()), (5, 6188));
        for own in 0..=5 {
            for (&one, other) in rows_of(own).iter().zip(rows_of(5 - own).into_iter().cycle()) {
                let board = Oware([one, other]);
                assert_eq!(
                    endings.gain(board),
                    Some(minimax(board, 120, &mut seen)),
                    "{:x?}",
                    board.0
                );
            }
        }
    }
}
