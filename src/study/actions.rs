//! Opening a study board, and coming back to it.

use super::{Study, store};
use crate::{
    buttons::Cursor,
    club::Club,
    common::{Caller, DAY, Result, Span, StudyId, Time},
    computer,
    db::{self, write_alone},
    game, players,
    puzzle::{self, PuzzleRefusal},
    servers,
    study::StudyRefusal,
};

pub const KEPT_FOR: Span = DAY.times(7);
/// For each person in each server.
const MOST_STUDIES: i64 = 50;

pub async fn open(club: &Club, caller: &Caller, study: Study, at: Cursor) -> Result<Study> {
    let (study, server) = (Study { used_at: club.now(), ..study }, caller.venue.server);
    check_fair(club, caller, &study, at).await?;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, server).await?;
    let player = players::enrol(&mut tx, server, &caller.user).await?;
    store::insert(&mut tx, server, player.id, &study, MOST_STUDIES).await?;
    tx.commit().await?;
    Ok(study)
}

pub async fn load(club: &Club, caller: &Caller, id: StudyId) -> Result<Study> {
    let study = store::load(&mut *club.db.read().await?, id, caller.user.id).await?;
    let study = db::readable(study.ok_or(StudyRefusal::StudyGone)?.replayed().await)?;
    Ok(study.ok_or(StudyRefusal::StudyGone)?)
}

/// Stores a study that is to be shown at a cursor, if it may be.
pub async fn turn(club: &Club, caller: &Caller, study: &mut Study, to: Cursor) -> Result<()> {
    check_fair(club, caller, study, to).await?;
    study.used_at = club.now();
    write_alone!(club, store::update(study)).await
}

async fn check_fair(club: &Club, caller: &Caller, study: &Study, at: Cursor) -> Result<()> {
    let today = puzzle::today(club, caller).await?;
    let secrets = puzzle::attempts(club, caller.user.id).await?.secrets(today, club.now());
    if secrets.iter().any(|step| study.is_near(at, step)) {
        return Err(PuzzleRefusal::StillPuzzling.into());
    }
    let (mut db, mut tables) = (club.db.read().await?, Vec::new());
    for (_, player) in players::store::everywhere(&mut db, caller.user.id).await? {
        tables.extend(game::store::open_for(&mut db, player.id).await?);
    }
    drop(db);
    for table in tables.iter().filter(|table| study.would_advise(at, table)) {
        table.computer().ok_or(StudyRefusal::StillPlaying)?;
        computer::note_help(club, table).await?;
    }
    Ok(())
}

pub async fn drop_unused(club: &Club, now: Time) -> Result<()> {
    let any = store::any_unused(&mut *club.db.read().await?, now - KEPT_FOR).await?;
    if any { write_alone!(club, store::drop_unused(now - KEPT_FOR)).await } else { Ok(()) }
}
