//! A stand-in, an empty database and a clock, with the real bot running among them.

use std::{
    sync::atomic::{AtomicI64, Ordering::SeqCst},
    time::Duration,
};

use azigo::bot::{self, Activity, Clock, Config, Shutdown};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;
use tokio::{process::Command, task::JoinHandle};

use super::{
    Discord, Message, Person, Process, Room,
    standin::{Signal, TOKEN},
};

/// Without one, the pool shows nobody's name.
const CONTACT: &str = "https://example.org/help";

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

pub struct World {
    pub discord: Discord,
    pub database_url: String,
    pub folder: TempDir,
    pub ada: Person,
    pub obi: Person,
    pub eze: Person,
    bot: Option<Running>,
    clock: Clock,
    /// How far the bot's clock has jumped from the stand-in's.
    jumped: AtomicI64,
}

/// A bot in this process: the way to stop it, and its task.
pub type Running = (Shutdown, JoinHandle<anyhow::Result<()>>);

fn run(config: Config, clock: Clock, activity: Activity) -> Running {
    let shutdown = Shutdown::new();
    (shutdown.clone(), tokio::spawn(bot::run_watched(config, clock, 1, shutdown, activity)))
}

impl World {
    /// With the bot running in this process, on the stand-in's clock.
    pub async fn new() -> World {
        let mut world = World::without_bot().await;
        world.start().await;
        world
    }

    /// The database is SQLite, or a new one on the server that `AZIGO_TEST_POSTGRES` names.
    pub async fn without_bot() -> World {
        let mut world = World::on_sqlite().await;
        if let Some(url) = World::new_postgres().await {
            world.database_url = url;
        }
        world
    }

    /// Without the bot, and on SQLite whatever the environment says.
    pub async fn on_sqlite() -> World {
        sqlx::any::install_default_drivers();
        let (discord, folder) = (Discord::start().await, TempDir::new().unwrap());
        let database_url = format!("sqlite://{}", folder.path().join("azigo.db").display());
        let [ada, obi, eze] = [(7_001_001, "Ada"), (7_002_002, "Obi"), (7_003_003, "Eze")]
            .map(|(id, name)| Person::new(&discord, id, name));
        let clock = Clock::driven_by(discord.clock.clone());
        World { clock, jumped: 0.into(), discord, database_url, folder, ada, obi, eze, bot: None }
    }

