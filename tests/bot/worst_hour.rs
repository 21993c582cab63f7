//! An operator's mistakes, and a database that has been damaged.

use std::{fs, path::Path};

use crate::support::World;

/// Zeroes the first page of the table of games.
async fn damage(world: &World, file: &Path) {
    let page =
        world.number("SELECT rootpage FROM sqlite_schema WHERE name = 'games'").await as usize;
    let mut bytes = fs::read(file).unwrap();
    bytes[(page - 1) * 4096..page * 4096].fill(0);
    fs::write(file, bytes).unwrap();
}

#[tokio::test]
async fn a_second_bot_on_the_same_file_and_shards_is_refused() {
    let world = World::on_sqlite().await;
    world.discord.state().shards = 2;
    let _first = world.spawn(&[("AZIGO_SHARDS", "0/2")]).await;
    for shards in ["0/2", "0-1/2", ""] {
        let same_file = [("AZIGO_SHARDS", shards), ("AZIGO_DATABASE_URL", "sqlite://./azigo.db")];
        let error = world.azigo(&[], &same_file).await.unwrap_err();
        assert!(error.contains("another Azigo is running on"), "{error}");
    }
    assert_eq!(world.discord.state().identifies_left, 999);
}

#[tokio::test]
async fn check_names_a_zeroed_page_and_says_what_to_do() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    world.game("").await;
    world.stop().await;
    damage(&world, &world.folder.path().join("azigo.db")).await;
    let error = world.azigo(&["check"], &[]).await.unwrap_err();
    assert!(
        error.contains("the file is damaged") && error.contains("azigo restore FILE"),
        "{error}"
    );
}

#[tokio::test]
async fn an_altered_migration_is_named_by_check_and_at_the_start() {
    let mut world = World::new().await;
    world.stop().await;
    let other = "SELECT checksum FROM _sqlx_migrations WHERE version = 2";
    world
        .execute(&format!("UPDATE _sqlx_migrations SET checksum = ({other}) WHERE version = 1"))
        .await;
    for arguments in [&["check"][..], &[]] {
        let error = world.azigo(arguments, &[]).await.unwrap_err();
        assert!(
            error.contains("migration 1 in the database is not the one in this binary"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn restoring_after_a_crash_leaves_no_stale_log_and_keeps_what_it_replaces() {
    let mut world = World::on_sqlite().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.play(world.game("").await, "C").await;
    world.azigo(&["backup", "good.db"], &[]).await.unwrap();
    world.play(board.clone(), "F A").await;
    let error = world.azigo(&["restore", "good.db"], &[]).await.unwrap_err();
    assert!(error.contains("another Azigo is running"), "{error}");
    bot.kill().await;

    let folder = world.folder.path().to_owned();
    assert!(fs::metadata(folder.join("azigo.db-wal")).unwrap().len() > 0);
    world.azigo(&["restore", "good.db"], &[]).await.unwrap();
    assert!(!folder.join("azigo.db-wal").exists());
    let _bot = world.spawn(&[]).await;
    world.ada.press(&board, "A").await.says("Ada sowed C, went again and sowed A");
    world.database_url += ".replaced-1";
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE moves = 'C F A'").await, 1);
}

#[tokio::test]
async fn a_backup_that_is_no_good_changes_nothing() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    world.game("").await;
    world.stop().await;
    let (folder, before) = (world.folder.path(), world.dump().await);
    fs::copy(folder.join("azigo.db"), folder.join("torn.db")).unwrap();
    damage(&world, &folder.join("torn.db")).await;
    fs::write(folder.join("empty.db"), "").unwrap();
    fs::write(folder.join("notes.txt"), "Back up on Fridays. ".repeat(300)).unwrap();
    for (file, cause) in [
        ("torn.db", "it is damaged"),
        ("empty.db", "not one of Azigo's"),
        ("notes.txt", "not a database"),
        ("missing.db", "cannot read missing.db"),
        ("azigo.db", "the database itself"),
    ] {
        let error = world.azigo(&["restore", file], &[]).await.unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(world.dump().await, before);
    assert!(!folder.join("azigo.db.restoring").exists());
}

#[tokio::test]
async fn a_game_that_no_longer_replays_costs_that_game_alone() {
    let mut world = World::new().await;
    let (ada, obi) = (world.ada.clone(), world.obi.clone());
    let end = world.beat(&ada, &obi).await;
    let pressed = world.game("").await;
    world.game("").await;
    world.stop().await;
    world.execute("UPDATE games SET moves = 'C C'").await;
    world.start().await;
    world.beat(&ada, &world.eze).await;
    world.game("rules:oware").await;

    // A list replays nothing, so the damage is found when a game is opened.
    assert_eq!(ada.run("/mancala board").await.options().count(), 3);
    assert_eq!(ada.run("/mancala history").await.says("Beat Eze").options().count(), 2);
    ada.run("/mancala profile").await.says("Mancala **1751**: 2–0–0");
    ada.press(&end, "Replay").await.whispers("damaged");
    ada.press(&pressed, "A").await.whispers("damaged");
    assert_eq!(ada.as_moderator().run("/mancala-admin abort").await.options().count(), 2);
    let settings = ada.run("/mancala settings").await;
    ada.press(&settings, "A copy of my data").await.says("everything");
    ada.press(&ada.press(&settings, "Forget me").await, "Yes, forget me")
        .await
        .says("1 game resigned");
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE ended_at IS NULL").await, 0);
}
