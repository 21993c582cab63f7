//! A person's preferences, and forgetting them.

use super::{Club, challenges::MOST_GAMES, enrol};
use crate::{
    common::{HOUR, PlayerId, Result, ServerId, Trouble, UserId, Visit},
    db,
    model::{Closure, Deed, Ending, Preferences, Reason, Table},
    outbox::{self, Errand},
};

impl Club {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        let rows = db::players::everywhere(&mut *self.db.read().await?, user).await?;
        Ok(rows.first().map(|(_, player)| player.preferences).unwrap_or_default())
    }

    /// Takes a known visitor's new name, and redraws their open games with it.
    pub async fn greet(&self, Visit { user, venue, .. }: &Visit) -> Result<()> {
        let known = db::players::find(&mut *self.db.read().await?, venue.server, user.id).await?;
        let Some(player) = known.filter(|player| player.user.as_ref() != Some(user)) else {
            return Ok(());
        };
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, venue.server).await?;
        db::players::rename(&mut tx, player.id, user).await?;
        db::games::outdate_open(&mut tx, player.id, Some(self.now())).await?;
        Ok(tx.commit().await?)
    }

    /// Changes a person's preferences in every server.
    pub async fn prefer(
        &self,
        Visit { user, venue, .. }: &Visit,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, venue.server).await?;
        let before = enrol(&mut tx, venue.server, user).await?.preferences;
        let mut preferences = before;
        change(&mut preferences);
        db::players::set_preferences(&mut tx, user.id, preferences).await?;
        let redraw = (preferences.look() != before.look()).then(|| self.now());
        for (_, player) in db::players::everywhere(&mut tx, user.id).await? {
            db::games::outdate_open(&mut tx, player.id, redraw).await?;
        }
        tx.commit().await?;
        Ok(preferences)
    }

    /// Resigns a person's games, then cuts the link between their account and their player rows.
    /// The rows stay, nameless, so that their opponents' records are whole. The link goes last, with
    /// all else that names them, so a try that fails can be made again. Returns how many it resigned,
    /// or `None` if they were not known.
    pub async fn forget(&self, user: UserId) -> Result<Option<usize>> {
        let mut resigned = 0;
        loop {
            let rows = db::players::everywhere(&mut *self.db.read().await?, user).await?;
            let players: Vec<_> =
                rows.iter().map(|(server, player)| (*server, player.id)).collect();
            resigned += self.resign_all(&players).await?;
            if self.cut_links(user, &players).await? {
                self.outbox.wake();
                self.languages.people.remove(&user);
                self.db.scrub().await;
                return Ok((!players.is_empty()).then_some(resigned));
            }
        }
    }

    /// Returns `false`, and changes nothing, if a challenge has become a game meanwhile.
    async fn cut_links(&self, user: UserId, players: &[(ServerId, PlayerId)]) -> Result<bool> {
        let mut tx = self.db.begin().await?;
        for &(server, player) in players {
            db::servers::lock(&mut tx, server).await?;
            if !db::games::open_ids(&mut tx, player).await?.is_empty() {
                return Ok(false);
            }
            for challenge in db::challenges::involving(&mut tx, player).await? {
                db::challenges::delete(&mut tx, challenge.id).await?;
                self.owe_closing(&mut tx, &challenge, Closure::Forgotten).await?;
            }
            self.redraw_without_name(&mut tx, player).await?;
            db::games::forget_private_channels(&mut tx, player).await?;
            db::tallies::keep(&mut tx, server, player, user, self.now()).await?;
            self.leave_tournaments(&mut tx, server, player).await?;
            db::studies::forget(&mut tx, player).await?;
            db::attempts::forget(&mut tx, player).await?;
            db::players::forget(&mut tx, player).await?;
        }
        tx.commit().await?;
        Ok(true)
    }

    /// Owes the boards of the past hour's resignations, which an earlier try may have made.
    async fn redraw_without_name(&self, db: &mut db::Connection, player: PlayerId) -> Result<()> {
        let now = self.now();
        let is_fresh = |ending: Ending| ending.reason == Reason::Resigned && now - ending.at < HOUR;
        let tables = db::history::finished(db, player, 0, MOST_GAMES).await?;
        for table in tables.iter().filter(|table| table.ending.is_some_and(is_fresh)) {
            match table.post().filter(|_| table.server == ServerId::NONE) {
                Some(post) => {
                    outbox::add(
                        self,
                        db,
                        table.server,
                        table.id,
                        Errand::LastBoard(post.editable()),
                    )
                    .await?;
                }
                None => outbox::store::owe_board(db, table.id, now).await?,
            }
        }
        Ok(())
    }

    async fn resign_all(&self, players: &[(ServerId, PlayerId)]) -> Result<usize> {
        let mut ended = 0;
        for &(_, player) in players {
            let games = db::games::open_ids(&mut *self.db.read().await?, player).await?;
            for id in games {
                let resign = |table: &mut Table, now| {
                    let seat = table.seat_of_player(player).filter(|_| table.ending.is_none());
                    seat.map_or(Ok(()), |seat| {
                        table.whereabouts.seen[seat] = now;
                        table.act(seat, Deed::Resign, now)
                    })
                };
                match self.change(id, resign).await {
                    Ok(_) => ended += 1,
                    // It is damaged or erased, and so is open no longer.
                    Err(Trouble::Refused(_)) => {}
                    Err(trouble) => return Err(trouble),
                }
            }
        }
        Ok(ended)
    }
}
