//! Whatever one person asks for, and however often, the others go on playing.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::{Person, Room, World};

#[tokio::test]
async fn a_copy_too_large_for_one_file_comes_in_parts_with_every_game_once() {
    let world = World::new().await;
    world.add_results(Room::GENERAL.server.unwrap(), 2, 90).await;
    // A title stands in for the bulk of thousands of games.
    let title = "x".repeat(100_000);
    world.execute(&format!("UPDATE games SET title = '{title}', started_at = number")).await;
    let member = Person::new(&world.discord, 1, "Member 1");
    let first = member.set("A copy of my data").await;
    let last = member.press(first.whispers("do not fit"), "Next").await;
    let mut starts = Vec::new();
    for part in [&first, last.whispers("last file")] {
        let copy: Value = serde_json::from_slice(&part.attachments[0].bytes).unwrap();
        let games = copy["servers"][0]["games"].as_array().unwrap();
        starts.extend(games.iter().map(|game| game["started_at"].as_i64().unwrap()));
    }
    assert_eq!((starts.len(), HashSet::<i64>::from_iter(starts).len()), (90, 90));
}
