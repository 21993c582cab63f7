//! A board that one player has to themself: by DM in a slow game or the pool, and in private in a quick one.
//! While a table has any, each of its boards records what it shows, and is redrawn on its own.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::{Deserialize, Serialize};

use crate::{
    common::{Access, Language, ServerId, Time},
    engine::Seat,
    game::{PROMPT, Table},
    outbox::Editable,
    players::Dm,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    Shared,
    Own(Seat),
}

/// It is stored, so a released field keeps its form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwnBoard {
    pub at: Editable,
    /// That of its player's Discord.
    pub language: Language,
    shows: Option<Showing>,
}

/// Enough of a board to tell whether it is out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showing {
    digest: u64,
    deadline: Time,
}

impl Table {
    /// Where a seat's turns are sent, if they come by DM. They do only where the bot can show a move
    /// made there to the other player.
    pub fn dm_of(&self, seat: Seat) -> Option<Dm> {
        if self.is_pooled() {
            return Some(self.player(seat)?.preferences.pool?.dm);
        }
        let is_in_reach = self.venue.is_some_and(|venue| venue.access == Access::Full);
        self.player(seat)?.preferences.dm.filter(|_| self.is_slow() && is_in_reach)
    }

    /// Whether it is a game from the pool, which has no shared board.
    pub fn is_pooled(&self) -> bool {
        self.server == ServerId::POOL
    }

    pub fn has_own_boards(&self) -> bool {
        self.own_boards.south.or(self.own_boards.north).is_some()
    }

    /// Whether a seat's player follows the game on a board of their own.
    pub fn has_own_board(&self, seat: Seat) -> bool {
        self.own_boards[seat].is_some() || self.dm_of(seat).is_some()
    }

    /// Whether a board is among those that are out of date, when any is.
    pub fn is_stale(&self, board: Board) -> bool {
        let shows = match board {
            Board::Shared if self.is_pooled() => return false,
            Board::Shared if !self.has_own_boards() => return true,
            Board::Shared => self.whereabouts.shared_shows,
            Board::Own(seat) => match self.own_boards[seat] {
                Some(own) if !self.awaits_dm(seat) => own.shows,
                _ => return false,
            },
        };
        let now = self.showing(board);
        shows
            .is_none_or(|it| it.digest != now.digest || (it.deadline - now.deadline).abs() > PROMPT)
    }

    /// Whether a new board for this turn is on its way to a seat by DM.
    pub fn awaits_dm(&self, seat: Seat) -> bool {
        self.mover() == Some(seat) && self.gets_new_boards(seat) && !self.whereabouts.called
    }

    /// Whether a seat's turn comes as a new DM. In a quick game one message serves for all.
    pub fn gets_new_boards(&self, seat: Seat) -> bool {
        self.dm_of(seat).is_some() && (self.is_slow() || self.own_boards[seat].is_none())
    }

    /// Has a redraw owed for as long as any board is out of date.
    pub fn owe_stale_boards(&mut self, now: Time) {
        if self.has_own_boards() || self.is_pooled() {
            let boards = [Board::Shared, Board::Own(Seat::South), Board::Own(Seat::North)];
            let is_owed = boards.into_iter().any(|board| self.is_stale(board));
            self.owed_since = is_owed.then(|| self.owed_since.unwrap_or(now));
        }
    }

    /// Notes that the shared board shows a table, or never will.
    pub fn shared_board_shows(&mut self, shown: &Table) {
        self.whereabouts.shared_shows = self.has_own_boards().then(|| shown.showing(Board::Shared));
        self.owed_since = self.owed_since.filter(|_| self.looks_unlike(shown));
    }

    /// Notes that a message shows a table to a seat. It is that seat's board, unless there is a newer.
    pub fn own_board_shows(&mut self, seat: Seat, at: Editable, language: Language, shown: &Table) {
        if self.own_boards[seat].is_some_and(|own| own.at.message > at.message) {
            return;
        }
        // Until now the shared board was out of date exactly when a redraw was owed.
        if !self.has_own_boards() {
            self.whereabouts.shared_shows =
                self.owed_since.is_none().then(|| self.showing(Board::Shared));
        }
        let shows = Some(shown.showing(Board::Own(seat)));
        // One that shows the ending needs nothing more.
        self.own_boards[seat] = shown.ending.is_none().then_some(OwnBoard { at, language, shows });
        if self.mover() == Some(seat) {
            self.turn_shown_by(shown);
        }
    }

    /// Notes that a board may have been written over with something older.
    pub fn doubt(&mut self, board: Board, now: Time) {
        match board {
            Board::Shared => self.whereabouts.shared_shows = None,
            Board::Own(seat) => self.own_boards[seat].iter_mut().for_each(|own| own.shows = None),
        }
        self.owed_since.get_or_insert(now);
    }

    /// A digest that differs between builds costs one needless redraw.
    fn showing(&self, board: Board) -> Showing {
        let link = self.post().filter(|_| board != Board::Shared);
        let all =
            (self.revision, self.offers.news, &self.seats, self.rated, self.viewpoint(board), link);
        Showing {
            digest: BuildHasherDefault::<DefaultHasher>::default().hash_one(format!("{all:?}")),
            deadline: self.clock.deadline().unwrap_or_default(),
        }
    }
}
