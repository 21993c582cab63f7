//! Drives the release binary through the stand-in, with 10,000 games open among 100,000 stored
//! and among 1,000,000. Linux only, since it reads `/proc`.
//!
//! `cargo bench --bench load`. The database goes under `TMPDIR`, or on `AZIGO_TEST_POSTGRES`.

#[path = "../tests/support/mod.rs"]
mod support;

use std::{
    collections::VecDeque,
    fs,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use support::{Answer, Discord, Message, Person, Process, Room, World, recorded_game};
use tokio::task::JoinSet;

const OPEN_GAMES: u64 = 10_000;
const SERVERS: u64 = 100;
const AT_ONCE: usize = 16;
const MOVES: u32 = 5000;
const ROUNDS: usize = 5;
const PACE: u32 = 500;

/// Two people and their board.
struct Table([Person; 2], Message);

/// The tables take turns, so no move finds its game or its names in a cache.
#[derive(Clone, Default)]
struct Hall(Arc<Mutex<VecDeque<Table>>>);

impl Table {
    async fn open(discord: Discord, number: u64) -> Table {
        let room = Room {
            server: Some((1 + number % SERVERS) << 22),
            channel: 1000 + number,
            ..Room::GENERAL
        };
        let players = [0, 1]
            .map(|seat| 100_000 + 2 * number + seat)
            .map(|id| Person::new(&discord, id, &format!("Player {id}")).at(room));
        let board = players[1].press(&players[0].run("/mancala challenge").await, "Accept").await;
        Table(players, board)
    }
}

impl Hall {
    /// How long the next table's move took to show; `None` if the bot said that it was busy.
    async fn play(self) -> Option<Duration> {
        let Table(players, mut board) = self.0.lock().unwrap().pop_front().unwrap();
        let mover = players
            .iter()
            .find(|player| board.content.contains(&format!("**{} to move", player.name)))
            .unwrap();
        let began = Instant::now();
        let answer = mover.try_press(&board, fastrand::choice(board.open_bowls()).unwrap()).await;
        let took = match answer {
            Answer::Message(next) if next.id == board.id && next.rows != board.rows => {
                board = next;
                Some(began.elapsed())
            }
            other => {
                other.message().whispers("very busy");
                None
            }
        };
        if !board.open_bowls().is_empty() {
            self.0.lock().unwrap().push_back(Table(players, board));
        }
        took
    }
}

/// Runs jobs so many at a time.
async fn in_turn<T: Send + 'static>(
    jobs: impl Iterator<Item = impl Future<Output = T> + Send + 'static>,
    at_once: usize,
) -> Vec<T> {
    let (mut running, mut done) = (JoinSet::new(), Vec::new());
    for job in jobs {
        if running.len() == at_once {
            done.extend(running.join_next().await.map(Result::unwrap));
        }
        running.spawn(job);
    }
    done.extend(running.join_all().await);
    done
}

/// Milliseconds of CPU that the bot has used, and the most MiB that it has held.
fn usage(bot: &Process) -> (f64, f64) {
    let read = |file| fs::read_to_string(format!("/proc/{}/{file}", bot.id())).unwrap();
    let ticks: f64 =
        read("stat").split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum();
    let peak: f64 = read("status")
        .split_whitespace()
        .skip_while(|word| *word != "VmHWM:")
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    (ticks * 10.0, peak / 1024.0)
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}

/// Puts each open game from 0 to 19 moves in.
async fn deal(world: &World, hall: &Hall) {
    let (moves, _) = recorded_game("mancala");
    world.execute(&format!(
        "UPDATE games SET moves = SUBSTR('{moves}', 1, CAST(2 * (id % 20) AS INTEGER)), revision = revision + 1 WHERE ended_at IS NULL"
    )).await;
    let mut bot = world.spawn(&[]).await;
    let redraw = async |Table(players, old)| {
        let board = players[0].press(&old, "More").await;
        Table(players, board)
    };
    let tables = std::mem::take(&mut *hall.0.lock().unwrap());
    *hall.0.lock().unwrap() = in_turn(tables.into_iter().map(redraw), AT_ONCE).await.into();
    bot.kill().await;
}

