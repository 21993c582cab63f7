//! No player can run the other's clock down, or stop their own for ever.

use crate::support::World;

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
