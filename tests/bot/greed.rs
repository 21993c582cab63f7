//! Whatever one person asks for, and however often, the others go on playing.

use std::collections::HashSet;

use serde_json::Value;
use tokio::task::JoinSet;

use crate::support::{Fault, Message, Person, Room, Route, World, recorded_game};

fn flood(person: &Person, message: &Message, label: &'static str) -> JoinSet<Message> {
    let press = |_| {
        let (person, message) = (person.clone(), message.clone());
        async move { person.press(&message, label).await }
    };
    (0..100).map(press).collect()
}

#[tokio::test]
async fn a_hundred_presses_of_replay_make_one_upload() {
    let world = World::new().await;
    let end = world.play(world.game("").await, recorded_game("mancala").0).await;
    world.discord.state().traffic.uplink = Some(250_000);
    let answers = flood(&world.eze, &end, "Replay").join_all().await;
    let (gifs, notes): (Vec<_>, Vec<_>) = answers.iter().partition(|it| !it.attachments.is_empty());
    assert_eq!(gifs.len(), 1);
    notes.iter().for_each(|note| _ = note.whispers("I am on it"));
}

#[tokio::test]
async fn a_flood_is_refused_to_its_sender_alone() {
    let world = World::new().await;
    let (board, own) = (world.game("").await, world.eze.run("/mancala computer").await);
    world.discord.quiet().await;
    for _ in 0..8 {
        world.discord.fail(Route::Callback, Fault::Slow(1200));
    }
    let presses = flood(&world.eze, &own, "More");
    world.discord.find("a lot at once").await;
    world.ada.press(&board, "A").await.says("Ada sowed A");
    assert!(presses.join_all().await.iter().all(|answer| !answer.content.contains("very busy")));
}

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

#[tokio::test]
async fn one_persons_challenges_leave_the_others_in_the_lobby() {
    let world = World::new().await;
    world.ada.run("/mancala challenge").await;
    world.wait(0).await;
    for _ in 0..25 {
        world.eze.challenge(&world.obi, "").await;
    }
    world.until_number("SELECT COUNT(message) FROM challenges", |posted| posted == 26).await;
    world.obi.pick(&world.obi.run("/mancala play").await, "Accept Ada").await.says("to move");
}
