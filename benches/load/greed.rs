//! Other people's moves, while one person asks for all that they can.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    club::{Club, stop},
    hall::{percentile, usage},
    support::{Message, Person, Room},
};

const LONGEST_GAME: &str = include_str!("../../core/tests/vectors/endless.txt");

/// Plays `pace` moves a second beside a flood, on a bot that has only just started.
async fn beside<T>(
    club: &Club,
    (name, pace): (&str, u32),
    prepare: impl AsyncFnOnce() -> T,
    flood: impl AsyncFnOnce(T),
) {
    let bot = club.start(&[]).await;
    let prepared = prepare().await;
    club.hall.during(pace, tokio::time::sleep(Duration::from_secs(2))).await;
    let (began, (_, before)) = (Instant::now(), usage(&bot));
    let at_least = tokio::time::sleep(Duration::from_secs(5));
    let times = club.hall.during(pace, async { tokio::join!(flood(prepared), at_least) }).await;
    let (took, grown) = (began.elapsed().as_secs_f64(), usage(&bot).1 - before);
    let p99 = percentile(times.clone(), 99);
    println!("| {name} | {took:.1} | {} | {p99:.0} | {grown:.0} |", times.len());
    club.world.discord.state().traffic.uplink = None;
    stop(bot).await;
}

async fn press_often(person: &Person, message: &Message, label: &str, times: usize) {
    join_all((0..times).map(|_| person.try_press(message, label))).await;
}

async fn ask((person, [game, study]): (Person, [Message; 2])) {
    tokio::join!(press_often(&person, &game, "Hint", 16), press_often(&person, &study, "A", 16));
}

pub async fn run(club: &Club) {
    let (world, eze) = (&club.world, &club.world.eze.as_moderator());
    let study =
        |text: String| format!("/mancala study rules:oware file:{}", world.discord.upload(text));
    let run_all = async |lines: Vec<String>| _ = join_all(lines.iter().map(|it| eze.run(it))).await;
    println!("| one person sends | seconds | others' moves | 99th percentile, ms | growth, MiB |");

    let starts = ["(".repeat(200), "18446744073709551615s 999999999ns 1ns".into()];
    let lines = starts.iter().cycle().map(|it| format!("/mancala-admin tournament starts:{it}"));
    beside(club, ("50 absurd `starts`", 100), async || lines.take(50).collect(), run_all).await;

    let megabyte = 1 << 20;
    let files = [
        "A".repeat(2 * megabyte),
        format!("[{} \"\"]", "x".repeat(megabyte)),
        format!("A{}", "+1".repeat(megabyte / 2)),
        LONGEST_GAME.trim().repeat(75),
    ];
    let lines = async || files.iter().chain(&files).cloned().map(study).collect();
    beside(club, ("eight bad records of up to 2 MiB", 100), lines, run_all).await;

    let board = async || eze.run(&study(LONGEST_GAME.into())).await;
    let review = async |board| press_often(eze, &board, "Next mistake", 2).await;
    beside(club, ("Next mistake in 2,000 moves", 100), board, review).await;

    let boards = async || {
        let open = async |number: u64| {
            let person = Person::new(&world.discord, 9000 + number, "Student");
            let boards =
                [person.run("/mancala computer").await, person.run("/mancala study").await];
            (person, boards)
        };
        join_all((0..9).map(open)).await
    };
    let ask_all = async |all: Vec<_>| _ = join_all(all.into_iter().map(ask)).await;
    beside(club, ("with eight others, 16 hints and study moves each", 100), boards, ask_all).await;

    let veteran = &Person::new(&world.discord, 1, "Member 1");
    let settings = async || {
        world.until_number("SELECT COUNT(*) FROM heartbeats", |beats| beats > 0).await;
        world.add_results(Room::GENERAL.server.unwrap(), 2, 10_000).await;
        veteran.run("/mancala settings").await
    };
    let copy = async |settings| press_often(veteran, &settings, "A copy of my data", 20).await;
    beside(club, ("20 copies of 10,000 games", 100), settings, copy).await;

    // Ten boards a second take a quarter of this line.
    let ended = async || {
        let (moves, _) = crate::support::recorded_game("azigo");
        let board = world.play(world.game("rules:azigo").await, moves).await;
        world.discord.state().traffic.uplink = Some(1_250_000);
        board
    };
    let replay = async |board| press_often(eze, &board, "Replay", 300).await;
    beside(club, ("300 replays at 10 Mbit/s", 10), ended, replay).await;
}
