//! Announcing a tournament, and whether and when it starts.

use super::gather;
use crate::support::{DAY, HOUR, MINUTE, Room, World, standin::START};

#[tokio::test]
async fn a_weekly_one_keeps_its_local_time_and_stops_after_three_empty_weeks() {
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let notice =
        moderator.run("/mancala-admin tournament starts:20:00 weekly:true zone:new york").await;
    world.discord.find("I read times in `America/New_York`").await;
    moderator.press(&notice, "Start now").await.whispers("needs two players");
    // The clocks there go forward in between.
    for (wait, next) in [(DAY, 7 * DAY + 15 * HOUR), (7 * DAY, 14 * DAY + 15 * HOUR)] {
        world.wait(wait).await;
        world.discord.find(&format!("Starts <t:{}:F>", START + next)).await.button("Join");
    }
    world
        .discord
        .once(notice.says(&format!("<t:{}:F>", START + 16 * HOUR)), "fewer than two")
        .await;
    world.wait(7 * DAY).await;
    world.discord.find("no longer repeated").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM tournaments").await, 3);
}

#[tokio::test]
async fn a_start_that_an_outage_passed_over_gives_notice_and_a_lost_channel_ends_it() {
    let mut world = World::new().await;
    let notice = gather(&world, &[&world.ada, &world.obi], "").await;
    world.stop().await;
    world.skip(3 * HOUR);
    world.discord.state().messages.remove(&notice.id);
    world.start().await;
    world.discord.find("Players (2)").await;
    assert_eq!(world.number("SELECT round FROM tournaments").await, 0);
    world.discord.state().shut.insert(notice.channel, (404, 10003));
    world.wait(15 * MINUTE).await;
    world.until_number("SELECT COUNT(*) FROM games WHERE ending = 'unshown'", |it| it > 0).await;
    world.ada.run("/mancala tournament").await.says("could no longer post");
}

#[tokio::test]
async fn what_cannot_work_is_refused_when_it_is_made() {
    let world = World::new().await;
    for (room, options, why) in [
        (Room::READ_ONLY, String::new(), "Send Messages"),
        (Room::NO_FILES, String::new(), "Attach Files"),
        (Room::GENERAL, "starts:soonish".into(), "cannot read \"soonish\""),
        (Room::GENERAL, "starts:2020-01-01".into(), "is past"),
        (Room::GENERAL, format!("name:{}", "x".repeat(61)), "60 characters"),
    ] {
        world
            .ada
            .as_moderator()
            .at(room)
            .run(&format!("/mancala-admin tournament {options}"))
            .await
            .whispers(why);
    }
    world.obi.run("/mancala-admin tournament").await.whispers("for hosts and moderators");
    world.obi.run("/mancala tournament").await.whispers("no tournament");
}

#[tokio::test]
async fn someone_who_joined_alone_is_told_that_it_did_not_start() {
    let world = World::new().await;
    gather(&world, &[&world.ada], "name:Cup").await;
    world.wait(15 * MINUTE).await;
    assert_eq!(world.discord.find("🏆 Cup\nIt is called off").await.notified, [world.ada.id]);
}
