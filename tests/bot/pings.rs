//! A ping for each turn, for those who ask.

use crate::support::World;

#[tokio::test]
async fn a_turn_is_pinged_once_and_its_ping_goes_with_it_even_over_a_restart() {
    let mut world = World::new().await;
    world.obi.set("Turn pings").await;
    let pings = async |world: &World| {
        world.wait(0).await;
        let state = world.discord.state();
        state
            .messages
            .values()
            .filter(|message| message.content.contains("your move against"))
            .map(|ping| ping.notified.clone())
            .collect::<Vec<_>>()
    };
    let board = world.play(world.game("").await, "C").await;
    assert!(pings(&world).await.is_empty());
    let board = world.play(board, "F").await;
    world.discord.find("your move against **Ada**").await;
    assert_eq!(pings(&world).await, [[world.obi.id]]);

    world.stop().await;
    world.start().await;
    let board = world.play(board, "A").await;
    assert!(pings(&world).await.is_empty());
    let board = world.play(board, "A").await;
    assert_eq!(pings(&world).await.len(), 1);
    world.resign(&world.ada, &board).await;
    assert!(pings(&world).await.is_empty());
}
