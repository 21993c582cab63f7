//! What keeps Forget me from being a way round the day's limit of rated games.

use sha2::{Digest, Sha256};

use crate::{
    common::{PlayerId, ServerId, Time, UserId},
    db::{Connection, Result, scalar, select, sql},
};

fn pair(server: ServerId, day: Time, [one, other]: [UserId; 2]) -> i64 {
    let parts = [server.0, day.0, one.0.min(other.0), one.0.max(other.0)];
    let hash = Sha256::digest(parts.map(i64::to_be_bytes).as_flattened());
    i64::from_be_bytes(std::array::from_fn(|index| hash[index]))
}

/// Counts today's rated games of a player who is about to be forgotten, by opponent. Games against
/// someone who has been forgotten already were counted then.
pub async fn keep(
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
    user: UserId,
    now: Time,
) -> Result<()> {
    let day = now.start_of_day();
    let statement = "SELECT user_id, COUNT(*) FROM games
        JOIN players ON players.id = CASE WHEN south = $1 THEN north ELSE south END
        WHERE (south = $1 OR north = $1) AND started_at >= $2 AND unrated IS NULL AND user_id IS NOT NULL GROUP BY user_id";
    let counts: Vec<(UserId, i64)> = select!(statement, player, day).fetch_all(&mut *db).await?;
    for (opponent, games) in counts {
        let statement = "INSERT INTO tallies (pair, server, day, games) VALUES ($1, $2, $3, $4)
            ON CONFLICT (pair) DO UPDATE SET games = tallies.games + $4";
        let pair = pair(server, day, [user, opponent]);
        sql!(statement, pair, server, day, games).execute(&mut *db).await?;
    }
    Ok(())
}

pub async fn today(
    db: &mut Connection,
    server: ServerId,
    users: [UserId; 2],
    now: Time,
) -> Result<i64> {
    let pair = pair(server, now.start_of_day(), users);
    let games =
        scalar!("SELECT games FROM tallies WHERE pair = $1", pair).fetch_optional(db).await?;
    Ok(games.unwrap_or(0))
}

pub async fn any_expired(db: &mut Connection, now: Time) -> Result<bool> {
    let statement = "SELECT pair FROM tallies WHERE day < $1 LIMIT 1";
    Ok(sql!(statement, now.start_of_day()).fetch_optional(db).await?.is_some())
}

pub async fn drop_expired(db: &mut Connection, now: Time) -> Result<()> {
    sql!("DELETE FROM tallies WHERE day < $1", now.start_of_day()).execute(db).await.map(drop)
}
