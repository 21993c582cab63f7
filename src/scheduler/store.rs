//! When each shard was last serving its players, and giving back the time since.

use sqlx::{AssertSqlSafe, FromRow};

use crate::{
    boards,
    common::{GameId, Pace, Shard, Time, Version},
    db::{Connection, Result, all_readable, scalar, shard_of, sql},
    game::{self, store::rows::ClockRow},
    pool,
    ratings::store::live,
    tournament,
};

/// How many clocks one statement writes.
const BATCH: usize = 500;

#[derive(FromRow)]
struct Running {
    id: GameId,
    version: Version,
    pace: Pace,
    #[sqlx(flatten)]
    clock: ClockRow,
}

pub async fn beat(db: &mut Connection, shard: Shard, now: Time) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, $3)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = $3";
    sql!(statement, shard.id, shard.total, now).execute(db).await.map(drop)
}

/// Makes other transactions that do the same wait for this one.
pub async fn lock(db: &mut Connection, shard: Shard) -> Result<()> {
    let statement = "INSERT INTO heartbeats (shard, total, beat_at) VALUES ($1, $2, 0)
        ON CONFLICT (total, shard) DO UPDATE SET beat_at = heartbeats.beat_at";
    sql!(statement, shard.id, shard.total).execute(db).await.map(drop)
}

/// The shard's latest heartbeat. After the number of shards changes, the old ones stand in.
pub async fn latest(db: &mut Connection, shard: Shard) -> Result<Option<Time>> {
    let statement =
        "SELECT MAX(beat_at) FROM heartbeats WHERE beat_at > 0 AND (shard = $1 OR total <> $2)";
    scalar!(statement, shard.id, shard.total).fetch_one(db).await
}

/// Moves the shard's clocks by the time from `since` to `now`, which is negative after a jump
/// back. A clock that started later than `since` moves by less, so no time is given twice, and one
/// that started at about `fresh` or after does not move.
pub async fn shift(
    db: &mut Connection,
    shard: Shard,
    since: Time,
    now: Time,
    fresh: Time,
) -> Result<()> {
    // A clock that has been moved is not found again, so this repeats only for games that
    // somebody else wrote meanwhile.
    loop {
        let (clocks, mut moved) = (running(db, shard, now, fresh).await?, 0);
        for batch in clocks.chunks(BATCH) {
            moved += give_back(db, batch, since, now).await?;
        }
        if moved == clocks.len() {
            break;
        }
    }
    let statement = concat!("UPDATE challenges SET lapses_at = lapses_at + $4 - CASE WHEN made_at > $3 THEN made_at ELSE $3 END
        WHERE", shard_of!(server), "= $1 AND made_at NOT BETWEEN $5 AND $4 + 30");
    sql!(statement, shard.id, shard.total, since, now, fresh).execute(&mut *db).await?;
    // Beats from before a jump back must not stand in for this shard's again.
    let statement = "UPDATE heartbeats SET beat_at = $2 WHERE total <> $1 AND beat_at > $2";
    sql!(statement, shard.total, now).execute(db).await.map(drop)
}

async fn running(
    db: &mut Connection,
    shard: Shard,
    now: Time,
    fresh: Time,
) -> Result<Vec<Running>> {
    let statement = concat!(
        "SELECT id, version, pace, clock_from, deadline, remind_at, unshown, south_seconds, north_seconds FROM games
        WHERE due_at > 0 AND",
        shard_of!(server),
        "= $1 AND clock_from NOT BETWEEN $4 AND $3 + 30"
    );
    all_readable(db, sql!(statement, shard.id, shard.total, now, fresh)).await
}

/// Returns how many of the games were still at their versions, and so have been written.
async fn give_back(
    db: &mut Connection,
    batch: &[Running],
    since: Time,
    now: Time,
) -> Result<usize> {
    let time =
        |time: Option<Time>| time.map_or("CAST(NULL AS BIGINT)".into(), |it| it.0.to_string());
    let row = |&Running { id, version, pace, clock }: &Running| {
        let before = clock.clock(pace);
        let mut clock = before;
        clock.give_back(since, now);
        let owed = clock.belies(before.deadline()).then_some(now);
        let times = [clock.deadline(), clock.stored().remind_at, clock.due_at(), owed];
        format!("({id}, {version}, {})", times.map(time).join(", "))
    };
    let statement = format!(
        "WITH moved (id, version, deadline, remind_at, due_at, owed_since) AS (VALUES {})
        UPDATE games SET deadline = moved.deadline, remind_at = moved.remind_at, due_at = moved.due_at,
            clock_from = $1, version = games.version + 1,
            owed_since = COALESCE(games.owed_since, moved.owed_since), redraw_at = $1
        FROM moved WHERE games.id = moved.id AND games.version = moved.version",
        Vec::from_iter(batch.iter().map(row)).join(", ")
    );
    let written = sql!(AssertSqlSafe(statement), now).persistent(false).execute(db).await?;
    Ok(written.rows_affected() as usize)
}

/// Takes a bucket's turn to identify, unless any process has had one within `gap` milliseconds.
pub async fn claim_identify(db: &mut Connection, bucket: i64, now: i64, gap: i64) -> Result<bool> {
    let statement = "INSERT INTO identifies (bucket, at_millis) VALUES ($1, $2)
        ON CONFLICT (bucket) DO UPDATE SET at_millis = $2 WHERE ABS(identifies.at_millis - $2) >= $3";
    Ok(sql!(statement, bucket, now, gap).execute(db).await?.rows_affected() == 1)
}

/// Whether any feature has work that is due.
pub async fn any_due(db: &mut Connection, shard: Shard, now: Time) -> Result<bool> {
    Ok(!game::store::due(db, shard, now).await?.is_empty()
        || !boards::store::to_tell(db, shard, now).await?.is_empty()
        || !live::due(db, shard, now).await?.is_empty()
        || !pool::store::due(db, shard, now).await?.is_empty()
        || !tournament::store::due(db, shard, now).await?.is_empty())
}
