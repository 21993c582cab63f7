//! What becomes of a server's data when it removes the bot.

use serde_json::json;

use crate::{
    released::{FORMAT_1, as_released},
    support::{DAY, Room, World},
};

const SERVER: u64 = Room::GENERAL.server.unwrap();

async fn games_after(world: &World, days: i64) -> i64 {
    world.wait(0).await;
    world.wait(days * DAY).await;
    world.until_number("SELECT COUNT(*) FROM chores", |chores| chores == 0).await;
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
async fn for_a_released_database_the_period_starts_at_the_upgrade_and_can_be_changed() {
    for (period, days, left) in [("30", 29, 10), ("7", 7, 2), ("never", 400, 10)] {
        let mut world = as_released(FORMAT_1).await;
        world.discord.state().servers.clear();
        world.skip(100 * DAY);
        let mut config = world.config();
        config.set("erase_after_days", period).unwrap();
        world.start_with(config).await;
        assert_eq!(games_after(&world, days).await, left, "{period}");
    }
}

#[tokio::test]
async fn a_jump_of_the_clock_erases_nothing() {
    let world = World::new().await;
    world.beat(&world.ada, &world.obi).await;
    world.discord.state().set_member(Room::GENERAL.server.unwrap(), false);
    world.wait(DAY).await;
    world.jump(40 * DAY);
    world.wait(DAY).await;
    assert_eq!(world.dump().await["games"].len(), 1);
}
