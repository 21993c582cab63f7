//! Games, open and finished. A game is stored as its rules and its moves.

use serde::{Deserialize, Serialize};
use sqlx::{
    Any, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    Connection, Result, from_json, json, parsed, parsed_if_any, players, readable, results, terms,
    text, venue,
};
use crate::{
    engine::{BySeat, Move, Seat},
    model::{
        Access, ChannelId, Ending, GameClock, GameId, Manners, Pair, PlayerId, ServerId, Sitter,
        Span, StoredClock, Table, Time,
    },
};

/// What `channel` holds once it has been forgotten. The column was released as `NOT NULL`.
const NO_CHANNEL: ChannelId = ChannelId(0);

/// The column `manners`, which also holds the time that carries over.
#[derive(Serialize, Deserialize)]
struct StoredManners {
    #[serde(flatten)]
    manners: Manners,
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<BySeat<Span>>,
}

/// Stores a new game. The server must be locked, since the game takes its next number.
pub async fn insert(db: &mut Connection, table: &Table) -> Result<()> {
    let statement = "INSERT INTO games (id, version, channel, access, message, moves, revision, manners,
            deadline, remind_at, due_at, clock_from, owed_since, redraw_at, unshown,
            server, south, north, level, rules, pace, unrated, started_at, title, start, billing, number)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25,
            (SELECT COALESCE(MAX(number), 0) + 1 FROM games WHERE server = $15))";
    let player = |seat| table.player(seat).map(|player| player.id);
    with_state(statement, table)?
        .bind(table.server)
        .bind(player(Seat::South))
        .bind(player(Seat::North))
        .bind(text(table.computer()))
        .bind(table.terms.rules.spelt_out())
        .bind(table.terms.pace.to_string())
        .bind(text(table.terms.unrated))
        .bind(table.started_at)
        .bind(table.title.clone())
        .bind(text(table.terms.start))
        .bind(table.billing.as_ref().map(json).transpose()?)
        .execute(db)
        .await
        .map(drop)
}

/// Writes the next version of a game. Returns `false` if someone else wrote one first.
pub async fn update(db: &mut Connection, table: &Table) -> Result<bool> {
    let statement =
        "UPDATE games SET version = $2, channel = $3, access = $4, message = $5, moves = $6,
            revision = $7, manners = $8, deadline = $9, remind_at = $10, due_at = $11, clock_from = $12,
            owed_since = $13, redraw_at = $13, unshown = $14
        WHERE id = $1 AND version = $2 - 1";
    Ok(with_state(statement, table)?.execute(db).await?.rows_affected() == 1)
}

/// Apart from [`update`], so that an ordinary move leaves the indexes on `ended_at` alone.
pub async fn set_ending(
    db: &mut Connection,
    id: GameId,
    Ending { reason, winner, at }: Ending,
) -> Result<()> {
    let statement = "UPDATE games SET ending = $2, winner = $3, ended_at = $4 WHERE id = $1";
    sql!(statement, id, reason.to_string(), text(winner), at).execute(db).await.map(drop)
}

/// Makes every process read a player's open games afresh, and owes their boards from `redraw`.
pub async fn outdate_open(
    db: &mut Connection,
    player: PlayerId,
    redraw: Option<Time>,
) -> Result<()> {
    let statement = "UPDATE games SET version = version + 1, owed_since = COALESCE(owed_since, $2), redraw_at = COALESCE($2, redraw_at)
        WHERE id IN (SELECT id FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE north = $1 AND ended_at IS NULL)";
    sql!(statement, player, redraw).execute(db).await.map(drop)
}

/// The id of a private chat says who was in it.
pub async fn forget_private_channels(db: &mut Connection, player: PlayerId) -> Result<()> {
    let statement = "UPDATE games SET channel = $3, message = NULL, version = version + 1
        WHERE (south = $1 OR north = $1) AND server = $2";
    sql!(statement, player, ServerId::NONE, NO_CHANNEL).execute(db).await.map(drop)
}

