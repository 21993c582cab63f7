//! Boards by DM, and My side.

use crate::support::{Fault, HOUR, Message, Person, Room, Route, World};

/// The one live board in someone's DMs.
async fn by_dm(world: &World, person: &Person) -> Message {
    world.discord.quiet().await;
    let mut boards = world.live_boards(Room::dm(person.id));
    assert_eq!(boards.len(), 1, "{boards:#?}");
    boards.remove(0)
}

#[tokio::test]
async fn each_turn_comes_by_dm_from_my_side_in_my_language_and_old_turns_go() {
    let mut world = World::new().await;
    let obi = world.obi.reading("fr");
    assert!(obi.set("Plateaux en MP").await.is_on("Plateaux en MP"));
    obi.set("Économie de données").await;
    let shared = world.play(world.game("").await, "A").await;
    shared.picture();
    let own = by_dm(&world, &obi).await;
    own.says("Ada sème A").says(&format!("/{}", shared.channel)).says("```");
    assert_eq!((own.open_bowls()[0], &own.notified[..]), ("F", &[obi.id][..]));

    world.stop().await;
    world.start().await;
    let in_dm = Person { name: "Elsewhere".into(), ..obi.in_dm() };
    let waiting = in_dm.press(&own, "A").await;
    assert!(waiting.id == own.id && waiting.open_bowls().is_empty());
    let shared = world.discord.once(&shared, "Obi sowed A").await;
    world.ada.press(&shared, "B").await;
    assert!(by_dm(&world, &obi).await.id > own.id);

    let pings = world.pings(&obi).len();
    world.wait(HOUR).await;
    assert_eq!(world.pings(&obi).len(), pings, "one turn is told once");
    world.resign(&world.ada, &world.discord.latest(&shared)).await;
    world.discord.quiet().await;
    assert_eq!(world.live_boards(Room::dm(obi.id)), []);
}

#[tokio::test]
async fn a_board_that_is_posted_twice_is_redrawn_since_discord_keeps_the_first() {
    let world = World::new().await;
    world.obi.set("Boards by DM").await;
    let shared = world.game("").await;
    (0..4).for_each(|_| world.discord.fail(Route::Post, Fault::LandsButFails));
    world.ada.press(&shared, "A").await;
    let first = by_dm(&world, &world.obi).await;

    world.discord.state().outages = vec![Route::Callback];
    world.obi.in_dm().try_press(&first, "D").await;
    world.discord.change(|state| (state.faults.clear(), state.outages.clear()));
    world.wait(60).await;
    world.discord.once(&first, "Obi sowed D").await;
}

#[tokio::test]
async fn closed_dms_are_told_at_the_press_and_later_fall_back_to_the_channel() {
    let world = World::new().await;
    let obi = &world.obi;
    world.discord.state().closed_dms.insert(obi.id);
    obi.set("Boards by DM").await.whispers("could not send you a DM");
    world.discord.state().closed_dms.clear();
    for label in ["Boards by DM", "Boards by DM"] {
        obi.set(label).await;
    }
    assert!(obi.set("Boards by DM").await.is_on("Boards by DM"));
    let is_greeting = |it: &&Message| it.channel == Room::dm(obi.id).channel;
    assert_eq!(world.discord.state().messages.values().filter(is_greeting).count(), 1);
    world.discord.state().closed_dms.insert(obi.id);

    world.play(world.game("").await, "A").await;
    let fallback = world.discord.find("boards by DM are now off").await;
    assert_eq!((fallback.channel, &fallback.notified[..]), (Room::GENERAL.channel, &[obi.id][..]));
    obi.press(&fallback, "A").await.says("Obi sowed A");
    assert!(!obi.run("/mancala settings").await.is_on("Boards by DM"));
}

#[tokio::test]
async fn a_clock_waits_for_the_dm_when_the_shared_board_is_gone() {
    let world = World::new().await;
    world.ada.set("Boards by DM").await;
    world.obi.set("Boards by DM").await;
    let shared = world.game("").await;
    let own = by_dm(&world, &world.ada).await;
    world.discord.state().messages.remove(&shared.id);
    world.discord.state().outages = vec![crate::support::Route::Post];
    world.ada.in_dm().press(&own, "A").await;
    world.wait(60).await;
    assert_eq!(world.number("SELECT unshown FROM games").await, 1);
    world.discord.state().outages.clear();
    world.wait(60).await;
    by_dm(&world, &world.obi).await.says("Obi to move");
    assert_eq!(world.number("SELECT unshown FROM games").await, 0);
}

