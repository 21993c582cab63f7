//! No message leads to a board that has gone.

use super::scene::{from_more, messages, texts, the_board, world};
use crate::support::{HOUR, Message, Room, World};

/// The messages that its text and buttons link to.
fn linked(message: &Message) -> Vec<u64> {
    let all = format!("{} {:?}", message.content, message.rows);
    let message_in = |link: &str| {
        let path = link.split(|it: char| !(it.is_alphanumeric() || "/@".contains(it))).next()?;
        path.split('/').nth(2)?.parse().ok()
    };
    all.split("https://discord.com/channels/").skip(1).filter_map(message_in).collect()
}

/// With both players away, the mover moves, and so the board is posted afresh.
async fn links_outlive_a_fresh_board(world: &World) {
    world.wait(HOUR).await;
    let old = the_board(world, Room::GENERAL);
    world.mover(&old).press(&old, "A").await;
    world.wait(0).await;

    let there = Vec::from_iter(world.discord.state().messages.keys().copied());
    assert!(!there.contains(&old.id), "the board should have been posted afresh");
    let astray = messages(world, |it| linked(it).iter().any(|id| !there.contains(id)));
    assert!(astray.is_empty(), "these link to a deleted message: {:#?}", texts(&astray));
}

#[tokio::test]
async fn the_notice_of_a_late_accept_leads_to_no_deleted_board() {
    let world = world().await;
    let challenge = world.ada.challenge(&world.obi, "first:me").await;
    world.wait(HOUR).await;
    world.obi.press(&challenge, "Accept").await;
    links_outlive_a_fresh_board(&world).await;
}

#[tokio::test]
async fn a_reminder_of_several_games_leads_to_no_deleted_board() {
    let world = world().await;
    let World { ada, obi, eze, .. } = &world;
    world.game("").await;
    let other = eze.press(&ada.challenge(eze, "first:me").await, "Accept").await;
    world.wait(HOUR).await;
    assert!(!world.pings(ada).is_empty() && world.pings(obi).is_empty());
    ada.press(&from_more(&world, ada, &other, "Resign").await, "Yes, resign").await;
    links_outlive_a_fresh_board(&world).await;
}

#[tokio::test]
async fn asking_for_the_board_leaves_nothing_that_leads_to_a_deleted_one() {
    let world = world().await;
    world.game("").await;
    world.ada.run("/mancala board").await;
    links_outlive_a_fresh_board(&world).await;
}

#[tokio::test]
async fn a_lobby_in_another_channel_leads_to_no_deleted_board() {
    let world = world().await;
    world.discord.state().describe_server(&[Room::GENERAL, Room::OTHER_CHANNEL]);
    world.ada.challenge(&world.obi, "first:me").await;
    world.discord.quiet().await;
    let obi = world.obi.at(Room::OTHER_CHANNEL);
    obi.pick(&obi.run("/mancala play").await, "Accept Ada").await;
    links_outlive_a_fresh_board(&world).await;
}
