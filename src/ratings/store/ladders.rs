//! The standings that are folded from a season's results: overall, and in each game.

use skillratings::glicko2::Glicko2Rating;
use sqlx::AssertSqlSafe;

use super::results::Season;
use crate::{
    common::{PlayerId, SeasonNumber, ServerId, Time},
    db::{self, Connection, Result, row, select, sql},
    engine::{BySeat, Preset},
    ratings::{Ladder, Rating, ResultCounts},
};

row! {
    struct RatingRow {
        server: ServerId,
        season: SeasonNumber,
        player: PlayerId,
        rating: f64,
        deviation: f64,
        volatility: f64,
        wins: i64,
        draws: i64,
        losses: i64,
        played_at: Time,
    }
}

row! {
    struct InGame {
        preset: String,
    }
}

/// The table that holds one game's standings, or the overall ones, and what picks them out in it.
pub fn source(game: Option<Preset>) -> (&'static str, String) {
    game.map_or(("standings", String::new()), |it| {
        ("game_standings", format!("AND preset = '{it}'"))
    })
}

/// The standings of two players, so far as they have any.
pub async fn ladder(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    players: BySeat<PlayerId>,
) -> Result<Ladder> {
    let (table, only) = source(game);
    let statement = format!(
        "SELECT * FROM {table} WHERE server = $1 AND season = $2 {only} AND player IN ($3, $4)"
    );
    let query = select!(
        AssertSqlSafe(statement),
        season.server,
        season.number,
        players.south,
        players.north
    );
    let player_rating =
        |row @ RatingRow { rating, deviation, volatility, wins, draws, losses, .. }| {
            let (rating, record) = (
                Glicko2Rating { rating, deviation, volatility },
                ResultCounts { wins, draws, losses },
            );
            (row.player, Rating { rating, record, played_at: row.played_at })
        };
    Ok(Ladder(query.fetch_all(db).await?.into_iter().map(player_rating).collect()))
}

/// `None` until they have a result.
pub async fn rating(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    player: PlayerId,
) -> Result<Option<Rating>> {
    Ok(ladder(db, season, game, BySeat::from_fn(|_| player)).await?.0.remove(&player))
}

/// Stores a player's rating of a ladder. One who has none leaves the standings.
pub async fn save(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    ladder: &Ladder,
    player: PlayerId,
) -> Result<()> {
    let (Season { server, number }, (table, only)) = (season, source(game));
    let Some(&Rating { rating, record, played_at }) = ladder.0.get(&player) else {
        let statement =
            format!("DELETE FROM {table} WHERE server = $1 AND season = $2 {only} AND player = $3");
        return sql!(AssertSqlSafe(statement), server, number, player).execute(db).await.map(drop);
    };
    let (Glicko2Rating { rating, deviation, volatility }, ResultCounts { wins, draws, losses }) =
        (rating, record);
    let row = RatingRow {
        server,
        season: number,
        player,
        rating,
        deviation,
        volatility,
        wins,
        draws,
        losses,
        played_at,
    };
    match game.map(|preset| InGame { preset: preset.to_string() }) {
        Some(game) => db::save(db, table, "server, season, preset, player", (row, game)).await,
        None => db::save(db, table, "server, season, player", row).await,
    }
}
