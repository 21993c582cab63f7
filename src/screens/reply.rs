//! What a handler hands back. Handlers never send anything themselves.

use super::view::{Form, View};
use crate::{
    club::Change,
    model::{GameId, Post, Revision},
};

pub enum Reply {
    /// A message for everyone.
    New(View),
    /// A message for the visitor alone.
    Private(View),
    /// Replaces the message that was pressed.
    Update(View),
    /// Replaces the message that was pressed with this table's board.
    Board(Box<Change>),
    Form(Form),
    /// Labels and values for an option that is being typed.
    Suggestions(Vec<(String, String)>),
}

/// Something to do once the reply has gone.
pub enum Then {
    /// The reply was this challenge: note its message.
    TrackChallenge(GameId),
    /// The reply was this game's board, at a revision: make it the board's home.
    TrackBoard(GameId, Revision),
    /// A table changed away from its board: redraw that.
    Show(Box<Change>),
    /// Another message is out of date.
    Replace(Post, View),
    /// A second message, for the visitor alone.
    Whisper(View),
    /// A second message, for everyone.
    Announce(View),
}

pub struct Answer {
    pub reply: Reply,
    pub then: Vec<Then>,
}

impl Reply {
    pub fn then(self, then: impl IntoIterator<Item = Then>) -> Answer {
        Answer { reply: self, then: then.into_iter().collect() }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        reply.then([])
    }
}
