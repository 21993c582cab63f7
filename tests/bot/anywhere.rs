//! Playing where the bot has not been added.

use crate::support::{DAY, HOUR, Room, World};

#[tokio::test]
async fn a_whole_game_runs_on_interactions_alone_and_is_unrated() {
    let world = World::new().await;
    assert_eq!(world.discord.state().commands[0]["integration_types"], serde_json::json!([0, 1]));
    for room in [Room::GROUP_CHAT, Room::WITHOUT_BOT] {
        let (ada, obi) = (world.ada.at(room), world.obi.at(room));
        let board = obi
            .press(ada.challenge(&obi, "").await.says("Unrated: ratings need a server"), "Accept")
            .await;
        let board = world.play(board.says("No reminders").clone(), "C F").await;

        // Every token from the game so far has expired.
        world.wait(HOUR).await;
        let newest = *world.discord.state().messages.keys().last().unwrap();
        obi.press(&board, "More").await;
        let menu = world
            .discord
            .until("the menu comes", |state| {
                state.messages.range(newest + 1..).next().map(|new| new.1.clone())
            })
            .await;
        obi.press(&obi.press(&menu, "Resign").await, "Yes, resign").await;
        world.discord.once(&board, "Obi resigned").await;
        ada.run("/mancala leaderboard").await.whispers("needs a server");
        ada.run("/mancala history").await.whispers("Beat Obi");
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM results").await, 0);
}

#[tokio::test]
async fn a_time_out_there_shows_at_the_next_press() {
    let world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::GROUP_CHAT), world.obi.at(Room::GROUP_CHAT));
    let board = obi.press(&ada.challenge(&obi, "first:me pace:daily").await, "Accept").await;
    ada.at(Room { channel: 801, ..Room::GROUP_CHAT })
        .run("/mancala board")
        .await
        .whispers("no open game");
    world.wait(DAY).await;
    obi.press(&board, "More").await.says("Ada ran out of time");
}

#[tokio::test]
async fn a_challenge_that_discord_would_hide_is_refused_but_the_computer_plays() {
    let world = World::new().await;
    let ada = world.ada.at(Room::WITHOUT_BOT).without_external_apps();
    ada.challenge(&world.obi, "").await.whispers("to you alone");
    let board = ada.press(&ada.run("/mancala computer").await, "A").await;
    crate::computer::reply(&world, &board).await.whispers("Ada to move");
}

#[tokio::test]
async fn a_form_does_not_make_the_bot_think_that_the_server_has_added_it() {
    let world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::WITHOUT_BOT), world.obi.at(Room::WITHOUT_BOT));
    let board = obi.press(&ada.challenge(&obi, "first:me rules:azigo").await, "Accept").await;
    ada.play(&board, "+3").await.says("Ada sowed 3 from the reserve");
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE access = 'guest'").await, 1);
}

#[tokio::test]
async fn a_resignation_confirmed_late_in_a_chat_posts_the_final_board() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::GROUP_CHAT));
    let board = obi.press(&ada.challenge(&obi, "").await, "Accept").await;
    ada.press(&board, "More").await;
    let question = ada.press(&world.discord.find("would you like to do").await, "Resign").await;
    world.wait(20 * 60).await;
    assert_eq!(ada.press(&question, "Yes, resign").await.says("Ada resigned").only_for, None);
    obi.run("/mancala board").await.whispers("no open game").says("Ada resigned").picture();
}