#[tokio::test]
async fn boards_by_dm_are_offered_once_and_go_with_forget_me() {
    let world = World::new().await;
    let ada = &world.ada;
    for _ in 0..2 {
        world.resign(ada, &world.game("").await).await;
    }
    world.discord.quiet().await;
    let offer = world.discord.find("I ask only once").await;
    let is_offer = |it: &&Message| it.content == offer.content;
    assert_eq!(world.discord.state().messages.values().filter(is_offer).count(), 1);
    ada.press(&offer, "Boards by DM").await;
    world.game("").await;
    let own = by_dm(&world, ada).await;
    let copy = ada.set("A copy of my data").await.attachments[0].bytes.clone();
    assert!(String::from_utf8_lossy(&copy).contains(&own.id.to_string()));

    ada.press(&ada.set("Forget me").await, "Yes, forget me").await;
    world.wait(0).await;
    assert_eq!(world.live_boards(Room::dm(ada.id)), []);
    assert!(!format!("{:?}", world.dump().await).contains(&own.channel.to_string()));
}

#[tokio::test]
async fn a_dm_and_its_server_may_be_on_different_processes() {
    let world = World::without_bot().await;
    world.discord.state().shards = 2;
    let _bots = [
        world.spawn(&[("AZIGO_SHARDS", "0/2")]).await,
        world.spawn(&[("AZIGO_SHARDS", "1/2")]).await,
    ];
    let (ada, obi) = (world.ada.at(Room::OTHER_SERVER), world.obi.at(Room::OTHER_SERVER));
    obi.set("Boards by DM").await;
    let shared = obi.press(&ada.challenge(&obi, "first:me").await, "Accept").await;
    ada.press(&shared, "A").await;
    let own = world.discord.find("Obi to move**: bottom row").await;
    obi.in_dm().press(&own, "A").await.says("Obi sowed A");
    world.discord.once(&shared, "Obi sowed A").await;
}

#[tokio::test]
async fn my_side_is_private_stays_current_and_takes_my_style_off_the_shared_board() {
    let world = World::new().await;
    let (ada, obi) = (&world.ada, &world.obi);
    obi.set("Data saver").await;
    let shared = world.game("pace:live").await;
    assert!(shared.attachments.is_empty());
    world.eze.press(&shared, "My side").await.whispers("watch");
    let first = obi.press(&shared, "My side").await;
    world.discord.quiet().await;
    let own = obi.press(&shared, "My side").await;
    assert!(own.whispers("```").open_bowls().is_empty());
    world.discord.quiet().await;
    assert!(!world.discord.state().messages.contains_key(&first.id));
    world.discord.latest(&shared).picture();

    ada.press(&shared, "A").await;
    let own = world.discord.once(&own, "Obi to move**: bottom row").await;
    obi.press(&own, "A").await.whispers("Obi sowed A");
    world.discord.once(&shared, "Obi sowed A").await.says("Ada to move").faces("Ada");
}

#[tokio::test]
async fn no_turn_comes_by_dm_where_a_move_there_could_not_reach_the_other_player() {
    let world = World::new().await;
    world.ada.set("Boards by DM").await;
    let (ada, obi) = (world.ada.at(Room::GROUP_CHAT), world.obi.at(Room::GROUP_CHAT));
    let board = obi.press(&ada.challenge(&obi, "first:opponent").await, "Accept").await;
    world.wait(HOUR).await;
    obi.press(&board, "A").await;
    world.discord.quiet().await;
    assert_eq!(world.discord.latest(&board).notified, [ada.id]);
    assert_eq!(world.live_boards(Room::dm(ada.id)), []);
}

#[tokio::test]
async fn a_turn_whose_dm_is_stopped_comes_in_the_channel() {
    let world = World::new().await;
    world.ada.set("Boards by DM").await;
    world.game("").await;
    by_dm(&world, &world.ada).await;
    world.ada.set("Boards by DM").await;
    world.wait(0).await;
    world.wait(HOUR).await;
    assert_eq!(world.live_boards(Room::dm(world.ada.id)), []);
    assert_eq!(world.live_boards(Room::GENERAL)[0].notified, [world.ada.id]);
}
