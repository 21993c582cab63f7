//! Voiding a tournament's games.

use super::{board, decide, started};
use crate::support::{Fault, MINUTE, Message, Route, World};

#[tokio::test]
async fn a_podium_whose_post_was_in_doubt_follows_a_void_and_stays_one() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi, eze], "games:1 rounds:3").await;
    for round in 1..=2 {
        decide(&world, &format!("Tournament, round {round}")).await;
    }
    board(&world, "Tournament, round 3").await;
    world.discord.change(|state| state.faults = vec![(Route::Post, Fault::LandsButFails); 99]);
    decide(&world, "Tournament, round 3").await;
    let (moderator, podium) = (ada.as_moderator(), world.discord.find("**Ada** wins!").await);
    let results = moderator.run("/mancala-admin void player:Ada").await;
    let question = moderator.press(&results, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;
    world.discord.once(&notice, "`#1` Obi **2").await;

    world.discord.change(|state| state.faults.clear());
    world.wait(MINUTE).await;
    world.discord.once(&podium, "**Obi** wins!").await;
    let state = world.discord.state();
    assert_eq!(state.messages.values().filter(|it| it.content.contains("wins!")).count(), 1);
}

#[tokio::test]
async fn an_unrated_game_can_be_voided_too() {
    let world = World::new().await;
    let notice = started(&world, &[&world.ada, &world.obi], "games:1 rules:avalanche").await;
    let end = decide(&world, "round 1").await;
    let podium = world.discord.find("**Ada** wins!").await;
    let moderator = world.eze.as_moderator();
    let question =
        moderator.pick(&moderator.run("/mancala-admin void").await, "Obi resigned").await;
    moderator.press(&question, "Yes, void it").await.says("1 result voided");
    world.discord.once(&end, "voided this result").await;
    world.discord.once(&notice, "no winner").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM standings").await, 0);
    moderator.run("/mancala-admin void").await.whispers("no rated result");
    assert!(world.discord.once(&podium, "no winner").await.attachments.is_empty());
}

#[tokio::test]
async fn a_voided_game_scores_nothing_on_its_own_board_or_its_pairings_next() {
    let world = World::new().await;
    let moderator = world.eze.as_moderator();
    started(&world, &[&world.ada, &world.obi], "").await;
    decide(&world, "game 1 of 2").await;
    let second = decide(&world, "game 2 of 2").await;
    let results = moderator.run("/mancala-admin void player:Ada").await;
    let question = moderator.press(&results, "Void all of their results").await;
    let has_both =
        |board: &Message| ["Ada 2–0", "0–2 Ada"].iter().any(|it| board.content.contains(it));
    assert!(has_both(&second));
    moderator.press(&question, "Yes, void them all").await;
    world.discord.once(&second, "voided this result").await;
    world.wait(0).await;
    world.discord.once(&second, "0–0").await;
}
