//! Tries at puzzles, and the days that an outage excuses.

use std::ops::RangeInclusive;

use sqlx::FromRow;

use crate::{
    common::{DAY, PlayerId, PuzzleId, SECOND, ServerId, Time, UserId, Zone},
    db::{Connection, Flag, Result, Text, all_readable, select, sql, stored_as_text},
    engine::Move,
    players::Player,
    puzzle::{Attempt, Attempts, Sitting, Stage},
    search::Puzzle,
};

stored_as_text!(Stage);

#[derive(FromRow)]
struct AttemptRow {
    puzzle: PuzzleId,
    reached: i64,
    misses: i64,
    miss: Option<Text<Move>>,
    stage: Stage,
    began_at: Time,
    closes_at: Option<Time>,
    is_shared: Flag,
}

impl From<AttemptRow> for Attempt {
    fn from(row @ AttemptRow { puzzle, misses, stage, began_at, .. }: AttemptRow) -> Attempt {
        Attempt {
            puzzle,
            reached: row.reached as usize,
            misses,
            miss: row.miss.map(|mv| mv.0),
            stage,
            began_at,
            closes_at: closes_at(puzzle, row.closes_at),
            is_shared: row.is_shared.0,
        }
    }
}

/// A person's attempts, from every server.
pub async fn of_user(db: &mut Connection, user: UserId) -> Result<Attempts> {
    let statement =
        "SELECT DISTINCT puzzle, reached, misses, miss, stage, began_at, closes_at, is_shared FROM attempts
        WHERE player IN (SELECT id FROM players WHERE user_id = $1) ORDER BY began_at, puzzle";
    let rows = all_readable::<AttemptRow>(db, sql!(statement, user)).await?;
    Ok(Attempts(rows.into_iter().map(Into::into).collect()))
}

pub async fn of_player(db: &mut Connection, player: PlayerId) -> Result<Vec<Attempt>> {
    let query = sql!("SELECT * FROM attempts WHERE player = $1 ORDER BY began_at", player);
    Ok(all_readable::<AttemptRow>(db, query).await?.into_iter().map(Into::into).collect())
}

/// Stores an attempt for a player, and wherever else the same person has that puzzle.
pub async fn save(db: &mut Connection, player: PlayerId, attempt: &Attempt) -> Result<()> {
    let statement = "INSERT INTO attempts (player, server, puzzle, reached, misses, miss, stage, began_at, is_shared, closes_at)
        SELECT id, server, $2, $3, $4, $5, $6, $7, $8, $9 FROM players
        WHERE user_id = (SELECT user_id FROM players WHERE id = $1)
            AND (id = $1 OR EXISTS (SELECT 1 FROM attempts WHERE player = players.id AND puzzle = $2))
        ON CONFLICT (player, puzzle) DO UPDATE SET reached = $3, misses = $4, miss = $5, stage = $6, is_shared = $8, closes_at = $9";
    let &Attempt { puzzle, reached, misses, miss, stage, began_at, closes_at, is_shared } = attempt;
    sql!(
        statement,
        player,
        puzzle,
        reached as i64,
        misses,
        miss.map(Text),
        stage,
        began_at,
        Flag(is_shared),
        closes_at
    )
    .execute(db)
    .await
    .map(drop)
}

pub async fn forget(db: &mut Connection, player: PlayerId) -> Result<()> {
    sql!("DELETE FROM attempts WHERE player = $1", player).execute(db).await.map(drop)
}

/// Those in a server who solved any of a day's puzzles at the first try, the earliest first.
pub async fn solvers(db: &mut Connection, server: ServerId, day: PuzzleId) -> Result<Vec<Player>> {
    let statement = "SELECT players.* FROM players JOIN (
            SELECT player, MIN(began_at) AS first_at FROM attempts
            WHERE server = $1 AND puzzle IN ($2, $3, $4, $5) AND stage = 'solved' AND misses = 0 GROUP BY player
        ) AS solved ON player = players.id ORDER BY first_at, player";
    let [first, second, third, fourth] = Puzzle::GAMES.map(|game| day.of_game(game));
    select!(statement, server, first, second, third, fourth).fetch_all(db).await
}

/// The daily puzzles that anyone in a server has solved at the first try, each as first begun.
pub async fn solved_in(db: &mut Connection, server: ServerId) -> Result<Vec<Sitting>> {
    let statement =
        "SELECT puzzle, MIN(began_at) AS began_at, MAX(closes_at) AS closes_at FROM attempts
        WHERE server = $1 AND puzzle >= 0 AND stage = 'solved' AND misses = 0 GROUP BY puzzle";
    let sitting = |(puzzle, began_at, stored): (PuzzleId, _, _)| {
        Some(Sitting {
            puzzle: puzzle.of_any_game(),
            began_at,
            closes_at: closes_at(puzzle, stored)?,
        })
    };
    Ok(select!(statement, server).fetch_all(db).await?.into_iter().filter_map(sitting).collect())
}

pub async fn outages(db: &mut Connection) -> Result<Vec<RangeInclusive<Time>>> {
    let days: Vec<(i64, Option<Time>, Option<Time>)> =
        select!("SELECT day, first_at, last_at FROM lost_days").fetch_all(db).await?;
    let outage = |(day, first, last): (i64, Option<Time>, Option<Time>)| {
        let start = Time(0) + DAY * day;
        first.unwrap_or(start)..=last.unwrap_or(start + DAY - SECOND)
    };
    Ok(days.into_iter().map(outage).collect())
}

/// Stores an outage. Those of one UTC day are merged, since no local day fits between them.
pub async fn lose_days(db: &mut Connection, since: Time, until: Time) -> Result<()> {
    let statement =
        "WITH RECURSIVE days (day) AS (SELECT $1 UNION ALL SELECT day + 1 FROM days WHERE day < $2)
        INSERT INTO lost_days (day, first_at, last_at)
        SELECT day, CASE WHEN day = $1 THEN $3 END, CASE WHEN day = $2 THEN $4 END FROM days WHERE day >= 0
        ON CONFLICT (day) DO UPDATE SET
            first_at = CASE WHEN lost_days.first_at IS NULL OR lost_days.first_at < excluded.first_at
                THEN lost_days.first_at ELSE excluded.first_at END,
            last_at = CASE WHEN lost_days.last_at IS NULL OR lost_days.last_at > excluded.last_at
                THEN lost_days.last_at ELSE excluded.last_at END";
    let [first, last] = [since, until].map(PuzzleId::of_day);
    sql!(statement, first, last, since, until).execute(db).await.map(drop)
}

/// An attempt that was stored without it was on a UTC day.
fn closes_at(puzzle: PuzzleId, stored: Option<Time>) -> Option<Time> {
    stored.or_else(|| puzzle.closes_at(&Zone::default()))
}
