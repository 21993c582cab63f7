//! Finding the games that a moderator may stop or void.

use sqlx::AssertSqlSafe;

use crate::{
    buttons::Voiding,
    common::{ServerId, UserId},
    db::{Connection, Result, sql},
    game::{self, Summary, Table},
};

const SCORED_ONLY: &str = "tournaments JOIN fixtures ON tournament = tournaments.id
    JOIN games ON games.id = fixtures.game WHERE tournaments.server = $1 AND games.ending NOT IN ('aborted', 'unshown')
    AND NOT EXISTS (SELECT 1 FROM results WHERE results.game = games.id)";

/// A server's newest open games, or one player's.
pub async fn open(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table<Summary>>> {
    let statement = "SELECT * FROM games WHERE server = $1 AND ended_at IS NULL AND ($2 IS NULL
            OR (SELECT id FROM players WHERE user_id = $2 AND server = $1) IN (south, north))
        ORDER BY number DESC LIMIT $3";
    game::store::fetch(db, sql!(statement, server, user, take)).await
}

/// The games of a server's newest results that still count, or of one player's.
pub async fn rated(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table<Summary>>> {
    let statement = match user {
        None => "SELECT games.* FROM results JOIN games ON games.id = game
            WHERE results.server = $1 AND void = 0 ORDER BY season DESC, results.number DESC LIMIT $3",
        Some(_) => "SELECT games.* FROM players
            JOIN results ON results.south = players.id OR results.north = players.id JOIN games ON games.id = game
            WHERE players.server = $1 AND user_id = $2 AND void = 0 ORDER BY season DESC, results.number DESC LIMIT $3",
    };
    game::store::fetch(db, sql!(statement, server, user, take)).await
}

/// A server's newest tournament games that have a score and no rated result, or one player's.
pub async fn scored_only(
    db: &mut Connection,
    server: ServerId,
    user: Option<UserId>,
    take: i64,
) -> Result<Vec<Table<Summary>>> {
    let statement = format!("SELECT games.* FROM {SCORED_ONLY} AND ($2 IS NULL
            OR (SELECT id FROM players WHERE user_id = $2 AND server = $1) IN (games.south, games.north))
        ORDER BY ended_at DESC LIMIT $3");
    game::store::fetch(db, sql!(AssertSqlSafe(statement), server, user, take)).await
}

/// Those of them that a voiding covers.
pub async fn scored_only_in(
    db: &mut Connection,
    server: ServerId,
    voiding: Voiding,
) -> Result<Vec<Table<Summary>>> {
    let (among, id) = match voiding {
        Voiding::Game(game) => ("games.id", game.0),
        Voiding::AllOf(player) => ("games.south, games.north", player.0),
    };
    let statement = format!("SELECT games.* FROM {SCORED_ONLY} AND $2 IN ({among})");
    game::store::fetch(db, sql!(AssertSqlSafe(statement), server, id)).await
}
