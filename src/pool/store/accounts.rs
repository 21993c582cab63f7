//! What is kept by the hash of an account: who is avoided, who is barred, and who has left.

use crate::{
    common::{PlayerId, ServerId, Time, UserId},
    db::{Connection, Result, scalar, sql},
    players::AccountHash,
    players::Player,
};

pub async fn avoid(db: &mut Connection, player: PlayerId, other: AccountHash) -> Result<()> {
    let statement = "INSERT INTO avoided (player, account) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(statement, player, other).execute(db).await.map(drop)
}

pub async fn avoided(db: &mut Connection, player: PlayerId) -> Result<Vec<AccountHash>> {
    scalar!("SELECT account FROM avoided WHERE player = $1", player).fetch_all(db).await
}

pub async fn bars(db: &mut Connection) -> Result<Vec<AccountHash>> {
    scalar!("SELECT account FROM bars").fetch_all(db).await
}

/// Returns whether that changed anything.
pub async fn set_barred(
    db: &mut Connection,
    account: AccountHash,
    is_barred: bool,
) -> Result<bool> {
    let statement = if is_barred {
        "INSERT INTO bars (account) VALUES ($1) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM bars WHERE account = $1"
    };
    Ok(sql!(statement, account).execute(db).await?.rows_affected() == 1)
}

/// Takes back all that a player has asked never to meet.
pub async fn clear_avoided(db: &mut Connection, player: PlayerId) -> Result<()> {
    sql!("DELETE FROM avoided WHERE player = $1", player).execute(db).await.map(drop)
}

/// The accounts of all who are in the pool now.
pub async fn members(db: &mut Connection) -> Result<Vec<UserId>> {
    let statement = "SELECT user_id FROM players WHERE server = $1 AND user_id IS NOT NULL";
    scalar!(statement, ServerId::POOL).fetch_all(db).await
}

/// A player's account, unless they were forgotten too long ago.
pub async fn account_of(db: &mut Connection, player: &Player) -> Result<Option<AccountHash>> {
    if let Some(user) = &player.user {
        return Ok(Some(user.id.into()));
    }
    scalar!("SELECT account FROM departed WHERE player = $1", player.id).fetch_optional(db).await
}

/// Keeps the account of a player who is being forgotten, if they have played anyone.
pub async fn keep_departed(
    db: &mut Connection,
    player: PlayerId,
    account: AccountHash,
    until: Time,
) -> Result<()> {
    let statement = "INSERT INTO departed (player, account, kept_until) SELECT $1, $2, $3
        WHERE EXISTS (SELECT 1 FROM games WHERE south = $1 OR north = $1) ON CONFLICT DO NOTHING";
    sql!(statement, player, account, until).execute(db).await.map(drop)
}

/// The forgotten players that are still known to be an account's.
pub async fn departed(db: &mut Connection, account: AccountHash) -> Result<Vec<PlayerId>> {
    scalar!("SELECT player FROM departed WHERE account = $1", account).fetch_all(db).await
}

/// When the last of an account's forgotten players loses its hash.
pub async fn kept_until(db: &mut Connection, account: AccountHash) -> Result<Option<Time>> {
    let statement =
        "SELECT kept_until FROM departed WHERE account = $1 ORDER BY kept_until DESC LIMIT 1";
    scalar!(statement, account).fetch_optional(db).await
}

pub async fn any_expired(db: &mut Connection, now: Time) -> Result<bool> {
    let statement = "SELECT player FROM departed WHERE kept_until <= $1 LIMIT 1";
    Ok(sql!(statement, now).fetch_optional(db).await?.is_some())
}

pub async fn drop_expired(db: &mut Connection, now: Time) -> Result<()> {
    sql!("DELETE FROM departed WHERE kept_until <= $1", now).execute(db).await.map(drop)
}
