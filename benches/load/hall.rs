//! Many open games, and the means of timing moves in them.

use std::{
    collections::VecDeque,
    fs,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use tokio::task::JoinSet;

use crate::support::{Answer, Discord, Message, Person, Process, Room};

pub const SERVERS: u64 = 100;

/// Two people and their board.
pub struct Table(pub [Person; 2], pub Message);

/// The tables take turns, so no move finds its game or its names in a cache.
#[derive(Clone, Default)]
pub struct Hall(pub Arc<Mutex<VecDeque<Table>>>);

impl Table {
    pub async fn open(discord: Discord, number: u64) -> Table {
        let room = Room {
            server: Some((100 + number % SERVERS) << 22),
            channel: 1000 + number,
            ..Room::GENERAL
        };
        let players = [0, 1]
            .map(|seat| 100_000 + 2 * number + seat)
            .map(|id| Person::new(&discord, id, &format!("Player {id}")).at(room));
        let board = players[1].press(&players[0].run("/mancala challenge").await, "Accept").await;
        Table(players, board)
    }
}

impl Hall {
    /// How long moves take to show, at so many a second, until some work is done.
    pub async fn during(&self, pace: u32, work: impl Future) -> Vec<Duration> {
        let (mut beat, mut moves) =
            (tokio::time::interval(Duration::from_secs(1) / pace), JoinSet::new());
        let playing = async {
            loop {
                beat.tick().await;
                moves.spawn(self.clone().play());
            }
        };
        tokio::select! { _ = work => {}, () = playing => {} }
        moves.join_all().await.into_iter().map(|took| took.expect("no move is refused")).collect()
    }

    /// How long the next table's move took to show; `None` if the bot said that it was busy.
    pub async fn play(self) -> Option<Duration> {
        let Table(players, mut board) = self.0.lock().unwrap().pop_front().unwrap();
        let mover = players
            .iter()
            .find(|player| board.content.contains(&format!("**{} to move", player.name)))
            .unwrap();
        let began = Instant::now();
        let answer = mover.try_press(&board, fastrand::choice(board.open_bowls()).unwrap()).await;
        let took = match answer {
            Answer::Message(next) if next.id == board.id && next.rows != board.rows => {
                board = next;
                Some(began.elapsed())
            }
            other => {
                other.message().whispers("very busy");
                None
            }
        };
        if !board.open_bowls().is_empty() {
            self.0.lock().unwrap().push_back(Table(players, board));
        }
        took
    }
}

/// Runs jobs so many at a time.
pub async fn in_turn<T: Send + 'static>(
    jobs: impl Iterator<Item = impl Future<Output = T> + Send + 'static>,
    at_once: usize,
) -> Vec<T> {
    let (mut running, mut done) = (JoinSet::new(), Vec::new());
    for job in jobs {
        if running.len() == at_once {
            done.extend(running.join_next().await.map(Result::unwrap));
        }
        running.spawn(job);
    }
    done.extend(running.join_all().await);
    done
}

/// Milliseconds of CPU that the bot has used, and the most MiB that it has held.
pub fn usage(bot: &Process) -> (f64, f64) {
    let peak: f64 = fs::read_to_string(format!("/proc/{}/status", bot.id()))
        .unwrap()
        .split_whitespace()
        .skip_while(|word| *word != "VmHWM:")
        .nth(1)
        .unwrap()
        .parse()
        .unwrap();
    (crate::cpu::used(bot), peak / 1024.0)
}

pub fn percentile(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1000.0
}
