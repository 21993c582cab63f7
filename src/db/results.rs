//! The log of rated results, and the standings that are folded from it.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Connection, Result, parsed_if_any, text};
use crate::{
    engine::BySeat,
    model::{GameId, Ladder, PlayerId, Rated, Record, Rung, SeasonNumber, ServerId, Verdict},
};

/// One season of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub server: ServerId,
    pub number: SeasonNumber,
}

/// Adds a result to the end of a season's log. The server must be locked.
pub async fn append(
    db: &mut Connection,
    season: Season,
    game: GameId,
    verdict: Verdict,
) -> Result<()> {
    let statement =
        "INSERT INTO results (server, season, game, south, north, winner, played_at, void, number)
        VALUES ($1, $2, $3, $4, $5, $6, $7, 0,
            (SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE server = $1 AND season = $2))";
    let BySeat { south, north } = verdict.players;
    let query = sql!(
        statement,
        season.server,
        season.number,
        game,
        south,
        north,
        text(verdict.winner),
        verdict.at
    );
    query.execute(db).await.map(drop)
}

pub async fn set_rated(db: &mut Connection, game: GameId, rated: Rated) -> Result<()> {
    let Rated::Counted { before, after } = rated else { return Ok(()) };
    let statement = "UPDATE results SET south_before = $2, south_after = $3, north_before = $4, north_after = $5 WHERE game = $1";
    sql!(statement, game, before.south, after.south, before.north, after.north)
        .execute(db)
        .await
        .map(drop)
}

/// Voids one game's result, or all of a player's. Returns the game and season of each.
pub async fn void(
    db: &mut Connection,
    server: ServerId,
    game: Option<GameId>,
    player: Option<PlayerId>,
) -> Result<Vec<(GameId, SeasonNumber)>> {
    let statement = "UPDATE results SET void = 1 WHERE server = $1 AND void = 0 AND (game = $2 OR $3 IN (south, north)) RETURNING game, season";
    sql!(statement, server, game, player)
        .fetch_all(db)
        .await?
        .iter()
        .map(FromRow::from_row)
        .collect()
}

/// A season's results that count, in order.
pub async fn log(db: &mut Connection, season: Season) -> Result<Vec<(GameId, Verdict, Rated)>> {
    let result = |row: &AnyRow| {
        let players = BySeat { south: row.try_get("south")?, north: row.try_get("north")? };
        let verdict = Verdict {
            players,
            winner: parsed_if_any(row, "winner")?,
            at: row.try_get("played_at")?,
        };
        Ok((row.try_get("game")?, verdict, rated(row)?))
    };
    let statement =
        "SELECT * FROM results WHERE server = $1 AND season = $2 AND void = 0 ORDER BY number";
    sql!(statement, season.server, season.number).fetch_all(db).await?.iter().map(result).collect()
}

pub async fn clear_standings(db: &mut Connection, season: Season) -> Result<()> {
    sql!("DELETE FROM standings WHERE server = $1 AND season = $2", season.server, season.number)
        .execute(db)
        .await
        .map(drop)
}

pub async fn of_game(db: &mut Connection, game: GameId) -> Result<Option<Rated>> {
    let row = sql!("SELECT * FROM results WHERE game = $1", game).fetch_optional(db).await?;
    row.as_ref().map(rated).transpose()
}

fn rated(row: &AnyRow) -> Result<Rated> {
    if row.try_get::<i64, _>("void")? != 0 {
        return Ok(Rated::Void);
    }
    let before =
        BySeat { south: row.try_get("south_before")?, north: row.try_get("north_before")? };
    let after = BySeat { south: row.try_get("south_after")?, north: row.try_get("north_after")? };
    Ok(Rated::Counted { before, after })
}

/// The standings of two players, so far as they have any.
pub async fn ladder(
    db: &mut Connection,
    season: Season,
    players: BySeat<PlayerId>,
) -> Result<Ladder> {
    let statement =
        "SELECT * FROM standings WHERE server = $1 AND season = $2 AND player IN ($3, $4)";
    let rows = sql!(statement, season.server, season.number, players.south, players.north)
        .fetch_all(db)
        .await?;
    let rung = |row: &AnyRow| {
        let rating = Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        };
        let rung =
            Rung { rating, record: Record::from_row(row)?, played_at: row.try_get("played_at")? };
        Ok((row.try_get("player")?, rung))
    };
    rows.iter().map(rung).collect::<Result<_>>().map(Ladder)
}

pub async fn save_ladder(db: &mut Connection, season: Season, ladder: &Ladder) -> Result<()> {
    for (&player, Rung { rating, record, played_at }) in &ladder.0 {
        sql!(
            "INSERT INTO standings
                (server, season, player, rating, deviation, volatility, wins, draws, losses, played_at)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
            ON CONFLICT (server, season, player) DO UPDATE SET rating = $4, deviation = $5, volatility = $6,
                wins = $7, draws = $8, losses = $9, played_at = $10",
            season.server,
            season.number,
            player,
            rating.rating,
            rating.deviation,
            rating.volatility,
            record.wins,
            record.draws,
            record.losses,
            *played_at,
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
