//! What becomes of a server's data when it removes the bot.

use serde_json::json;

use crate::{
    released::{FORMAT_2, as_released},
    support::{DAY, Fault, HOUR, Room, Route, World},
};

const SERVER: u64 = Room::GENERAL.server.unwrap();

async fn games_after(world: &World, days: i64) -> i64 {
    world.wait(0).await;
    world.wait(days * DAY).await;
    world.until_number("SELECT COUNT(*) FROM jobs", |jobs| jobs == 0).await;
    world.number("SELECT COUNT(*) FROM games").await
}

#[tokio::test]
async fn it_is_erased_thirty_days_later_and_nobody_elses_is() {
    let world = World::new().await;
    for room in [Room::GENERAL, Room::OTHER_SERVER, Room::WITHOUT_BOT, Room::GROUP_CHAT] {
        world.ada.at(room).run("/mancala computer").await;
    }
    world.discord.quiet().await;
    world.discord.state().set_member(SERVER, false);
    assert_eq!(games_after(&world, 29).await, 4);
    assert_eq!(games_after(&world, 1).await, 3);
    assert_eq!(
        world.number(&format!("SELECT COUNT(*) FROM players WHERE server = {SERVER}")).await,
        0
    );
}

#[tokio::test]
async fn an_outage_or_adding_the_bot_again_keeps_it() {
    let mut world = World::new().await;
    world.game("").await;
    let outage = json!({ "id": SERVER.to_string(), "unavailable": true });
    world.discord.state().server_event(SERVER, "GUILD_DELETE", outage);
    assert_eq!(games_after(&world, 31).await, 1);

    world.discord.state().set_member(SERVER, false);
    assert_eq!(games_after(&world, 20).await, 1);
    world.discord.state().set_member(SERVER, true);
    assert_eq!(games_after(&world, 20).await, 1);

    world.discord.state().set_member(SERVER, false);
    assert_eq!(games_after(&world, 20).await, 1);
    world.stop().await;
    world.skip(20 * DAY);
    world.discord.state().set_member(SERVER, true);
    world.start().await;
    assert_eq!(games_after(&world, 31).await, 1);
}

#[tokio::test]
async fn a_removal_while_the_bot_is_stopped_counts_from_its_start_for_the_period_set() {
    for (period, days, left) in [("30", 29, 1), ("7", 7, 0), ("never", 400, 1)] {
        let mut world = World::new().await;
        world.ada.run("/mancala computer").await;
        world.stop().await;
        world.discord.state().servers.clear();
        world.skip(100 * DAY);
        let mut config = world.config();
        config.set("erase_after_days", period).unwrap();
        world.start_with(config).await;
        assert_eq!(games_after(&world, days).await, left, "{period}");
    }
}

#[tokio::test]
async fn a_released_database_loses_only_servers_that_are_seen_to_leave() {
    let mut world = as_released(FORMAT_2).await;
    let all = world.number("SELECT COUNT(*) FROM games").await;
    let its = world.number(&format!("SELECT COUNT(*) FROM games WHERE server = {SERVER}")).await;
    // The release has one of the others down as having left.
    world.discord.state().servers.retain(|&server| server == SERVER);
    world.start().await;
    world.discord.state().set_member(SERVER, false);
    assert_eq!(games_after(&world, 31).await, all - its);
}

#[tokio::test]
async fn a_server_with_the_commands_alone_keeps_its_games_even_if_it_once_had_the_bot() {
    let mut world = World::new().await;
    world.ada.run("/mancala computer").await;
    world.discord.quiet().await;
    world.discord.state().set_member(SERVER, false);
    world.wait(DAY).await;
    for room in
        [Room::COMMANDS_ONLY, Room { server: Some(SERVER), channel: 901, ..Room::COMMANDS_ONLY }]
    {
        let challenge = world.ada.at(room).challenge(&world.obi, "").await;
        world.obi.at(room).press(&challenge, "Accept").await.says("Rated");
    }
    world.stop().await;
    world.start().await;
    assert_eq!(games_after(&world, 31).await, 3);
}

#[tokio::test]
async fn in_such_a_server_people_are_told_what_is_missing_and_given_the_link() {
    let world = World::new().await;
    let link = "https://discord.com/oauth2/authorize?client_id=42&scope=bot+";
    let (ada, obi) = (world.ada.at(Room::COMMANDS_ONLY), world.obi.at(Room::COMMANDS_ONLY));
    ada.run("/mancala computer").await.picture();
    assert_eq!(world.discord.find(link).await.says("not the bot").only_for, Some(ada.id));
    ada.run("/mancala help").await;
    for command in ["/mancala-admin tournament", "/mancala-admin puzzle"] {
        obi.as_moderator().run(command).await.whispers(link);
    }
    let moderator = world.eze.at(Room::READ_ONLY).as_moderator();
    moderator.run("/mancala-admin tournament").await.whispers("I need View Channel");
    world.discord.quiet().await;
    assert_eq!(world.discord.state().requests[&Route::FollowUp], 1);
}

#[tokio::test]
async fn another_applications_token_erases_nothing() {
    let mut world = World::new().await;
    world.beat(&world.ada, &world.obi).await;
    world.stop().await;
    world.discord.change(|state| {
        state.application["id"] = "43".into();
        state.servers.clear();
    });
    world.start().await;
    assert_eq!(games_after(&world, 31).await, 1);
}

#[tokio::test]
async fn a_jump_of_the_clock_erases_nothing_even_in_the_middle_of_a_heartbeat() {
    let world = World::new().await;
    world.beat(&world.ada, &world.obi).await;
    world.discord.state().set_member(SERVER, false);
    assert_eq!(games_after(&world, 1).await, 1);

    world.discord.fail(Route::Application, Fault::Slow(500));
    world.skip(HOUR);
    world.discord.until("a heartbeat begins", |it| it.faults.is_empty().then_some(())).await;
    world.jump(40 * DAY);

    assert_eq!(games_after(&world, 28).await, 1);
    assert_eq!(games_after(&world, 1).await, 0);
}
