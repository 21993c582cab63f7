//! What counts on the pool's table.

use super::{OPENING, find, latest, pair, play, resign};
use crate::{
    privacy::forget,
    support::{Person, World},
};

#[tokio::test]
async fn a_game_is_rated_only_after_two_moves_each() {
    for (moves, results) in [("", 0), ("A A C", 0), (OPENING, 1)] {
        let world = World::new().await;
        let both = pair(&world, "").await;
        play(&world, &both, moves).await;
        let menu = both[0].press(&latest(&world, &both[0], "More").await, "More").await;
        let question = both[0].press(&menu, "Resign").await;
        assert_eq!(question.content.contains("rat"), results == 1, "{}", question.content);
        let end = resign(&world, &both[0]).await;
        assert_eq!(end.content.contains("only after two moves each"), results == 0, "{moves}");
        assert_eq!(world.number("SELECT COUNT(*) FROM results").await, results, "{moves}");
        let rated = "SELECT COUNT(*) FROM games WHERE unrated IS NULL";
        assert_eq!(world.number(rated).await, results, "{moves}");
    }
}

#[tokio::test]
async fn whoever_keeps_resigning_before_a_game_counts_waits_longer() {
    let world = World::new().await;
    for _ in 0..2 {
        pair(&world, "").await;
        resign(&world, &world.ada.in_dm()).await;
    }
    find(&world.ada, "").await.says("left several games unfinished");
    find(&world.obi, "").await.says("I found nobody yet");
}

/// A rated game that `loser` resigns.
pub async fn beat(world: &World, winner: &Person, loser: &Person) {
    find(winner, "").await;
    world.execute("UPDATE searches SET rating = 1500, opens_at = opens_at - 36000").await;
    find(loser, "").await.says("You play");
    let mut both = [winner.in_dm(), loser.in_dm()];
    if latest(world, winner, "More").await.open_bowls().is_empty() {
        both.reverse();
    }
    play(world, &both, OPENING).await;
    resign(world, &loser.in_dm()).await;
}

#[tokio::test]
async fn a_rating_is_provisional_until_five_different_opponents() {
    let world = crate::true_boards::scene::world().await;
    let World { ada, obi, .. } = &world;
    let adas_line = async || {
        let table = ada.in_dm().run("/mancala leaderboard").await;
        table.says("until 5 different opponents");
        table.content.lines().find(|line| line.contains("**Ada**")).unwrap().to_owned()
    };
    beat(&world, ada, obi).await;
    forget(obi).await;
    for _ in 0..2 {
        beat(&world, ada, obi).await;
    }
    let guest = |id| Person::new(&world.discord, id, "Guest");
    for id in 101..104 {
        beat(&world, ada, &guest(id)).await;
    }
    let line = adas_line().await;
    assert!(line.ends_with("6–0–0 · *provisional*"), "Obi is one opponent: {line}");
    beat(&world, ada, &guest(104)).await;
    let line = adas_line().await;
    assert!(line.starts_with("`#1`") && line.ends_with("7–0–0"), "{line}");

    forget(&guest(101)).await;
    assert!(adas_line().await.ends_with("7–0–0 · *provisional*"));
    beat(&world, ada, &guest(105)).await;
    let table = ada.in_dm().run("/mancala leaderboard").await;
    for table in [ada.in_dm().pick(&table, "Mancala").await, table] {
        table.says("8–0–0\n");
    }
}
