//! Other servers' moves, while one with 200,000 results is read, recounted and erased.

use std::time::Instant;

use crate::{
    club::{Club, stop},
    hall::{percentile, usage},
    support::{Person, Room},
};

const PACE: u32 = 100;

pub async fn run(club: &Club) {
    let (world, moderator) = (&club.world, club.world.eze.as_moderator());
    let bot = club.start(&[]).await;
    world.beat(&world.ada, &world.obi).await;
    world.until_number("SELECT COUNT(*) FROM heartbeats", |beats| beats > 0).await;
    let void_first =
        moderator.pick(&moderator.run("/mancala-admin void").await, "Obi resigned").await;
    world.add_results(Room::GENERAL.server.unwrap(), 2000, 200_000).await;
    Person::new(&world.discord, 1, "Member");
    let list = moderator.run("/mancala-admin void player:1").await;
    let void_all = moderator.press(&list, "Void all of their results").await;
    let (table, erase) =
        (moderator.run("/mancala leaderboard").await, moderator.run("/mancala-admin erase").await);

    println!(
        "| during | seconds | moves | 99th percentile, ms | slowest, ms | peak memory so far, MiB |"
    );
    for (name, message, label, answer) in [
        ("a leaderboard", &table, "This month", "This month's results"),
        ("voiding the first result", &void_first, "Yes, void it", "voided"),
        ("voiding a player's", &void_all, "Yes, void them all", "voided"),
        ("erasing", &erase, "Yes, erase everything", "is erased"),
    ] {
        let (began, work) =
            (Instant::now(), async { _ = moderator.press(message, label).await.says(answer) });
        let times = club.hall.during(PACE, work).await;
        let took = began.elapsed().as_secs_f64();
        let [p99, slowest] = [99, 100].map(|percent| percentile(times.clone(), percent));
        println!(
            "| {name} | {took:.1} | {} | {p99:.0} | {slowest:.0} | {:.0} |",
            times.len(),
            usage(&bot).1
        );
    }
    stop(bot).await;
}