/// Finished games, each with its result, among the players who are there; and their standings.
async fn fill(world: &World, total: i64) {
    let stored = world.number("SELECT COUNT(*) FROM games").await;
    let copies = (total - stored) / OPEN_GAMES as i64;
    let (moves, _) = recorded_game("mancala");
    world.execute(&format!(
        "WITH RECURSIVE copies (copy) AS (SELECT {stored} / {OPEN_GAMES} UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < {stored} / {OPEN_GAMES} + {copies})
        INSERT INTO games (id, server, channel, access, number, south, north, rules, pace, moves, revision, version, manners, started_at, ending, winner, ended_at)
        SELECT id / 2 + copy, server, channel, access, copy * {OPEN_GAMES} + number, south, north, rules, pace, '{moves}', 0, 0, manners, started_at - copy * 86400, 'played-out', 'north', started_at - copy * 86400
        FROM copies, games WHERE number <= {OPEN_GAMES} / {SERVERS};
        INSERT INTO results SELECT id, server, 1, number, south, north, winner, ended_at, 0, 1500, 1490, 1500, 1510
        FROM games WHERE number > {stored};
        INSERT INTO standings SELECT server, 1, id, 1200 + id % 600, 60, 0.06, 9, 1, 9, (SELECT MAX(beat_at) FROM heartbeats)
        FROM players WHERE true ON CONFLICT DO NOTHING"
    )).await;
}

async fn measure(world: &World, hall: &Hall) -> Vec<(&'static str, f64)> {
    let began = Instant::now();
    let mut bot = world.spawn(&[]).await;
    let reader = hall.0.lock().unwrap()[0].0[0].clone();
    reader.run("/mancala help").await;
    let start_up = began.elapsed();

    let (began, (cpu_before, _)) = (Instant::now(), usage(&bot));
    let flat_out = in_turn((0..MOVES).map(|_| hall.clone().play()), AT_ONCE).await;
    let (rate, cpu) =
        (f64::from(MOVES) / began.elapsed().as_secs_f64(), usage(&bot).0 - cpu_before);
    let flat_out: Vec<_> = flat_out.into_iter().map(Option::unwrap).collect();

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
    bot.kill().await;
    vec![
        ("16 at once: moves a second", rate),
        ("16 at once: CPU a move, ms", cpu / f64::from(MOVES)),
        ("16 at once: median, ms", percentile(flat_out.clone(), 50)),
        ("16 at once: 99th percentile, ms", percentile(flat_out, 99)),
        ("500 a second: median, ms", percentile(paced.clone(), 50)),
        ("500 a second: 99th percentile, ms", percentile(paced.clone(), 99)),
        ("500 a second: told busy, of 5,000", f64::from(MOVES) - paced.len() as f64),
        ("peak memory, MiB", peak),
        ("leaderboard page, ms", percentile(pages, 50)),
        ("start to first answer, ms", start_up.as_secs_f64() * 1000.0),
        ("2,000 at once: told busy", burst.iter().filter(|took| took.is_none()).count() as f64),
        ("2,000 at once: peak memory, MiB", burst_peak),
    ]
}

async fn club(stored: i64) -> (World, Hall) {
    let (world, hall) = (World::without_bot().await, Hall::default());
    let mut bot = world.spawn(&[]).await;
    let tables = (0..OPEN_GAMES).map(|number| Table::open(world.discord.clone(), number));
    *hall.0.lock().unwrap() = in_turn(tables, AT_ONCE).await.into();
    bot.kill().await;
    fill(&world, stored).await;
    deal(&world, &hall).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, stored);
    (world, hall)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let clubs = [club(100_000).await, club(1_000_000).await];
    // The two take turns, so that a slow spell on the machine falls on both.
    let mut rounds = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for ((world, hall), rounds) in clubs.iter().zip(&mut rounds) {
            rounds.push(measure(world, hall).await);
        }
    }
    println!("| | 100,000 games | 1,000,000 games | ratio |\n| --- | --- | --- | --- |");
    for (line, (name, _)) in rounds[0][0].iter().enumerate() {
        let [small, large] = rounds.each_ref().map(|rounds| {
            let mut figures: Vec<_> = rounds.iter().map(|round| round[line].1).collect();
            figures.sort_by(f64::total_cmp);
            figures[ROUNDS / 2]
        });
        let ratio = if small > 0.0 { format!("{:.2}", large / small) } else { String::new() };
        println!("| {name} | {small:.1} | {large:.1} | {ratio} |");
    }
}
