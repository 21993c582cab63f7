//! Recounting and erasing, where there is too much for one transaction.

use crate::{
    simulation::ratings,
    support::{Message, Person, Process, Room, World},
};

const SERVER: u64 = Room::GENERAL.server.unwrap();

/// A server with a past, a moderator, and their question whether to void the first result or erase.
async fn with_a_past(what: &str) -> (World, Process, Person, Message) {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    world.beat(&world.ada, &world.obi).await;
    world.until_number("SELECT COUNT(*) FROM heartbeats", |beats| beats > 0).await;
    let moderator = world.eze.as_moderator();
    let mut question = moderator.run(&format!("/mancala-admin {what}")).await;
    if what == "void" {
        question = moderator.pick(&question, "Obi resigned").await;
    }
    world.add_results(SERVER, 500, 20_000).await;
    (world, bot, moderator, question)
}

async fn chores(world: &World, count: i64) {
    world.until_number("SELECT COUNT(*) FROM chores", |chores| chores == count).await;
}

#[tokio::test]
async fn play_goes_on_during_a_recount_and_nobody_sees_it_half_done() {
    let (world, _bot, moderator, question) = with_a_past("void").await;
    let World { ada, obi, eze, .. } = &world;
    let meanwhile = async {
        chores(&world, 1).await;
        world.beat(eze, obi).await;
        assert_eq!(world.number("SELECT COUNT(*) FROM chores").await, 1, "the game waited for it");
        ada.try_run("/mancala leaderboard").await.unwrap();
        world.discord.find("### Leaderboard").await
    };
    let (answer, seen) = tokio::join!(moderator.press(&question, "Yes, void it"), meanwhile);
    answer.says("1 result voided");
    assert_eq!(seen.content, ada.run("/mancala leaderboard").await.content);
    assert_eq!(ratings::audit(&world).await, 20_001);
}

#[tokio::test]
async fn a_recount_or_an_erasure_that_is_killed_is_finished_after_the_restart() {
    for (what, yes, left) in
        [("void", "Yes, void it", 20_000), ("erase", "Yes, erase everything", 0)]
    {
        let (world, mut bot, moderator, question) = with_a_past(what).await;
        let pressing = tokio::spawn(async move { moderator.try_press(&question, yes).await });
        let untouched =
            "SELECT COUNT(*) FROM games JOIN results ON game = id WHERE south_after = 1500";
        world.until_number(untouched, |rows| rows < 19_000).await;
        bot.kill().await;
        pressing.abort();
        chores(&world, 1).await;

        let _bot = world.spawn(&[]).await;
        chores(&world, 0).await;
        assert_eq!(ratings::audit(&world).await, left);
    }
}
