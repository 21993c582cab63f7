//! Open challenges.

use sqlx::Row;

use super::{Connection, Result, parsed, players, readable, terms, text, venue};
use crate::model::{Challenge, ChannelId, GameId, MessageId, PlayerId, ServerId, Time};

pub async fn insert(db: &mut Connection, challenge: &Challenge) -> Result<()> {
    let Challenge { venue, terms, .. } = challenge;
    sql!(
        "INSERT INTO challenges (id, server, channel, access, challenger, opponent, rules, pace, unrated,
            first_move, made_at, lapses_at, title, revision, message, start, language)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)",
        challenge.id,
        venue.server,
        venue.channel,
        venue.access.to_string(),
        challenge.challenger.id,
        challenge.opponent.as_ref().map(|opponent| opponent.id),
        terms.rules.spelt_out(),
        terms.pace.to_string(),
        text(terms.unrated),
        challenge.first.to_string(),
        challenge.made_at,
        challenge.lapses_at, challenge.title.clone(), challenge.revision, challenge.message, text(terms.start),
        text(challenge.language),
    )
    .execute(db)
    .await
    .map(drop)
}

/// One that is damaged counts as closed.
pub async fn load(db: &mut Connection, id: GameId) -> Result<Option<Challenge>> {
    Ok(readable(read(db, id).await)?.flatten())
}

async fn read(db: &mut Connection, id: GameId) -> Result<Option<Challenge>> {
    let Some(row) =
        sql!("SELECT * FROM challenges WHERE id = $1", id).fetch_optional(&mut *db).await?
    else {
        return Ok(None);
    };
    let opponent = match row.try_get("opponent")? {
        Some(opponent) => Some(players::load(db, opponent).await?),
        None => None,
    };
    Ok(Some(Challenge {
        id,
        venue: venue(&row)?,
        message: row.try_get("message")?,
        challenger: players::load(db, row.try_get("challenger")?).await?,
        opponent,
        terms: terms(&row)?,
        title: row.try_get("title")?,
        revision: row.try_get("revision")?,
        first: parsed(&row, "first_move")?,
        made_at: row.try_get("made_at")?,
        lapses_at: row.try_get("lapses_at")?,
        language: row.try_get::<Option<String>, _>("language")?.map(Into::into),
    }))
}

pub async fn set_message(db: &mut Connection, id: GameId, message: MessageId) -> Result<()> {
    sql!("UPDATE challenges SET message = $2 WHERE id = $1", id, message)
        .execute(db)
        .await
        .map(drop)
}

/// Closes a challenge. Of any number of callers, one gets `true`.
pub async fn delete(db: &mut Connection, id: GameId) -> Result<bool> {
    Ok(sql!("DELETE FROM challenges WHERE id = $1", id).execute(db).await?.rows_affected() == 1)
}

pub async fn delete_if_due(db: &mut Connection, id: GameId, by: Time) -> Result<bool> {
    let statement = "DELETE FROM challenges WHERE id = $1 AND lapses_at <= $2";
    Ok(sql!(statement, id, by).execute(db).await?.rows_affected() == 1)
}

pub async fn count_by(db: &mut Connection, challenger: PlayerId) -> Result<i64> {
    sql!("SELECT COUNT(*) FROM challenges WHERE challenger = $1", challenger)
        .fetch_one(db)
        .await?
        .try_get(0)
}

/// A server's posted challenges that a person may accept. Every challenger's best comes before
/// anyone's second: one that names the person, and otherwise the newest.
pub async fn open_to(
    db: &mut Connection,
    server: ServerId,
    player: Option<PlayerId>,
) -> Result<Vec<(GameId, ChannelId)>> {
    let statement = "SELECT id, channel FROM challenges
        WHERE server = $1 AND message IS NOT NULL AND challenger <> $2 AND COALESCE(opponent, $2) = $2
        ORDER BY ROW_NUMBER() OVER (PARTITION BY challenger ORDER BY opponent IS NULL, made_at DESC),
            opponent IS NULL, made_at DESC";
    sqlx::query_as(statement).bind(server).bind(player.unwrap_or(PlayerId(0))).fetch_all(db).await
}

/// The challenges that a player has made or been named in.
pub async fn involving(db: &mut Connection, player: PlayerId) -> Result<Vec<Challenge>> {
    let mut challenges = Vec::new();
    for row in sql!("SELECT id FROM challenges WHERE $1 IN (challenger, opponent)", player)
        .fetch_all(&mut *db)
        .await?
    {
        challenges.extend(load(db, row.try_get(0)?).await?);
    }
    Ok(challenges)
}
