//! What a release stored and posted keeps working. `released/format-1.sqlite` was written by
//! release `5fd182b`, playing against the stand-in, and has rows in every table.

use std::{fs, path::Path};

use serde_json::Value;
use sqlx::{AssertSqlSafe, Row, migrate::Migrator};

use crate::support::{Answer, Message, Person, Room, World, standin::START};

/// The release's last heartbeat.
const STOPPED_AT: i64 = 1_804_669_880;

/// A world with the release's database, and the messages that its rows name.
pub async fn as_released() -> World {
    let mut world = World::on_sqlite().await;
    let database = include_bytes!("../released/format-1.sqlite");
    fs::write(world.folder.path().join("azigo.db"), database).unwrap();
    if let Some(url) = World::new_postgres().await {
        let dump = world.dump().await;
        world.database_url = url;
        let mut db = world.connect().await;
        let migrations = Migrator::new(Path::new("src/db/migrations")).await.unwrap();
        migrations.run_to(1, &mut db).await.unwrap();
        for (table, rows) in dump {
            let insert = format!(
                "INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, $1::TEXT::JSON)"
            );
            let rows = Value::from(rows).to_string();
            sqlx::query(AssertSqlSafe(insert)).bind(rows).execute(&mut db).await.unwrap();
        }
    }
    let posted = "SELECT message, channel FROM games WHERE message IS NOT NULL
        UNION SELECT message, channel FROM challenges";
    for row in world.rows(posted).await {
        let [id, channel] = [0, 1].map(|column| row.get::<i64, _>(column) as u64);
        let mut state = world.discord.state();
        state.messages.insert(id, Message { id, channel, ..Message::default() });
        state.last_id = state.last_id.max(id);
    }
    let rooms = [Room::GENERAL, Room::GROUP_CHAT].map(|room| (room.channel, room));
    world.discord.state().rooms.extend(rooms);
    world.discord.state().servers.extend(Room::GENERAL.server);
    world.skip(STOPPED_AT - START);
    world
}

/// The message of the game or challenge that a `custom_id` names, or else any.
async fn message_with(world: &World, custom_id: &str) -> Message {
    let homes = "SELECT id, message FROM games WHERE channel = 500 UNION SELECT id, message FROM challenges";
    let homes = world.rows(homes).await;
    let named = homes.iter().find(|row| custom_id.contains(&format!("[{},", row.get::<i64, _>(0))));
    let state = world.discord.state();
    match named {
        Some(row) => state.messages[&(row.get::<i64, _>(1) as u64)].clone(),
        None => state.messages.values().next().unwrap().clone(),
    }
}

#[tokio::test]
async fn a_released_database_opens_whole() {
    let world = as_released().await;
    let before = world.dump().await;
    let (shutdown, bot) = world.launch(&[], world.clock());
    world.discord.until("the bot starts", |state| (state.registrations > 0).then_some(())).await;
    shutdown.cancel();
    bot.await.unwrap().unwrap();

    let after = world.dump().await;
    for (table, rows) in before {
        assert!(!rows.is_empty() && rows.len() == after[&table].len(), "{table}");
        for row in rows {
            let is_kept =
                after[&table].iter().any(|now| row.iter().all(|(key, old)| now[key] == *old));
            assert!(is_kept, "{table} has lost {row:?}");
        }
    }
}

#[tokio::test]
async fn its_open_games_and_its_ratings_go_on() {
    let mut world = as_released().await;
    world.start().await;
    let World { ada, obi, .. } = &world;
    ada.run("/mancala leaderboard").await.says("**Ada** 1751 · 2–0–0").says("**Obi** 1338");
    ada.run("/mancala challenge").await.says("**Kalah**");

    let board = ada.pick(&ada.run("/mancala board").await, "Your move: Obi").await;
    let board =
        ada.press(board.says("Ada sowed C and goes again").says("Obi offers a draw"), "F").await;
    world.resign(obi, &board).await.says("Ada 1751 → 1").says("Obi 1338 → 1");
    let ada = ada.at(Room::GROUP_CHAT);
    ada.press(&ada.run("/mancala board").await, "F").await.says("Ada sowed F").says("Oware");
}

#[tokio::test]
async fn every_button_that_it_posted_still_does_its_job() {
    let mut world = as_released().await;
    world.start().await;
    let people = [world.ada.clone(), world.obi.clone(), world.eze.as_moderator()];
    for line in
        include_str!("../released/buttons.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [who, custom_id, value, says] = fields[..] else { panic!("{line}") };
        let person = people.iter().find(|person| person.name == who).unwrap();
        let answer = answer(person, &message_with(&world, custom_id).await, custom_id, value).await;
        assert!(answer.contains(says), "{line}\n{answer}");
    }
}

async fn answer(person: &Person, message: &Message, custom_id: &str, value: &str) -> String {
    let is_form = ["\"reserve\"", "\"save\""].iter().any(|word| custom_id.contains(word));
    let picked = Some(value).filter(|value| !value.is_empty() && !is_form);
    match person.use_component(message, custom_id, picked).await {
        Answer::Form(form) if value.is_empty() => form["title"].to_string(),
        Answer::Form(form) => person.submit(message, &form, value).await.message().content,
        // It only takes the buttons off, and its words follow in a message of their own.
        _ if custom_id == r#"{"admin":"cancel"}"# => {
            person.discord.find("by this press").await.content
        }
        answer => answer.message().content,
    }
}
