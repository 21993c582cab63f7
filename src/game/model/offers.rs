//! Offers of a draw or a take-back, and the limits that keep them polite.

use serde::{Deserialize, Serialize};

use crate::{
    buttons::Proposal,
    common::{Result, Revision, Time},
    engine::{BySeat, Seat},
    game::GameRefusal,
};

/// How many of a player's offers may go unaccepted in one game.
pub const MOST_OFFERS: u8 = 3;

/// The latest word at the table, with who made the offer that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum News {
    Offered(Seat, Proposal),
    Declined(Seat, Proposal),
    TookBack(Seat),
    /// With the moves that had been made since: so many in all.
    Undid(Seat, usize),
    /// The challenge was shown as rated.
    TurnedUnrated,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Offers {
    pub news: Option<News>,
    unaccepted: BySeat<u8>,
    /// The revision at each player's latest offer.
    offered_at: BySeat<Option<Revision>>,
    /// In the pool, when each player's one offer of a rematch lapses.
    #[serde(skip_serializing_if = "is_unset")]
    pub rematch: BySeat<Option<Time>>,
}

fn is_unset(times: &BySeat<Option<Time>>) -> bool {
    *times == BySeat::default()
}

impl Offers {
    /// The offer that awaits an answer, and who made it.
    pub fn pending(&self) -> Option<(Seat, Proposal)> {
        match self.news {
            Some(News::Offered(by, proposal)) => Some((by, proposal)),
            _ => None,
        }
    }

    pub fn offer(&mut self, by: Seat, proposal: Proposal, revision: Revision) -> Result<()> {
        if self.pending().is_some() {
            return Err(GameRefusal::OfferPending.into());
        }
        if self.unaccepted[by] >= MOST_OFFERS {
            return Err(GameRefusal::OffersUsedUp(MOST_OFFERS).into());
        }
        if self.offered_at[by].replace(revision) == Some(revision) {
            return Err(GameRefusal::OfferedAlready.into());
        }
        self.unaccepted[by] += 1;
        self.news = Some(News::Offered(by, proposal));
        Ok(())
    }

    pub fn accepted(&mut self, by: Seat) {
        self.unaccepted[by] = self.unaccepted[by].saturating_sub(1);
    }

    /// A move answers any offer, except that one may offer a draw and then move.
    pub fn moved(&mut self, mover: Seat) {
        self.news = self.news.filter(|&news| news == News::Offered(mover, Proposal::Draw));
    }
}
