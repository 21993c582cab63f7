//! Trying puzzles. A person has one attempt at each, in whichever servers they open it.

use crate::{
    club::Club,
    common::{Caller, PuzzleId, Refusal, Result, ServerId, UserId},
    engine::Preset,
    players,
    puzzle::{Attempt, Attempts, PuzzleRefusal, Sitting, Stage, game_for, store::attempts},
    search::Puzzle,
    servers, workshop,
};

/// What someone's attempts add up to.
#[derive(Clone, Copy)]
pub struct PuzzleRecord {
    pub streak: usize,
    pub rating: f64,
}

/// It changes at midnight in the server's zone.
pub async fn today(club: &Club, caller: &Caller) -> Result<PuzzleId> {
    Ok(PuzzleId::on(club.now(), &servers::zone(club, caller.venue.server).await?))
}

/// The game of a server's own puzzle: its default, if that has any.
pub async fn usual_game(club: &Club, server: ServerId) -> Result<Preset> {
    Ok(game_for(workshop::chosen(club, server, None).await?.rules).unwrap_or(Preset::Mancala))
}

/// Begins or resumes a puzzle, and stores what `act` does. One that is no longer open is over.
pub async fn attempt(
    club: &Club,
    Caller { user, venue, .. }: &Caller,
    id: PuzzleId,
    act: impl FnOnce(&mut Attempt, &Puzzle) -> Result<()>,
) -> Result<(Attempt, Puzzle)> {
    let (mut tx, now) = (club.db.begin().await?, club.now());
    servers::store::lock(&mut tx, venue.server).await?;
    let player = players::enrol(&mut tx, venue.server, user).await?;
    let zone = servers::store::zone(&mut tx, venue.server).await?;
    let today = PuzzleId::on(now, &zone);
    let known = attempts::of_user(&mut tx, user.id).await?.at(id);
    let fresh = id.is_open(today).then(|| Attempt::new(id, now, &zone));
    let mut attempt = known.or(fresh).ok_or(Refusal::Unreadable)?;
    if attempt.has_closed(today, now) {
        attempt.give_up();
    }
    let puzzle = id.puzzle().ok_or(Refusal::Unreadable)?;
    act(&mut attempt, &puzzle)?;
    attempts::save(&mut tx, player.id, &attempt).await?;
    tx.commit().await?;
    Ok((attempt, puzzle))
}

/// A puzzle whose answer the caller may see.
pub async fn finished(club: &Club, caller: &Caller, id: PuzzleId) -> Result<Puzzle> {
    match attempt(club, caller, id, |_, _| Ok(())).await? {
        (Attempt { stage: Stage::Open, .. }, _) => Err(PuzzleRefusal::StillPuzzling.into()),
        (_, puzzle) => Ok(puzzle),
    }
}

/// Gives back the one sharing of a result, which nobody saw.
pub async fn unshare(club: &Club, caller: &Caller, id: PuzzleId) -> Result<()> {
    let unshare = |attempt: &mut Attempt, _: &Puzzle| {
        attempt.is_shared = false;
        Ok(())
    };
    attempt(club, caller, id, unshare).await.map(drop)
}

pub async fn another(club: &Club, user: UserId, game: Preset) -> Result<PuzzleId> {
    Ok(attempts(club, user).await?.next(game).ok_or(PuzzleRefusal::NoMorePuzzles)?)
}

/// `None` until a first try has counted.
pub async fn progress(club: &Club, caller: &Caller, user: UserId) -> Result<Option<PuzzleRecord>> {
    let attempts = attempts(club, user).await?;
    let today = Sitting::today(club.now(), &servers::zone(club, caller.venue.server).await?);
    let outages = attempts::outages(&mut *club.db.read().await?).await?;
    let form = PuzzleRecord { streak: attempts.streak(today, &outages), rating: attempts.rating() };
    Ok(attempts.0.iter().any(|attempt| attempt.first_try().is_some()).then_some(form))
}

pub async fn attempts(club: &Club, user: UserId) -> Result<Attempts> {
    Ok(attempts::of_user(&mut *club.db.slow_read().await?, user).await?)
}
