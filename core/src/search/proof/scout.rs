//! A shallow look ahead, to guess a gain and to order the moves at the top of a proof, where a
//! wrong first choice costs millions of nodes.

use super::{
    form::{Branch, SEED},
    sowing::{BOWLS, Rows, Sowing},
};

pub const INFINITY: i32 = 1 << 24;

impl Sowing {
    /// A guess at a board's gain. A turn costs two of `depth`, and an extra turn one.
    pub fn guess(&self, rows: Rows, depth: i32) -> i32 {
        (self.scout(rows, depth.max(1), -INFINITY, INFINITY) + SEED / 2).div_euclid(SEED)
    }

    /// A step's score, which is exact only between `alpha` and `beta`.
    #[inline(always)]
    pub fn score(&self, step: &Branch<Rows>, depth: i32, alpha: i32, beta: i32) -> i32 {
        let (gain, depth) = (step.gain * SEED, depth - if step.again { 1 } else { 2 });
        match step.again {
            _ if step.seeds == 0 => gain,
            true if depth <= 0 => gain + self.outlook(step.board),
            false if depth <= 0 => gain - self.outlook(step.board),
            true => gain + self.scout(step.board, depth, alpha - gain, beta - gain),
            false => gain - self.scout(step.board, depth, gain - beta, gain - alpha),
        }
    }

    /// Tries extra turns and captures as they come, and quiet moves afterwards.
    fn scout(&self, rows: Rows, depth: i32, alpha: i32, beta: i32) -> i32 {
        let (mut best, mut quiet, mut waiting) = (-INFINITY, [0; BOWLS], 0);
        for bowl in rows.own.playable() {
            let step = self.step(rows, bowl);
            if step.again || step.gain > 1 || depth <= 2 {
                best = best.max(self.score(&step, depth, alpha.max(best), beta));
            } else {
                (quiet[waiting], waiting) = (bowl, waiting + 1);
            }
            if best >= beta {
                return best;
            }
        }
        for &bowl in &quiet[..waiting] {
            best = best.max(self.score(&self.step(rows, bowl), depth, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }
}
