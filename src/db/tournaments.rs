//! Tournaments, with their entrants and fixtures.

use sqlx::{Row, any::AnyRow};

use super::{
    Connection, Result, due::Shard, from_json, json, parsed, parsed_if_any, players, readable,
    text, venue,
};
use crate::model::{
    ChannelId, Entrant, Fixture, GameId, Plan, PlayerId, ServerId, Time, Tournament, TournamentId,
};

pub async fn server_of(db: &mut Connection, id: TournamentId) -> Result<Option<ServerId>> {
    sqlx::query_scalar("SELECT server FROM tournaments WHERE id = $1")
        .bind(id)
        .fetch_optional(db)
        .await
}

pub async fn load(db: &mut Connection, id: TournamentId) -> Result<Option<Tournament>> {
    let Some(row) =
        sql!("SELECT * FROM tournaments WHERE id = $1", id).fetch_optional(&mut *db).await?
    else {
        return Ok(None);
    };
    let entrants =
        "SELECT players.*, presence, place FROM entrants JOIN players ON players.id = player
        WHERE tournament = $1 ORDER BY number";
    let entrant = |row: &AnyRow| {
        Ok(Entrant {
            player: players::from_row(row)?,
            presence: parsed(row, "presence")?,
            place: row.try_get("place")?,
        })
    };
    let fixtures = "SELECT * FROM fixtures WHERE tournament = $1 ORDER BY number";
    let fixture = |row: &AnyRow| {
        Ok(Fixture {
            game: row.try_get("game")?,
            round: row.try_get("round")?,
            leg: row.try_get("leg")?,
            south: row.try_get("south")?,
            north: row.try_get("north")?,
            score: parsed(row, "score")?,
        })
    };
    Ok(Some(Tournament {
        id,
        venue: venue(&row)?,
        message: row.try_get("message")?,
        thread: row.try_get("thread")?,
        podium: row.try_get("podium")?,
        plan: from_json(&row, "plan")?,
        starts_at: row.try_get("starts_at")?,
        round: row.try_get("round")?,
        rounds: row.try_get("rounds")?,
        ending: parsed_if_any(&row, "ending")?,
        entrants: sql!(entrants, id)
            .fetch_all(&mut *db)
            .await?
            .iter()
            .map(entrant)
            .collect::<Result<_>>()?,
        fixtures: sql!(fixtures, id)
            .fetch_all(db)
            .await?
            .iter()
            .map(fixture)
            .collect::<Result<_>>()?,
    }))
}

