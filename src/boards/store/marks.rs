//! The writes to `games` that go round [`change`](crate::boards::change). None changes the play,
//! and each has one reason:
//!
//! | write | why |
//! | --- | --- |
//! | [`outdate`], [`forget`], [`void`], [`leave_behind`] | It belongs in the transaction that changes something else, which cannot wait for a game's lock. |
//! | [`shown`], [`give_back`](super::give_back) | It is for hundreds of games at once, and is conditional on each one's version. |
//! | [`put_off`], [`take_unscored`] | Its column is a queue's, and no part of the table in memory. |
//! | [`write_off`](crate::game::store::write_off) | The game cannot be read, so it cannot be changed. |

use sqlx::AssertSqlSafe;

use super::rows::written;
use crate::{
    boards::Shown,
    common::{GameId, PlayerId, ServerId, Shard, Time, TournamentId},
    db::{Connection, Result, all_readable, scalar, shard_of, sql},
    game::{self, TournamentGame},
    outbox::store::NEXT_TRY,
    ratings::store::results,
};

/// Some games.
#[derive(Clone, Copy)]
pub enum Games {
    One(GameId),
    /// One, and the later games that show it in their score.
    From(GameId),
    OpenOf(PlayerId),
    AllOf(PlayerId),
    OpenIn(ServerId),
}

/// Has games read and planned afresh, since something that their boards show has changed elsewhere.
pub async fn outdate(db: &mut Connection, games: Games, now: Time) -> Result<()> {
    let (which, id) = match games {
        Games::One(game) => ("id = $1", game.0),
        Games::From(game) => (
            "id = $1 OR series = (SELECT COALESCE(series, id) FROM games WHERE id = $1)
                AND number > (SELECT number FROM games WHERE id = $1)",
            game.0,
        ),
        Games::OpenOf(player) => {
            ("south = $1 AND ended_at IS NULL OR north = $1 AND ended_at IS NULL", player.0)
        }
        Games::AllOf(player) => ("south = $1 OR north = $1", player.0),
        Games::OpenIn(server) => ("server = $1 AND ended_at IS NULL", server.0),
    };
    let statement = format!(
        "UPDATE games SET version = version + 1, owed_since = COALESCE(owed_since, $2), redraw_at = $2 WHERE {which}"
    );
    sql!(AssertSqlSafe(statement), id, now).execute(db).await.map(drop)
}

/// Voids a game's result, and has its boards, its series and its tournament follow.
pub async fn void(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    results::void(db, game).await?;
    game::store::set_to_score(db, game).await?;
    outdate(db, Games::From(game), now).await
}

/// Tells a game, and so its boards, that its tournament has ended without it.
pub async fn leave_behind(db: &mut Connection, game: GameId, now: Time) -> Result<()> {
    let statement = "SELECT tournament_game FROM games WHERE id = $1";
    if let Some((part,)) = all_readable(db, sql!(statement, game)).await?.pop() {
        let late = TournamentGame { is_late: true, ..part };
        sql!("UPDATE games SET tournament_game = $2 WHERE id = $1", game, late)
            .execute(&mut *db)
            .await?;
    }
    outdate(db, Games::One(game), now).await
}

/// Notes that answers have shown these versions of their games, which stay the same versions.
pub async fn shown(db: &mut Connection, all: &[Shown]) -> Result<()> {
    for some in all.chunks(200) {
        let row = |(number, it): (usize, &Shown)| {
            format!("({}, {}, {}, ${number})", it.game, it.version, it.message)
        };
        let rows = Vec::from_iter((1..).zip(some).map(row)).join(", ");
        for change in [
            "games SET owed_since = NULL, redraw_at = NULL, unshown = 0 FROM shown WHERE id = shown.game",
            "boards SET shows = shown.shows FROM shown JOIN games ON id = shown.game
                WHERE boards.game = shown.game AND boards.message = shown.message",
        ] {
            let statement = format!(
                "WITH shown (game, version, message, shows) AS (VALUES {rows})
                UPDATE {change} AND games.version = shown.version"
            );
            let query = sql!(AssertSqlSafe(statement)).persistent(false);
            some.iter()
                .fold(query, |query, it| query.bind(written(it.look)))
                .execute(&mut *db)
                .await?;
        }
    }
    Ok(())
}

/// Takes out whatever says who a player is: their own boards, the checksums of their name, and
/// their private chats.
pub async fn forget(db: &mut Connection, player: PlayerId) -> Result<()> {
    let statement = "UPDATE games SET version = version + 1,
            south_tell_at = CASE WHEN south <> $1 THEN south_tell_at END, north_tell_at = CASE WHEN north <> $1 THEN north_tell_at END
        WHERE south = $1 OR north = $1";
    sql!(statement, player).execute(&mut *db).await?;
    let statement = "UPDATE games SET channel = NULL, south_channel = NULL, north_channel = NULL
        WHERE (south = $1 OR north = $1) AND server = $2";
    sql!(statement, player, ServerId::NONE).execute(&mut *db).await?;
    let statement = "DELETE FROM boards WHERE game IN (SELECT id FROM games WHERE south = $1) AND (seat = 'south' OR server = $2)
        OR game IN (SELECT id FROM games WHERE north = $1) AND (seat = 'north' OR server = $2)";
    sql!(statement, player, ServerId::NONE).execute(&mut *db).await?;
    let statement = "UPDATE boards SET shows = NULL WHERE game IN (SELECT id FROM games WHERE south = $1 OR north = $1)";
    sql!(statement, player).execute(db).await.map(drop)
}

/// The games in which someone's notice has fallen due, and is not yet in the plan.
pub async fn to_tell(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<GameId>> {
    let statement = concat!(
        "SELECT id FROM (SELECT id, server, owed_since FROM games WHERE south_tell_at <= $3
            UNION SELECT id, server, owed_since FROM games WHERE north_tell_at <= $3) AS due
        WHERE owed_since IS NULL AND",
        shard_of!(server),
        "= $1 LIMIT 200"
    );
    scalar!(statement, shard.id, shard.total, now).fetch_all(db).await
}

/// Has the executor leave a game's boards for a while.
pub async fn put_off(db: &mut Connection, id: GameId, now: Time) -> Result<()> {
    let statement = format!("UPDATE games SET redraw_at = {NEXT_TRY} WHERE id = $1");
    sql!(AssertSqlSafe(statement), id, now).execute(db).await.map(drop)
}

/// A tournament's games that are to be scored, which the caller's transaction must do.
pub async fn take_unscored(db: &mut Connection, id: TournamentId) -> Result<Vec<GameId>> {
    let statement = "UPDATE games SET to_score = 0
        WHERE to_score = 1 AND id IN (SELECT game FROM fixtures WHERE tournament = $1) RETURNING id";
    scalar!(statement, id).fetch_all(db).await
}
