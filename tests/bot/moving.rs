//! Last turn, and the board that moves.

use crate::support::World;

#[tokio::test]
async fn last_turn_starts_from_my_own_and_replaces_the_one_before() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "A A").await;
    let first = world.ada.press(&board, "Last turn").await;
    first.whispers("Ada sowed A").says("Obi sowed A");
    assert!(!world.eze.press(&board, "Last turn").await.content.contains("Ada sowed"));
    world.discord.quiet().await;
    world.ada.press(&board, "Last turn").await;
    world.discord.quiet().await;
    assert!(!world.discord.state().messages.contains_key(&first.id));
}

#[tokio::test]
async fn a_moving_board_follows_the_still_one_except_in_blitz() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "A").await;
    world.obi.press(&world.obi.press(&board, "Last turn").await, "Make every board move").await;
    for (board, name) in
        [(board, "board.gif"), (world.play(world.game("pace:blitz").await, "A").await, "board.png")]
    {
        let still = world.obi.press(&board, "A").await;
        world.discord.quiet().await;
        let later = world.discord.latest(&still);
        assert_eq!(
            (&later.attachments[0].name[..], &later.attachments[0].description[..]),
            (name, still.picture())
        );
        assert_eq!((&later.content, &later.rows), (&still.content, &still.rows));
    }
}
