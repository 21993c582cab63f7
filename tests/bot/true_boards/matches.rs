//! A match's next game is shown wherever its players are, and leaving one is plain.

use super::scene::{
    dm, finished_board, game_by_dm, messages, nothing_says, posted_in, resign, texts, the_board,
    world,
};
use crate::support::{DAY, MINUTE, Room, World};

/// Obi resigns the first of three games, and the second begins.
async fn between_games() -> World {
    let world = world().await;
    resign(&world, &world.obi, &world.game("games:3").await).await;
    world.wait(0).await;
    world
}

#[tokio::test]
async fn the_next_game_starts_in_each_players_channel() {
    let world = world().await;
    let (ada, obi) = (&world.ada, world.obi.at(Room::OTHER_CHANNEL));
    world.obi.press(&ada.challenge(&obi, "games:3 first:opponent").await, "Accept").await;
    let taken = obi.pick(&obi.run("/mancala board").await, "Ada").await;
    resign(&world, &obi, &taken).await;
    world.wait(0).await;
    for room in [Room::OTHER_CHANNEL, Room::GENERAL] {
        the_board(&world, room).says("Game 2 of 3").says("Ada to move");
    }
}

#[tokio::test]
async fn after_a_time_out_the_next_game_starts_in_both_players_dms() {
    let world = world().await;
    game_by_dm(&world, "games:3 first:me pace:daily").await;
    world.wait(DAY + MINUTE).await;
    world.wait(MINUTE).await;
    finished_board(&world, Room::GENERAL).says("Ada ran out of time");
    for room in [Room::GENERAL, dm(&world.obi), dm(&world.ada)] {
        the_board(&world, room).says("Game 2 of 3").says("Obi to move");
    }
}

#[tokio::test]
async fn nobody_is_blamed_for_a_next_game_that_a_chat_without_the_bot_never_showed() {
    let world = world().await;
    let (ada, obi) = (world.ada.at(Room::GROUP_CHAT), world.obi.at(Room::GROUP_CHAT));
    let challenge = ada.challenge(&obi, "games:3 first:me pace:daily").await;
    world.play(obi.press(&challenge, "Accept").await, "A A").await;
    for _ in 0..5 {
        world.wait(DAY).await;
    }
    nothing_says(&world, "Game 2 of 3");
    obi.run("/mancala board").await;
    nothing_says(&world, "Obi ran out of time");
}

#[tokio::test]
async fn my_side_goes_on_to_the_next_game() {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    let first = world.game("games:3 pace:live").await;
    obi.press(&first, "My side").await.whispers("Game 1 of 3");
    resign(&world, ada, &first).await;
    world.wait(0).await;

    let mut own = messages(&world, |it| it.only_for == Some(obi.id) && !it.open_bowls().is_empty());
    assert_eq!(own.len(), 1, "Obi should have one board of his own: {:#?}", texts(&own));
    obi.press(own.remove(0).says("Game 2 of 3"), "A").await.whispers("Obi sowed A");
}

#[tokio::test]
async fn next_game_pressed_twice_leaves_one_board_and_adds_no_message() {
    let world = between_games().await;
    let first = finished_board(&world, Room::GENERAL);
    let mut posted = Vec::new();
    for _ in 0..2 {
        world.ada.press(&first, "Next game").await;
        world.wait(0).await;
        the_board(&world, Room::GENERAL).says("Game 2 of 3");
        posted.push(posted_in(&world, Room::GENERAL));
    }
    assert_eq!(posted[0].len(), posted[1].len(), "{:#?}", texts(&posted[1]));
}

#[tokio::test]
async fn forget_me_in_a_match_resigns_one_game_and_begins_no_other() {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    world.play(world.game("games:3").await, "A A").await;
    let done = ada.press(&ada.set("Forget me").await, "Yes, forget me").await;
    world.wait(MINUTE).await;
    let history = obi.run("/mancala history").await;
    assert_eq!(history.options().count(), 1, "{}\n{}", done.content, history.content);
    done.whispers("Done: 1 game ");
    nothing_says(&world, "Game 2 of 3");
}

#[tokio::test]
async fn leave_the_match_asks_first_and_the_board_says_who_left() {
    let world = between_games().await;
    let question = world.ada.press(&the_board(&world, Room::GENERAL), "Leave the match").await;
    assert_eq!(question.only_for, Some(world.ada.id), "{}", question.content);
    world.wait(0).await;
    the_board(&world, Room::GENERAL).says("Game 2 of 3");

    world.ada.press(&question, "Yes, leave").await;
    world.wait(0).await;
    finished_board(&world, Room::GENERAL).says("Ada left the match");
    assert_eq!(world.live_boards(Room::GENERAL), []);
}
