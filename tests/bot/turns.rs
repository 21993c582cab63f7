//! The turn arrives, and news reaches whoever is away.

use crate::support::{DAY, Fault, HOUR, MINUTE, Message, Person, Room, Route, World};

async fn begin(world: &World, room: Room) -> (Person, Person, Message) {
    let (ada, obi) = (world.ada.at(room), world.obi.at(room));
    let board = obi.press(&ada.challenge(&obi, "first:me").await, "Accept").await;
    (ada, obi, board)
}

/// Sows a bowl, and returns the board as it is once the bot has come to rest.
async fn sow(world: &World, mover: &Person, board: &Message, bowl: &str) -> Message {
    let answer = mover.press(board, bowl).await;
    world.discord.quiet().await;
    world.discord.latest(&answer)
}

#[tokio::test]
async fn the_press_that_ends_a_turn_posts_the_board_for_someone_away_wherever_they_play() {
    for room in [Room::GENERAL, Room::GROUP_CHAT, Room::WITHOUT_BOT] {
        let world = World::new().await;
        let (ada, obi, first) = begin(&world, room).await;
        world.wait(9 * MINUTE).await;
        let again = ada.press(&first, "C").await;
        world.wait(2 * MINUTE).await;
        let pings = world.pings(&obi).len();
        let fresh = sow(&world, &ada, &again, "F").await;
        fresh.says("your move against **Ada**").says("Obi to move**: bottom row");
        assert_eq!((&fresh.notified[..], fresh.open_bowls()[0]), (&[obi.id][..], "F"));
        assert!(fresh.picture().contains("Bottom, Obi: F "));

        world.wait(HOUR).await;
        assert_eq!(world.live_boards(room).iter().map(|it| it.id).collect::<Vec<_>>(), [fresh.id]);
        assert!(!world.discord.state().messages.contains_key(&first.id));
        assert_eq!(world.pings(&obi).len(), pings + 1, "it takes the place of the first reminder");

        // Ada has been away too, and then both are at the table.
        let hers = sow(&world, &obi, &fresh, "A").await;
        let still = sow(&world, &ada, hers.says("Ada to move").faces("Ada"), "A").await;
        assert_eq!(still.says("Obi to move").faces("Ada").id, hers.id);
    }
}

#[tokio::test]
async fn with_reminders_off_the_board_comes_without_a_ping() {
    let world = World::new().await;
    world.ada.set("Reminders").await;
    world.obi.set("Reminders").await;
    let board = world.game("").await;
    world.wait(HOUR).await;
    let fresh = sow(&world, &world.ada, &board, "A").await;
    assert!(fresh.id > board.id && fresh.notified.is_empty() && !fresh.content.contains("<@"));
}

#[tokio::test]
async fn a_fresh_board_that_fails_leaves_the_old_one_true() {
    let world = World::new().await;
    let (ada, _, board) = begin(&world, Room::GROUP_CHAT).await;
    world.wait(HOUR).await;
    world.discord.fail(Route::FollowUp, Fault::ServerError);
    let press = tokio::spawn({
        let board = board.clone();
        async move { ada.try_press(&board, "A").await }
    });
    world.discord.once(&board, "Obi to move").await;
    assert_eq!(world.live_boards(Room::GROUP_CHAT).len(), 1);
    press.abort();
}

#[tokio::test]
async fn the_movers_offer_is_told_once_and_listed_in_the_lobby() {
    let world = World::new().await;
    let (ada, obi, board) = begin(&world, Room::GENERAL).await;
    ada.press(&ada.press(&board, "More").await, "Offer a draw").await;
    let told =
        || world.pings(&obi).iter().filter(|it| it.content.contains("offers a draw")).count();
    world.wait(5 * MINUTE).await;
    assert_eq!(told(), 0, "he was here a moment ago");
    world.wait(DAY).await;
    assert_eq!(told(), 1);
    let lobby = obi.run("/mancala play").await;
    let board = obi.pick(lobby.says("An offer awaits"), "Offer to answer").await;
    obi.press(&board, "Decline").await;
    world.discord.quiet().await;
    let is_ping = |it: &Message| it.content.contains("offers a draw") && it.rows.is_empty();
    assert!(!world.discord.state().messages.values().any(is_ping));
}

#[tokio::test]
async fn an_ending_is_told_late_unless_it_has_been_seen() {
    let world = World::new().await;
    let (ada, obi) = (&world.ada, &world.obi);
    let seen = world.resign(ada, &world.game("").await).await;
    obi.press(&seen, "Download").await;
    world.resign(ada, &world.game("rules:oware").await).await;
    let told =
        |person| world.pings(person).iter().filter(|it| it.content.contains("is over")).count();
    world.wait(MINUTE).await;
    assert_eq!(told(obi), 0);
    world.wait(HOUR).await;
    assert_eq!([told(ada), told(obi)], [0, 1]);
    let lobby = obi.run("/mancala play").await;
    assert_eq!(
        lobby.says("Obi** · Ada resigned").content.matches("While you were away").count(),
        1
    );
    assert!(!obi.run("/mancala play").await.content.contains("While you were away"));
}

#[tokio::test]
async fn a_challenger_hears_once_that_it_was_declined_or_has_lapsed() {
    let world = World::new().await;
    for room in [Room::GENERAL, Room::GROUP_CHAT] {
        let (ada, obi) = (world.ada.at(room), world.obi.at(room));
        obi.press(&ada.challenge(&obi, "").await, "Decline").await;
    }
    world.ada.press(&world.ada.run("/mancala challenge").await, "Withdraw").await;
    world.ada.run("/mancala challenge rules:oware").await;
    world.wait(6 * DAY).await;
    let told = world.pings(&world.ada);
    assert!(told.len() == 2 && told.iter().all(|it| it.content.contains("**Obi** declined")));
    world.wait(DAY).await;
    assert_eq!(world.pings(&world.ada).split_off(2).len(), 1);
    world.pings(&world.ada)[2].says("lapsed");
}

#[tokio::test]
async fn a_members_own_menu_challenges_them() {
    let world = World::new().await;
    let challenge = world.ada.use_on(&world.obi, "Challenge to mancala").await;
    assert_eq!(challenge.notified, [world.obi.id]);
    world.obi.press(&challenge, "Accept").await.says("to move");
    world.ada.use_on(&world.ada, "Challenge to mancala").await.whispers("yourself");
}
