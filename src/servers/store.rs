//! Each server's row: its season, its moderators' choices, and the lock that orders its writes.

use crate::{
    common::{
        ApplicationId, Chosen, Language, SeasonNumber, ServerId, Shard, Span, Speech, Time, Zone,
    },
    db::{Connection, Result, Text, scalar, select, shard_of, sql},
};

/// Writes the server's row, so that other transactions which do the same wait for this one.
/// Returns the current season.
pub async fn lock(db: &mut Connection, server: ServerId) -> Result<SeasonNumber> {
    let statement = "INSERT INTO servers (id, season) VALUES ($1, 1)
        ON CONFLICT (id) DO UPDATE SET season = servers.season RETURNING season";
    scalar!(statement, server).fetch_one(db).await
}

pub async fn season(db: &mut Connection, server: ServerId) -> Result<SeasonNumber> {
    let season =
        scalar!("SELECT season FROM servers WHERE id = $1", server).fetch_optional(db).await?;
    Ok(season.unwrap_or(SeasonNumber::FIRST))
}

pub async fn default_rules(db: &mut Connection, server: ServerId) -> Result<Option<Chosen>> {
    let statement = "SELECT default_rules FROM servers WHERE id = $1 AND default_rules IS NOT NULL";
    Ok(scalar!(statement, server).fetch_optional(db).await?.map(|Text(rules)| rules))
}

pub async fn set_season(db: &mut Connection, server: ServerId, season: SeasonNumber) -> Result<()> {
    sql!("UPDATE servers SET season = $2 WHERE id = $1", server, season).execute(db).await.map(drop)
}

pub async fn set_default_rules(db: &mut Connection, server: ServerId, rules: Chosen) -> Result<()> {
    sql!("UPDATE servers SET default_rules = $2 WHERE id = $1", server, Text(rules))
        .execute(db)
        .await
        .map(drop)
}

pub async fn zone(db: &mut Connection, server: ServerId) -> Result<Zone> {
    let statement = "SELECT zone FROM servers WHERE id = $1 AND zone IS NOT NULL";
    let name: Option<String> = scalar!(statement, server).fetch_optional(db).await?;
    Ok(name.and_then(|name| name.parse().ok()).unwrap_or_default())
}

/// Another zone's month has other results in it, so every player's is then to be counted again.
pub async fn set_zone(db: &mut Connection, server: ServerId, zone: &Zone) -> Result<()> {
    let statement = "UPDATE servers SET zone = $2,
        uncounted_from = CASE WHEN COALESCE(zone, $3) = $2 THEN uncounted_from ELSE 0 END WHERE id = $1";
    sql!(statement, server, zone.to_string(), Zone::default().to_string())
        .execute(db)
        .await
        .map(drop)
}

pub async fn speech(db: &mut Connection, server: ServerId) -> Result<Speech> {
    let statement = "SELECT language, discord_language FROM servers WHERE id = $1";
    let row = select!(statement, server).fetch_optional(db).await?;
    let (chosen, heard): (_, Option<Language>) = row.unwrap_or_default();
    Ok(Speech { chosen, heard: heard.unwrap_or_default() })
}

pub async fn set_speech(
    db: &mut Connection,
    server: ServerId,
    Speech { chosen, heard }: Speech,
) -> Result<()> {
    let statement = "UPDATE servers SET language = $2, discord_language = $3 WHERE id = $1";
    sql!(statement, server, chosen, heard).execute(db).await.map(drop)
}

/// Each of a shard's servers, with whose bot was seen in it, and when that was found to have left.
pub async fn memberships(
    db: &mut Connection,
    shard: Shard,
) -> Result<Vec<(ServerId, Option<ApplicationId>, Option<Time>)>> {
    let statement =
        concat!("SELECT id, application, left_at FROM servers WHERE", shard_of!(id), "= $1");
    select!(statement, shard.id, shard.total).fetch_all(db).await
}

/// Stores whose bot is in a server now. Returns whether the server has a row.
pub async fn set_member(
    db: &mut Connection,
    server: ServerId,
    application: Option<ApplicationId>,
) -> Result<bool> {
    let statement = "UPDATE servers SET application = $2, left_at = NULL WHERE id = $1";
    Ok(sql!(statement, server, application).execute(db).await?.rows_affected() == 1)
}

pub async fn set_left(db: &mut Connection, server: ServerId, at: Time) -> Result<()> {
    sql!("UPDATE servers SET left_at = $2 WHERE id = $1", server, at).execute(db).await.map(drop)
}

pub async fn delay_departures(db: &mut Connection, shard: Shard, by: Span) -> Result<()> {
    let statement = concat!(
        "UPDATE servers SET left_at = left_at + $3 WHERE left_at IS NOT NULL AND",
        shard_of!(id),
        "= $1"
    );
    sql!(statement, shard.id, shard.total, by).execute(db).await.map(drop)
}
