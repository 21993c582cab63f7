//! Ada's club: something of each kind, played for real, and then copied for every member.

use std::time::Duration;

use sqlx::{AssertSqlSafe, Connection};

use super::crawl::{kill, start};
use crate::{
    cpu,
    support::{Message, Person, Room, World, recorded_game},
};

/// Each has two players.
const RESULTS_A_MEMBER: u64 = 4;
/// Ada's games in the server, and again in the pool, whatever their size.
const CAREER: u64 = 200;
const POOL: u64 = 1;
/// A move sows thousands of seeds.
const HEAVIEST: &str =
    "mancala bowls=20 seeds=12 large-bowl=skipped capture=never relay=on start-bowl=keeps-one";

/// Returns the commands that need options to show their worst, and the messages that await Ada.
pub async fn set(world: &World, members: u64) -> (Vec<String>, Vec<(&'static str, Message)>) {
    let World { ada, obi, eze, discord, .. } = world;
    discord.state().traffic.window = Some(Duration::from_millis(20));
    let bot = start(world).await;
    let guest = |id| Person::new(discord, id, "Guest");
    let (moves, _) = recorded_game("mancala");

    let finished = world.play(world.game("").await, moves).await;
    world.beat(ada, obi).await;
    let open = world.play(world.game("").await, "A A").await;
    let heavy = world.game(&format!("rules:{HEAVIEST}")).await;
    let heavy = world.play(heavy, "A").await;
    let heavy = world.mover(&heavy).press(&heavy, heavy.open_bowls()[0]).await;
    let heavy = world.resign(obi, &heavy).await;
    let challenge = eze.challenge(ada, "").await;
    guest(4).run("/mancala challenge").await;
    let mut notice = ada.as_moderator().run("/mancala-admin tournament").await;
    for person in [ada, obi, eze, &guest(4)] {
        notice = person.press(&notice, "Join").await;
    }
    for person in [ada, obi] {
        person.press(&person.run("/mancala find").await, "Yes").await;
    }
    eze.run("/mancala puzzle").await;
    let is_pooled =
        |it: &&Message| it.channel == Room::dm(ada.id).channel && it.labels().contains(&"More");
    let pooled =
        discord.until("a board comes", |it| it.messages.values().rfind(is_pooled).cloned()).await;
    cpu::at_rest(&bot).await;
    kill(world, bot).await;

    let [played, playing] = [&finished, &open].map(|board| board.game().unwrap());
    for server in [Room::GENERAL.server.unwrap(), POOL] {
        let mut db = world.connect().await;
        let statements = copies(server, members, ada.id, played, playing);
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    }
    let lines = [
        format!("/mancala rules rules:{HEAVIEST}"),
        format!("/mancala study moves:{}", moves.replace(' ', "")),
        "/mancala computer rules:azigo first:me".into(),
    ];
    let messages = [
        ("an open game", open),
        ("a finished game", finished),
        ("the heaviest rules", heavy),
        ("a challenge", challenge),
        ("a tournament", notice),
        ("a game from the pool", pooled),
    ];
    (lines.into(), messages.map(|(name, message)| (name, discord.latest(&message))).into())
}

/// SQL for so many copies of a table's first row that meets a condition, changed by their `rowid`.
fn copy(table: &str, condition: &str, count: u64, changes: &str) -> String {
    format!(
        "CREATE TEMP TABLE copies AS
            WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < {count})
            SELECT one.* FROM (SELECT * FROM {table} WHERE {condition} LIMIT 1) AS one, counted;
        UPDATE copies SET {changes}; INSERT INTO {table} SELECT * FROM copies; DROP TABLE copies;"
    )
}

/// Every result is from this month. One member in fifty has been forgotten, one in ten has tried
/// the day's puzzle, and there is an open game for every fifty.
fn copies(server: u64, members: u64, ada: u64, played: i64, playing: i64) -> String {
    let member = |number: &str| {
        format!("(SELECT id FROM members WHERE members.rowid = 1 + ({number}) % {members})")
    };
    let adas_row = format!("(SELECT id FROM players WHERE user_id = {ada} AND server = {server})");
    let (one, other) =
        (member("copies.rowid"), member(&format!("copies.rowid + 1 + copies.rowid / {members}")));
    let results = members * RESULTS_A_MEMBER;
    let game = format!("id = abs(random()), server = {server}, north = {other}");
    let ended_at = format!(
        "ended_at - (ended_at - unixepoch('now', 'start of month')) * ({results} - rowid) / {results}"
    );
    let in_game = format!(
        "SELECT * FROM games WHERE server = {server} AND number > 100 AND ended_at IS NOT NULL"
    );
    let counted = format!(
        "player, 1200 + player % 600, 60, 0.06, SUM(won), 0, SUM(1 - won), MAX(played_at) FROM (
            SELECT south AS player, winner = 'south' AS won, played_at FROM results WHERE server = {server}
            UNION ALL SELECT north, winner = 'north', played_at FROM results WHERE server = {server}
        ) GROUP BY player"
    );
    let columns = "player, rating, deviation, volatility, wins, draws, losses, played_at";
    [
        "PRAGMA cache_size = -500000; PRAGMA temp_store = MEMORY; BEGIN;".into(),
        copy("players", &format!("server = {server}"), members, "id = abs(random()), name = 'Member ' || rowid,
            user_id = CASE WHEN rowid % 50 > 0 THEN 1000000 + rowid END"),
        format!("CREATE TEMP TABLE members AS SELECT id FROM players WHERE server = {server} AND name LIKE 'Member %';"),
        copy("games", &format!("id = {played}"), results, &format!("{game}, number = 100 + rowid, unrated = NULL,
            south = CASE WHEN rowid % ({results} / {CAREER}) = 0 THEN {adas_row} ELSE {one} END,
            winner = CASE WHEN random() > 0 THEN 'south' ELSE 'north' END, started_at = {ended_at}, ended_at = {ended_at}")),
        copy("games", &format!("id = {playing}"), members / 50, &format!("{game}, number = 100 + {results} + rowid, south = {one}")),
        copy("attempts", "true", members / 10, &format!("player = {one}, server = {server}, stage = 'solved'")),
        format!(
            "INSERT INTO results (game, server, season, number, south, north, winner, played_at, void,
                south_before, south_after, north_before, north_after, south_in_game, north_in_game)
            SELECT id, server, 1, number, south, north, winner, ended_at, 0,
                1500, 1450 + id % 100, 1500, 1550 - id % 100, 1450 + id % 100, 1550 - id % 100 FROM ({in_game});
            REPLACE INTO standings (server, season, {columns}) SELECT {server}, 1, {counted};
            REPLACE INTO game_standings (server, season, preset, {columns}) SELECT {server}, 1, 'mancala', {counted};
            UPDATE standings SET is_provisional = wins + losses < 5;
            UPDATE game_standings SET is_provisional = wins + losses < 5;
            REPLACE INTO month_standings SELECT player, server, unixepoch('now', 'start of month'), wins, draws, losses
            FROM standings;
            COMMIT"
        ),
    ]
    .concat()
}
