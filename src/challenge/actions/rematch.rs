//! Playing again, on the same terms with the seats swapped unless the game was never played.

use super::{Answered, Prompt, Step};
use crate::{
    boards::Change,
    challenge::{self, Challenge, store},
    club::Club,
    common::{Access, Caller, Error, GameId, Refusal, Result, Revision, SECOND},
    computer,
    db::write_alone,
    game::{self, First, Unrated},
    players::Occupant,
};

pub enum Rematch {
    Offered(Box<Challenge>),
    /// The other player had offered it.
    Accepted(Box<Change>),
    /// The computer needs no asking.
    Begun(Box<Change>),
}

/// A game has one rematch at a time: offered, accepted, or free to be offered again.
pub async fn rematch(club: &Club, caller: &Caller, id: GameId) -> Result<Rematch> {
    let table = game::finished(club, id).await?;
    let seat = table.seat_of(caller.user.id).ok_or(Refusal::Spectator)?;
    let (mut terms, prompt) = (table.terms, Prompt::Rematch(id));
    let first = if seat == table.first_in_rematch() { First::Me } else { First::Opponent };
    if caller.venue.access == Access::Guest {
        terms.unrated = Some(Unrated::NoServer);
    }
    let opponent = match &table.seats[seat.other()] {
        Occupant::Computer(level) => {
            let first = if computer::cannot_win_second(*level, terms) { First::Me } else { first };
            let begun = computer::sit(club, caller, *level, terms, first, prompt).await?;
            return Ok(Rematch::Begun(begun.into()));
        }
        Occupant::Person(player) => player.user.as_ref().ok_or(Refusal::OpponentGone)?,
    };
    match challenge::make(club, caller, Some(opponent), terms, first, prompt).await {
        Err(Error::Refused(Refusal::RematchOffered)) => meet(club, caller, id.rematch()).await,
        offer => Ok(Rematch::Offered(offer?.into())),
    }
}

/// Accepts the other player's offer, unless they have changed its terms, or shows again one of
/// the caller's own that never arrived.
async fn meet(club: &Club, caller: &Caller, id: GameId) -> Result<Rematch> {
    let offer = store::load(&mut *club.db.read().await?, id).await?;
    if let Some(own) = offer.filter(|offer| offer.challenger.is(caller.user.id)) {
        let is_lost = own.message.is_none() && club.now() - own.made_at > SECOND * 10;
        return if is_lost {
            Ok(Rematch::Offered(own.into()))
        } else {
            Err(Refusal::RematchOffered.into())
        };
    }
    match challenge::answer(club, caller, id, None, Step::Accept(Revision(0))).await? {
        Answered::Playing(change) => Ok(Rematch::Accepted(change)),
        _ => Err(Refusal::RematchOffered.into()),
    }
}

/// Takes back a challenge that nobody could see, as if it had not been made.
pub async fn retract(club: &Club, id: GameId) -> Result<()> {
    write_alone!(club, store::delete(id)).await.map(drop)
}
