//! Answers one question: can the mover gain at least so much?
//!
//! Every thread searches the whole tree. Each marks the large subtrees that it is in, and the
//! others leave those until last, by which time the answer is in the table.

use std::sync::atomic::{AtomicBool, AtomicI8, AtomicU64, Ordering::Relaxed};

use super::{
    form::{Branch, Provable, SEED},
    memory,
    transpositions::{Bounds, Transpositions},
};
use crate::search::Limit;

/// Boards with fewer seeds are too quick to be worth sharing out.
const WORTH_SHARING: i32 = 24;
const NODES_BETWEEN_CHECKS: u64 = 1024;
/// A game on the largest board can run to tens of thousands of moves.
const STACK_BYTES: usize = 128 << 20;

pub struct Crew<'a> {
    pub table: &'a Transpositions,
    pub threads: usize,
    pub limit: &'a Limit,
}

/// What the threads on one question share.
struct Shared {
    nodes: AtomicU64,
    answered: AtomicBool,
    /// The keys of boards that some thread is searching.
    occupied: [AtomicU64; 256],
}

impl Crew<'_> {
    /// A bound on the gain: at least `aim`, with a bowl that makes sure of it; or else a ceiling
    /// below `aim`. `None` if the limit came first.
    pub fn ask<F: Provable>(
        &self,
        form: &F,
        board: F::Board,
        aim: i32,
        nodes: &mut u64,
    ) -> Option<(i32, usize)> {
        if self.limit.is_reached(*nodes) {
            return None;
        }
        let shared = Shared {
            nodes: (*nodes).into(),
            answered: false.into(),
            occupied: [const { AtomicU64::new(0) }; 256],
        };
        let work = || {
            let mut prover = Prover {
                form,
                crew: self,
                shared: &shared,
                nodes: 0,
                open: Vec::new(),
                endings: Vec::new(),
            };
            let answer =
                prover.search(board, aim, self.table.get(form.key(board)).map(|entry| entry.bowl));
            shared.answered.store(true, Relaxed);
            shared.nodes.fetch_add(prover.nodes % NODES_BETWEEN_CHECKS, Relaxed);
            answer
        };
        let answer = std::thread::scope(|scope| {
            let spawn = |_| {
                std::thread::Builder::new()
                    .stack_size(STACK_BYTES)
                    .spawn_scoped(scope, work)
                    .expect("a thread can be started")
            };
            let threads: Vec<_> = (0..self.threads).map(spawn).collect();
            threads.into_iter().find_map(|thread| {
                thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        });
        *nodes = shared.nodes.into_inner();
        answer.map(|(gain, bowl)| (gain, bowl.into()))
    }
}

/// A step that only a search can settle.
#[derive(Clone, Copy)]
struct Open<Board> {
    step: Branch<Board>,
    key: u64,
    promise: i32,
    put_off: bool,
}

struct Prover<'a, F: Provable> {
    form: &'a F,
    crew: &'a Crew<'a>,
    shared: &'a Shared,
    nodes: u64,
    /// The open steps of every board on the current line.
    open: Vec<Open<F::Board>>,
    /// The current board's steps into the endings, while their gains are being fetched.
    endings: Vec<(Branch<F::Board>, &'a AtomicI8)>,
}

/// A bound on a gain, and the bowl that gives it.
type Bound = (i32, u8);

impl<F: Provable> Prover<'_, F> {
    /// [`Prover::search`], by way of the table.
    fn visit(&mut self, Open { step, key, .. }: Open<F::Board>, aim: i32) -> Option<i32> {
        let known = self.crew.table.get(key);
        let mut entry = known.unwrap_or(Bounds {
            lower: -step.seeds as i16,
            upper: step.seeds as i16,
            bowl: u8::MAX,
            effort: 0,
        });
        match (i32::from(entry.lower), i32::from(entry.upper)) {
            (lower, _) if lower >= aim => return Some(lower),
            (_, upper) if upper < aim => return Some(upper),
            _ => {}
        }
        let nodes_before = self.nodes;
        let (gain, bowl) = self.search(step.board, aim, known.map(|entry| entry.bowl))?;
        if gain >= aim {
            (entry.lower, entry.bowl) = (gain as i16, bowl);
        } else {
            entry.upper = gain as i16;
        }
        entry.effort = 1 + (self.nodes - nodes_before).ilog2() as u8;
        self.crew.table.put(key, entry);
        Some(gain)
    }

    fn search(&mut self, board: F::Board, aim: i32, favourite: Option<u8>) -> Option<Bound> {
        self.count_node()?;
        let first = self.open.len();
        let mut best = self.glance(board, aim);
        if best.0 < aim && self.open.len() > first + 1 {
            order(self.form, &mut self.open[first..], favourite);
        }
        let mut next = first;
        while best.0 < aim && next < self.open.len() {
            let open = self.open[next];
            let Open { step, key, put_off, .. } = open;
            let sign = (step.seeds >= WORTH_SHARING && self.crew.threads > 1)
                .then(|| &self.shared.occupied[usize::from(key as u8)]);
            next += 1;
            if next > first + 1 && !put_off && sign.is_some_and(|sign| sign.load(Relaxed) == key) {
                self.open.push(Open { put_off: true, ..open });
                continue;
            }
            sign.inspect(|sign| sign.store(key, Relaxed));
            let next_aim = if step.again { aim - step.gain } else { step.gain - aim + 1 };
            best = best.max((step.worth(self.visit(open, next_aim)?), step.bowl));
            sign.inspect(|sign| sign.store(0, Relaxed));
        }
        self.open.truncate(first);
        Some(best)
    }

    /// Settles every step that needs no search: by counting seeds, from the endings, or from the
    /// table. Returns the best of those, and leaves the rest in `open`.
    #[inline(always)]
    fn glance(&mut self, board: F::Board, aim: i32) -> Bound {
        let (form, table, first) = (self.form, self.crew.table, self.open.len());
        let mut best = (i32::MIN, 0);
        // Whether bounds on the next board's gain decide a step.
        let decides = |best: &mut Bound, step: &Branch<F::Board>, lower, upper| {
            let (least, most) = if step.again {
                (step.worth(lower), step.worth(upper))
            } else {
                (step.worth(upper), step.worth(lower))
            };
            let decided = least >= aim || most < aim;
            if decided {
                *best = (*best).max((if least >= aim { least } else { most }, step.bowl));
            }
            decided
        };

        self.endings.clear();
        for step in form.steps(board) {
            if decides(&mut best, &step, form.floor(step.seeds), step.seeds) {
                if best.0 >= aim {
                    return best;
                }
            } else if let Some(ending) = form.ending(&step) {
                memory::prefetch(ending);
                self.endings.push((step, ending));
            } else {
                let key = form.key(step.board);
                table.prefetch(key);
                self.open.push(Open { step, key, promise: 0, put_off: false });
            }
        }
        // This is done while the memory is on its way.
        if let several @ [_, _, ..] = &mut self.open[first..] {
            for open in several.iter_mut() {
                open.promise = promise(form, &open.step);
            }
        }
        for (step, ending) in &self.endings {
            best = best.max((step.worth(ending.load(Relaxed).into()), step.bowl));
        }
        let mut kept = first;
        for index in first..self.open.len() {
            let open = self.open[index];
            let known = if best.0 < aim { table.get(open.key) } else { break };
            if !known.is_some_and(|entry| {
                decides(&mut best, &open.step, entry.lower.into(), entry.upper.into())
            }) {
                self.open[kept] = open;
                kept += 1;
            }
        }
        self.open.truncate(kept);
        best
    }

    /// `None` once the search should stop.
    fn count_node(&mut self) -> Option<()> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) {
            let total = self.shared.nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed);
            if self.shared.answered.load(Relaxed) || self.crew.limit.is_reached(total) {
                return None;
            }
        }
        Some(())
    }
}

/// How soon to try a step. The weights were tuned to make proofs small, which favours banking
/// seeds, and keeping to one order so that lines meet again, over finding the very best move.
#[inline(always)]
fn promise<F: Provable>(form: &F, step: &Branch<F::Board>) -> i32 {
    let outlook = form.outlook(step.board);
    SEED * step.gain + 26 * i32::from(step.bowl) + if step.again { 52 + outlook } else { -outlook }
}

#[inline(always)]
fn order<F: Provable>(form: &F, steps: &mut [Open<F::Board>], favourite: Option<u8>) {
    let sort = |steps: &mut [Open<F::Board>]| {
        steps.sort_by_key(|open| (favourite != Some(open.step.bowl), -open.promise))
    };
    sort(steps);
    let (seeds, mut rival) = (steps[0].step.seeds, None);
    for open in steps.iter_mut() {
        let Some(score) = form.scout(&open.step, seeds, rival) else { return };
        (open.promise, rival) = (score + open.promise, rival.max(Some(score)));
    }
    sort(steps);
}