/// Binds, as `$1` to `$14`, the id and everything that changes during play.
fn with_state(statement: &'static str, table: &Table) -> Result<Query<'static, Any, AnyArguments>> {
    let computer_due = table.computer_to_move().map(|_| super::due::COMPUTERS_TURN);
    let clock = table.clock.stored();
    Ok(sql!(
        statement,
        table.id,
        table.version,
        table.venue.map_or(NO_CHANNEL, |venue| venue.channel),
        table.venue.map_or(Access::Guest, |venue| venue.access).to_string(),
        table.message,
        Move::write_list(table.game.moves()),
        table.revision,
        json(&StoredManners { manners: table.manners.clone(), clocks: clock.carried })?,
        clock.deadline,
        clock.remind_at,
        computer_due.or(table.clock.due_at()),
        clock.counted_from,
        table.owed_since,
        i64::from(clock.unshown),
    ))
}

pub async fn load(db: &mut Connection, id: GameId) -> Result<Option<Table>> {
    match sql!("SELECT * FROM games WHERE id = $1", id).fetch_optional(&mut *db).await? {
        Some(row) => table(db, &row).await.map(Some),
        None => Ok(None),
    }
}

pub async fn exists(db: &mut Connection, id: GameId) -> Result<bool> {
    Ok(sql!("SELECT id FROM games WHERE id = $1", id).fetch_optional(db).await?.is_some())
}

/// Stops a game that cannot be read, with no result, and owes nothing more for it.
pub async fn write_off(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let statement =
        "UPDATE games SET ending = COALESCE(ending, 'aborted'), ended_at = COALESCE(ended_at, $2),
        deadline = NULL, due_at = NULL, owed_since = NULL, version = version + 1 WHERE id = $1";
    sql!(statement, id, now).execute(db).await.map(drop)
}

/// A player's unfinished games, the most urgent first.
pub async fn open_for(db: &mut Connection, player: PlayerId) -> Result<Vec<Table>> {
    let statement = "SELECT * FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT * FROM games WHERE north = $1 AND ended_at IS NULL ORDER BY deadline, number";
    fetch(db, sql!(statement, player)).await
}

/// All of a player's unfinished games, whether or not they can be read.
pub async fn open_ids(db: &mut Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let statement = "SELECT id FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT id FROM games WHERE north = $1 AND ended_at IS NULL";
    sqlx::query_scalar(statement).bind(player).fetch_all(db).await
}

pub async fn pair(db: &mut Connection, one: PlayerId, other: PlayerId, now: Time) -> Result<Pair> {
    let statement = "WITH theirs AS (
            SELECT number, south, north, unrated, started_at, COALESCE(ending, '') = 'no-show' AS no_show
            FROM games WHERE south = $1 AND north = $2 OR south = $2 AND north = $1
        ) SELECT (SELECT COUNT(*) FROM theirs WHERE started_at >= $3 AND unrated IS NULL),
            (SELECT CASE WHEN no_show THEN south END FROM theirs ORDER BY number DESC LIMIT 1),
            (SELECT CASE WHEN no_show THEN south ELSE north END FROM theirs WHERE unrated IS NULL ORDER BY number DESC LIMIT 1),
            (SELECT COUNT(*) FILTER (WHERE south = $1) - COUNT(*) FILTER (WHERE south = $2)
                FROM theirs WHERE unrated IS NULL AND NOT no_show)";
    let row = sql!(statement, one, other, now.start_of_day()).fetch_one(db).await?;
    // Whoever has moved first less often is due, so missing one of two open games dodges nothing.
    let due_first = match row.try_get::<i64, _>(3)? {
        0 => row.try_get(2)?,
        ..0 => Some(one),
        1.. => Some(other),
    };
    Ok(Pair { games_today: row.try_get(0)?, left_waiting: row.try_get(1)?, due_first })
}

/// The tables whose rows of `games` a query selects, without any that are damaged.
pub(super) async fn fetch(
    db: &mut Connection,
    query: Query<'_, Any, AnyArguments>,
) -> Result<Vec<Table>> {
    let rows = query.fetch_all(&mut *db).await?;
    let mut tables = Vec::with_capacity(rows.len());
    for row in &rows {
        tables.extend(readable(table(db, row).await)?);
    }
    Ok(tables)
}

async fn table(db: &mut Connection, row: &AnyRow) -> Result<Table> {
    let (id, terms, game) = (row.try_get("id")?, terms(row)?, super::game(row, "moves")?);
    let ending = match parsed_if_any(row, "ending")? {
        Some(reason) => Some(Ending {
            reason,
            winner: parsed_if_any(row, "winner")?,
            at: row.try_get("ended_at")?,
        }),
        None => None,
    };
    let StoredManners { manners, clocks } = from_json(row, "manners")?;
    Ok(Table {
        id,
        server: row.try_get("server")?,
        venue: Some(venue(row)?).filter(|venue| venue.channel != NO_CHANNEL),
        owed_since: row.try_get("owed_since")?,
        message: row.try_get("message")?,
        seats: BySeat {
            south: sitter(db, row, "south").await?,
            north: sitter(db, row, "north").await?,
        },
        terms,
        game,
        title: row.try_get("title")?,
        billing: from_json(row, "billing")?,
        revision: row.try_get("revision")?,
        version: row.try_get("version")?,
        started_at: row.try_get("started_at")?,
        clock: clock(row, clocks)?,
        manners,
        ending,
        rated: if ending.is_some() { results::of_game(db, id).await? } else { None },
    })
}

pub(super) fn clock(row: &AnyRow, carried: Option<BySeat<Span>>) -> Result<GameClock> {
    Ok(GameClock::restore(StoredClock {
        pace: parsed(row, "pace")?,
        counted_from: row.try_get("clock_from")?,
        deadline: row.try_get("deadline")?,
        remind_at: row.try_get("remind_at")?,
        unshown: row.try_get::<i64, _>("unshown")? != 0,
        carried,
    }))
}

async fn sitter(db: &mut Connection, row: &AnyRow, seat: &str) -> Result<Sitter> {
    match row.try_get(seat)? {
        Some(player) => players::load(db, player).await.map(Sitter::Person),
        None => parsed(row, "level").map(Sitter::Computer),
    }
}
