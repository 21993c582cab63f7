//! `/mancala-admin`.

use crate::support::{Fault, Room, Route, World};

#[tokio::test]
async fn every_step_needs_the_permission_at_that_moment_and_in_that_server() {
    let world = World::new().await;
    let (eze, moderator) = (&world.eze, world.eze.as_moderator());
    for subcommand in ["abort", "void", "season", "rules", "erase"] {
        eze.run(&format!("/mancala-admin {subcommand}")).await.whispers("Manage Server");
    }
    let board = world.game("").await;
    let question = moderator.pick(&moderator.run("/mancala-admin abort").await, "Ada v Obi").await;
    eze.press(&question, "Yes, stop it").await.whispers("Manage Server");
    moderator.at(Room::OTHER_SERVER).press(&question, "Yes, stop it").await.whispers("no record");
    assert!(moderator.press(&question, "Cancel").await.rows.is_empty());
    world.discord.find("Nothing was changed").await;
    world.ada.press(&board, "A").await.says("Obi to move");
    moderator.press(&question, "Yes, stop it").await;
    moderator.press(&question, "Cancel").await.says("The game is stopped");
}

#[tokio::test]
async fn an_aborted_game_has_no_result() {
    let world = World::new().await;
    let (World { ada, obi, .. }, moderator) = (&world, world.eze.as_moderator());
    let board = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    moderator
        .run(&format!("/mancala-admin abort player:{}", moderator.id))
        .await
        .whispers("no open game");
    let question = moderator
        .pick(&moderator.run(&format!("/mancala-admin abort player:{}", obi.id)).await, "Obi")
        .await;
    moderator.press(&question, "Yes, stop it").await;
    let stopped = world.discord.once(board.says("Rated"), "A moderator stopped this game").await;
    assert!(!stopped.content.contains("Rated"), "{stopped:#?}");
    ada.run("/mancala leaderboard").await.says("No rated games");
}

#[tokio::test]
async fn voiding_leaves_the_ratings_as_if_the_games_had_not_been_played() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    let first = world.beat(obi, ada).await;
    world.beat(eze, ada).await;
    world.beat(ada, obi).await;
    world.beat(eze, obi).await;

    let question = moderator
        .pick(&moderator.run("/mancala-admin void").await, "Ada resigned, so Obi wins")
        .await;
    moderator.press(&question, "Yes, void it").await.says("1 result voided");
    moderator.press(&question, "Yes, void it").await.whispers("no rated result");
    world.discord.once(&first, "voided this result").await;

    let list = moderator.run(&format!("/mancala-admin void player:{}", eze.id)).await;
    moderator
        .press(&moderator.press(&list, "Void all of their results").await, "Yes, void them all")
        .await
        .says("2 results");
    let table = ada.run("/mancala leaderboard").await;
    assert!(
        !table.says("**Ada** 1662 · 1–0–0").says("**Obi** 1338 · 0–0–1").content.contains("Eze")
    );
    ada.run("/mancala profile").await.says("Rating **1662**").says("Mancala **1662**: 1–0–0");
}

#[tokio::test]
async fn a_new_season_starts_once_and_keeps_the_old_table() {
    let world = World::new().await;
    let (World { ada, obi, .. }, moderator) = (&world, world.eze.as_moderator());
    world.beat(ada, obi).await;
    let question = moderator.run("/mancala-admin season").await;
    for _ in 0..2 {
        moderator.press(&question, "Yes, start a new season").await.says("Season 2 has begun");
    }
    world.beat(obi, ada).await.says("Obi: 1662");
    let table = ada.run("/mancala leaderboard").await;
    ada.press(table.says("`#1` **Obi** 1662"), "Season 1").await.says("`#1` **Ada** 1662");
}

#[tokio::test]
async fn the_default_rules_belong_to_one_server() {
    let World { ada, .. } = &World::new().await;
    ada.as_moderator().run("/mancala-admin rules rules:oware").await.whispers("**Oware**");
    ada.run("/mancala challenge").await.says("**Oware**").says("Rated");
    ada.run("/mancala challenge rules:kalah").await.says("**Kalah**");
    ada.at(Room::OTHER_SERVER).run("/mancala challenge").await.says("**Mancala**");
}

#[tokio::test]
async fn a_void_from_another_channel_waits_its_turn_at_the_board() {
    let world = World::new().await;
    let (World { ada, obi, discord, .. }, moderator) = (&world, world.eze.as_moderator());
    let start = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    world.resign(obi, &start).await;
    let moderator = moderator.at(Room::OTHER_CHANNEL);
    let question =
        moderator.pick(&moderator.run("/mancala-admin void").await, "Obi resigned").await;

    discord.fail(Route::Callback, Fault::Slow(400));
    tokio::join!(ada.press(&start, "A"), async {
        discord.faults_met().await;
        moderator.press(&question, "Yes, void it").await
    });
    discord.quiet().await;
    discord.once(&start, "voided this result").await;
}

#[tokio::test]
async fn someone_taken_off_the_table_is_still_off_it_when_its_season_is_over() {
    let world = World::new().await;
    let (World { ada, obi, .. }, moderator) = (&world, world.eze.as_moderator());
    world.beat(ada, obi).await;
    let question = moderator.pick(&moderator.run("/mancala-admin unrank").await, "Ada").await;
    moderator.press(&question, "Yes, take them off").await;
    moderator.press(&moderator.run("/mancala-admin season").await, "Yes, start a new season").await;
    world.beat(ada, obi).await;
    let old = obi.press(obi.run("/mancala leaderboard").await.says("Ada"), "Season 1").await;
    assert!(!old.says("Obi").content.contains("Ada"), "{}", old.content);
}
