//! One player's finished games, for a profile.

use sqlx::FromRow;

use crate::{
    common::{PlayerId, SeasonNumber},
    db::{Connection, Result, Text, all_readable, sql},
    engine::{Rules, Seat},
    ratings::{Encounter, Outcome},
};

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
        FROM own LEFT JOIN results ON game = id WHERE ending NOT IN ('aborted', 'no-show', 'left', 'unshown') AND COALESCE(void, 0) = 0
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
    rules: Text<Rules>,
    winner: Option<Text<Seat>>,
    seat: Text<Seat>,
    opponent: Option<PlayerId>,
    rating: Option<f64>,
    in_game: Option<f64>,
}
