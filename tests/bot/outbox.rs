//! What the bot owes is stored, and arrives without another press.

use crate::support::{Answer, DAY, Fault, HOUR, MINUTE, Message, Room, Route, World};

const MESSAGES: [Route; 5] =
    [Route::Callback, Route::EditOriginal, Route::FollowUp, Route::Edit, Route::Post];

/// Ada moves, and the bot stores it but cannot show it.
async fn unshown_move(world: &World, board: &Message) {
    world.discord.state().outages = MESSAGES.into();
    assert!(matches!(world.mover(board).try_press(board, "A").await, Answer::Nothing));
}

async fn shows_a_whole_turn_left(world: &World, board: &Message) {
    world.until_number("SELECT COUNT(owed_since) FROM games", |owed| owed == 0).await;
    let deadline = world.number("SELECT MAX(deadline) FROM games").await;
    world.discord.once(board, &format!("<t:{deadline}:R>")).await.says("Obi to move");
    assert!(deadline - world.skip(0) >= 100, "{}", deadline - world.skip(0));
}

#[tokio::test]
async fn a_move_made_in_an_outage_is_shown_after_it_and_costs_the_other_player_no_time() {
    let world = World::new().await;
    let board = world.game("pace:live").await;
    world.discord.api_is_down(true);
    assert!(matches!(world.ada.try_press(&board, "A").await, Answer::Nothing));
    world.skip(130);
    world.discord.outage_is_noticed().await;
    world.discord.api_is_down(false);
    world.wait(0).await;
    world.discord.once(&board, "Ada sowed A").await;
    shows_a_whole_turn_left(&world, &board).await;
}

#[tokio::test]
async fn a_clock_waits_for_its_turn_to_be_shown_although_discord_seems_well() {
    let world = World::new().await;
    let board = world.game("pace:live").await;
    unshown_move(&world, &board).await;
    for _ in 0..3 {
        world.wait(2 * MINUTE).await;
    }
    world.discord.state().outages.clear();
    // In short steps, because the clock rightly runs from the moment that the board arrives.
    while !world.discord.latest(&board).content.contains("Ada sowed A") {
        assert!(world.skip(2) < crate::support::standin::START + HOUR, "the board never came");
        world.discord.quiet().await;
    }
    shows_a_whole_turn_left(&world, &board).await;
}

#[tokio::test]
async fn where_nothing_can_be_edited_the_clock_waits_for_the_press_that_shows_the_move() {
    let mut world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::GROUP_CHAT), world.obi.at(Room::GROUP_CHAT));
    let board = obi.press(&ada.challenge(&obi, "first:me pace:live").await, "Accept").await;
    unshown_move(&world, &board).await;
    world.stop().await;
    world.discord.state().outages.clear();
    world.start().await;
    for _ in 0..2 {
        world.wait(HOUR).await;
    }
    ada.press(&board, "A").await.says("Ada sowed A");
    shows_a_whole_turn_left(&world, &board).await;
}

#[tokio::test]
async fn deleting_the_board_does_not_stop_a_clock() {
    let world = World::new().await;
    let board = world.play(world.game("pace:live").await, "A A").await;
    unshown_move(&world, &board).await;
    world.discord.change(|state| (state.messages.remove(&board.id), state.outages.clear()));
    world.wait(30).await;
    world.until_number("SELECT unshown FROM games", |unshown| unshown == 0).await;
    world.wait(2 * MINUTE).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE ending = 'timed-out'").await, 1);
}

#[tokio::test]
async fn redraws_and_notices_outlive_the_process() {
    let mut world = World::new().await;
    let (board, challenge) =
        (world.game("").await, world.ada.challenge(&world.eze, "pace:live").await);
    world.discord.quiet().await;
    world.discord.state().outages = MESSAGES[1..].into();
    world.wait(10 * MINUTE).await;
    let question = world.obi.press(&world.obi.press(&board, "More").await, "Resign").await;
    world.obi.press(&question, "Yes, resign").await;
    world.stop().await;
    world.discord.state().outages.clear();
    world.skip(HOUR);

    world.start().await;
    world.discord.once(&board, "Obi resigned").await;
    world.discord.once(&challenge, "lapsed").await;
    world.discord.find("your game is over").await;
    world.until_number("SELECT COUNT(*) FROM outbox", |left| left == 0).await;
    assert_eq!(
        world.discord.state().notices_for(&world.ada).len(),
        2,
        "the lapse and the ending, since the reminder no longer applies"
    );
}

#[tokio::test]
async fn a_reminder_whose_fate_is_unknown_is_sent_again_and_makes_one_board() {
    let world = World::new().await;
    world.game("").await;
    (0..4).for_each(|_| world.discord.fail(Route::Post, Fault::LandsButFails));
    world.wait(10 * MINUTE).await;
    world.discord.faults_met().await;
    world.wait(MINUTE).await;
    let boards = world.live_boards(Room::GENERAL);
    assert_eq!(world.discord.state().notices_for(&world.ada), boards);
    assert_eq!(world.pings(&world.ada).len(), 1);
}

#[tokio::test]
async fn a_board_is_redrawn_as_text_where_the_bot_may_not_attach_files() {
    let mut world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::NO_FILES), world.obi.at(Room::NO_FILES));
    let board = obi.press(&ada.challenge(&obi, "").await, "Accept").await;
    obi.press(&board, "More").await;
    let question = obi.press(&world.discord.find("What would you like").await, "Resign").await;
    world.stop().await;
    world.start().await;
    obi.press(&question, "Yes, resign").await;
    assert!(
        world
            .discord
            .once(&board, "Obi resigned")
            .await
            .says("A  B  C  D  E  F")
            .attachments
            .is_empty()
    );
}

#[tokio::test]
async fn after_an_outage_live_boards_get_their_new_deadlines_first() {
    let mut world = World::new().await;
    for channel in 1000..1040 {
        let room = Room { channel, ..Room::GENERAL };
        world
            .obi
            .at(room)
            .press(&world.ada.at(room).challenge(&world.obi, "").await, "Accept")
            .await;
    }
    let live = world.game("pace:live").await;
    world.stop().await;
    let (observer, seen) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(observer);
    // Sixteen go at once, and this keeps the next from overtaking any of them.
    for channel in (1000..1040).chain([live.channel]) {
        world.discord.keep_failing(
            Route::Edit,
            Room { channel, ..Room::GENERAL },
            Fault::Slow(1000),
        );
    }
    world.skip(DAY);
    world.start().await;
    world.until_number("SELECT COUNT(owed_since) FROM games", |owed| owed == 0).await;

    let redrawn: Vec<_> = seen.try_iter().map(|message| message.id).collect();
    assert!(redrawn.len() == 41 && redrawn[..16].contains(&live.id), "{redrawn:?}");
}
