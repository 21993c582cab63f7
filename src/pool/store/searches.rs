//! Searches, and which of them may meet.

use sqlx::AssertSqlSafe;

use crate::{
    buttons::Wanted,
    common::{Pace, PlayerId, ServerId, Shard, Time},
    db::{self, Connection, Flag, Result, Text, row, scalar, select, sql},
    engine::Preset,
    players::AccountHash,
    pool::{NEAR, Search},
};

row! {
    struct SearchRow {
        player: PlayerId,
        account: AccountHash,
        game: Text<Preset>,
        pace: Pace,
        rating: f64,
        opens_at: Time,
        seen_at: Time,
        partner: Option<PlayerId>,
        is_ready: Flag,
        answer_by: Option<Time>,
        due_at: Time,
    }
}

impl From<SearchRow> for Search {
    fn from(row: SearchRow) -> Search {
        let SearchRow {
            player,
            account,
            rating,
            opens_at,
            seen_at,
            partner,
            answer_by,
            due_at,
            ..
        } = row;
        let (wanted, is_ready) = ((row.game.0, row.pace), row.is_ready.0);
        Search {
            player,
            account,
            wanted,
            rating,
            opens_at,
            seen_at,
            partner,
            is_ready,
            answer_by,
            due_at,
        }
    }
}

pub async fn save(db: &mut Connection, search: &Search) -> Result<()> {
    let &Search { player, account, rating, opens_at, seen_at, partner, answer_by, due_at, .. } =
        search;
    let (game, pace, is_ready) = (Text(search.wanted.0), search.wanted.1, Flag(search.is_ready));
    let row = SearchRow {
        player,
        account,
        game,
        pace,
        rating,
        opens_at,
        seen_at,
        partner,
        is_ready,
        answer_by,
        due_at,
    };
    db::save(db, "searches", "player", row).await
}

pub async fn load(db: &mut Connection, player: PlayerId) -> Result<Option<Search>> {
    let row =
        select!("SELECT * FROM searches WHERE player = $1", player).fetch_optional(db).await?;
    Ok(row.map(SearchRow::into))
}

/// Has whoever was waiting for a player's answer look again.
pub async fn release_partner(db: &mut Connection, player: PlayerId) -> Result<()> {
    let statement = "UPDATE searches SET partner = NULL, due_at = opens_at WHERE partner = $1";
    sql!(statement, player).execute(db).await.map(drop)
}

pub async fn delete(db: &mut Connection, player: PlayerId) -> Result<()> {
    release_partner(db, player).await?;
    sql!("DELETE FROM searches WHERE player = $1", player).execute(db).await.map(drop)
}

/// The searches that player `$1`, of account `$2`, may meet: neither avoids the other, and they
/// have no game going on.
const MAY_MEET: &str = "player <> $1
    AND account NOT IN (SELECT account FROM avoided WHERE player = $1)
    AND NOT EXISTS (SELECT 1 FROM avoided WHERE avoided.player = searches.player AND avoided.account = $2)
    AND player NOT IN (SELECT north FROM games WHERE south = $1 AND ended_at IS NULL
        UNION ALL SELECT south FROM games WHERE north = $1 AND ended_at IS NULL)";

/// The search that this one has met, unless something has come between them since.
pub async fn partner(db: &mut Connection, own: &Search) -> Result<Option<Search>> {
    let statement = format!("SELECT * FROM searches WHERE player = $3 AND {MAY_MEET}");
    let query = select!(AssertSqlSafe(statement), own.player, own.account, own.partner);
    Ok(query.fetch_optional(db).await?.map(SearchRow::into))
}

/// The nearest in rating that the longer of the two waits accepts, and of equals the oldest.
pub async fn nearest(db: &mut Connection, own: &Search, now: Time) -> Result<Option<Search>> {
    let statement = format!("SELECT * FROM searches
        WHERE game = $3 AND pace = $4 AND partner IS NULL AND opens_at BETWEEN $10 AND $7
        AND ABS(rating - $5) <= $8 + 100 * ($7 - CASE WHEN opens_at < $6 THEN opens_at ELSE $6 END) / $9
        AND {MAY_MEET} ORDER BY ABS(rating - $5), opens_at LIMIT 1");
    let (Search { player, account, rating, opens_at, .. }, (game, pace)) = (*own, own.wanted);
    let oldest = now - (own.lapses_at() - opens_at);
    let query = select!(
        AssertSqlSafe(statement),
        player,
        account,
        Text(game),
        pace,
        rating,
        opens_at,
        now,
        NEAR,
        own.widening(),
        oldest
    );
    Ok(query.fetch_optional(db).await?.map(SearchRow::into))
}

/// Whether a player's person has a quick game going on, in the pool or anywhere else.
pub async fn is_in_quick_game(db: &mut Connection, player: PlayerId) -> Result<bool> {
    let statement = "WITH theirs AS (SELECT id FROM players WHERE user_id = (SELECT user_id FROM players WHERE id = $1))
        SELECT pace FROM games WHERE south IN (SELECT id FROM theirs) AND ended_at IS NULL
        UNION SELECT pace FROM games WHERE north IN (SELECT id FROM theirs) AND ended_at IS NULL";
    let paces: Vec<(Pace,)> = db::all_readable(db, sql!(statement, player)).await?;
    Ok(paces.into_iter().any(|(pace,)| pace.is_quick()))
}

/// Gives those who have been asked their whole time again, after an outage.
pub async fn renew_questions(db: &mut Connection, answer_by: Time) -> Result<()> {
    let statement = "UPDATE searches SET answer_by = $1 WHERE answer_by IS NOT NULL";
    sql!(statement, answer_by).execute(db).await.map(drop)
}

pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<PlayerId>> {
    if !shard.holds(ServerId::POOL) {
        return Ok(Vec::new());
    }
    let statement = "SELECT player FROM searches WHERE due_at <= $1 ORDER BY due_at LIMIT 200";
    scalar!(statement, now).fetch_all(db).await
}

/// What else is being waited for by people whom a player may meet, and by how many, the most first.
pub async fn others(db: &mut Connection, own: &Search, now: Time) -> Result<Vec<(Wanted, i64)>> {
    let statement = format!(
        "SELECT game, pace, COUNT(*) FROM searches
        WHERE NOT (game = $3 AND pace = $4) AND partner IS NULL AND opens_at <= $5 AND {MAY_MEET}
        GROUP BY game, pace ORDER BY COUNT(*) DESC LIMIT 25"
    );
    let (game, pace) = own.wanted;
    let query = select!(AssertSqlSafe(statement), own.player, own.account, Text(game), pace, now);
    let rows = query.fetch_all(db).await?;
    Ok(rows.into_iter().map(|(Text(game), pace, people)| ((game, pace), people)).collect())
}