    pub async fn new_postgres() -> Option<String> {
        let (server, name) =
            (std::env::var("AZIGO_TEST_POSTGRES").ok()?, format!("azigo_{}", fastrand::u64(..)));
        let mut admin = AnyConnection::connect(&format!("{server}/postgres")).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}")))
            .execute(&mut admin)
            .await
            .unwrap();
        Some(format!("{server}/{name}"))
    }

    pub fn is_sqlite(&self) -> bool {
        self.database_url.starts_with("sqlite")
    }

    /// Settings that use the stand-in and the database.
    pub fn config(&self) -> Config {
        let mut config = self.config_without_contact();
        config.set("contact", CONTACT).unwrap();
        config
    }

    pub fn config_without_contact(&self) -> Config {
        let mut config = Config::default();
        config.set("discord_token", TOKEN).unwrap();
        config.set("api_url", &self.discord.url()).unwrap();
        config.set("database_url", &self.database_url).unwrap();
        config
    }

    /// Starts a bot in this process, without waiting for it.
    pub fn launch(&self, settings: &[(&str, &str)], clock: Clock) -> Running {
        let mut config = self.config();
        settings.iter().for_each(|(key, value)| config.set(key, value).unwrap());
        run(config, clock, Activity::default())
    }

    pub fn clock(&self) -> Clock {
        self.clock.clone()
    }

    /// Moves the bot's time of day, with no time passing.
    pub fn jump(&self, seconds: i64) {
        self.jumped.fetch_add(seconds, SeqCst);
        self.clock.jump(seconds);
    }

    /// Has the gap between identifies pass, for the stand-in and the bot alike. Both count it in
    /// real time, which a test cannot move, so each one's record of the last is put back.
    async fn pass_identify_gap(&self) {
        const GAP: Duration = Duration::from_secs(6);
        let earlier = format!("UPDATE identifies SET at_millis = at_millis - {}", GAP.as_millis());
        // A bot that was given some other database has to wait.
        if self.discord.state().identified_at.is_some()
            && let Ok(mut db) = AnyConnection::connect(&self.database_url).await
            && sqlx::raw_sql(AssertSqlSafe(earlier)).execute(&mut db).await.is_ok()
        {
            self.discord
                .change(|state| state.identified_at = state.identified_at.map(|at| at - GAP));
        }
    }

    pub async fn start(&mut self) {
        self.start_with(self.config()).await;
    }

    pub async fn start_with(&mut self, config: Config) {
        self.start_from_template().await;
        self.pass_identify_gap().await;
        let starts = self.discord.state().registrations;
        let activity = self.discord.state().activity.insert(Activity::default()).clone();
        let (_, task) = self.bot.insert(run(config, self.clock.clone(), activity));
        let started =
            self.discord.until("the bot starts", |it| (it.registrations > starts).then_some(()));
        tokio::select! {
            () = started => {}
            outcome = task => panic!("the bot ended as it started: {outcome:?}"),
        }
        self.in_touch().await;
        self.wait(0).await;
    }

    /// Waits until the bot in this process has found Discord, at its start or after an outage.
    pub async fn in_touch(&self) {
        let (activity, began) =
            (self.discord.state().activity.clone().unwrap(), std::time::Instant::now());
        while !activity.is_in_touch() {
            assert!(began.elapsed().as_secs() < 60, "the bot never found Discord");
            // serenity sends nothing of its own until a frame comes.
            self.discord.state().signal(&Signal::Ping);
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    pub async fn stop(&mut self) {
        self.bot.as_ref().unwrap().0.cancel();
        self.outcome().await.unwrap();
    }

    /// Waits for the bot in this process to end.
    pub async fn outcome(&mut self) -> anyhow::Result<()> {
        self.discord.state().activity = None;
        tokio::time::timeout(Duration::from_secs(30), self.bot.take().unwrap().1)
            .await
            .expect("the bot should end")
            .unwrap()
    }

    /// The binary, set up to use the stand-in and the database.
    pub fn command(&self) -> Command {
        self.command_for(&Process::binary())
    }

    pub fn command_for(&self, binary: &str) -> Command {
        let mut command = Process::command_for(binary);
        command.current_dir(self.folder.path()).env("DISCORD_TOKEN", TOKEN);
        command
            .env("AZIGO_CONTACT", CONTACT)
            .env("AZIGO_API_URL", self.discord.url())
            .env("AZIGO_DATABASE_URL", &self.database_url);
        command
    }

    /// Runs the binary to its end: standard output if it succeeds, and standard error if not.
    pub async fn azigo(
        &self,
        arguments: &[&str],
        variables: &[(&str, &str)],
    ) -> Result<String, String> {
        Process::finish(self.command().args(arguments).envs(variables.iter().copied()), "").await
    }

    /// Starts the binary, and waits until it is serving.
    pub async fn spawn(&self, variables: &[(&str, &str)]) -> Process {
        self.pass_identify_gap().await;
        self.spawn_at_once(variables).await
    }

    /// The same, however lately another has identified.
    pub async fn spawn_at_once(&self, variables: &[(&str, &str)]) -> Process {
        let mut command = self.command();
        command.envs(variables.iter().copied());
        let process =
            Process::start(command, self.folder.path().join(format!("{}.log", fastrand::u64(..))));
        process.logs("registered the commands").await;
        process
    }

    /// Moves the clock, and does not wait for the bot to notice.
    pub fn skip(&self, seconds: i64) -> i64 {
        self.discord.clock.fetch_add(seconds, SeqCst) + seconds
    }

    /// Lets time pass, until the bot has made a whole round since and has finished posting.
    /// A round starts with a heartbeat, which takes five seconds to fall due, so this adds ten.
    pub async fn wait(&self, seconds: i64) {
        self.discord.quiet().await;
        for step in [seconds + 5, 5] {
            self.step(step).await;
        }
        self.discord.quiet().await;
    }

    /// Moves the clock at once, and waits for the heartbeat that follows.
    pub async fn step(&self, seconds: i64) {
        let now = self.skip(seconds) + self.jumped.load(SeqCst);
        let beats = format!("SELECT COUNT(*) FROM heartbeats WHERE beat_at >= {now}");
        self.until_number(&beats, |beats| beats > 0).await;
    }

    /// A new game in which Ada moves first, and so is unrated.
    pub async fn game(&self, options: &str) -> Message {
        self.obi
            .press(&self.ada.challenge(&self.obi, &format!("first:me {options}")).await, "Accept")
            .await
    }

    /// Plays moves in notation, each by whichever of Ada and Obi is to move.
    pub async fn play(&self, mut board: Message, moves: &str) -> Message {
        for mv in moves.split_whitespace() {
            board = self.mover(&board).play(&board, mv).await;
        }
        board
    }

    /// Whichever of Ada and Obi a board says is to move, in the board's channel.
    pub fn mover(&self, board: &Message) -> Person {
        let mut mover =
            if board.content.contains("**Ada to move") { &self.ada } else { &self.obi }.clone();
        mover.room = self.discord.state().rooms[&board.channel];
        mover
    }

    /// Every message that has notified someone, challenges aside, although it may have been deleted since.
    pub fn pings(&self, person: &Person) -> Vec<Message> {
        let is_ping =
            |it: &&Message| it.notified.contains(&person.id) && !it.labels().contains(&"Edit");
        self.discord.state().notifying.iter().filter(is_ping).cloned().collect()
    }

    /// The boards in a channel that everyone there can play on.
    pub fn live_boards(&self, room: Room) -> Vec<Message> {
        let is_live = |it: &&Message| {
            it.channel == room.channel
                && it.only_for.is_none()
                && it.labels().iter().any(|label| label.starts_with("A · "))
        };
        self.discord.state().messages.values().filter(is_live).cloned().collect()
    }

    /// Resigns through the menu, and returns the final board.
    pub async fn resign(&self, loser: &Person, board: &Message) -> Message {
        let question = loser.press(&loser.press(board, "More").await, "Resign").await;
        loser.press(&question, "Yes, resign").await.whispers("You have resigned");
        self.discord.once(board, "resigned").await
    }

    /// A game on the usual terms that `loser` resigns.
    pub async fn beat(&self, winner: &Person, loser: &Person) -> Message {
        self.resign(loser, &loser.press(&winner.challenge(loser, "").await, "Accept").await).await
    }
}

impl Drop for World {
    fn drop(&mut self) {
        if let Some((shutdown, _)) = &self.bot {
            shutdown.cancel();
        }
        if !std::thread::panicking() {
            assert_eq!(self.discord.state().violations, [""; 0], "the bot broke Discord's rules");
            assert_eq!(bot::held_workers(), [""; 0], "a task kept the others waiting");
        }
    }
}
