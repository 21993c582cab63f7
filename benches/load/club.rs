//! A binary with a database of its own, and 10,000 games open in it.

use std::ffi::OsStr;

use crate::{
    hall::{Hall, SERVERS, Table, in_turn},
    support::{Process, World, recorded_game},
};

const OPEN_GAMES: u64 = 10_000;
pub const AT_ONCE: usize = 16;

pub struct Club {
    pub world: World,
    pub hall: Hall,
    binary: String,
}

impl Club {
    pub async fn new(binary: String, stored: i64) -> Club {
        let club = Club { world: World::without_bot().await, hall: Hall::default(), binary };
        let (world, bot) = (&club.world, club.start(&[]).await);
        let tables = (0..OPEN_GAMES).map(|number| Table::open(world.discord.clone(), number));
        *club.hall.0.lock().unwrap() = in_turn(tables, AT_ONCE).await.into();
        stop(bot).await;
        fill(world, stored).await;
        deal(&club).await;
        assert_eq!(world.number("SELECT COUNT(*) FROM games").await, stored);
        club
    }

    pub async fn start(&self, variables: &[(&str, &OsStr)]) -> Process {
        let (world, starts) = (&self.world, self.world.discord.state().registrations);
        if starts > 0 {
            // No time is given back, and nobody is reminded or away, so the bot does nothing but answer.
            let here = match has_manners(world).await {
                true => r#"manners = '{"seen":{"south":4000000000,"north":4000000000}}'"#,
                false => "south_seen_at = 4000000000, north_seen_at = 4000000000",
            };
            let statements =
                "DELETE FROM heartbeats; UPDATE games SET remind_at = NULL, due_at = deadline";
            world.execute(&format!("{statements}, {here} WHERE due_at > 0")).await;
        }
        let mut command = world.command_for(&self.binary);
        command.envs(variables.iter().copied());
        let bot = Process::start(command, world.folder.path().join("log"));
        world
            .discord
            .until("the bot starts", |state| (state.registrations > starts).then_some(()))
            .await;
        bot
    }
}

/// A baseline of format 3 or earlier has a column that has since been split up.
async fn has_manners(world: &World) -> bool {
    world.number("SELECT MAX(version) FROM _sqlx_migrations").await < 35
}

pub async fn stop(mut bot: Process) {
    bot.terminate().await;
    bot.exit().await;
}

/// Puts each open game from 0 to 19 moves in.
async fn deal(club: &Club) {
    let (Club { world, hall, .. }, (moves, _)) = (club, recorded_game("mancala"));
    world.execute(&format!(
        "UPDATE games SET moves = SUBSTR('{moves}', 1, CAST(2 * (id % 20) AS INTEGER)), revision = revision + 1 WHERE ended_at IS NULL"
    )).await;
    let bot = club.start(&[]).await;
    let redraw = async |Table(players, old)| {
        let board = players[0].press(&old, "More").await;
        Table(players, board)
    };
    let tables = std::mem::take(&mut *hall.0.lock().unwrap());
    *hall.0.lock().unwrap() = in_turn(tables.into_iter().map(redraw), AT_ONCE).await.into();
    stop(bot).await;
}

/// Finished games, each with its result, among the players who are there; and their standings.
async fn fill(world: &World, total: i64) {
    let stored = world.number("SELECT COUNT(*) FROM games").await;
    let copies = (total - stored) / OPEN_GAMES as i64;
    let (moves, _) = recorded_game("mancala");
    let manners = if has_manners(world).await { "manners," } else { "" };
    world.execute(&format!(
        "WITH RECURSIVE copies (copy) AS (SELECT {stored} / {OPEN_GAMES} UNION ALL SELECT copy + 1 FROM copies WHERE copy + 1 < {stored} / {OPEN_GAMES} + {copies})
        INSERT INTO games (id, server, channel, access, number, south, north, rules, pace, moves, revision, version, {manners} started_at, ending, winner, ended_at)
        SELECT id / 2 + copy, server, channel, access, copy * {OPEN_GAMES} + number, south, north, rules, pace, '{moves}', 0, 0, {manners} started_at - copy * 86400, 'played-out', 'north', started_at - copy * 86400
        FROM copies, games WHERE number <= {OPEN_GAMES} / {SERVERS};
        INSERT INTO results (game, server, season, number, south, north, winner, played_at, void,
                south_before, south_after, north_before, north_after)
            SELECT id, server, 1, number, south, north, winner, ended_at, 0, 1500, 1490, 1500, 1510
        FROM games WHERE number > {stored};
        INSERT INTO standings (server, season, player, rating, deviation, volatility, wins, draws, losses, played_at)
        SELECT server, 1, id, 1200 + id % 600, 60, 0.06, 9, 1, 9, (SELECT MAX(started_at) FROM games)
        FROM players WHERE true ON CONFLICT DO NOTHING"
    )).await;
}
