//! Drives the release binary through the stand-in. Linux only, since it reads `/proc`.
//!
//! `cargo bench --bench load [small] [games] [screens] [history] [conditions] [pool] [chores] [greed] [voters] [arena]`. The databases go under `TMPDIR`,
//! or on `AZIGO_TEST_POSTGRES`. `AZIGO_BASELINE` names an earlier release's binary to compare with.

#[path = "../../tests/support/mod.rs"]
mod support;

mod arena;
mod chores;
mod club;
mod cpu;
mod games;
mod greed;
mod hall;
mod pool;
mod screens;
mod small;
mod voters;

use std::time::{Duration, Instant};

use club::{AT_ONCE, Club, stop};
use hall::{Hall, in_turn, percentile, usage};
use support::Process;
use tokio::task::JoinSet;

const MOVES: u32 = 5000;
const ROUNDS: usize = 5;
const PACE: u32 = 500;

type Figures = Vec<(&'static str, f64)>;

async fn flat_out(hall: &Hall, bot: &Process, at_once: usize) -> Figures {
    let (began, (cpu_before, _)) = (Instant::now(), usage(bot));
    let times = in_turn((0..MOVES).map(|_| hall.clone().play()), at_once).await;
    let (took, cpu) = (began.elapsed().as_secs_f64(), usage(bot).0 - cpu_before);
    let times: Vec<_> = times.into_iter().map(Option::unwrap).collect();
    vec![
        ("moves a second", f64::from(MOVES) / took),
        ("CPU a move, ms", cpu / f64::from(MOVES)),
        ("median, ms", percentile(times.clone(), 50)),
        ("99th percentile, ms", percentile(times, 99)),
    ]
}

async fn measure(club: &Club) -> Figures {
    let hall = &club.hall;
    let began = Instant::now();
    let bot = club.start(&[]).await;
    let reader = hall.0.lock().unwrap()[0].0[0].clone();
    reader.run("/mancala help").await;
    let start_up = began.elapsed();

    let mut figures = flat_out(hall, &bot, AT_ONCE).await;

    let (mut beat, mut paced) =
        (tokio::time::interval(Duration::from_secs(1) / PACE), JoinSet::new());
    for _ in 0..MOVES {
        beat.tick().await;
        paced.spawn(hall.clone().play());
    }
    let paced: Vec<_> = paced.join_all().await.into_iter().flatten().collect();

    let mut pages = Vec::new();
    for _ in 0..500 {
        let began = Instant::now();
        reader.run("/mancala leaderboard").await.says("Player ");
        pages.push(began.elapsed());
    }
    let (_, peak) = usage(&bot);
    let burst = in_turn((0..2000).map(|_| hall.clone().play()), 2000).await;
    let (_, burst_peak) = usage(&bot);
    stop(bot).await;
    figures.extend([
        ("500 a second: median, ms", percentile(paced.clone(), 50)),
        ("500 a second: 99th percentile, ms", percentile(paced.clone(), 99)),
        ("500 a second: told busy, of 5,000", f64::from(MOVES) - paced.len() as f64),
        ("peak memory, MiB", peak),
        ("leaderboard page, ms", percentile(pages, 50)),
        ("start to first answer, ms", start_up.as_secs_f64() * 1000.0),
        ("2,000 at once: told busy", burst.iter().filter(|took| took.is_none()).count() as f64),
        ("2,000 at once: peak memory, MiB", burst_peak),
    ]);
    figures
}

/// Prints each column's medians. They take turns, so that a slow spell on the machine falls on all.
async fn compare(columns: &[&str], measure: impl AsyncFn(usize) -> Figures) {
    let mut rounds = vec![Vec::new(); columns.len()];
    for turn in 0..ROUNDS * columns.len() {
        rounds[turn % columns.len()].push(measure(turn % columns.len()).await);
    }
    println!("| | {} |", columns.join(" | "));
    for (line, (name, _)) in rounds[0][0].iter().enumerate() {
        let median = |rounds: &Vec<Figures>| {
            let mut figures: Vec<_> = rounds.iter().map(|round| round[line].1).collect();
            figures.sort_by(f64::total_cmp);
            figures[ROUNDS / 2]
        };
        let first = median(&rounds[0]);
        let cell = |figure: f64| format!(" {figure:.2} (×{:.2}) |", figure / first);
        println!("| {name} |{}", rounds.iter().map(median).map(cell).collect::<String>());
    }
}

async fn conditions(usual: &Club) {
    let slow_disk = usual.world.folder.path().join("slow_disk.so");
    let mut rustc = tokio::process::Command::new("rustc");
    rustc
        .args(["--edition=2024", "--crate-type=cdylib", "benches/load/slow_disk.rs", "-o"])
        .arg(&slow_disk);
    Process::finish(&mut rustc, "").await.unwrap();
    let mut columns = vec!["usual", "10 ms a sync", "300 ms an answer, 200 at once"];
    let mut baseline = None;
    if let Ok(binary) = std::env::var("AZIGO_BASELINE") {
        baseline = Some(Club::new(binary, 100_000).await);
        columns.push("baseline");
    }
    compare(&columns, async |column| {
        let club = baseline.as_ref().filter(|_| column == 3).unwrap_or(usual);
        let bot = club
            .start((column == 1).then_some(("LD_PRELOAD", slow_disk.as_os_str())).as_slice())
            .await;
        let (latency, at_once) = if column == 2 { (300, 200) } else { (0, AT_ONCE) };
        club.world.discord.state().traffic.latency = Duration::from_millis(latency);
        let figures = flat_out(&club.hall, &bot, at_once).await;
        club.world.discord.state().traffic.latency = Duration::ZERO;
        stop(bot).await;
        figures
    })
    .await;
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wants = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    if wants("small") {
        small::run().await;
    }
    if wants("games") {
        games::run().await;
    }
    if wants("screens") {
        screens::run().await;
    }
    if !named.is_empty()
        && named.iter().all(|name| ["small", "games", "screens"].contains(&name.as_str()))
    {
        return;
    }
    let usual = Club::new(Process::binary(), 100_000).await;
    if wants("history") {
        let clubs = [&usual, &Club::new(Process::binary(), 1_000_000).await];
        compare(&["100,000 games", "1,000,000 games"], async |column| measure(clubs[column]).await)
            .await;
    }
    if wants("conditions") {
        conditions(&usual).await;
    }
    if wants("pool") {
        pool::run(&usual).await;
    }
    if wants("chores") {
        chores::run(&usual).await;
    }
    if wants("greed") {
        greed::run(&usual).await;
    }
    if wants("voters") {
        voters::run(&usual).await;
    }
    if wants("arena") {
        arena::run(&usual).await;
    }
}
