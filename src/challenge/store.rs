//! Open challenges.

use sqlx::FromRow;

use super::Challenge;
use crate::{
    common::{
        Access, ChannelId, GameId, Gap, Language, MessageId, PlayerId, Revision, ServerId, Shard,
        Time, Venue,
    },
    db::{
        self, Connection, Result, Text, readable, row, scalar, select, shard_of, sql,
        stored_as_text,
    },
    game::{First, Terms, store::rows::TermsRow},
    players,
};

stored_as_text!(First);

row! {
    struct ChallengeRow {
        id: GameId,
        server: ServerId,
        channel: ChannelId,
        access: Access,
        message: Option<MessageId>,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        title: Option<String>,
        follows: Option<GameId>,
        first_move: First,
        revision: Revision,
        made_at: Time,
        lapses_at: Time,
        language: Option<Language>,
    }
}

pub async fn insert(db: &mut Connection, challenge: &Challenge) -> Result<()> {
    let &Challenge { id, venue, message, revision, made_at, lapses_at, language, .. } = challenge;
    let row = ChallengeRow {
        id,
        server: venue.server,
        channel: venue.channel,
        access: venue.access,
        message,
        challenger: challenge.challenger.id,
        opponent: challenge.opponent.as_ref().map(|opponent| opponent.id),
        title: challenge.title.clone(),
        follows: challenge.follows,
        first_move: challenge.first,
        revision,
        made_at,
        lapses_at,
        language,
    };
    db::insert(db, "challenges", (row, TermsRow::from(challenge.terms))).await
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
    let (terms, row) = (TermsRow::from_row(&row)?.into(), ChallengeRow::from_row(&row)?);
    let ChallengeRow { server, channel, access, message, revision, made_at, lapses_at, .. } = row;
    Ok(Some(Challenge {
        id,
        venue: Venue { server, channel, access },
        message,
        challenger: players::store::load(db, row.challenger).await?,
        opponent: players::store::load_if_any(db, row.opponent).await?,
        terms,
        title: row.title,
        follows: row.follows,
        first: row.first_move,
        revision,
        made_at,
        lapses_at,
        language: row.language,
    }))
}

/// Returns `false` if it has closed.
pub async fn set_message(db: &mut Connection, id: GameId, message: MessageId) -> Result<bool> {
    let statement = "UPDATE challenges SET message = $2 WHERE id = $1";
    Ok(sql!(statement, id, message).execute(db).await?.rows_affected() == 1)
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
    scalar!("SELECT COUNT(*) FROM challenges WHERE challenger = $1", challenger).fetch_one(db).await
}

/// A server's posted challenges that a person may accept. Every challenger's best comes before
/// anyone's second: one that names the person, and otherwise the newest.
pub async fn open_to(
    db: &mut Connection,
    server: ServerId,
    player: Option<PlayerId>,
) -> Result<Vec<(GameId, ChannelId)>> {
    let statement = "SELECT id, channel FROM challenges
        WHERE server = $1 AND message IS NOT NULL AND ($2 IS NULL OR challenger <> $2) AND (opponent IS NULL OR opponent = $2)
        ORDER BY ROW_NUMBER() OVER (PARTITION BY challenger ORDER BY opponent IS NULL, made_at DESC),
            opponent IS NULL, made_at DESC";
    select!(statement, server, player).fetch_all(db).await
}

/// A server's posted challenges to anyone that have these rules and this pace, the oldest first.
pub async fn open_with(
    db: &mut Connection,
    server: ServerId,
    terms: Terms,
) -> Result<Vec<(GameId, ChannelId)>> {
    let statement = "SELECT id, channel FROM challenges
        WHERE server = $1 AND rules = $2 AND pace = $3 AND message IS NOT NULL AND opponent IS NULL ORDER BY made_at";
    select!(statement, server, Text(terms.rules), terms.pace).fetch_all(db).await
}

/// The challenges that a player has made or been named in.
pub async fn involving(db: &mut Connection, player: PlayerId) -> Result<Vec<Challenge>> {
    let mut challenges = Vec::new();
    let ids = scalar!("SELECT id FROM challenges WHERE $1 IN (challenger, opponent)", player);
    for id in ids.fetch_all(&mut *db).await? {
        challenges.extend(load(db, id).await?);
    }
    Ok(challenges)
}

pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<GameId>> {
    let statement = concat!(
        "SELECT id FROM challenges
        WHERE lapses_at <= $3 AND",
        shard_of!(server),
        "= $1 ORDER BY lapses_at LIMIT $4"
    );
    scalar!(statement, shard.id, shard.total, now, 200).fetch_all(db).await
}

pub async fn posted_in(db: &mut Connection, server: ServerId) -> Result<Vec<GameId>> {
    let statement = "SELECT id FROM challenges WHERE server = $1 AND message IS NOT NULL";
    scalar!(statement, server).fetch_all(db).await
}

/// Puts off the lapse of each by the time that it has lost.
pub async fn give_back(
    db: &mut Connection,
    shard: Shard,
    Gap { since, now, fresh }: Gap,
) -> Result<()> {
    let statement = concat!("UPDATE challenges SET lapses_at = lapses_at + $4 - CASE WHEN made_at > $3 THEN made_at ELSE $3 END
        WHERE", shard_of!(server), "= $1 AND made_at NOT BETWEEN $5 AND $4 + 30");
    sql!(statement, shard.id, shard.total, since, now, fresh).execute(db).await.map(drop)
}
