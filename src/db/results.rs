//! The log of rated results, and the standings that are folded from it.

use skillratings::glicko2::Glicko2Rating;
use sqlx::{FromRow, Row, any::AnyRow};

use super::{Connection, Result, text};
use crate::{
    engine::BySeat,
    model::{Entry, GameId, Ladder, PlayerId, Rated, Record, ServerId, Standing},
};

/// One season of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub server: ServerId,
    pub number: i64,
}

/// Adds a result to the end of a season's log. The server must be locked.
pub async fn append(db: &mut Connection, season: Season, game: GameId, entry: Entry) -> Result<()> {
    let statement =
        "INSERT INTO results (server, season, game, south, north, winner, played_at, void, number)
        VALUES ($1, $2, $3, $4, $5, $6, $7, 0,
            (SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE server = $1 AND season = $2))";
    let BySeat { south, north } = entry.players;
    let query = sql!(
        statement,
        season.server,
        season.number,
        game,
        south,
        north,
        text(entry.winner),
        entry.at
    );
    query.execute(db).await.map(drop)
}

pub async fn set_rated(db: &mut Connection, game: GameId, rated: Rated) -> Result<()> {
    let ratings = match rated {
        Rated::Counted { before, after } => {
            [before.south, after.south, before.north, after.north].map(Some)
        }
        Rated::Void => [None; 4],
    };
    let statement = "UPDATE results SET void = $2,
        south_before = $3, south_after = $4, north_before = $5, north_after = $6 WHERE game = $1";
    let query = sql!(statement, game, i64::from(rated == Rated::Void));
    ratings.into_iter().fold(query, |query, rating| query.bind(rating)).execute(db).await.map(drop)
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
    let standing = |row: &AnyRow| {
        let rating = Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        };
        let standing = Standing {
            rating,
            record: Record::from_row(row)?,
            played_at: row.try_get("played_at")?,
        };
        Ok((row.try_get("player")?, standing))
    };
    rows.iter().map(standing).collect::<Result<_>>().map(Ladder)
}

pub async fn save_ladder(db: &mut Connection, season: Season, ladder: &Ladder) -> Result<()> {
    for (&player, Standing { rating, record, played_at }) in &ladder.0 {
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
