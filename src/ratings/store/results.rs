//! The log of rated results.

use sqlx::{AssertSqlSafe, FromRow};

use crate::{
    buttons::Voiding,
    common::{GameId, PlayerId, SeasonNumber, ServerId, Time},
    db::{Connection, Flag, Result, Text, scalar, select, sql},
    engine::{BySeat, Preset, Rules, Seat},
    ratings::{PROVISIONAL_GAMES, Rated, RatedResult},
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
    rated_result: RatedResult,
) -> Result<()> {
    let statement =
        "INSERT INTO results (server, season, game, south, north, winner, played_at, heeds_absence, void, number)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0,
            (SELECT COALESCE(MAX(number), 0) + 1 FROM results WHERE server = $1 AND season = $2))";
    let BySeat { south, north } = rated_result.players;
    let query = sql!(
        statement,
        season.server,
        season.number,
        game,
        south,
        north,
        rated_result.winner.map(Text),
        rated_result.at,
        Flag(rated_result.heeds_absence)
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

/// Stores the players' ratings in the game that was played.
pub async fn set_in_game(db: &mut Connection, game: GameId, rated: Rated) -> Result<()> {
    let Rated::Counted { after, .. } = rated else { return Ok(()) };
    let statement = "UPDATE results SET south_in_game = $2, north_in_game = $3 WHERE game = $1
        AND (south_in_game IS NULL OR south_in_game <> $2 OR north_in_game <> $3)";
    sql!(statement, game, after.south, after.north).execute(db).await.map(drop)
}

pub async fn in_game(db: &mut Connection, game: GameId) -> Result<BySeat<Option<f64>>> {
    let statement = "SELECT south_in_game, north_in_game FROM results WHERE game = $1 AND void = 0";
    let row = select!(statement, game).fetch_optional(db).await?;
    let (south, north) = row.unwrap_or_default();
    Ok(BySeat { south, north })
}

/// When a server's latest result came.
pub async fn latest(db: &mut Connection, server: ServerId) -> Result<Option<Time>> {
    let statement =
        "SELECT played_at FROM results WHERE server = $1 ORDER BY played_at DESC LIMIT 1";
    scalar!(statement, server).fetch_optional(db).await
}

/// How many results that still count a voiding covers, in each season.
pub async fn covered(
    db: &mut Connection,
    server: ServerId,
    voiding: Voiding,
) -> Result<Vec<(SeasonNumber, i64)>> {
    let (statement, id) = match voiding {
        Voiding::Game(game) => (
            "SELECT season, CAST(1 AS BIGINT) FROM results WHERE game = $2 AND server = $1 AND void = 0",
            game.0,
        ),
        // The sum keeps SQLite from reading the whole server's by its index.
        Voiding::AllOf(player) => (
            "SELECT season, COUNT(*) FROM results WHERE (south = $2 OR north = $2) AND server + 0 = $1 AND void = 0 GROUP BY season",
            player.0,
        ),
    };
    select!(statement, server, id).fetch_all(db).await
}

pub async fn void(db: &mut Connection, game: GameId) -> Result<()> {
    sql!("UPDATE results SET void = 1 WHERE game = $1", game).execute(db).await.map(drop)
}

/// A result in a season's log.
pub struct Logged {
    pub number: i64,
    pub game: GameId,
    /// `None` if the game's record is damaged.
    pub preset: Option<Preset>,
    pub rated_result: RatedResult,
    pub rated: Rated,
}

/// Up to `most` of a season's results, in order, from after a number.
pub async fn log(
    db: &mut Connection,
    season: Season,
    after: i64,
    most: usize,
) -> Result<Vec<Logged>> {
    let logged = |row @ ResultRow { number, game, south, north, played_at: at, .. }| {
        let (players, winner) = (BySeat { south, north }, row.winner.map(|seat| seat.0));
        let rated_result = RatedResult { players, winner, at, heeds_absence: row.heeds_absence.0 };
        let preset = row.rules.and_then(|rules| rules.parse::<Rules>().ok()?.preset());
        Logged { number, game, preset, rated_result, rated: row.ratings.into() }
    };
    let statement = "SELECT *, (SELECT rules FROM games WHERE id = game) AS rules FROM results
        WHERE server = $1 AND season = $2 AND number > $3 ORDER BY number LIMIT $4";
    let rows =
        select!(statement, season.server, season.number, after, most as i64).fetch_all(db).await?;
    Ok(rows.into_iter().map(logged).collect())
}

/// Which of a game's players had too few results in its season, that one included, to be ranked.
pub async fn provisional(db: &mut Connection, game: GameId) -> Result<BySeat<bool>> {
    let count = |seat| {
        format!("(SELECT COUNT(*) FROM (SELECT 1 FROM results WHERE (south = this.{seat} OR north = this.{seat}) AND season = this.season AND number <= this.number AND void = 0
            LIMIT {PROVISIONAL_GAMES}) AS first)")
    };
    let statement = format!(
        "SELECT {}, {} FROM results AS this WHERE game = $1",
        count("south"),
        count("north")
    );
    let (south, north): (i64, i64) = select!(AssertSqlSafe(statement), game).fetch_one(db).await?;
    Ok(BySeat { south: south < PROVISIONAL_GAMES, north: north < PROVISIONAL_GAMES })
}

pub async fn of_game(db: &mut Connection, game: GameId) -> Result<Option<Rated>> {
    let row = select!("SELECT * FROM results WHERE game = $1", game).fetch_optional(db).await?;
    Ok(row.map(RatingsRow::into))
}

#[derive(FromRow)]
struct ResultRow {
    number: i64,
    game: GameId,
    rules: Option<String>,
    south: PlayerId,
    north: PlayerId,
    winner: Option<Text<Seat>>,
    played_at: Time,
    heeds_absence: Flag,
    #[sqlx(flatten)]
    ratings: RatingsRow,
}

#[derive(FromRow)]
struct RatingsRow {
    void: Flag,
    south_before: Option<f64>,
    south_after: Option<f64>,
    north_before: Option<f64>,
    north_after: Option<f64>,
}

impl From<RatingsRow> for Rated {
    fn from(row: RatingsRow) -> Rated {
        let both =
            |south: Option<f64>, north: Option<f64>| Some(BySeat { south: south?, north: north? });
        let before = both(row.south_before, row.north_before).filter(|_| !row.void.0);
        let ratings = before.zip(both(row.south_after, row.north_after));
        ratings.map_or(Rated::Void, |(before, after)| Rated::Counted { before, after })
    }
}
