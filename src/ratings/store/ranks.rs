//! Ranked tables: a season by rating, or a month by points. Each has an index in its own order, so
//! only the lines that are wanted are read, and the rest are counted.

use std::ops::RangeInclusive;

use sqlx::AssertSqlSafe;

use super::{ladders, results::Season};
use crate::{
    common::{PlayerId, ServerId, Time, UserId},
    db::{Connection, Result, select, sql},
    engine::Preset,
    ratings::{PROVISIONAL_GAMES, Ranking},
};

/// The lines wanted from a table: a run of ranks, and one person's wherever it is.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub ranks: RangeInclusive<i64>,
    pub user: Option<UserId>,
}

/// The players of server `$4` who are in no current table.
const OFF_TABLES: &str =
    "SELECT id FROM players WHERE server = $4 AND (user_id IS NULL OR is_unranked = 1)";

/// A season's table: of everyone who was on it at its end, or of those who are still known and have played since `active_since`.
pub async fn by_rating(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    active_since: Option<Time>,
    wanted: Excerpt,
) -> Result<Vec<Ranking>> {
    let (table, only) = ladders::source(game);
    let lines = format!(
        "SELECT player, rating, wins, draws, losses, is_provisional
        FROM {table} WHERE server = $4 AND season = $5 {only} AND played_at >= $6"
    );
    let left_out = match active_since {
        Some(_) => OFF_TABLES,
        None => "SELECT player AS id FROM unranked WHERE server = $4 AND season = $5",
    };
    let statement = excerpt(&lines, left_out, "is_provisional, -rating, player");
    let ((first, last), since) = (wanted.ranks.into_inner(), active_since.unwrap_or(Time(0)));
    select!(statement, first, last, wanted.user, season.server, season.number, since)
        .fetch_all(db)
        .await
}

/// The month that began at a time: a point for a win and a half for a draw, then the fewest losses.
pub async fn by_points(
    db: &mut Connection,
    server: ServerId,
    since: Time,
    wanted: Excerpt,
) -> Result<Vec<Ranking>> {
    let lines = "SELECT player, CAST(NULL AS DOUBLE PRECISION) AS rating, wins, draws, losses,
        CAST(0 AS BIGINT) AS is_provisional FROM month_standings WHERE server = $4 AND since = $5";
    let statement = excerpt(lines, OFF_TABLES, "-2 * wins - draws, losses, player");
    let (first, last) = wanted.ranks.into_inner();
    select!(statement, first, last, wanted.user, server, since).fetch_all(db).await
}

/// SQL for ranks `$1` to `$2` of some lines, and for that of user `$3` in server `$4`.
fn excerpt(lines: &str, left_out: &str, order: &str) -> AssertSqlSafe<String> {
    // Taking away the few who are left out is much quicker than asking of each line whether it is one.
    let count = |condition: &str| {
        format!(
            "(SELECT COUNT(*) FROM lines WHERE {condition})
            - (SELECT COUNT(*) FROM left_out CROSS JOIN lines WHERE player = left_out.id AND {condition})"
        )
    };
    let (out_of, own_place) =
        (count("true"), count(&format!("({order}) <= (SELECT {order} FROM own)")));
    AssertSqlSafe(format!(
        "WITH lines AS NOT MATERIALIZED ({lines}), left_out AS MATERIALIZED ({left_out}),
        listed AS NOT MATERIALIZED (SELECT * FROM lines WHERE player NOT IN (SELECT id FROM left_out)),
        page AS MATERIALIZED (SELECT * FROM listed ORDER BY {order} LIMIT $2 - $1 + 1 OFFSET $1 - 1),
        own AS MATERIALIZED (SELECT * FROM listed WHERE player = (SELECT id FROM players WHERE user_id = $3 AND server = $4))
        SELECT players.*, ranked.*, (SELECT {out_of}) AS out_of FROM (
            SELECT *, $1 - 1 + ROW_NUMBER() OVER (ORDER BY {order}) AS place FROM page
            UNION ALL SELECT *, {own_place} FROM own WHERE player NOT IN (SELECT player FROM page)
        ) AS ranked CROSS JOIN players WHERE players.id = player ORDER BY place"
    ))
}

/// Stores whether a player's ratings are provisional, after a change to their results.
pub async fn classify(db: &mut Connection, season: Season, player: PlayerId) -> Result<()> {
    classify_all(db, season, "$3", player).await
}

/// The same for the opponents of someone who has just been forgotten.
pub async fn classify_opponents(db: &mut Connection, season: Season, of: PlayerId) -> Result<()> {
    let opponents = "SELECT north FROM results WHERE south = $3 UNION SELECT south FROM results WHERE north = $3";
    classify_all(db, season, opponents, of).await
}

/// In the pool it takes as many opponents as games. Someone forgotten is not counted, since one
/// account could be any number of those.
async fn classify_all(
    db: &mut Connection,
    season: Season,
    players: &str,
    player: PlayerId,
) -> Result<()> {
    for table in ["standings", "game_standings"] {
        let statement = format!(
            "UPDATE {table} SET is_provisional = 1 - is_provisional
            WHERE server = $1 AND season = $2 AND player IN ({players})
            AND (is_provisional = 1) <> (wins + draws + losses < $4 OR $1 = $5 AND $4 > (SELECT COUNT(*) FROM (
                SELECT DISTINCT known.id FROM results
                JOIN players AS known ON known.id = CASE WHEN south = player THEN north ELSE south END
                WHERE (south = player OR north = player) AND results.season = $2 AND void = 0
                    AND known.user_id IS NOT NULL LIMIT $4
            ) AS met))"
        );
        let Season { server, number } = season;
        sql!(AssertSqlSafe(statement), server, number, player, PROVISIONAL_GAMES, ServerId::POOL)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
