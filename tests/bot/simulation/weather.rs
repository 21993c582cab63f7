//! Live games through outages of several minutes, on a clock that the test moves. The time that
//! each player really had is counted from what they could see.

use std::{collections::HashMap, time::Duration};

use fastrand::Rng;
use sqlx::Row;
use tokio::task::JoinSet;

use super::audit::{self, Sighting};
use crate::support::{HOUR, Message, Person, Route, World};

const PAIRS: u64 = 6;
/// A live turn, less the three seconds that a board may take to arrive.
const FAIR_TIME: i64 = 117;

struct Hall {
    world: World,
    rng: Rng,
    tables: Vec<([Person; 2], Message)>,
    /// For each board and revision, the seconds in which its mover could see it and press it.
    had: HashMap<(u64, i64), i64>,
    presses: JoinSet<()>,
}

impl Hall {
    /// Each mover, one time in `odds`, presses the board as they see it.
    async fn play(&mut self, odds: u8) {
        for (players, board) in &self.tables {
            let board = self.world.discord.latest(board);
            let is_mover =
                |player: &&Person| board.content.contains(&format!("**{} to move", player.name));
            if let Some(mover) = players.iter().find(is_mover).filter(|_| self.rng.u8(..odds) == 0)
            {
                let (mover, bowl) =
                    (mover.clone(), self.rng.choice(board.open_bowls()).unwrap().to_owned());
                self.presses.spawn(async move { drop(mover.try_press(&board, &bowl).await) });
            }
        }
        self.world.discord.quiet().await;
    }

    /// Time in which the bot hears every press.
    async fn pass(&mut self, seconds: i64) {
        self.world.discord.quiet().await;
        for step in [seconds - 5, 5] {
            // Nothing is awaited between these, so the time goes to the board that is showing.
            self.count(step);
            self.world.step(step).await;
        }
        self.world.discord.quiet().await;
    }

    fn count(&mut self, seconds: i64) {
        for (_, board) in &self.tables {
            if let Some(revision) =
                Sighting::of(&self.world.discord.latest(board)).unwrap().revision
            {
                *self.had.entry((board.id, revision)).or_default() += seconds;
            }
        }
    }

    async fn replace_finished_games(&mut self) {
        for (players, board) in &mut self.tables {
            if self.world.discord.latest(board).labels().contains(&"Replay") {
                *board = begin(players).await;
            }
        }
    }

    async fn storm(&mut self, kind: u64) {
        let (discord, seconds) = (self.world.discord.clone(), self.rng.i64(130..600));
        match kind {
            0 => {
                discord.api_is_down(true);
                self.play(2).await;
                self.world.skip(seconds);
                // The presses run out their three seconds.
                while self.presses.join_next().await.is_some() {}
                discord.outage_is_noticed().await;
            }
            1 => {
                discord.state().outages = vec![Route::Callback, Route::EditOriginal, Route::Edit];
                self.play(2).await;
                while self.presses.join_next().await.is_some() {}
                for _ in 0..seconds / 100 + 2 {
                    self.pass(100).await;
                }
            }
            2 => {
                discord.state().gateway_is_silent = true;
                self.world.skip(seconds);
                discord.outage_is_noticed().await;
            }
            3 => {
                self.world.stop().await;
                self.world.skip(seconds);
                // Starting takes ten seconds, in which the boards may be pressed.
                self.count(10);
                self.world.start().await;
            }
            _ => self.world.jump(if self.rng.bool() { 8 * HOUR } else { -8 * HOUR }),
        }
        discord.quiet().await;
        discord.change(|state| (state.outages, state.gateway_is_silent) = (Vec::new(), false));
        self.world.in_touch().await;
    }
}

async fn begin([one, other]: &[Person; 2]) -> Message {
    other.press(&one.challenge(other, "pace:live").await, "Accept").await
}

#[tokio::test]
async fn no_game_is_lost_on_time_that_its_player_did_not_have() {
    let (seed, _, storms) = super::size();
    let world = World::new().await;
    // Rate limits go by real time, and these minutes do not.
    world.discord.state().traffic.window = Some(Duration::from_millis(200));
    let mut tables = Vec::new();
    for pair in 0..PAIRS {
        let players = [1, 2]
            .map(|seat| 2 * pair + seat)
            .map(|id| Person::new(&world.discord, id, &format!("P{id}")));
        let board = begin(&players).await;
        tables.push((players, board));
    }
    let rng = Rng::with_seed(seed);
    let mut hall = Hall { world, rng, tables, had: HashMap::new(), presses: JoinSet::new() };
    for storm in 0..storms.max(5) as u64 {
        for _ in 0..6 {
            hall.replace_finished_games().await;
            hall.play(4).await;
            hall.pass(20).await;
        }
        hall.storm(storm % 5).await;
    }
    for _ in 0..2 {
        hall.pass(30).await;
    }
    audit::everything_gets_done(&hall.world).await;
    let games = hall.world.number("SELECT COUNT(*) FROM games").await;
    // A clock may run out at any of the tables meanwhile.
    assert!(audit::boards_are_current(&hall.world).await.0.len() as i64 >= games - PAIRS as i64);

    let lost = "SELECT message, revision - 1 FROM games JOIN boards ON game = id WHERE ending IN ('timed-out', 'no-show')";
    let lost = hall.world.rows(lost).await;
    println!("{} games were lost on time", lost.len());
    assert!(lost.len() >= 3, "hardly a clock has run out");
    for row in lost {
        let had = hall.had.get(&(row.get::<i64, _>(0) as u64, row.get(1)));
        assert!(had >= Some(&FAIR_TIME), "a game was lost on time after {had:?} seconds");
    }
}
