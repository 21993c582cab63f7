//! What reviews have found of each player who asked for them.

use crate::{
    common::{GameId, PlayerId, ServerId, Time, UserId},
    db::{self, Connection, Json, Result, all_readable, row, select, sql},
};

row! {
    pub struct Reviewed {
        pub player: PlayerId,
        pub game: GameId,
        pub server: ServerId,
        pub ended_at: Time,
        pub accuracy: Option<i64>,
        pub unchecked: Json<Vec<usize>>,
    }
}

/// Stores a game's first review, and drops its person's oldest beyond `most`, in any server, with
/// the exercises that came of them.
pub async fn save_review(
    db: &mut Connection,
    user: UserId,
    row: Reviewed,
    most: i64,
) -> Result<()> {
    let statement = "DELETE FROM reviews WHERE (player, game) IN (
        SELECT player, game FROM reviews JOIN players ON players.id = player WHERE user_id = $1 AND game <> $2
        ORDER BY ended_at DESC LIMIT $3 OFFSET $3 - 1) RETURNING player, game";
    let dropped: Vec<(PlayerId, GameId)> =
        select!(statement, user, row.game, most).fetch_all(&mut *db).await?;
    for (player, game) in dropped {
        let statement = "DELETE FROM exercises WHERE player = $1 AND game = $2";
        sql!(statement, player, game).execute(&mut *db).await?;
    }
    db::insert_new(db, "reviews", row).await.map(drop)
}

/// Someone's in every server, the latest game first.
pub async fn reviews(db: &mut Connection, user: UserId) -> Result<Vec<Reviewed>> {
    let statement = "SELECT reviews.* FROM reviews JOIN players ON players.id = player
        WHERE user_id = $1 ORDER BY ended_at DESC, game";
    all_readable(db, sql!(statement, user)).await
}

pub async fn reviews_of(db: &mut Connection, player: PlayerId) -> Result<Vec<Reviewed>> {
    all_readable(db, sql!("SELECT * FROM reviews WHERE player = $1", player)).await
}

pub async fn set_checked(db: &mut Connection, player: PlayerId, game: GameId) -> Result<()> {
    let statement = "UPDATE reviews SET unchecked = '[]' WHERE player = $1 AND game = $2";
    sql!(statement, player, game).execute(db).await.map(drop)
}
