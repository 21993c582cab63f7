//! Boards follow a change of settings at once.

use super::scene::{dm, from_more, nothing_says, posted_in, resign, texts, the_board, world};
use crate::{
    support::{MINUTE, Room, World},
    tournaments::gather,
};

#[tokio::test]
async fn boards_by_dm_are_not_offered_after_a_game_in_a_chat_without_the_bot() {
    for room in [Room::GROUP_CHAT, Room::WITHOUT_BOT] {
        let world = world().await;
        let (ada, obi) = (world.ada.at(room), world.obi.at(room));
        resign(&world, &ada, &obi.press(&ada.challenge(&obi, "").await, "Accept").await).await;
        obi.run("/mancala play").await;
        world.wait(0).await;
        nothing_says(&world, "would you like each turn sent to you");
    }
}

/// Obi, who needs the text board, presses a switch on his turn. He can still play that turn in
/// text, also once an offer has had the boards redrawn.
async fn obi_keeps_his_text_board(world: &World, switch: &str) {
    let World { ada, obi, .. } = world;
    let has_text_board = || {
        let boards = [world.live_boards(Room::GENERAL), world.live_boards(dm(obi))].concat();
        let has_it =
            boards.iter().any(|it| it.content.contains("```") && !it.open_bowls().is_empty());
        assert!(has_it, "no text board among {:#?}", texts(&boards));
    };
    obi.set("Text board").await;
    world.play(world.game("").await, "A").await;
    world.wait(0).await;
    has_text_board();

    obi.set(switch).await;
    world.wait(0).await;
    has_text_board();
    from_more(world, ada, &the_board(world, Room::GENERAL), "Offer a draw").await;
    world.wait(0).await;
    has_text_board();
}

#[tokio::test]
async fn turning_boards_by_dm_on_in_mid_turn_keeps_the_text_board() {
    obi_keeps_his_text_board(&world().await, "Boards by DM").await;
}

#[tokio::test]
async fn turning_boards_by_dm_off_in_mid_turn_keeps_the_text_board() {
    let world = world().await;
    world.obi.set("Boards by DM").await;
    obi_keeps_his_text_board(&world, "Boards by DM").await;
}

async fn the_server_turns_to_french(world: &World) {
    world.wait(MINUTE).await;
    let moderator = world.eze.as_moderator();
    moderator.pick(&moderator.run("/mancala-admin language").await, "Français").await;
    world.wait(2 * MINUTE).await;
}

#[tokio::test]
async fn a_posted_leaderboard_is_redrawn_in_the_servers_new_language() {
    let world = world().await;
    world.eze.as_moderator().run("/mancala-admin leaderboard").await;
    the_server_turns_to_french(&world).await;
    posted_in(&world, Room::GENERAL)[0].says("Tenu à jour");
}

#[tokio::test]
async fn a_tournaments_notice_is_redrawn_in_the_servers_new_language() {
    let world = world().await;
    let notice = gather(&world, &[&world.ada], "starts:in 2 hours").await;
    the_server_turns_to_french(&world).await;
    assert_eq!(world.discord.latest(&notice).labels()[0], "Participer");
}

#[tokio::test]
async fn an_open_board_is_redrawn_in_the_servers_new_language() {
    let world = world().await;
    world.game("").await;
    the_server_turns_to_french(&world).await;
    assert_eq!(the_board(&world, Room::GENERAL).labels().last(), Some(&"Plus"));
}
