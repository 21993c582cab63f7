//! Two processes on one PostgreSQL database. `.ci/run` runs these.

use std::time::Duration;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};

use crate::support::{Answer, DAY, MINUTE, Message, Room, Route, World};

/// A game in a server on each of two shards.
async fn games(world: &World) -> [Message; 2] {
    let game = async |room| {
        let challenge = world.ada.at(room).challenge(&world.obi, "first:me pace:daily").await;
        world.obi.at(room).press(&challenge, "Accept").await
    };
    [game(Room::GENERAL).await, game(Room::OTHER_SERVER).await]
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn two_start_together_and_a_killed_ones_games_go_on_when_it_returns() {
    let world = World::without_bot().await;
    world.discord.state().shards = 2;
    let (_first, mut second) = tokio::join!(
        world.spawn(&[("AZIGO_SHARDS", "0/2")]),
        world.spawn(&[("AZIGO_SHARDS", "1/2")])
    );
    let [here, there] = games(&world).await;
    let there = world.play(there, "C").await;

    second.kill().await;
    world.play(here, "A").await.says("Ada sowed A");
    assert!(matches!(world.mover(&there).try_press(&there, "A").await, Answer::Nothing));
    let _second = world.spawn(&[("AZIGO_SHARDS", "1/2")]).await;
    world.play(there, "F").await.says("Ada sowed C, went again and sowed F");
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn each_reminder_and_deadline_fires_once_and_only_in_its_own_process() {
    let world = World::without_bot().await;
    world.discord.state().shards = 2;
    let launch = |shards| world.launch(&[("shards", shards)], world.clock());
    let registered = async |count| {
        world
            .discord
            .until("both are serving", |state| (state.registrations == count).then_some(()))
            .await;
        world
            .until_number(
                &format!("SELECT COUNT(*) FROM heartbeats WHERE beat_at = {}", world.skip(5)),
                |beats| beats == 2,
            )
            .await;
    };
    let (_first, second) = (launch("0/2"), launch("1/2"));
    registered(2).await;
    let boards = games(&world).await;
    let posts = async |count| {
        world
            .discord
            .until("all are posted", |state| {
                (state.requests.get(&Route::Post) >= Some(&count)).then_some(())
            })
            .await;
        world.wait(0).await;
        assert_eq!(world.discord.state().requests[&Route::Post], count);
    };
    world.wait(10 * MINUTE).await;
    posts(2).await;

    second.0.cancel();
    second.1.await.unwrap().unwrap();
    world.wait(DAY).await;
    posts(3).await;
    world.discord.latest(&boards[0]).says("ran out of time");
    let _second = launch("1/2");
    registered(3).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE ending IS NULL").await, 1);
    world.wait(DAY).await;
    posts(4).await;
    world.discord.latest(&boards[1]).says("ran out of time");
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn a_restarting_database_costs_the_moves_made_meanwhile_and_says_so() {
    let world = World::new().await;
    let board = world.game("").await;
    let (server, name) = world.database_url.rsplit_once('/').unwrap();
    let mut admin = AnyConnection::connect(&format!("{server}/postgres")).await.unwrap();
    let mut run = async |statement: String| admin.execute(AssertSqlSafe(statement)).await.unwrap();
    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false")).await;
    run(format!(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    ))
    .await;
    world.ada.press(&board, "A").await.whispers("nothing has changed");

    run(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true")).await;
    world.ada.press(&board, "B").await.says("Ada sowed B.");
}

async fn is_refused(world: &World, shards: &[(&str, &str)]) {
    let ended = tokio::time::timeout(Duration::from_secs(20), world.azigo(&[], shards)).await;
    let error = ended.expect("the second process should stop").unwrap_err();
    assert!(error.contains("another Azigo is running"), "{error}");
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn a_second_process_is_refused_the_same_shards_or_another_total() {
    let world = World::without_bot().await;
    world.discord.state().shards = 4;
    let _first = world.spawn(&[("AZIGO_SHARDS", "0-1/4")]).await;
    is_refused(&world, &[]).await;
    for shards in ["1-2/4", "0-3/4", "4/8"] {
        is_refused(&world, &[("AZIGO_SHARDS", shards)]).await;
    }
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn a_lock_is_taken_again_after_a_break_and_a_process_that_has_lost_it_stops() {
    let world = World::without_bot().await;
    let mut first = world.spawn(&[]).await;
    let holders = "FROM pg_locks JOIN pg_database ON pg_database.oid = database
        WHERE datname = current_database() AND locktype = 'advisory'";
    let cut = format!("SELECT COUNT(pg_terminate_backend(pid, 5000)) {holders}");
    assert_eq!(world.number(&cut).await, 1);
    world.until_number(&format!("SELECT COUNT(*) {holders}"), |locks| locks == 1).await;
    is_refused(&world, &[]).await;

    first.signal("STOP").await;
    world.number(&cut).await;
    let _second = world.spawn(&[]).await;
    first.signal("CONT").await;
    assert!(!first.exit().await.success());
    first.logs("another Azigo is running").await;
}
