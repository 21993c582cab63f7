//! Giving lost time back to all of a shard's clocks at once.

use sqlx::{AssertSqlSafe, FromRow};

use crate::{
    common::{GameId, Gap, Pace, Shard, Time, Version},
    db::{Connection, Result, all_readable, shard_of, sql},
    game::store::rows::ClockRow,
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

/// A clock that started within the gap moves by less, so no time is given twice.
pub async fn give_back(
    db: &mut Connection,
    shard: Shard,
    Gap { since, now, fresh }: Gap,
) -> Result<()> {
    // A clock that has been moved is not found again, so this repeats only for games that
    // somebody else wrote meanwhile.
    loop {
        let (clocks, mut moved) = (running(db, shard, now, fresh).await?, 0);
        for batch in clocks.chunks(BATCH) {
            moved += write(db, batch, since, now).await?;
        }
        if moved == clocks.len() {
            return Ok(());
        }
    }
}

async fn running(
    db: &mut Connection,
    shard: Shard,
    now: Time,
    fresh: Time,
) -> Result<Vec<Running>> {
    let statement = concat!(
        "SELECT id, version, pace, clock_from, deadline, remind_at, unshown, south_seconds, north_seconds FROM games
        WHERE due_at IS NOT NULL AND",
        shard_of!(server),
        "= $1 AND clock_from NOT BETWEEN $4 AND $3 + 30"
    );
    all_readable(db, sql!(statement, shard.id, shard.total, now, fresh)).await
}

/// Returns how many of the games were still at their versions, and so have been written.
async fn write(db: &mut Connection, batch: &[Running], since: Time, now: Time) -> Result<usize> {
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
