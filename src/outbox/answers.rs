//! Hearing what the answer to an interaction has delivered.

use crate::{
    boards::{self, Act, Outcome},
    challenge,
    club::Club,
    common::{Caller, Editable, MessageId, Post},
    monitor::best_effort,
    outbox, pool, puzzle, tournament,
    ui::reply::Subject,
};

/// What became of the answer to an interaction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Lost,
    /// It was for others to see, and Discord showed it to the caller alone.
    Hidden,
    /// With its message's id, if that is new and known.
    Arrived(Option<MessageId>),
}

/// Follows up the answer to an interaction. Whatever it failed to show is still owed.
pub async fn answered(club: &Club, caller: &Caller, subject: Subject, arrival: Arrival) {
    let noted = match (subject, arrival) {
        (Subject::Board(shown), _) => {
            let (change, step) = *shown;
            let outcome = match (arrival, step.act) {
                (Arrival::Arrived(_), Act::Edit(message))
                | (Arrival::Arrived(Some(message)), _) => Outcome::Arrived(message),
                _ => Outcome::InDoubt,
            };
            boards::note(club, change, &[(step, outcome)]).await
        }
        (Subject::NewTournament(posted), Arrival::Arrived(Some(message))) => {
            let noted = tournament::notice_posted(club, posted.tournament.id, message).await;
            noted
                .map(|()| posted.entry.into_iter().for_each(|entry| outbox::mark_done(club, entry)))
        }
        (Subject::NewChallenge(id), Arrival::Hidden) => challenge::retract(club, id).await,
        (Subject::NewChallenge(id), Arrival::Arrived(Some(message))) => {
            challenge::posted(club, id, Post { venue: caller.venue, message }).await
        }
        (Subject::Search(player), Arrival::Arrived(Some(message))) => {
            pool::shown_running(club, player, Editable { message, channel: None }).await
        }
        (Subject::SharedReplay(id), Arrival::Lost | Arrival::Hidden) => {
            boards::mark_shared(club, id, false).await
        }
        (Subject::SharedPuzzle(id), Arrival::Lost | Arrival::Hidden) => {
            puzzle::unshare(club, caller, id).await
        }
        (Subject::SharedCard(chosen), Arrival::Lost | Arrival::Hidden) => {
            club.shared_cards.release(caller.venue.channel, chosen);
            Ok(())
        }
        (Subject::Notice(Some(entry), _ticket), Arrival::Arrived(_)) => {
            outbox::mark_done(club, entry);
            club.outbox.wake();
            Ok(())
        }
        _ => {
            club.outbox.wake();
            Ok(())
        }
    };
    best_effort("note an answer", noted);
}
