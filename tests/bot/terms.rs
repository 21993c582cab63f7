//! The terms shown are the terms played.

use crate::support::{HOUR, World};

#[tokio::test]
async fn a_rematch_swaps_the_seats_while_another_game_is_going() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let board = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    obi.press(&ada.challenge(obi, "").await, "Accept").await;
    let was_first = world.mover(&board).id;
    let rematch = ada.press(&world.resign(ada, &board).await, "Rematch").await;
    rematch.says(if was_first == ada.id { "**Ada** moves second" } else { "**Ada** moves first" });
    assert_ne!(world.mover(obi.press(&rematch, "Accept").await.says("Rated")).id, was_first);
}

#[tokio::test]
async fn the_daily_limit_counts_rated_games_and_changes_no_challenge_in_silence() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let early = ada.challenge(obi, "").await;
    for _ in 0..5 {
        world.game("").await;
        obi.press(&ada.challenge(obi, "").await, "Accept").await.says("Rated");
    }
    obi.press(early.says("Rated"), "Accept").await.says("although the challenge said rated");
    let late = ada.challenge(obi, "").await;
    world.wait(16 * HOUR).await;
    obi.press(late.says("Unrated"), "Accept").await.says("Unrated");
    ada.challenge(obi, "").await.says("Rated");
}

#[tokio::test]
async fn how_to_play_avalanche_teaches_relays_and_no_captures() {
    let world = World::new().await;
    let ada = &world.ada;
    let mut step =
        ada.press(&ada.run("/mancala challenge rules:avalanche").await, "How to play").await;
    let exercises = azigo::search::exercises("avalanche".parse().unwrap());
    let mut taught = String::new();
    for (number, exercise) in exercises.iter().enumerate() {
        if number > 0 {
            step = ada.press(&step, "Next").await;
        }
        taught += &step.says("Avalanche").content;
        step = ada.play(&step, &exercise.answer.to_string()).await;
    }
    step.says("You are ready");
    assert!(
        taught.contains("Relay") && taught.contains("Go again") && !taught.contains("apture"),
        "{taught}"
    );
}

#[tokio::test]
async fn saved_rules_go_by_their_name_in_play() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let workshop = ada.run("/mancala house-rules rules:kalah seeds=6").await;
    let saved = ada.fill_in(&workshop, "Save", "*Friday*").await;
    let challenge = ada.challenge(obi, "rules:*friday*").await;
    let board = obi.press(challenge.says(r"**\*Friday\***"), "Accept").await;
    ada.press(&saved, "Remove").await;
    world.resign(ada, &board).await.says(r"-# \*Friday\*");
    ada.run("/mancala history").await.says(r"\*Friday\*");
}
