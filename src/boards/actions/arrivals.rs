//! Noting what became of the steps that were sent.

use parking_lot::Mutex;

use crate::{
    boards::{
        Act, Board, Change, Hold, Outcome, Place, Showing, Shown, Step, change_unseen, store,
    },
    club::Club,
    common::{GameId, Result},
    outbox::Batch,
};

/// What has arrived, and is still to be followed up.
#[derive(Default)]
pub struct Arrivals {
    /// Each game's slot remembers this until it is stored, and so is held in memory.
    shown: Batch<(Shown, Hold)>,
    /// Boards whose still picture is to be set in motion. Nothing depends on that.
    pub to_animate: Mutex<Vec<(GameId, Place)>>,
}

/// Notes what became of a change's steps. The next in its queue goes once this is done.
pub async fn note(club: &Club, change: Change, outcomes: &[(Step, Outcome)]) -> Result<()> {
    let id = change.showing.table.id;
    if !note_later(club, &change, outcomes).await {
        let note = |showing: &mut Showing, now| {
            outcomes.iter().for_each(|(step, outcome)| showing.note(step, *outcome, now));
            Ok(())
        };
        change_unseen(club, id, note).await?;
    }
    for (step, _) in outcomes.iter().filter(|(_, outcome)| matches!(outcome, Outcome::Arrived(_))) {
        if step.is_to_move(&change.showing.table) {
            club.arrivals.to_animate.lock().push((id, step.place));
            club.outbox.wake();
        }
    }
    Ok(())
}

/// A move that has arrived on a game's one board is stored in a batch, so that it costs one commit.
/// If a crash loses that, the board is thought to show an older move, and is redrawn.
async fn note_later(club: &Club, change: &Change, outcomes: &[(Step, Outcome)]) -> bool {
    let &[(step, outcome @ Outcome::Arrived(_))] = outcomes else { return false };
    let Step { place: place @ Place::Channel(_), look, act: Act::Edit(message) } = step else {
        return false;
    };
    let (mut slot, now) = (change.ticket.slot().lock().await, club.now());
    let Some(stored) = slot.showing.as_deref() else { return false };
    let was_older = |it: &Board| it.shows.is_none_or(|it| it.revision < look.revision);
    let shown = Shown { game: stored.table.id, version: stored.table.version, message, look };
    let (mut noted, mut batched) = (stored.clone(), stored.clone());
    noted.note(&step, outcome, now);
    noted.settle(now);
    shown.apply(&mut batched);
    if noted != batched || !stored.board(place).is_some_and(was_older) {
        return false;
    }
    slot.shown = Some(shown);
    club.arrivals.shown.push((shown, change.ticket.slot().clone()));
    // Its match may have a next game.
    if noted.table.ending.is_some() {
        club.outbox.wake();
    }
    true
}

/// Stores the batch so far.
pub async fn flush(club: &Club) -> Result<()> {
    let Some(batch) = club.arrivals.shown.take().await else { return Ok(()) };
    let mut tx = club.db.begin().await?;
    store::shown(&mut tx, &Vec::from_iter(batch.items.iter().map(|it| it.0))).await?;
    batch.commit(tx).await
}
