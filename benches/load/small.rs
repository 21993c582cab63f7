//! A small server's memory, with `perfect` and a review running.

use futures_util::future::join_all;

use crate::{
    club::stop,
    hall::usage,
    support::{Person, World, recorded_game},
};

/// Six moves against `perfect`.
async fn face_perfect(world: &World, number: u64, rules: &str) {
    let person = Person::new(&world.discord, 100 + number, &format!("Player {number}"));
    let mut board = person.run(&format!("/mancala computer level:perfect rules:{rules}")).await;
    for _ in 0..6 {
        let waiting = world.discord.once(&board, &format!("**{} to move", person.name)).await;
        board = person.press(&waiting, waiting.open_bowls()[0]).await;
    }
}

pub async fn run() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    println!("{}", bot.logs("search_memory_mib").await);
    let end = world.play(world.game("").await, recorded_game("mancala").0).await;
    println!("| after one game, MiB | {:.0} |", usage(&bot).1);
    let games =
        (0..).zip(["kalah", "oware"]).map(|(number, rules)| face_perfect(&world, number, rules));
    let (review, _) = tokio::join!(world.ada.press(&end, "Review"), join_all(games));
    review.picture();
    world.ada.press(&end, "Replay").await;
    println!("| with `perfect`, a review and a replay, MiB | {:.0} |", usage(&bot).1);
    stop(bot).await;
}
