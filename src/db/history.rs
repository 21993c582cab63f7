//! Looking back over games.

use sqlx::{AssertSqlSafe, FromRow};

use super::{Connection, Result, SpeltOut, Text, all_readable, scalar, sql};
use crate::{
    common::{GameId, PlayerId, SeasonNumber, ServerId, UserId},
    engine::Seat,
    game::{Table, store::fetch},
    model::{Encounter, Outcome, Voiding},
};

const SCORED_ONLY: &str = "tournaments JOIN fixtures ON tournament = tournaments.id
    JOIN games ON games.id = fixtures.game WHERE tournaments.server = $1 AND games.ending <> 'aborted'
    AND NOT EXISTS (SELECT 1 FROM results WHERE results.game = games.id)";

/// A player's finished games, newest first.
pub async fn finished(
    db: &mut Connection,
    player: PlayerId,
    skip: i64,
    take: i64,
) -> Result<Vec<Table>> {
    let statement = "SELECT * FROM games WHERE south = $1 AND ended_at IS NOT NULL
        UNION ALL SELECT * FROM games WHERE north = $1 AND ended_at IS NOT NULL
        ORDER BY ended_at DESC, number DESC LIMIT $3 OFFSET $2";
    fetch(db, sql!(statement, player, skip, take)).await
}

/// All of a player's games: the open ones, and then the latest to end.
pub async fn all_ids(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let statement = "SELECT id FROM games WHERE south = $1 OR north = $1
        ORDER BY ended_at IS NOT NULL, ended_at DESC, number DESC";
    scalar!(statement, player).fetch_all(db).await
}

pub async fn count_finished(db: &mut Connection, player: PlayerId) -> Result<i64> {
    let statement = "SELECT (SELECT COUNT(ended_at) FROM games WHERE south = $1)
        + (SELECT COUNT(ended_at) FROM games WHERE north = $1)";
    scalar!(statement, player).fetch_one(db).await
}

/// A server's newest open games, or one player's.
pub async fn open(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table>> {
    let statement = "SELECT * FROM games WHERE server = $1 AND ended_at IS NULL AND ($2 IS NULL
            OR (SELECT id FROM players WHERE user_id = $2 AND server = $1) IN (south, north))
        ORDER BY number DESC LIMIT $3";
    fetch(db, sql!(statement, server, user, take)).await
}

/// The games of a server's newest results that still count, or of one player's.
pub async fn rated(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table>> {
    let statement = "SELECT games.* FROM results JOIN games ON games.id = game
        WHERE results.server = $1 AND void = 0 AND ($2 IS NULL
            OR (SELECT id FROM players WHERE user_id = $2 AND server = $1) IN (results.south, results.north))
        ORDER BY season DESC, results.number DESC LIMIT $3";
    fetch(db, sql!(statement, server, user, take)).await
}

/// A server's newest tournament games that have a score and no rated result, or one player's.
pub async fn scored_only(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table>> {
    let statement = format!("SELECT games.* FROM {SCORED_ONLY} AND ($2 IS NULL
            OR (SELECT id FROM players WHERE user_id = $2 AND server = $1) IN (games.south, games.north))
        ORDER BY ended_at DESC LIMIT $3");
    fetch(db, sql!(AssertSqlSafe(statement), server, user, take)).await
}

/// Those of them that a voiding covers.
pub async fn scored_only_in(
    db: &mut Connection,
    server: ServerId,
    voiding: Voiding,
) -> Result<Vec<Table>> {
    let (among, id) = match voiding {
        Voiding::Game(game) => ("games.id", game.0),
        Voiding::AllOf(player) => ("games.south, games.north", player.0),
    };
    let statement = format!("SELECT games.* FROM {SCORED_ONLY} AND $2 IN ({among})");
    fetch(db, sql!(AssertSqlSafe(statement), server, id)).await
}

/// A player's games that had a result and were not voided, oldest first.
pub async fn encounters(
    db: &mut Connection,
    player: PlayerId,
    season: SeasonNumber,
) -> Result<Vec<Encounter>> {
    let statement = "WITH own AS (
            SELECT id, number, rules, winner, ending, ended_at, 'south' AS seat, north AS opponent FROM games WHERE south = $1
            UNION ALL SELECT id, number, rules, winner, ending, ended_at, 'north', south FROM games WHERE north = $1
        ) SELECT rules, own.winner, seat, opponent,
            CASE WHEN season <> $2 THEN NULL WHEN seat = 'south' THEN south_after ELSE north_after END AS rating,
            CASE WHEN season <> $2 THEN NULL WHEN seat = 'south' THEN south_in_game ELSE north_in_game END AS in_game
        FROM own LEFT JOIN results ON game = id WHERE ending NOT IN ('aborted', 'no-show') AND COALESCE(void, 0) = 0
        ORDER BY ended_at, COALESCE(results.number, 0), own.number";
    let encounter = |EncounterRow { rules, winner, seat, opponent, rating, in_game }| {
        let outcome = Outcome::of(seat.0, winner.map(|seat| seat.0));
        Encounter { rules: rules.0, outcome, opponent, rating, in_game }
    };
    Ok(all_readable(db, sql!(statement, player, season))
        .await?
        .into_iter()
        .map(encounter)
        .collect())
}

#[derive(FromRow)]
struct EncounterRow {
    rules: SpeltOut,
    winner: Option<Text<Seat>>,
    seat: Text<Seat>,
    opponent: Option<PlayerId>,
    rating: Option<f64>,
    in_game: Option<f64>,
}
