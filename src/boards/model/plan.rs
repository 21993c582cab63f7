//! What is to be sent, as a function of the game, its boards, its players' whereabouts and the time.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Board, Form, Look, Notice, Place, Showing, State};
use crate::{
    common::{Language, MessageId, Time},
    engine::{BySeat, Seat},
    game::Table,
    outbox::Address,
};

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub place: Place,
    pub look: Look,
    pub act: Act,
}

/// An address is `None` where there is no way to post.
#[derive(Clone, Copy, Debug)]
pub enum Act {
    Edit(MessageId),
    /// The board as a new message, under its notices. The one that it replaces is then deleted.
    Post(Option<Address>, Notices),
    /// Notices alone.
    Tell(Option<Address>, Notices),
    /// The board as a new message, in answer to a player.
    Answer(Seat),
}

pub type Notices = BySeat<Option<Notice>>;

impl Showing {
    /// The next step for each board that needs one.
    pub fn plan(&self, now: Time) -> Vec<Step> {
        self.boards.iter().filter_map(|board| self.step(board, now)).collect()
    }

    fn step(&self, board: &Board, now: Time) -> Option<Step> {
        let (&Board { place, .. }, mover, look) =
            (board, self.table.mover(), self.look(board, now));
        let is_theirs = |seat| self.board_of(seat).is_some_and(|it| it.place.is(place));
        let doubt = if let State::InDoubt(had) = board.state { Some(had) } else { None };
        let notices = BySeat::from_fn(|seat| {
            let is_due = self.seats[seat].tell_at.is_some_and(|at| at <= now);
            let may_go = |&it: &Notice| doubt.is_none_or(|had| had[seat] == Some(it));
            self.seats[seat].unseen.filter(|it| is_due && is_theirs(seat) && may_go(it))
        });
        let is_news = notices != Notices::default();
        // Nobody has the board pulled from under them while they are choosing a move. That is judged
        // as of the notice, so that a second try takes the same form as the first.
        let due_at =
            self.seats.south.tell_at.max(self.seats.north.tell_at).map_or(now, |at| at.min(now));
        let may_replace = mover.is_some_and(|mover| {
            board.message.is_none()
                || notices[mover].is_some()
                || !is_theirs(mover)
                || self.is_away(mover, due_at)
        });
        // A DM comes with its reader's turn.
        let is_missing = board.message.is_none()
            && !board.is_given_up()
            && mover.is_some_and(|mover| !board.is_dm() || is_theirs(mover));

        let (act, look) = match board.message {
            _ if doubt.is_some() || is_missing || is_news && may_replace => {
                let notices = if mover.is_some() { notices } else { Notices::default() };
                let called =
                    mover.filter(|&it| notices[it].is_some() && notices[it.other()].is_none());
                let look =
                    called.map_or(look, |bottom| self.look(&Board { bottom, ..*board }, now));
                (Act::Post(address(board, board.nonce), notices), look)
            }
            Some(message) if !board.is_given_up() && !self.is_true(board, look) => {
                (Act::Edit(message), look)
            }
            _ if is_news => {
                let mut nonce = DefaultHasher::new();
                (board.nonce, look.revision, notices).hash(&mut nonce);
                (Act::Tell(address(board, nonce.finish() as i64), notices), look)
            }
            _ => return None,
        };
        Some(Step { place, look, act })
    }

    /// The step that answers a press on a message, whether or not that is a board any longer.
    pub fn edit(&self, place: Place, message: MessageId, now: Time) -> Step {
        Step { place, look: self.look_for(self.board(place), now), act: Act::Edit(message) }
    }

    /// The step that gives a player a board where they have asked for one.
    pub fn answer(&self, seat: Seat, place: Place, language: Language, now: Time) -> Step {
        let mut there = self.clone();
        there.goes_to(seat, place, Some(language));
        Step { place, look: there.look_for(there.board(place), now), act: Act::Answer(seat) }
    }
}

/// The bot's own token comes first: it has a nonce, and its post is no reply to a deleted message.
fn address(board: &Board, nonce: i64) -> Option<Address> {
    let pressed = board.message.or(board.beside);
    match (board.place.postable(), board.place) {
        (Some(channel), _) => Some(Address::Post(channel, nonce)),
        (None, Place::Private(_)) => pressed.map(Address::PrivatelyBeside),
        (None, _) => pressed.map(Address::Beside),
    }
}

impl Step {
    /// Whether its picture, once it has arrived, is to be replaced by the latest turn in motion.
    pub fn is_to_move(&self, table: &Table) -> bool {
        matches!(self.look.form, Form::Picture { moves: true, .. })
            && !matches!(self.act, Act::Tell(..))
            && table.ending.is_none()
            && !table.game.moves().is_empty()
    }
}
