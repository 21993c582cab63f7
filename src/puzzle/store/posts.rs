//! Where and when each server has the daily puzzle posted.

use crate::{
    common::{ChannelId, PuzzleId, ServerId, Shard, Time},
    db::{self, Connection, Flag, Result, row, scalar, select, shard_of},
    puzzle::PuzzlePost,
};

row! {
    struct PostRow {
        server: ServerId,
        channel: ChannelId,
        hour: i64,
        due_at: Option<Time>,
        posted: Option<PuzzleId>,
        was_refused: Flag,
    }
}

pub async fn load(db: &mut Connection, server: ServerId) -> Result<Option<PuzzlePost>> {
    let post =
        |PostRow { channel, hour, due_at, posted, was_refused: Flag(was_refused), .. }| {
            PuzzlePost { channel, hour: hour.rem_euclid(24) as i8, due_at, posted, was_refused }
        };
    Ok(select!("SELECT * FROM puzzle_posts WHERE server = $1", server)
        .fetch_optional(db)
        .await?
        .map(post))
}

pub async fn save(db: &mut Connection, server: ServerId, post: PuzzlePost) -> Result<()> {
    let PuzzlePost { channel, hour, due_at, posted, was_refused } = post;
    let row = PostRow {
        server,
        channel,
        hour: hour.into(),
        due_at,
        posted,
        was_refused: Flag(was_refused),
    };
    db::save(db, "puzzle_posts", "server", row).await
}

pub async fn due(db: &mut Connection, shard: Shard, now: Time) -> Result<Vec<ServerId>> {
    let statement = concat!(
        "SELECT server FROM puzzle_posts WHERE due_at <= $3 AND",
        shard_of!(server),
        "= $1 ORDER BY due_at LIMIT 200"
    );
    scalar!(statement, shard.id, shard.total, now).fetch_all(db).await
}
