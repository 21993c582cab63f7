//! Forget me is no way to escape an opponent's answer.

use super::{find, games, latest, pair, report};
use crate::{
    privacy::forget,
    support::{DAY, HOUR, Message, Person, World},
};

/// One player leaves a game by Forget me. Returns them, the other, and the other's last board.
async fn one_leaves(world: &World) -> (Person, Person, Message) {
    let [leaver, other] = pair(world, "").await;
    forget(&leaver).await;
    world.wait(0).await;
    let end = latest(world, &other, "Download").await;
    (leaver, other, end)
}

#[tokio::test]
async fn someone_forgotten_can_still_be_avoided() {
    let world = World::new().await;
    let (leaver, other, end) = one_leaves(&world).await;
    let question = other.press(&end, "Never pair us again").await;
    other.press(&question, "Yes, never again").await.says("never pair you two");
    for person in [&leaver, &other] {
        find(person, "").await.says("I found nobody yet");
    }
    world.wait(HOUR).await;
    assert_eq!(games(&world).await, 1);
}

#[tokio::test]
async fn barring_someone_forgotten_reaches_them_where_they_have_come_back() {
    let world = World::new().await;
    let (leaver, other, end) = one_leaves(&world).await;
    find(&leaver, "rules:oware").await.says("I found nobody yet");
    let said = world.azigo(&["bar", &report(&other, &end).await], &[]).await.unwrap();
    assert!(said.contains("is barred") && !said.contains(&leaver.id.to_string()), "{said}");
    leaver.run("/mancala find").await.whispers("barred you");
    find(&world.eze, "rules:oware").await.says("I found nobody yet");
}

#[tokio::test]
async fn the_hash_is_kept_for_thirty_days_and_only_for_someone_who_has_played() {
    let world = World::new().await;
    let (_, other, end) = one_leaves(&world).await;
    let reference = report(&other, &end).await;
    find(&world.eze, "").await;
    forget(&world.eze).await;
    let hashes = async || world.number("SELECT COUNT(*) FROM departed").await;
    world.wait(30 * DAY - HOUR).await;
    assert_eq!(hashes().await, 1);
    world.wait(HOUR).await;
    assert_eq!(hashes().await, 0);
    let error = world.azigo(&["bar", &reference], &[]).await.unwrap_err();
    assert!(error.contains("no longer known"), "{error}");
}
