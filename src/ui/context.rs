//! One request, with all that answering it needs.

use std::str::FromStr;

use super::{options::Account, request::DmCheck, view::View};
use crate::{
    buttons::Readers,
    club::Club,
    common::{Caller, MessageId, Refusal, Result, Voice, one_line, say},
};

pub struct Context<'a> {
    pub club: &'a Club,
    /// The caller's, for what they alone see.
    pub voice: &'a Voice,
    /// The server's, for what everyone sees.
    pub shared: &'a Voice,
    pub caller: &'a Caller,
    /// The same, as Discord told it.
    pub asked: &'a Caller,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    /// What was picked from the menu or written in the form.
    pub value: Option<&'a str>,
    /// Who was picked from the menu.
    pub person: Option<&'a Account>,
    pub dm: DmCheck,
}

impl Context<'_> {
    /// The same, for making a view that others will see.
    pub fn for_everyone(&self) -> Context<'_> {
        Context { voice: self.shared, ..*self }
    }

    pub fn voice_for(&self, readers: Readers) -> &Voice {
        if readers == Readers::Everyone { self.shared } else { self.voice }
    }

    pub fn picked<T: FromStr>(&self) -> Result<T> {
        Ok(self.value.and_then(|value| value.parse().ok()).ok_or(Refusal::Unreadable)?)
    }

    pub fn is_the_bot(&self, account: Option<&Account>) -> bool {
        account.is_some_and(|account| self.club.me.get() == Some(&account.user.id))
    }

    /// The operator wrote this, so its links are left to work.
    pub fn contact(&self) -> Option<String> {
        Some(say!(self.voice, "contact", contact = one_line(self.club.operator.contact.as_ref()?)))
    }

    /// A view of one sentence that needs no facts.
    pub fn note(&self, id: &str) -> View {
        View::new(self.voice.say(id))
    }
}
