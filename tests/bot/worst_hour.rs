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
