//! Who reads which language. Both are remembered, so that a move needs no read for them.

use dashmap::DashMap;
use quick_cache::sync::Cache;

use super::Club;
use crate::{
    common::{Language, Result, ServerId, Speech, UserId, Visit},
    db,
};

pub struct Languages {
    /// Only the process that holds a server's shard changes its language.
    pub servers: DashMap<ServerId, Speech>,
    /// Another process may change a person's, so anything but a move reads it again.
    pub people: Cache<UserId, Language>,
}

impl Default for Languages {
    fn default() -> Languages {
        Languages { servers: DashMap::new(), people: Cache::new(10_000) }
    }
}

impl Club {
    /// The visitor's language, so far as this process knows.
    pub fn language_of(&self, visit: &Visit) -> Language {
        self.languages.people.get(&visit.user.id).unwrap_or(visit.language)
    }

    /// Brings that up to date.
    pub async fn recall_language(&self, user: UserId) -> Result<()> {
        match self.preferences(user).await?.language {
            Some(chosen) => self.languages.people.insert(user, chosen),
            None => _ = self.languages.people.remove(&user),
        }
        Ok(())
    }

    pub async fn speech(&self, server: ServerId) -> Result<Speech> {
        if let Some(known) = self.languages.servers.get(&server) {
            return Ok(*known);
        }
        let stored = db::servers::speech(&mut *self.db.read().await?, server).await?;
        Ok(*self.languages.servers.entry(server).or_insert(stored))
    }

    /// The language of a visitor's server. Discord's word is stored, for what is posted unasked.
    pub async fn hear(&self, Visit { venue, server_language, .. }: &Visit) -> Result<Language> {
        let mut speech = self.speech(venue.server).await?;
        if let Some(heard) = server_language.filter(|&heard| heard != speech.heard) {
            speech = self.change_speech(venue.server, |speech| Speech { heard, ..speech }).await?;
        }
        Ok(speech.language())
    }

    pub async fn choose_language(&self, visit: &Visit, chosen: Option<Language>) -> Result<Speech> {
        self.change_speech(visit.moderated()?, |speech| Speech { chosen, ..speech }).await
    }

    async fn change_speech(
        &self,
        server: ServerId,
        change: impl FnOnce(Speech) -> Speech,
    ) -> Result<Speech> {
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, server).await?;
        let speech = change(db::servers::speech(&mut tx, server).await?);
        db::servers::set_speech(&mut tx, server, speech).await?;
        tx.commit().await?;
        self.languages.servers.insert(server, speech);
        Ok(speech)
    }
}
