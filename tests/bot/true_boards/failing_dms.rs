//! A DM that fails for a reason that passes is sent again, and nobody is blamed for it.

use std::time::Duration;

use super::scene::{dm, nothing_says, pair_in_pool, the_board, world};
use crate::{
    pool::find,
    support::{Fault, MINUTE, Message, Room, Route, World},
};

/// Longer than the bot waits with a request in hand.
const RATE_LIMIT: Fault = Fault::RateLimit(1.2);

/// A rate limit strikes once, since its wait goes by real time. Any other fault lasts.
fn dms_meet(world: &World, dm: Room, fault: Fault) {
    match fault {
        Fault::RateLimit(_) => world.discord.fail(Route::Post, fault),
        _ => world.discord.keep_failing(Route::Post, dm, fault),
    }
}

fn both_dms_meet(world: &World, fault: Fault) {
    for person in [&world.ada, &world.obi] {
        dms_meet(world, dm(person), fault);
    }
}

async fn trouble_passes(world: &World) {
    world.discord.recover();
    world.wait(30).await;
}

/// Both have a board by DM, and the mover plays on theirs.
async fn the_pool_game_goes_on(world: &World) {
    let boards = [&world.ada, &world.obi].map(|it| (it.in_dm(), the_board(world, dm(it))));
    let (mover, board) = boards.iter().find(|(_, it)| !it.open_bowls().is_empty()).unwrap();
    mover.press(board, "A").await.says("sowed A");
}

#[tokio::test]
async fn a_pool_games_first_dm_comes_after_a_502_and_three_minutes_without_the_bot() {
    let mut world = world().await;
    pair_in_pool(&world, "daily", || both_dms_meet(&world, Fault::Html)).await;
    world.stop().await;
    world.discord.recover();
    world.skip(3 * MINUTE);
    world.start().await;
    world.wait(MINUTE).await;
    the_pool_game_goes_on(&world).await;
}

async fn a_blitz_game_waits_out(fault: Fault) {
    let world = world().await;
    pair_in_pool(&world, "blitz", || both_dms_meet(&world, fault)).await;
    world.wait(6 * MINUTE).await;
    trouble_passes(&world).await;
    world.ada.run("/mancala history").await.says("No finished games");
    the_pool_game_goes_on(&world).await;
}

#[tokio::test]
async fn a_blitz_clock_waits_for_a_dm_that_meets_a_40003() {
    a_blitz_game_waits_out(Fault::DMS_TOO_FAST).await;
}

#[tokio::test]
async fn a_blitz_clock_waits_for_a_dm_that_meets_a_502() {
    a_blitz_game_waits_out(Fault::Html).await;
}

async fn a_turn_comes_by_dm_after(fault: Fault) {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    obi.set("Boards by DM").await;
    let board = world.game("").await;
    dms_meet(&world, dm(obi), fault);
    ada.press(&board, "A").await;
    world.wait(3 * MINUTE).await;
    trouble_passes(&world).await;

    nothing_says(&world, "could not send you a DM");
    assert!(obi.run("/mancala settings").await.is_on("Boards by DM"));
    obi.in_dm().press(&the_board(&world, dm(obi)), "A").await.says("Obi sowed A");
}

#[tokio::test]
async fn boards_by_dm_stay_on_and_the_turn_comes_after_a_40003() {
    a_turn_comes_by_dm_after(Fault::DMS_TOO_FAST).await;
}

#[tokio::test]
async fn boards_by_dm_stay_on_and_the_turn_comes_after_a_502() {
    a_turn_comes_by_dm_after(Fault::Html).await;
}

#[tokio::test]
async fn boards_by_dm_stay_on_and_the_turn_comes_after_a_503() {
    a_turn_comes_by_dm_after(Fault::Unavailable).await;
}

#[tokio::test]
async fn boards_by_dm_stay_on_and_the_turn_comes_after_a_rate_limit() {
    a_turn_comes_by_dm_after(RATE_LIMIT).await;
}

/// Ada turns on boards by DM and Obi starts a search, each just after `trouble`.
async fn no_press_blames_privacy_settings(trouble: impl Fn(&World, Room)) {
    let world = world().await;
    trouble(&world, dm(&world.ada));
    world.ada.set("Boards by DM").await;
    trouble(&world, dm(&world.obi));
    find(&world.obi, "").await;
    world.discord.quiet().await;
    nothing_says(&world, "Privacy Settings");

    tokio::time::sleep(Duration::from_millis(1500)).await;
    trouble_passes(&world).await;
    find(&world.obi, "").await.says("I found nobody yet");
}

#[tokio::test]
async fn a_40003_on_opening_a_dm_is_not_put_down_to_privacy_settings() {
    no_press_blames_privacy_settings(|world, _| {
        world.discord.fail(Route::OpenDm, Fault::DMS_TOO_FAST)
    })
    .await;
}

#[tokio::test]
async fn a_503_on_a_first_dm_is_not_put_down_to_privacy_settings() {
    no_press_blames_privacy_settings(|world, dm| dms_meet(world, dm, Fault::Unavailable)).await;
}

#[tokio::test]
async fn a_rate_limit_on_a_first_dm_is_not_put_down_to_privacy_settings() {
    no_press_blames_privacy_settings(|world, dm| dms_meet(world, dm, RATE_LIMIT)).await;
}

#[tokio::test]
async fn a_dm_that_lands_as_the_process_dies_is_found_although_its_turn_has_passed() {
    let world = World::without_bot().await;
    let World { ada, obi, discord, .. } = &world;
    let mut bot = world.spawn(&[]).await;
    obi.set("Boards by DM").await;
    let shared = world.game("").await;
    discord.state().lasting_faults.insert((Route::Post, dm(obi).channel), Fault::LandsButFails);
    let shared = ada.press(&shared, "A").await;
    let is_own = |it: &&Message| it.channel == dm(obi).channel && !it.rows.is_empty();
    let own = discord.until("the DM lands", |it| it.messages.values().find(is_own).cloned()).await;
    bot.kill().await;

    discord.state().lasting_faults.insert((Route::Post, dm(obi).channel), Fault::RateLimit(2.0));
    let _bot = world.spawn(&[]).await;
    obi.press(&shared, "A").await;
    discord.state().lasting_faults.clear();
    discord.once(&own, "Obi sowed A").await;
}
