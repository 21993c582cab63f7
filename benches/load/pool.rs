//! A search, with nobody waiting in the pool and with 10,000.

use std::time::Instant;

use crate::{
    club::{Club, stop},
    hall::percentile,
    support::Person,
};

pub async fn run(club: &Club) {
    let (world, bot) = (&club.world, club.start(&[]).await);
    println!("| people waiting | median, ms | 99th percentile, ms |");
    for waiting in [0, 10_000] {
        // All want the same game, and none is near enough, so each search reads them all.
        world.execute(&format!("WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {waiting})
             INSERT INTO searches SELECT n, n, 'mancala', 'daily', 3000 + n, now, now, NULL, 1, now + 3600, NULL
             FROM counted, (SELECT MAX(beat_at) AS now FROM heartbeats) AS latest WHERE n <= {waiting}")).await;
        let mut times = Vec::new();
        for number in 0..200 {
            let person = Person::new(&world.discord, 9_000_000 + waiting + number, "Seeker");
            let question = person.run("/mancala find").await;
            let began = Instant::now();
            let searching = person.press(&question, "Yes").await;
            times.push(began.elapsed());
            person.press(&searching, "Stop looking").await;
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
        println!(
            "| {waiting} | {:.1} | {:.1} |",
            percentile(times.clone(), 50),
            percentile(times, 99)
        );
    }
    world.execute("DELETE FROM searches").await;
    stop(bot).await;
}
