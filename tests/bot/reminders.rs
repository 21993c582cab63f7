//! The few messages that notify.

use crate::support::{DAY, HOUR, MINUTE, Person, Room, World};

/// What has notified a person, challenges aside.
fn notices(world: &World, person: &Person) -> Vec<String> {
    world.pings(person).into_iter().map(|message| message.content).collect()
}

async fn expect(world: &World, person: &Person, count: usize) -> Vec<String> {
    world.discord.quiet().await;
    let notices = notices(world, person);
    assert_eq!(notices.len(), count, "{notices:#?}");
    notices
}

#[tokio::test]
async fn the_mover_is_reminded_after_ten_minutes_and_before_the_deadline_and_both_hear_of_the_end()
{
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let board = world.game("pace:daily").await;
    world.wait(9 * MINUTE).await;
    expect(&world, ada, 0).await;
    world.wait(MINUTE).await;
    assert!(expect(&world, ada, 1).await[0].contains("Ada to move"));
    assert!(matches!(&world.live_boards(Room::GENERAL)[..], [fresh] if fresh.id > board.id));
    world.wait(21 * HOUR).await;
    expect(&world, ada, 1).await;
    world.wait(HOUR).await;
    expect(&world, ada, 2).await;
    expect(&world, obi, 0).await;
    world.wait(2 * HOUR).await;
    expect(&world, ada, 3).await;
    assert!(expect(&world, obi, 1).await[0].contains("Ada ran out of time"));
}

#[tokio::test]
async fn one_reminder_an_hour_covers_all_of_a_players_games_in_a_channel() {
    let world = World::new().await;
    let boards = [world.game("").await, world.game("").await];
    world.wait(10 * MINUTE).await;
    assert!(expect(&world, &world.ada, 1).await[0].contains("your move in 2 games"));

    world.ada.press(&boards[0], "C").await;
    world.wait(50 * MINUTE).await;
    expect(&world, &world.ada, 1).await;
    world.wait(10 * MINUTE).await;
    expect(&world, &world.ada, 2).await;
}

#[tokio::test]
async fn a_challenger_hears_of_a_late_acceptance_only_and_even_with_reminders_off() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    ada.set("Reminders").await;
    obi.press(&ada.challenge(obi, "first:opponent").await, "Accept").await;
    let challenge = ada.challenge(obi, "first:opponent").await;
    world.wait(HOUR).await;
    obi.press(&challenge, "Accept").await;
    assert!(expect(&world, ada, 1).await[0].contains("**Obi** accepted your challenge"));
}

#[tokio::test]
async fn only_an_absent_player_hears_of_the_end() {
    let world = World::new().await;
    let board = world.game("").await;
    world.wait(DAY).await;
    let board = world.live_boards(Room::GENERAL).pop().filter(|fresh| fresh.id > board.id).unwrap();
    world.resign(&world.ada, &board).await;
    assert!(expect(&world, &world.obi, 1).await[0].contains("Ada resigned"));
    assert!(notices(&world, &world.ada).iter().all(|notice| !notice.contains("is over")));
}

#[tokio::test]
async fn nobody_is_reminded_who_said_no_or_plays_live_or_cannot_be_posted_to() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    world.game("pace:live").await;
    ada.run("/mancala computer").await;
    assert!(!obi.set("Reminders").await.is_on("Reminders"));
    eze.press(&obi.challenge(eze, "first:me").await, "Accept").await;
    let (ada, eze) = (ada.at(Room::READ_ONLY), eze.at(Room::READ_ONLY));
    let board = eze.press(&ada.challenge(&eze, "first:me").await, "Accept").await;
    board.says("No reminders");

    world.wait(DAY).await;
    assert_eq!([&ada, obi, &eze].map(|person| notices(&world, person).len()), [0; 3]);
    ada.press(&board, "A").await.says("Eze to move");
}

#[tokio::test]
async fn a_board_in_a_channel_that_the_bot_cannot_see_promises_no_reminders() {
    let world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::UNSEEN), world.obi.at(Room::UNSEEN));
    obi.press(&ada.challenge(&obi, "").await, "Accept").await.says("No reminders");
}

#[tokio::test]
async fn moving_a_board_out_of_sight_does_not_move_the_other_players_reminders() {
    for room in [Room::OTHER_CHANNEL, Room::READ_ONLY] {
        let world = World::new().await;
        let (ada, obi) = (world.ada.at(room), &world.obi);
        let old = world.game("pace:daily").await;
        let moved = ada.pick(&ada.run("/mancala board").await, "Obi").await;
        assert!(!ada.press(&moved, "A").await.content.contains("No reminders"));
        world.wait(10 * MINUTE).await;
        assert!(expect(&world, obi, 1).await[0].contains("Obi to move"));
        let board = world.discord.state().notices_for(obi).pop().unwrap();
        assert_eq!(board.channel, old.channel);
        obi.press(&board, "A").await.says("Obi sowed A");
    }
}
