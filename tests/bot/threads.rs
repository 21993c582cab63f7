//! Threads that are archived or private, and servers that take no files.

use crate::support::{DAY, HOUR, Message, Person, Room, World, recorded_game};

async fn game_in(world: &World, room: Room) -> (Person, Person, Message) {
    let (ada, obi) = (world.ada.at(room), world.obi.at(room));
    ada.set("Reminders").await;
    obi.set("Reminders").await;
    let board = obi.press(&ada.challenge(&obi, "first:me pace:daily").await, "Accept").await;
    world.discord.quiet().await;
    (ada, obi, board)
}

#[tokio::test]
async fn a_move_or_an_ending_wakes_an_archived_thread_and_a_new_deadline_does_not() {
    let mut world = World::new().await;
    let (ada, _, board) = game_in(&world, Room::THREAD).await;
    let archive = |world: &World| world.discord.state().archived.insert(board.channel);
    archive(&world);
    world.stop().await;
    world.skip(HOUR);
    world.start().await;
    assert!(!archive(&world), "it is still archived");

    ada.press(&board, "C").await.says("Ada sowed C");
    world.discord.quiet().await;
    archive(&world);
    world.wait(DAY).await;
    world.discord.once(&board, "Ada ran out of time").await;
}

#[tokio::test]
async fn in_a_private_thread_the_board_is_kept_up_by_the_players_own_presses() {
    let world = World::new().await;
    let (_, obi, board) = game_in(&world, Room::PRIVATE_THREAD).await;
    world.wait(HOUR).await;
    obi.press(&board, "More").await;
    let menu = world.discord.find("What would you like").await;
    obi.press(&obi.press(&menu, "Resign").await, "Yes, resign").await;
    world.discord.once(&board, "Obi resigned").await.picture();
}

#[tokio::test]
async fn a_whole_game_goes_by_text_where_uploads_are_limited() {
    let world = World::new().await;
    world.discord.state().uploads_are_limited = true;
    let end = world.play(world.game("").await, recorded_game("mancala").0).await;
    assert!(end.says("wins 30–18").says("[30]").attachments.is_empty());
    let ada = &world.ada;
    ada.run("/mancala learn").await.says("Top, Friend\\: A ");
    ada.press(&ada.run("/mancala settings").await, "A copy of my data")
        .await
        .whispers("will not take a file");
}
