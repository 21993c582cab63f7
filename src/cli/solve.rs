//! `azigo solve`, `azigo book` and `azigo level`.

use std::{
    collections::HashSet,
    io::Write,
    num::NonZero,
    time::{Duration, Instant},
};

use anyhow::{Result, bail, ensure};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

use super::Start;
use crate::{
    engine::{Move, Preset},
    machine::{cores, memory_mib, memory_up_to},
    search::{Limit, Proof, Solver, book, starts},
};

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    start: Start,
    /// Give up after this long: seconds, or such as 90s, 10m, 1h 30m
    #[arg(long, default_value = "10m", value_parser = duration)]
    time: Duration,
    /// Threads to prove on [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<u8>>,
    /// The most memory to use: MiB, or such as 500M, 4G, 4 GiB [default: up to 960 MiB]
    #[arg(long, value_parser = bytes)]
    memory: Option<usize>,
}

fn duration(text: &str) -> Result<Duration> {
    Ok(match text.trim().parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds)?,
        Err(_) => humantime::parse_duration(&text.to_lowercase())?,
    })
}

/// Memory is counted in powers of two, however its unit is spelt.
fn bytes(text: &str) -> Result<usize> {
    let sizes = parse_size::Config::new().with_binary().with_default_factor(1 << 20);
    let (asked, had) = (sizes.parse_size(text.trim())?, memory_mib());
    ensure!(asked >= 1 << 20, "the solver needs at least 1 MiB");
    ensure!(asked.div_ceil(1 << 20) <= had as u64, "this machine has only {had} MiB");
    Ok(asked.try_into()?)
}

impl Solve {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (game, began, limit) =
            (self.start.game()?, Instant::now(), Limit::none().with_time(self.time));
        // Memory costs time to clear, so a small proof takes little.
        let mebibytes = match game.position().in_rows() {
            ..=30 => 64,
            31..=48 => 96,
            _ => 960,
        };
        let solver = Solver::new(
            self.memory.unwrap_or_else(|| memory_up_to(mebibytes)),
            self.threads.map_or_else(cores, |threads| threads.get().into()),
        );

        let style = ProgressStyle::with_template("{spinner} {elapsed_precise} {bar:30} {msg}")?;
        let bar = ProgressBar::new(2 * u64::from(game.position().in_rows())).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(100));
        let proof = solver.prove_near(&game, None, &limit, |proof| {
            bar.set_position(
                bar.length().unwrap_or(0).saturating_sub(proof.upper.abs_diff(proof.lower).into()),
            );
            bar.set_message(format!("{}, {} nodes", bounds(proof), HumanCount(proof.nodes)));
        });
        let line = proof.map(|proof| solver.best_line(&game, proof, &limit));
        bar.finish_and_clear();

        let (proof, line) = (proof?, line?);
        let whose = game
            .mover()
            .map_or_else(|| "south; the game is over".into(), |mover| mover.to_string());
        match proof.margin() {
            Some(margin) => {
                writeln!(out, "{margin:+} for {whose}\nline:  {}", Move::write_list(&line))?
            }
            None => writeln!(out, "unproved: {} for {whose}", bounds(&proof))?,
        }
        writeln!(out, "nodes: {}\ntime:  {:.2} s", proof.nodes, began.elapsed().as_secs_f64())?;
        if proof.margin().is_none() {
            bail!("time ran out before the bounds met; allow more with --time");
        }
        Ok(())
    }
}

fn bounds(proof: &Proof) -> String {
    format!("between {:+} and {:+}", proof.lower, proof.upper)
}

pub fn book(out: &mut impl Write) -> Result<()> {
    Ok(book::write(&Solver::new(4 << 30, cores()), out)?)
}

/// One thread makes the list the same each time.
pub fn level(boards: usize, out: &mut impl Write) -> Result<()> {
    for rules in starts::LEVEL_GAMES.map(Preset::rules) {
        let (solver, mut seen) = (Solver::new(2 << 30, 1), HashSet::new());
        let found = (0..).filter_map(|seed| starts::find_level(rules, seed, &solver));
        for (start, score) in found.filter(|board| seen.insert(board.0)).take(boards) {
            writeln!(out, "{rules} | {start} | {score}%")?;
        }
    }
    Ok(())
}