/// Stores a tournament, with those of its other rows that differ from `before`. The server must be locked.
pub async fn save(db: &mut Connection, before: &Tournament, now: &Tournament) -> Result<()> {
    let &Tournament { id, venue, message, thread, starts_at, round, rounds, ending, .. } = now;
    let statement = "INSERT INTO tournaments (id, server, channel, access, message, thread, plan, starts_at, round, rounds, ending, podium)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
        ON CONFLICT (id) DO UPDATE SET message = $5, thread = $6, plan = $7, starts_at = $8, round = $9, rounds = $10, ending = $11, podium = $12";
    let (server, access, plan) = (venue.server, venue.access.to_string(), json(&now.plan)?);
    sql!(
        statement,
        id,
        server,
        venue.channel,
        access,
        message,
        thread,
        plan,
        starts_at,
        round,
        rounds,
        text(ending),
        now.podium
    )
    .execute(&mut *db)
    .await?;
    for gone in before.entrants.iter().filter(|entrant| now.entrant(entrant.player.id).is_none()) {
        sql!("DELETE FROM entrants WHERE tournament = $1 AND player = $2", id, gone.player.id)
            .execute(&mut *db)
            .await?;
    }
    for Entrant { player, presence, place } in
        now.entrants.iter().filter(|it| !before.entrants.contains(it))
    {
        let statement = "INSERT INTO entrants (tournament, player, server, presence, place, number)
            VALUES ($1, $2, $3, $4, $5, (SELECT COALESCE(MAX(number), 0) + 1 FROM entrants WHERE tournament = $1))
            ON CONFLICT (tournament, player) DO UPDATE SET presence = $4, place = $5";
        sql!(statement, id, player.id, server, presence.to_string(), *place)
            .execute(&mut *db)
            .await?;
    }
    let changed = now
        .fixtures
        .iter()
        .enumerate()
        .filter(|&(index, it)| before.fixtures.get(index) != Some(it));
    for (index, &Fixture { game, round, leg, south, north, score }) in changed {
        let statement = "INSERT INTO fixtures (game, tournament, server, number, round, leg, south, north, score)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (game) DO UPDATE SET score = $9";
        sql!(
            statement,
            game,
            id,
            server,
            index as i64,
            round,
            leg,
            south,
            north,
            score.to_string()
        )
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}

/// Those whose time has come, and those with a game that has ended and is not scored.
pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<TournamentId>> {
    let statement = "SELECT id FROM tournaments WHERE round = 0 AND ending IS NULL AND starts_at <= $3 AND (server >> 22) % $2 = $1
        UNION SELECT tournament FROM fixtures WHERE score = 'playing' AND (server >> 22) % $2 = $1
            AND (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query_scalar(statement).bind(shard.id).bind(shard.total).bind(now).fetch_all(db).await
}

pub async fn unscored(db: &mut Connection, id: TournamentId) -> Result<Vec<GameId>> {
    let statement = "SELECT game FROM fixtures WHERE tournament = $1 AND score = 'playing'
        AND (SELECT ended_at FROM games WHERE id = game) IS NOT NULL";
    sqlx::query_scalar(statement).bind(id).fetch_all(db).await
}

/// Has a game scored again, if it is a tournament's.
pub async fn rescore(db: &mut Connection, game: GameId) -> Result<()> {
    sql!("UPDATE fixtures SET score = 'playing' WHERE game = $1", game).execute(db).await.map(drop)
}

/// A tournament in a list.
pub struct Listed {
    pub id: TournamentId,
    pub channel: ChannelId,
    pub plan: Plan,
    pub starts_at: Time,
    pub is_over: bool,
    pub entrants: i64,
    /// Of the player whom the list is for.
    pub presence: Option<String>,
    pub place: Option<i64>,
}

/// A server's tournaments: the open ones, the player's own and the soonest first, and then the latest.
pub async fn list(
    db: &mut Connection,
    server: ServerId,
    player: Option<PlayerId>,
    most: i64,
) -> Result<Vec<Listed>> {
    let statement = "SELECT tournaments.*, presence, place, (SELECT COUNT(*) FROM entrants WHERE tournament = id) AS entrants
        FROM tournaments LEFT JOIN entrants ON tournament = id AND player = $2 WHERE tournaments.server = $1
        ORDER BY ending IS NOT NULL, ending IS NULL AND COALESCE(presence, '') <> 'playing', round = 0,
            CASE WHEN ending IS NULL THEN starts_at ELSE -starts_at END LIMIT $3";
    let listed = |row: &AnyRow| {
        Ok(Listed {
            id: row.try_get("id")?,
            channel: row.try_get("channel")?,
            plan: from_json(row, "plan")?,
            starts_at: row.try_get("starts_at")?,
            is_over: row.try_get::<Option<String>, _>("ending")?.is_some(),
            entrants: row.try_get("entrants")?,
            presence: row.try_get("presence")?,
            place: row.try_get("place")?,
        })
    };
    let rows = sql!(statement, server, player, most).fetch_all(db).await?;
    rows.iter().filter_map(|row| readable(listed(row)).transpose()).collect()
}

/// Those that a player has entered, in the same order.
pub async fn entered(
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
) -> Result<Vec<Listed>> {
    let mut all = list(db, server, Some(player), i64::MAX).await?;
    all.retain(|listed| listed.presence.is_some());
    Ok(all)
}
