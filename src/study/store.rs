//! Study boards.

use sqlx::{FromRow, any::AnyRow};

use super::{RecordNames, Study};
use crate::{
    common::{GameId, HouseRulesId, PlayerId, ServerId, StudyId, Time, UserId},
    db::{self, Connection, Result, Text, all_readable, row, sql, stored_as_json},
    engine::{Move, Position, Rules, Seat},
    game::store::rows,
};

stored_as_json!(RecordNames);

row! {
    struct StudyRow {
        id: StudyId,
        server: ServerId,
        player: PlayerId,
        game: Option<GameId>,
        saved: Option<HouseRulesId>,
        side: Option<Text<Seat>>,
        lost_at: Option<i64>,
        names: Option<RecordNames>,
        rules: Text<Rules>,
        start: Text<Position>,
        moves: String,
        trial: String,
        used_at: Time,
    }
}

/// Stores a new study, and drops its player's least recent beyond `most`.
pub async fn insert(
    db: &mut Connection,
    server: ServerId,
    player: PlayerId,
    study: &Study,
    most: i64,
) -> Result<()> {
    let statement = "DELETE FROM studies WHERE player = $1 AND id NOT IN (
        SELECT id FROM studies WHERE player = $1 ORDER BY used_at DESC LIMIT $2)";
    sql!(statement, player, most - 1).execute(&mut *db).await?;
    let &Study { id, source, saved, ref game, used_at, .. } = study;
    let (rules, start) = (Text(game.rules()), Text(*game.start()));
    let (moves, trial) = (Move::write_list(game.moves()), String::new());
    let (side, lost_at, names) =
        (study.side.map(Text), study.lost_at.map(|at| at as i64), study.names.clone());
    db::insert(
        db,
        "studies",
        StudyRow {
            id,
            server,
            player,
            game: source,
            saved,
            side,
            lost_at,
            names,
            rules,
            start,
            moves,
            trial,
            used_at,
        },
    )
    .await
}

pub async fn update(db: &mut Connection, study: &Study) -> Result<()> {
    let statement = "UPDATE studies SET trial = $2, used_at = $3 WHERE id = $1";
    sql!(statement, study.id, Move::write_list(study.trial.moves()), study.used_at)
        .execute(db)
        .await
        .map(drop)
}

/// A study, if it is this person's.
pub async fn load(db: &mut Connection, id: StudyId, user: UserId) -> Result<Option<Study>> {
    let statement = "SELECT * FROM studies WHERE id = $1 AND player IN (SELECT id FROM players WHERE user_id = $2)";
    Ok(all_readable(db, sql!(statement, id, user)).await?.pop())
}

pub async fn of_player(db: &mut Connection, player: PlayerId) -> Result<Vec<Study>> {
    all_readable(db, sql!("SELECT * FROM studies WHERE player = $1", player)).await
}

pub async fn forget(db: &mut Connection, player: PlayerId) -> Result<()> {
    sql!("DELETE FROM studies WHERE player = $1", player).execute(db).await.map(drop)
}

pub async fn any_unused(db: &mut Connection, since: Time) -> Result<bool> {
    let statement = "SELECT id FROM studies WHERE used_at < $1 LIMIT 1";
    Ok(sql!(statement, since).fetch_optional(db).await?.is_some())
}

pub async fn drop_unused(db: &mut Connection, since: Time) -> Result<()> {
    sql!("DELETE FROM studies WHERE used_at < $1", since).execute(db).await.map(drop)
}

impl FromRow<'_, AnyRow> for Study {
    fn from_row(row: &AnyRow) -> Result<Study> {
        let StudyRow {
            id,
            game,
            saved,
            side,
            lost_at,
            names,
            rules,
            start,
            moves,
            trial,
            used_at,
            ..
        } = FromRow::from_row(row)?;
        let line = |moves| rows::replayed(rules.0, Some(start.0), moves);
        let (side, lost_at) = (side.map(|side| side.0), lost_at.map(|at| at as usize));
        Ok(Study {
            id,
            source: game,
            saved,
            side,
            lost_at,
            names,
            game: line(&moves)?,
            trial: line(&trial)?,
            used_at,
        })
    }
}
