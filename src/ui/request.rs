//! What somebody has asked for.

use super::options::{Account, OptionValues};
use crate::common::{Caller, ChannelId, MessageId, Refusal, Result, Voice, Why};

#[derive(Clone)]
pub struct Request {
    pub caller: Caller,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    pub input: Input,
    pub dm: DmCheck,
}

/// Whether a DM has just reached the caller.
#[derive(Clone, Copy)]
pub enum DmCheck {
    Untried,
    Failed,
    Closed,
    Open(ChannelId),
}

/// A screen cannot send, so it refuses with this. The message with this id is then tried, and the
/// screen is asked again.
#[derive(Debug)]
pub struct NeedsDm(pub &'static str);

impl Why for NeedsDm {
    fn sentence(&self, voice: &Voice) -> String {
        Refusal::DmFailed.sentence(voice)
    }
}

impl DmCheck {
    /// The channel in which a `greeting` has arrived. `closed` says what closed DMs mean for the request.
    pub fn channel(self, greeting: &'static str, closed: impl Why) -> Result<ChannelId> {
        match self {
            DmCheck::Untried => Err(NeedsDm(greeting).into()),
            DmCheck::Failed => Err(Refusal::DmFailed.into()),
            DmCheck::Closed => Err(closed.into()),
            DmCheck::Open(channel) => Ok(channel),
        }
    }
}

#[derive(Clone)]
pub enum Input {
    Command {
        command: String,
        subcommand: String,
        values: OptionValues,
    },
    /// The command in a member's own menu.
    Member(Account),
    /// An option that suggests values, what has been typed into it so far, and the other options.
    Typing(String, String, OptionValues),
    /// A `custom_id`, with what was picked from the menu or written in the form.
    Component(String, Option<String>),
    /// A `custom_id`, with whoever was picked from its menu of people.
    Person(String, Account),
}
