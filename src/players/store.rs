//! Player rows, which alone link the records to Discord accounts.

use sqlx::{FromRow, any::AnyRow};

use super::{AccountHash, Player, Preferences};
use crate::{
    common::{PlayerId, SeasonNumber, ServerId, User, UserId},
    db::{Connection, Flag, Result, scalar, select, sql, stored_as_json},
};

#[derive(serde::Serialize, serde::Deserialize)]
struct Accounts(Vec<AccountHash>);

stored_as_json!(Accounts, Preferences);

#[derive(FromRow)]
struct PlayerRow {
    id: PlayerId,
    user_id: Option<UserId>,
    name: String,
    username: String,
    has_namesake: Flag,
    is_unranked: Flag,
    hidden_from: Accounts,
    reminders: Flag,
    text_board: Flag,
    preferences: Preferences,
}

impl FromRow<'_, AnyRow> for Player {
    fn from_row(row: &AnyRow) -> Result<Player> {
        let row = PlayerRow::from_row(row)?;
        let (Flag(reminders), Flag(text_board)) = (row.reminders, row.text_board);
        Ok(Player {
            id: row.id,
            user: row.user_id.map(|id| User { id, name: row.name, username: row.username }),
            has_namesake: row.has_namesake.0,
            is_unranked: row.is_unranked.0,
            hidden_from: row.hidden_from.0,
            preferences: Preferences { reminders, text_board, ..row.preferences },
        })
    }
}

/// The user's row in this server, with their names brought up to date. A new row takes `new_id`,
/// and the preferences that they have elsewhere.
pub async fn enrol(
    db: &mut Connection,
    server: ServerId,
    user: &User,
    new_id: PlayerId,
) -> Result<Player> {
    let known = find(db, server, user.id).await?;
    if let Some(player) = known.filter(|player| player.user.as_ref() == Some(user)) {
        return Ok(player);
    }
    let statement = "INSERT INTO players (id, server, user_id, name, username, reminders, text_board, preferences)
        SELECT $1, $2, $3, $4, $5, COALESCE(MIN(reminders), 1), COALESCE(MAX(text_board), 0), COALESCE(MAX(preferences), '{}')
        FROM players WHERE user_id = $3
        ON CONFLICT (user_id, server) DO UPDATE SET name = $4, username = $5 RETURNING id";
    let id = scalar!(statement, new_id, server, user.id, &user.name, &user.username)
        .fetch_one(&mut *db)
        .await?;
    mark_namesakes(db, id).await?;
    load(db, id).await
}

/// Follows a change to a player's name. People in private chats or the pool are nothing to each other.
async fn mark_namesakes(db: &mut Connection, changed: PlayerId) -> Result<()> {
    let statement = "UPDATE players SET has_namesake = CASE WHEN user_id IS NOT NULL AND EXISTS (
            SELECT 1 FROM players AS other
            WHERE other.server = players.server AND LOWER(other.name) = LOWER(players.name) AND other.id <> players.id
        ) THEN 1 ELSE 0 END
        WHERE server = (SELECT server FROM players WHERE id = $1 AND server NOT IN ($2, $3))
        AND (has_namesake = 1 OR LOWER(name) = (SELECT LOWER(name) FROM players WHERE id = $1))";
    sql!(statement, changed, ServerId::NONE, ServerId::POOL).execute(db).await.map(drop)
}

/// Updates a player's names, unless they have been forgotten meanwhile.
pub async fn rename(db: &mut Connection, id: PlayerId, user: &User) -> Result<()> {
    let statement = "UPDATE players SET name = $3, username = $4 WHERE id = $1 AND user_id = $2";
    sql!(statement, id, user.id, &user.name, &user.username).execute(&mut *db).await?;
    mark_namesakes(db, id).await
}

pub async fn load(db: &mut Connection, id: PlayerId) -> Result<Player> {
    select!("SELECT * FROM players WHERE id = $1", id).fetch_one(db).await
}

pub async fn load_if_any(db: &mut Connection, id: Option<PlayerId>) -> Result<Option<Player>> {
    let Some(id) = id else { return Ok(None) };
    load(db, id).await.map(Some)
}

/// Those of two rows that there are, in any order.
pub async fn load_two(
    db: &mut Connection,
    one: Option<PlayerId>,
    other: Option<PlayerId>,
) -> Result<Vec<Player>> {
    select!("SELECT * FROM players WHERE id IN ($1, $2)", one, other).fetch_all(db).await
}

