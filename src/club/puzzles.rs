//! Trying puzzles. A person has one attempt at each, in whichever servers they open it.

use super::Club;
use crate::{
    common::{Refusal, Result, UserId, Visit},
    db,
    model::{Attempt, Attempts, PuzzleId, Sitting},
    players,
    search::Puzzle,
    servers,
};

/// What someone's attempts add up to.
#[derive(Clone, Copy)]
pub struct Form {
    pub streak: usize,
    pub rating: f64,
}

impl Club {
    /// It changes at midnight in the server's zone.
    pub async fn todays_puzzle(&self, visit: &Visit) -> Result<PuzzleId> {
        Ok(PuzzleId::on(self.now(), &servers::zone(self, visit.venue.server).await?))
    }

    /// Begins or resumes a puzzle, and stores what `act` does. One that is no longer open is over.
    pub async fn attempt(
        &self,
        Visit { user, venue, .. }: &Visit,
        id: PuzzleId,
        act: impl FnOnce(&mut Attempt, &Puzzle) -> std::result::Result<(), Refusal>,
    ) -> Result<(Attempt, Puzzle)> {
        let (mut tx, now) = (self.db.begin().await?, self.now());
        servers::store::lock(&mut tx, venue.server).await?;
        let player = players::enrol(&mut tx, venue.server, user).await?;
        let zone = servers::store::zone(&mut tx, venue.server).await?;
        let today = PuzzleId::on(now, &zone);
        let known = db::attempts::of_user(&mut tx, user.id).await?.at(id);
        let fresh = id.is_open(today).then(|| Attempt::new(id, now, &zone));
        let mut attempt = known.or(fresh).ok_or(Refusal::Unreadable)?;
        if attempt.has_closed(today, now) {
            attempt.give_up();
        }
        let puzzle = id.puzzle().ok_or(Refusal::Unreadable)?;
        act(&mut attempt, &puzzle)?;
        db::attempts::save(&mut tx, player.id, &attempt).await?;
        tx.commit().await?;
        Ok((attempt, puzzle))
    }

    /// Gives back the one sharing of a result, which nobody saw.
    pub async fn unshare_puzzle(&self, visit: &Visit, id: PuzzleId) -> Result<()> {
        let unshare = |attempt: &mut Attempt, _: &Puzzle| {
            attempt.is_shared = false;
            Ok(())
        };
        self.attempt(visit, id, unshare).await.map(drop)
    }

    pub async fn another_puzzle(&self, user: UserId) -> Result<PuzzleId> {
        Ok(self.attempts(user).await?.next().ok_or(Refusal::NoMorePuzzles)?)
    }

    /// `None` until a first try has counted.
    pub async fn puzzle_form(&self, visit: &Visit, user: UserId) -> Result<Option<Form>> {
        let attempts = self.attempts(user).await?;
        let today = Sitting::today(self.now(), &servers::zone(self, visit.venue.server).await?);
        let outages = db::attempts::outages(&mut *self.db.read().await?).await?;
        let form = Form { streak: attempts.streak(today, &outages), rating: attempts.rating() };
        Ok(attempts.0.iter().any(|attempt| attempt.first_try().is_some()).then_some(form))
    }

    pub async fn attempts(&self, user: UserId) -> Result<Attempts> {
        Ok(db::attempts::of_user(&mut *self.db.study().await?, user).await?)
    }
}
