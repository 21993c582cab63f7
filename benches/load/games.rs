//! Whole games, one at a time so that no two share a commit: in a channel, by DM and in the pool.

use std::{fs, time::Duration};

use super::{Figures, club::stop, compare, hall::usage};
use crate::support::{Message, Person, Process, Room, World, recorded_game};

const GAMES: u64 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Channel,
    Dm,
    Pool,
}

/// SQLite counts its transactions in the header of the log's index.
fn commits(world: &World) -> f64 {
    let index = fs::read(world.folder.path().join("azigo.db-shm")).unwrap();
    u32::from_ne_bytes(index[8..12].try_into().unwrap()).into()
}

async fn begin(way: Way, [one, other]: &[Person; 2]) {
    for person in [one, other] {
        match way {
            Way::Channel => {}
            Way::Dm => _ = person.set("Boards by DM").await,
            Way::Pool => _ = person.press(&person.run("/mancala find").await, "Yes").await,
        }
    }
    if way != Way::Pool {
        other.press(&one.challenge(other, "").await, "Accept").await;
    }
}

/// Whoever has the first board after `last` that is theirs to move on, with that board.
async fn next_turn(world: &World, players: &[Person; 2], last: &Message) -> (Person, Message) {
    let turn_of = |player: &Person, board: &Message| {
        board.channel == player.room.channel
            && board.content.contains(&format!("**{} to move", player.name))
            && revision(board) > revision(last)
    };
    let find = |board: &Message| {
        Some((players.iter().find(|it| turn_of(it, board))?.clone(), board.clone()))
    };
    world.discord.until("a turn comes", |state| state.messages.values().rev().find_map(find)).await
}

fn revision(board: &Message) -> Option<i64> {
    let action: serde_json::Value =
        board.components().next()?["custom_id"].as_str()?.parse().ok()?;
    action.get("own-board").or(action.get("board"))?[1].as_i64()
}

async fn measure(binary: &str, way: Way) -> [f64; 2] {
    let world = World::on_sqlite().await;
    world.discord.state().traffic.window = Some(Duration::from_millis(20));
    let bot = Process::start(world.command_for(binary), world.folder.path().join("log"));
    bot.logs("registered the commands").await;
    let (moves, mut spent) = (Vec::from_iter(recorded_game("mancala").0.split(' ')), [0.0; 2]);
    // The first game warms the caches.
    for game in 0..=GAMES {
        let players = [1, 2].map(|seat| {
            let id = 100 + 2 * game + seat;
            Person::new(&world.discord, id, &format!("P{id}"))
                .at(Room { channel: 1000 + game, ..Room::GENERAL })
        });
        let before = [usage(&bot).0, commits(&world)];
        begin(way, &players).await;
        let players = if way == Way::Channel { players } else { players.map(|it| it.in_dm()) };
        let mut last = Message::default();
        for mv in &moves {
            let (mover, board) = next_turn(&world, &players, &last).await;
            // Nobody moves before the bot has finished with the move before.
            tokio::time::sleep(Duration::from_millis(if way == Way::Channel { 5 } else { 100 }))
                .await;
            mover.play(&board, mv).await;
            last = board;
        }
        tokio::time::sleep(Duration::from_millis(1200)).await;
        if game > 0 {
            spent = [spent[0] + usage(&bot).0 - before[0], spent[1] + commits(&world) - before[1]];
        }
    }
    stop(bot).await;
    spent.map(|it| it / (GAMES as f64 * moves.len() as f64))
}

pub async fn run() {
    let binaries =
        Vec::from_iter(std::env::var("AZIGO_BASELINE").into_iter().chain([Process::binary()]));
    let columns = &["baseline", "this build"][2 - binaries.len()..];
    compare(columns, async |column| {
        let mut figures = Figures::new();
        for (way, names) in [
            (Way::Channel, ["in a channel: CPU a move, ms", "in a channel: commits a move"]),
            (Way::Dm, ["by DM: CPU a move, ms", "by DM: commits a move"]),
            (Way::Pool, ["in the pool: CPU a move, ms", "in the pool: commits a move"]),
        ] {
            figures.extend(names.into_iter().zip(measure(&binaries[column], way).await));
        }
        figures
    })
    .await;
}
