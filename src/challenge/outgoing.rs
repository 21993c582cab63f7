//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::{
    challenge::Closure,
    common::{Chosen, Editable, Language, Pace, PlayerId, Post},
    outbox::Outgoing,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ChallengeMessage {
    /// Show an open challenge, in a new message if it has none.
    Challenge,
    /// Say how a challenge ended.
    Close {
        at: Editable,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        closure: Closure,
        /// Where no server decides it.
        language: Option<Language>,
        /// If it lapsed, for other ways to play on them.
        #[serde(default)]
        terms: Option<(Chosen, Pace)>,
    },
    /// Tell a challenger that nobody took their challenge up.
    Unanswered {
        post: Post,
        challenger: PlayerId,
        opponent: Option<PlayerId>,
        closure: Closure,
        language: Option<Language>,
    },
}

impl Outgoing for ChallengeMessage {}
