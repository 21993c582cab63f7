//! Recounting and erasing, where there is too much for one transaction.

use crate::{
    simulation::ratings,
    support::{Message, Person, Process, Room, World},
};

const SERVER: u64 = Room::GENERAL.server.unwrap();
/// Results that count, beside Ada's win over Obi.
const PAST: usize = 1000;

/// Keeps a recount from reaching the log's end, by moving the void results there further on.
const MORE_TO_RECOUNT: &str =
    "UPDATE results SET number = number + 1000 WHERE void = 1 AND number > 100";
/// Gives an erasure more to delete first, once some of the games have gone.
const MORE_TO_ERASE: &str = "INSERT INTO live_leaderboards (id, server, channel, shown_at, due_at)
    SELECT id, server, id, 0, 9999999999 FROM players WHERE (SELECT COUNT(*) FROM games) < 500
    AND id NOT IN (SELECT id FROM live_leaderboards)";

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
    world.add_results(SERVER, 200, PAST as u64 + 200).await;
    world.execute(&format!("UPDATE results SET void = 1 WHERE number > {PAST} + 100")).await;
    (world, bot, moderator, question)
}

/// Adds to a job at each step, as it locks its server, so that it works without ending until
/// `release`. A lock would hold up the players too.
async fn prolong(world: &World, more: &str) {
    let more = format!("{more} AND NOT EXISTS (SELECT 1 FROM players WHERE name = 'Zara')");
    world.trigger("AFTER UPDATE ON servers FOR EACH ROW", &more).await;
}

/// The bot does the writing, since a job leaves SQLite's lock free for nobody outside it.
async fn release(world: &World) {
    Person::new(&world.discord, 7_004_004, "Zara").challenge(&world.eze, "").await;
}

async fn jobs(world: &World, count: i64) {
    world.until_number("SELECT COUNT(*) FROM jobs", |jobs| jobs == count).await;
}

#[tokio::test]
async fn play_goes_on_during_a_recount_and_nobody_sees_it_half_done() {
    let (world, _bot, moderator, question) = with_a_past("void").await;
    let World { ada, obi, eze, discord, .. } = &world;
    prolong(&world, MORE_TO_RECOUNT).await;
    let meanwhile = async {
        jobs(&world, 1).await;
        world.beat(eze, obi).await;
        assert_eq!(world.number("SELECT COUNT(*) FROM jobs").await, 1, "the game waited for it");
        let asked = discord.state().last_id;
        let heard = async {
            let is_answer =
                |it: &Message| it.only_for == Some(ada.id) || it.content.contains("Leaderboard");
            discord
                .until("Ada is answered, or asked to wait", |state| {
                    state.messages.range(asked..).any(|(_, it)| is_answer(it)).then_some(())
                })
                .await;
            release(&world).await;
        };
        tokio::join!(ada.run("/mancala leaderboard"), heard);
        discord.find("### Leaderboard").await
    };
    let (answer, seen) = tokio::join!(moderator.press(&question, "Yes, void it"), meanwhile);
    answer.says("1 result voided");
    assert_eq!(seen.content, ada.run("/mancala leaderboard").await.content);
    assert_eq!(ratings::audit(&world).await, PAST + 1);
}

#[tokio::test]
async fn a_recount_or_an_erasure_that_is_killed_is_finished_after_the_restart() {
    for (what, yes, more, left) in [
        ("void", "Yes, void it", MORE_TO_RECOUNT, PAST),
        ("erase", "Yes, erase everything", MORE_TO_ERASE, 0),
    ] {
        let (world, mut bot, moderator, question) = with_a_past(what).await;
        prolong(&world, more).await;
        let pressing = tokio::spawn(async move { moderator.try_press(&question, yes).await });
        let untouched =
            "SELECT COUNT(*) FROM games JOIN results ON game = id WHERE south_after = 1500";
        world.until_number(untouched, |rows| rows < 700).await;
        bot.kill().await;
        pressing.abort();
        assert_eq!(world.number("SELECT COUNT(*) FROM jobs").await, 1);

        world.drop_trigger("servers").await;
        let _bot = world.spawn(&[]).await;
        jobs(&world, 0).await;
        assert_eq!(ratings::audit(&world).await, left);
    }
}
