//! A clock runs only while its player could have played.

use std::time::{Duration, Instant};

use crate::support::{Fault, HOUR, Message, Room, Route, World};

async fn deadline(world: &World) -> i64 {
    world.number("SELECT MAX(deadline) FROM games").await
}

/// Ada, who was to move with about a minute left, has that minute and no more.
async fn has_her_minute(world: &World, board: &Message) {
    world.wait(0).await;
    world.wait(30).await;
    world.discord.latest(board).says("Ada to move");
    world.wait(10).await;
    world.discord.once(board, "ran out of time").await;
}

async fn half_way(world: &World) -> Message {
    let board = world.play(world.game("pace:live").await, "A A").await;
    world.wait(50).await;
    board
}

#[tokio::test]
async fn no_deadline_fires_while_the_api_is_down() {
    let world = World::new().await;
    let board = half_way(&world).await;
    world.discord.api_is_down(true);
    world.skip(130);
    world.discord.outage_is_noticed().await;
    world.discord.api_is_down(false);
    has_her_minute(&world, &board).await;
}

#[tokio::test]
async fn no_deadline_fires_while_the_gateway_is_silently_dead() {
    let world = World::new().await;
    let board = half_way(&world).await;
    world.discord.state().gateway_is_silent = true;
    world.skip(130);
    world.discord.outage_is_noticed().await;
    world.discord.state().gateway_is_silent = false;
    has_her_minute(&world, &board).await;
}

#[tokio::test]
async fn a_player_who_is_turned_away_does_not_lose_that_time() {
    let world = World::new().await;
    let board = half_way(&world).await;
    world.execute("ALTER TABLE games RENAME TO hidden").await;
    world.ada.press(&board, "B").await.whispers("nothing has changed");
    world.discord.quiet().await;
    world.execute("ALTER TABLE hidden RENAME TO games").await;
    world.skip(130);
    has_her_minute(&world, &board).await;
}

#[tokio::test]
async fn a_clock_that_jumps_either_way_leaves_each_player_the_time_they_had() {
    for jump in [8 * HOUR, -8 * HOUR] {
        let world = World::new().await;
        let board = half_way(&world).await;
        let before = deadline(&world).await;
        world.jump(jump);
        world.until_number("SELECT deadline FROM games", |now| now == before + jump).await;
        has_her_minute(&world, &board).await;
    }
}

#[tokio::test]
async fn a_turn_that_began_during_an_outage_gets_only_its_own_part_back() {
    let world = World::new().await;
    let board = world.game("pace:live").await;
    world.discord.state().outages = vec![Route::Application];
    world.skip(100);
    world.ada.press(&board, "A").await;
    world.discord.outage_is_noticed().await;
    let now = world.skip(30);
    world.discord.outage_is_noticed().await;
    world.discord.api_is_down(false);
    world.until_number("SELECT deadline FROM games", |deadline| deadline == now + 120).await;
}

#[tokio::test]
#[ignore = "takes twenty seconds"]
async fn a_frozen_process_gives_the_time_back_once() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    world.game("pace:live").await;
    world.until_number("SELECT COUNT(*) FROM heartbeats", |beats| beats > 0).await;
    let (began, before) = (Instant::now(), deadline(&world).await);
    bot.signal("STOP").await;
    tokio::time::sleep(Duration::from_secs(15)).await;
    bot.signal("CONT").await;
    bot.logs("gave lost time back").await;
    // The last beat may have been some seconds old.
    let most = began.elapsed().as_secs() as i64 + 7;
    let beat = "SELECT MAX(beat_at) FROM heartbeats";
    let thawed_at = world.number(beat).await;
    world.until_number(beat, |at| at > thawed_at).await;
    let given = deadline(&world).await - before;
    assert!((14..=most).contains(&given), "{given}");
}

/// The answer to somebody's next interaction fails on every try.
fn spoil_an_answer(world: &World) {
    (0..4).for_each(|_| world.discord.fail(Route::Callback, Fault::Html));
}

#[tokio::test]
async fn answers_that_fail_in_one_server_hold_up_nothing_in_another() {
    let world = World::new().await;
    let board = half_way(&world).await;
    world.ada.as_moderator().run("/mancala-admin tournament starts:in 1 minute").await;
    let (before, eze) = (deadline(&world).await, world.eze.at(Room::OTHER_SERVER));
    while world.skip(0) < before {
        spoil_an_answer(&world);
        tokio::select! {
            _ = eze.try_run("/mancala help") => {}
            () = world.discord.faults_met() => {}
        }
        world.discord.quiet().await;
        world.skip(4);
        world.discord.quiet().await;
        let moved = format!("SELECT COUNT(*) FROM games WHERE deadline <> {before}");
        assert_eq!(world.number(&moved).await, 0);
    }
    world.discord.once(&board, "Ada ran out of time").await;
    world.until_number("SELECT COUNT(ending) FROM tournaments", |ended| ended == 1).await;
}

#[tokio::test]
async fn a_failed_press_gives_time_back_to_the_mover_and_to_nobody_else() {
    let world = World::new().await;
    let [hers, other] = [world.game("pace:live").await, world.game("pace:live").await];
    world.wait(50).await;
    world.execute("ALTER TABLE games RENAME TO hidden").await;
    world.ada.press(&hers, "B").await.whispers("nothing has changed");
    world.discord.quiet().await;
    world.execute("ALTER TABLE hidden RENAME TO games").await;
    spoil_an_answer(&world);
    world.obi.try_press(&other, "B").await;
    world.skip(70);
    world.discord.once(&other, "Ada ran out of time").await;
    has_her_minute(&world, &hers).await;
}

#[tokio::test]
async fn one_failed_probe_is_no_outage() {
    let world = World::new().await;
    world.game("pace:live").await;
    let before = deadline(&world).await;
    world.wait(0).await;
    world.discord.fail(Route::Application, Fault::Html);
    world.wait(30).await;
    world.discord.faults_met().await;
    assert_eq!(deadline(&world).await, before);
}

#[tokio::test]
async fn an_answer_that_arrives_is_proof_of_contact_without_a_probe() {
    let world = World::new().await;
    world.discord.state().outages = vec![Route::Application];
    let now = world.skip(10);
    world.discord.outage_is_noticed().await;
    for _ in 0..100 {
        world.eze.run("/mancala help").await;
        if world.number("SELECT MAX(beat_at) FROM heartbeats").await == now {
            return;
        }
    }
    panic!("a hundred answers brought no heartbeat");
}

#[tokio::test]
async fn a_short_restart_moves_each_of_a_thousand_slow_clocks_once_and_redraws_none() {
    let mut world = World::new().await;
    world.game("pace:daily").await;
    world.wait(0).await;
    world.stop().await;
    let same = "server, channel, access, south, north, rules, pace, moves, revision, version,
        started_at, clock_from, deadline, remind_at, due_at";
    world
        .execute(&format!(
            "WITH RECURSIVE counted (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counted WHERE n < 1001)
            INSERT INTO games (id, number, {same}) SELECT n, n, {same} FROM counted, games"
        ))
        .await;
    let before = deadline(&world).await;
    world.skip(30);
    world.start().await;
    let after = deadline(&world).await;
    assert!((30..=40).contains(&(after - before)));
    let moved = format!("deadline = {after} AND due_at = remind_at");
    assert_eq!(world.number(&format!("SELECT COUNT(*) FROM games WHERE {moved}")).await, 1001);
    assert_eq!(world.number("SELECT COUNT(owed_since) FROM games").await, 0);
}
