//! No player can run the other's clock down, or stop their own for ever.

use crate::support::{DAY, MINUTE, Message, Room, Route, World};

#[tokio::test]
async fn a_waiting_player_moves_a_live_board_once_a_turn() {
    let world = World::new().await;
    let old = world.game("pace:live").await;
    let board = world.obi.run("/mancala board").await;
    world.discord.goes(&old).await;
    world.obi.run("/mancala board").await.whispers("once in this turn");
    world.ada.press(&board, "C").await.says("Ada sowed C");
    world.obi.run("/mancala board").await.says("Ada sowed C");
}

#[tokio::test]
async fn a_turn_that_is_never_shown_stops_the_game_and_blames_nobody() {
    let world = World::new().await;
    let (old, hidden) = taken_out_of_sight(&world).await;
    world.discord.change(|state| state.messages.remove(&old.id));
    world.discord.state().shut.insert(old.channel, (404, 10003));
    world.play(hidden.clone(), "C").await;
    world.wait(10 * MINUTE).await;
    world.discord.latest(&hidden).says("**Obi to move");
    world.wait(DAY).await;
    world.discord.once(&hidden, "could not show this turn").await.says("no result");
}

/// Ada, who is to move, takes a live game to where Obi does not follow. Returns his board,
/// and hers.
async fn taken_out_of_sight(world: &World) -> (Message, Message) {
    let old = world.play(world.game("pace:live").await, "A A").await;
    let ada = world.ada.at(Room::OTHER_CHANNEL);
    let hidden = ada.pick(&ada.run("/mancala board").await, "Obi").await;
    world.discord.quiet().await;
    (old, hidden)
}

#[tokio::test]
async fn a_turn_is_shown_where_its_player_last_had_the_board_and_is_played_there() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let (old, hidden) = taken_out_of_sight(&world).await;
    world.play(hidden.clone(), "C").await;
    let board = discord.once(&old, "**Obi to move").await;
    let copy = obi.set("A copy of my data").await;
    assert!(String::from_utf8_lossy(&copy.attachments[0].bytes).contains(&old.id.to_string()));

    obi.press(&board, "C").await.says("Obi sowed C");
    let hers = discord.once(&hidden, "Obi sowed C").await;
    ada.press(&discord.latest(&old), hers.open_bowls()[0]).await.says("Ada sowed");
    discord.goes(&hidden).await;
}

#[tokio::test]
async fn a_clock_waits_for_the_board_that_its_player_can_see_and_then_runs_out() {
    let world = World::new().await;
    let (old, hidden) = taken_out_of_sight(&world).await;
    world.discord.state().outages = vec![Route::Edit, Route::EditOriginal];
    world.play(hidden.clone(), "C").await.says("**Obi to move");
    world.wait(10 * MINUTE).await;
    assert_eq!(world.number("SELECT COUNT(ending) FROM games").await, 0);

    world.discord.state().outages.clear();
    world.wait(30).await;
    world.discord.once(&old, "**Obi to move").await;
    world.wait(MINUTE).await;
    assert_eq!(world.number("SELECT COUNT(ending) FROM games").await, 0);
    world.wait(MINUTE).await;
    for board in [old, hidden] {
        world.discord.once(&board, "Obi ran out of time").await;
    }
}

#[tokio::test]
async fn the_board_left_behind_goes_once_its_player_follows() {
    let world = World::new().await;
    let (old, hidden) = taken_out_of_sight(&world).await;
    let board = world.play(hidden, "C").await;
    world.discord.once(&old, "**Obi to move").await;
    world.play(board, "C").await;
    world.discord.goes(&old).await;
}

#[tokio::test]
async fn a_waiting_player_cannot_take_the_board_from_the_mover() {
    let world = World::new().await;
    let board = world.game("pace:live").await;
    let obi = world.obi.at(Room::OTHER_CHANNEL);
    obi.pick(&obi.run("/mancala board").await, "Ada").await;
    world.wait(0).await;
    world.ada.press(&world.discord.latest(&board), "A").await.says("Ada sowed A");
}

#[tokio::test]
async fn deleting_the_message_left_behind_neither_hides_a_turn_nor_stops_its_clock() {
    let world = World::new().await;
    let (old, hidden) = taken_out_of_sight(&world).await;
    world.discord.change(|state| state.messages.remove(&old.id));
    world.play(hidden, "C").await;
    let look = |state: &crate::support::standin::State| {
        let mut here = state.messages.values().filter(|message| message.channel == old.channel);
        here.find(|message| message.content.contains("**Obi to move")).cloned()
    };
    let board = world.discord.until("the turn is posted afresh", look).await;
    world.wait(2 * MINUTE).await;
    world.discord.once(&board, "Obi ran out of time").await;
}

#[tokio::test]
async fn taking_the_board_to_a_channel_and_shutting_the_bot_out_stops_no_clock() {
    let world = World::new().await;
    let (old, hidden) = taken_out_of_sight(&world).await;
    world.play(hidden.clone(), "C").await;
    let board = world.discord.once(&old, "**Obi to move").await;
    world.discord.change(|state| state.messages.remove(&hidden.id));
    world.discord.state().shut.insert(hidden.channel, (404, 10003));
    world.obi.press(&board, "C").await;
    world.wait(0).await;
    world.wait(2 * MINUTE).await;
    world.discord.latest(&old).says("ran out of time, so");
}