pub async fn find(db: &mut Connection, server: ServerId, user: UserId) -> Result<Option<Player>> {
    let statement = "SELECT * FROM players WHERE user_id = $1 AND server = $2";
    select!(statement, user, server).fetch_optional(db).await
}

/// A user's rows, in order of server.
pub async fn everywhere(db: &mut Connection, user: UserId) -> Result<Vec<(ServerId, Player)>> {
    #[derive(FromRow)]
    struct InServer {
        server: ServerId,
        #[sqlx(flatten)]
        player: Player,
    }
    let rows = select!("SELECT * FROM players WHERE user_id = $1 ORDER BY server", user)
        .fetch_all(db)
        .await?;
    Ok(rows.into_iter().map(|InServer { server, player }| (server, player)).collect())
}

pub async fn set_preferences(
    db: &mut Connection,
    user: UserId,
    preferences: Preferences,
) -> Result<()> {
    let statement =
        "UPDATE players SET reminders = $2, text_board = $3, preferences = $4 WHERE user_id = $1";

    sql!(statement, user, Flag(preferences.reminders), Flag(preferences.text_board), preferences)
        .execute(db)
        .await
        .map(drop)
}

/// Hides a player's name from an account, or shows it again. The pool must be locked.
pub async fn set_hidden(
    db: &mut Connection,
    id: PlayerId,
    from: AccountHash,
    is_hidden: bool,
) -> Result<()> {
    let mut all = load(db, id).await?.hidden_from;
    all.retain(|&it| it != from);
    all.extend(is_hidden.then_some(from));
    let statement = "UPDATE players SET hidden_from = $2 WHERE id = $1 AND user_id IS NOT NULL";
    sql!(statement, id, Accounts(all)).execute(db).await.map(drop)
}

/// The opponents whose names are hidden from a player, who has this account.
pub async fn hidden(db: &mut Connection, id: PlayerId, from: AccountHash) -> Result<Vec<PlayerId>> {
    let statement = "SELECT * FROM players WHERE hidden_from <> '[]'
        AND id IN (SELECT north FROM games WHERE south = $1 UNION SELECT south FROM games WHERE north = $1)";
    let all: Vec<Player> = select!(statement, id).fetch_all(db).await?;
    Ok(all.iter().filter(|it| it.hidden_from.contains(&from)).map(|it| it.id).collect())
}

/// Returns `false` if the server has no such player.
pub async fn unrank(db: &mut Connection, server: ServerId, id: PlayerId) -> Result<bool> {
    let statement = "UPDATE players SET is_unranked = 1 WHERE id = $1 AND server = $2";
    Ok(sql!(statement, id, server).execute(db).await?.rows_affected() == 1)
}

/// Keeps those who are off the leaderboard out of the table of a season that is ending.
pub async fn keep_unranked(
    db: &mut Connection,
    server: ServerId,
    season: SeasonNumber,
) -> Result<()> {
    let statement = "INSERT INTO unranked (player, season, server)
        SELECT id, $2, server FROM players WHERE server = $1 AND is_unranked = 1";
    sql!(statement, server, season).execute(db).await.map(drop)
}

/// The past seasons whose tables leave a player out.
pub async fn unranked_in(db: &mut Connection, id: PlayerId) -> Result<Vec<SeasonNumber>> {
    scalar!("SELECT season FROM unranked WHERE player = $1", id).fetch_all(db).await
}

pub async fn rank_again(db: &mut Connection, id: PlayerId) -> Result<()> {
    let statement = "UPDATE players SET is_unranked = 0 WHERE id = $1 AND is_unranked = 1";
    sql!(statement, id).execute(db).await.map(drop)
}

pub async fn forget(db: &mut Connection, id: PlayerId) -> Result<()> {
    let statement = "UPDATE players SET user_id = NULL, name = '', username = '', reminders = 0, text_board = 0,
        preferences = '{}', is_unranked = 0, hidden_from = '[]' WHERE id = $1";
    sql!(statement, id).execute(&mut *db).await?;
    mark_namesakes(db, id).await?;
    sql!("DELETE FROM reminders WHERE player = $1", id).execute(db).await.map(drop)
}

/// Whether the operator has barred an account from the pool.
pub async fn is_barred(db: &mut Connection, account: AccountHash) -> Result<bool> {
    Ok(sql!("SELECT account FROM bars WHERE account = $1", account)
        .fetch_optional(db)
        .await?
        .is_some())
}
