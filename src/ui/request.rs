//! What somebody has asked for.

use super::options::{Account, OptionValues};
use crate::common::{Caller, ChannelId, MessageId};

#[derive(Clone)]
pub struct Request {
    pub caller: Caller,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    pub input: Input,
    /// The channel that a DM has just reached them in, if the request needed to know.
    pub dm: Option<ChannelId>,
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
