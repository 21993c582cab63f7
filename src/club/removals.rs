//! Servers that have removed the bot. Their data is erased in time, and any doubt keeps it.

use std::collections::HashSet;

use super::{Club, Pulse, Result};
use crate::{
    db,
    model::{Chore, ServerId, Span},
};

/// What Discord has said of one shard's servers, in its current session.
#[derive(Clone, Default)]
pub struct Roll {
    /// Those that have the bot, whether or not they are having an outage.
    pub present: HashSet<ServerId>,
    /// Those that it was seen to leave, where that is not stored yet.
    pub left: HashSet<ServerId>,
}

impl Club {
    /// Stores who has left or come back, and sets about erasing those gone for longer than `grace`.
    pub async fn call_the_roll(
        &self,
        pulse: &Pulse,
        roll: &Roll,
        grace: Option<Span>,
    ) -> Result<()> {
        let (servers, now) =
            (db::servers::departures(&mut *self.db.study().await?, pulse.shard).await?, self.now());
        for (server, left_at) in servers {
            match (roll.present.contains(&server), left_at) {
                (true, None) => {}
                (true, Some(_)) => write_alone!(self, db::servers::set_left(server, None)).await?,
                (false, None) => {
                    let has_left = roll.left.contains(&server)
                        || db::servers::had_the_bot(&mut *self.db.study().await?, server).await?;
                    if has_left {
                        write_alone!(self, db::servers::set_left(server, Some(now))).await?;
                    }
                }
                (false, Some(at)) if grace.is_some_and(|grace| now - at >= grace) => {
                    tracing::info!(server = server.0, "erasing a server that removed the bot");
                    write_alone!(self, db::chores::insert(server, &Chore::Erase)).await?;
                }
                (false, Some(_)) => {}
            }
        }
        Ok(())
    }
}
