//! An operator's mistakes, and a database that has been damaged.

use crate::support::World;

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
