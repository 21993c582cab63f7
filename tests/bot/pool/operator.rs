//! What the operator can do about the pool.

use std::fs;

use crate::support::World;

#[tokio::test]
async fn no_command_makes_a_database_where_there_is_none() {
    let world = World::on_sqlite().await;
    let commands: [&[&str]; 3] =
        [&["bar", "7001001"], &["bar", "--lift", "7001001"], &["backup", "copy.db"]];
    for url in ["sqlite://azigo.db", "sqlite://azigo.db?mode=rwc"] {
        for command in commands {
            let error = world.azigo(command, &[("AZIGO_DATABASE_URL", url)]).await.unwrap_err();
            assert!(error.contains("where the bot runs"), "{error}");
        }
    }
    assert_eq!(fs::read_dir(world.folder.path()).unwrap().count(), 0);
}

#[tokio::test]
async fn nobody_is_barred_in_a_database_that_the_bot_has_never_used() {
    let world = World::without_bot().await;
    fs::write(world.folder.path().join("azigo.db"), "").unwrap();
    let error = world.azigo(&["bar", "7001001"], &[]).await.unwrap_err();
    assert!(error.contains("never run on this database"), "{error}");
}
