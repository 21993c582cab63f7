//! What a screen hands back.

use super::view::{Form, View};
use crate::{
    boards::{Act, Change, Step, Ticket},
    buttons::Readers,
    common::{Chosen, EntryId, GameId, PlayerId, PuzzleId},
    tournament::Posted,
};

pub enum Reply {
    /// A message for everyone.
    New(View),
    /// A message for the caller alone.
    Private(View),
    /// Replaces the message that was pressed.
    Update(View),
    /// Takes the buttons off the message that was pressed, and leaves what it says.
    Disarm,
    Form(Form),
    /// Labels and values for an option that is being typed.
    Suggestions(Vec<(String, String)>),
}

/// What a reply shows, if the outbox must hear whether it arrived.
pub enum Subject {
    /// One of a game's boards.
    Board(Box<(Change, Step)>),
    NewChallenge(GameId),
    /// It takes the place of its reader's last one.
    LastTurn(GameId),
    /// A search of the pool that is running.
    Search(PlayerId),
    SharedReplay(GameId),
    SharedPuzzle(PuzzleId),
    SharedCard(Chosen),
    NewTournament(Box<Posted>),
    /// A challenge or a tournament as it now is, with the outbox entry that showing it delivers.
    Notice(Option<EntryId>, Ticket),
}

pub struct Answer {
    pub reply: Reply,
    pub subject: Option<Subject>,
    /// A second message, for the caller alone.
    pub whisper: Option<View>,
}

impl Reply {
    /// The caller's own copy of the message that was pressed, which may be that already.
    pub fn own_copy(pressed: Readers, view: View) -> Reply {
        if pressed == Readers::Everyone { Reply::Private(view) } else { Reply::Update(view) }
    }

    pub fn showing(self, subject: Subject) -> Answer {
        Answer { subject: Some(subject), ..self.into() }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        Answer { reply, subject: None, whisper: None }
    }
}

impl Subject {
    /// Waits for the earlier updates of the same message to go.
    pub async fn turn(&mut self) {
        match self {
            Subject::Board(shown) if matches!(shown.1.act, Act::Edit(_)) => {
                shown.0.ticket.wait().await
            }
            Subject::Notice(_, ticket) => ticket.wait().await,
            _ => {}
        }
    }

    /// Whether it is a new message that is of no use unless others can see it.
    pub fn needs_an_audience(&self) -> bool {
        match self {
            Subject::NewChallenge(_)
            | Subject::SharedReplay(_)
            | Subject::SharedPuzzle(_)
            | Subject::SharedCard(_)
            | Subject::NewTournament(_) => true,
            Subject::Board(shown) => {
                let (Change { showing, .. }, Step { place, act, .. }) = &**shown;
                matches!(act, Act::Answer(_))
                    && place.seat().is_none()
                    && showing.table.computer().is_none()
            }
            Subject::LastTurn(_) | Subject::Search(_) | Subject::Notice(..) => false,
        }
    }
}
