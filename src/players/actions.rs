//! Knowing a person: their row in each server, their name and their preferences.

use crate::{
    club::Club,
    common::{PlayerId, Result},
    db,
    model::Player,
};

impl Club {
    pub async fn player_by_id(&self, id: PlayerId) -> Result<Player> {
        Ok(db::players::load(&mut *self.db.read().await?, id).await?)
    }
}
