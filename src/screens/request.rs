//! What somebody has asked for.

use std::{collections::HashMap, str::FromStr};

use crate::model::{MessageId, Refusal, User, Visit};

pub struct Request {
    pub visit: Visit,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    pub input: Input,
}

pub enum Input {
    /// A command's name, with its subcommand's.
    Command(String, Options),
    /// What has been typed so far into an option that suggests values.
    Typing(String),
    /// A `custom_id`, with what was picked from the menu or written in the form.
    Component(String, Option<String>),
}

/// A command's options, by name.
pub struct Options(pub HashMap<String, Given>);

pub enum Given {
    Text(String),
    Number(i64),
    Flag(bool),
    Account(Account),
}

#[derive(Clone)]
pub struct Account {
    pub user: User,
    pub is_bot: bool,
}

impl Options {
    pub fn text(&self, name: &str) -> Option<&str> {
        let Given::Text(text) = self.0.get(name)? else { return None };
        Some(text)
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        let Given::Number(number) = self.0.get(name)? else { return None };
        Some(*number)
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        let Given::Flag(flag) = self.0.get(name)? else { return None };
        Some(*flag)
    }

    pub fn choice<T: FromStr>(&self, name: &str) -> Result<Option<T>, Refusal> {
        self.text(name).map(|text| text.parse().map_err(|_| Refusal::Unreadable)).transpose()
    }

    /// The account that an option names, and whether it is a bot's.
    pub fn user(&self, name: &str) -> Option<(User, bool)> {
        let Given::Account(account) = self.0.get(name)? else { return None };
        Some((account.user.clone(), account.is_bot))
    }
}
