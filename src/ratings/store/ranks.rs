//! Ranked tables: a season by rating, or a stretch of time by points.

use std::ops::RangeInclusive;

use sqlx::AssertSqlSafe;

use super::{ladders, results::Season};
use crate::{
    common::{ServerId, Time, UserId},
    db::{Connection, Result, select},
    engine::Preset,
    ratings::{PROVISIONAL_GAMES, Ranking},
};

/// The lines wanted from a table: a run of ranks, and one person's wherever it is.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub ranks: RangeInclusive<i64>,
    pub user: Option<UserId>,
}

/// The players who have results against `$7` opponents in a season. Someone forgotten is not
/// counted, since one account could be any number of those.
const WIDELY_MET: &str = "SELECT own FROM (
        SELECT south AS own, north AS other FROM results WHERE server = $4 AND season = $5 AND void = 0
        UNION SELECT north, south FROM results WHERE server = $4 AND season = $5 AND void = 0
    ) AS met JOIN players AS known ON known.id = other
    WHERE known.user_id IS NOT NULL GROUP BY own HAVING COUNT(*) >= $7";

/// A season's table: of everyone who was on it at its end, or of those who are still known and have played since `active_since`.
pub async fn by_rating(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    active_since: Option<Time>,
    wanted: Excerpt,
) -> Result<Vec<Ranking>> {
    let (table, only) = ladders::source(game);
    let or_unproven = match season.server {
        ServerId::POOL => format!("OR player NOT IN ({WIDELY_MET})"),
        _ => String::new(),
    };
    let statement = format!("WITH listed AS (
            SELECT players.*, rating, wins, draws, losses,
                CAST(CASE WHEN wins + draws + losses < $7 {or_unproven} THEN 1 ELSE 0 END AS BIGINT) AS is_provisional
            FROM {table} JOIN players ON players.id = player
            WHERE {table}.server = $4 AND season = $5 {only} AND ($6 IS NULL OR played_at >= $6 AND user_id IS NOT NULL AND is_unranked = 0)
                AND NOT EXISTS (SELECT 1 FROM unranked WHERE unranked.player = players.id AND unranked.season = $5)
        ) SELECT * FROM (
            SELECT *, COUNT(*) OVER () AS out_of, ROW_NUMBER() OVER (ORDER BY is_provisional, rating DESC, id) AS place FROM listed
        ) AS ranked WHERE place BETWEEN $1 AND $2 OR user_id = $3 ORDER BY place");
    let (first, last) = wanted.ranks.into_inner();
    let query = select!(
        AssertSqlSafe(statement),
        first,
        last,
        wanted.user,
        season.server,
        season.number,
        active_since,
        PROVISIONAL_GAMES
    );
    query.fetch_all(db).await
}

/// The results since a time: a point for a win and a half for a draw, then the fewest losses.
pub async fn by_points(
    db: &mut Connection,
    server: ServerId,
    since: Time,
    wanted: Excerpt,
) -> Result<Vec<Ranking>> {
    let statement = "WITH counted AS (
            SELECT south, north, winner FROM results WHERE server = $4 AND played_at >= $5 AND void = 0
        ), seats AS (
            SELECT south AS player, 'south' AS seat, winner FROM counted
            UNION ALL SELECT north, 'north', winner FROM counted
        ), records AS (
            SELECT player, COUNT(*) FILTER (WHERE winner = seat) AS wins,
                COUNT(*) FILTER (WHERE winner IS NULL) AS draws, COUNT(*) FILTER (WHERE winner <> seat) AS losses
            FROM seats GROUP BY player
        ) SELECT * FROM (
            SELECT players.*, CAST(NULL AS DOUBLE PRECISION) AS rating, CAST(0 AS BIGINT) AS is_provisional,
                wins, draws, losses, COUNT(*) OVER () AS out_of,
                ROW_NUMBER() OVER (ORDER BY 2 * wins + draws DESC, losses, player) AS place
            FROM records JOIN players ON players.id = player WHERE user_id IS NOT NULL AND is_unranked = 0
        ) AS ranked WHERE place BETWEEN $1 AND $2 OR user_id = $3 ORDER BY place";
    let (first, last) = wanted.ranks.into_inner();
    select!(statement, first, last, wanted.user, server, since).fetch_all(db).await
}
