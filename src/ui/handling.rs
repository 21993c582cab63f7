//! What is known of a request before any of it is done: what it may cost, and who sees its answer.

use super::reply::Reply;
use crate::common::{GameId, Revision};

#[derive(Clone, Copy, Debug)]
pub struct Handling {
    pub price: Price,
    pub seen: Seen,
    pub at_table: Option<AtTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// It is part of a game in play.
    Move,
    /// A few rows and perhaps a picture.
    Light,
    /// It searches, reads a record or goes through a whole career.
    Slow,
    /// It makes a file of up to some megabytes.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// By the presser alone, in a new message or a form.
    Privately,
    /// It may also change the message that was pressed.
    InPlace,
    /// It may also be a new message for everyone.
    Publicly,
}

#[derive(Clone, Copy, Debug)]
pub enum AtTable {
    /// It acts at this revision, so the mover's clock stands if it fails.
    Acts(GameId, Revision),
    /// It is on a finished board, whose ending its presser has therefore seen.
    LooksBack(GameId),
}

impl Price {
    pub fn private(self) -> Handling {
        Handling { price: self, seen: Seen::Privately, at_table: None }
    }

    pub fn in_place(self) -> Handling {
        Handling { seen: Seen::InPlace, ..self.private() }
    }

    pub fn public(self) -> Handling {
        Handling { seen: Seen::Publicly, ..self.private() }
    }
}

impl Handling {
    pub fn acting(self, game: GameId, revision: Revision) -> Handling {
        Handling { at_table: Some(AtTable::Acts(game, revision)), ..self }
    }

    pub fn looking_back(self, game: GameId) -> Handling {
        Handling { at_table: Some(AtTable::LooksBack(game)), ..self }
    }

    /// Whether "thinking…" can stand in for the answer, and often must.
    pub fn is_slow_and_private(self) -> bool {
        self.seen == Seen::Privately && matches!(self.price, Price::Slow | Price::Large)
    }

    pub fn allows(self, reply: &Reply) -> bool {
        match reply {
            Reply::New(_) => self.seen == Seen::Publicly,
            Reply::Update(_) | Reply::Disarm => self.seen != Seen::Privately,
            // A form cannot wait.
            Reply::Form(_) => matches!(self.price, Price::Move | Price::Light),
            Reply::Private(_) | Reply::Suggestions(_) | Reply::Follow(_) => true,
        }
    }
}
