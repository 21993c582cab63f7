//! No player can run the other's clock down, or stop their own for ever.

use crate::support::{DAY, MINUTE, World};

#[tokio::test]
async fn a_waiting_player_moves_a_live_board_once_a_turn() {
    let world = World::new().await;
    world.game("pace:live").await;
    let board = world.obi.run("/mancala board").await;
    world.discord.find("has moved").await;
    world.obi.run("/mancala board").await.whispers("once in this turn");
    world.ada.press(&board, "C").await.says("Ada sowed C");
    world.obi.run("/mancala board").await.says("Ada sowed C");
}

#[tokio::test]
async fn a_turn_that_is_never_shown_still_ends() {
    let mut world = World::new().await;
    let board = world.play(world.game("pace:live").await, "A A").await;
    world.stop().await;
    world.execute("UPDATE games SET unshown = 1, owed_since = NULL").await;
    world.start().await;
    world.wait(10 * MINUTE).await;
    world.discord.latest(&board).says("Ada to move");
    world.wait(DAY).await;
    world.wait(3 * MINUTE).await;
    world.discord.once(&board, "Ada ran out of time").await;
}
