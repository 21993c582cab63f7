//! What counts on the pool's table.

use super::{OPENING, find, latest, pair, play, resign};
use crate::support::World;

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
