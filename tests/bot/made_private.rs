//! Discord may make a public answer private, and says so in its response.

use crate::support::{Route, World};

#[tokio::test]
async fn a_new_messages_id_takes_no_second_request() {
    let world = World::new().await;
    world.ada.run("/mancala computer").await;
    world.until_number("SELECT COUNT(message) FROM boards", |noted| noted == 1).await;
    assert_eq!(world.discord.state().requests.get(&Route::GetOriginal), None);
}

#[tokio::test]
async fn a_challenger_is_told_when_nobody_can_see_the_challenge_and_may_try_again() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let end = world.beat(ada, obi).await;
    discord.state().muted.insert(ada.id);
    for challenge in [ada.challenge(obi, "").await, ada.press(&end, "Rematch").await] {
        assert!(discord.once(&challenge, "to you alone").await.rows.is_empty());
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM challenges").await, 0);
    obi.press(&end, "Rematch").await.says("challenges you");
}

#[tokio::test]
async fn a_board_does_not_move_into_a_message_that_only_one_player_can_see() {
    let world = World::new().await;
    let board = world.game("").await;
    world.discord.state().muted.insert(world.ada.id);
    world.discord.once(&world.ada.run("/mancala board").await, "to you alone").await;
    world.ada.press(&board, "A").await.says("Obi to move");
}
