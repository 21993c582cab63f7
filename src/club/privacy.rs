//! A person's preferences, a copy of their data, and forgetting them.

use serde_json::{Value, json};

use super::{Change, Club, Result, enrol};
use crate::{
    db,
    engine::{Move, Seat},
    model::{Deed, Outcome, PlayerId, Post, Preferences, Rated, Table, UserId, Visit},
};

/// What forgetting someone leaves to be shown.
pub struct Forgotten {
    pub resigned: Vec<Change>,
    pub challenges: Vec<Post>,
}

impl Club {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        let rows = db::players::everywhere(&mut *self.db.read().await?, user).await?;
        Ok(rows.first().map(|(_, player)| player.preferences).unwrap_or_default())
    }

    /// Changes a person's preferences in every server.
    pub async fn prefer(
        &self,
        Visit { user, venue, .. }: &Visit,
        change: impl FnOnce(&mut Preferences),
    ) -> Result<Preferences> {
        let mut tx = self.db.begin().await?;
        let mut preferences = enrol(&mut tx, venue.server, user).await?.preferences;
        change(&mut preferences);
        db::players::set_preferences(&mut tx, user.id, preferences).await?;
        db::games::outdate_open(&mut tx, user.id).await?;
        tx.commit().await?;
        Ok(preferences)
    }

    /// Everything stored about a person, and nothing about their opponents.
    pub async fn export(&self, user: UserId) -> Result<Value> {
        let (mut db, mut servers) = (self.db.read().await?, Vec::new());
        for (server, player) in db::players::everywhere(&mut db, user).await? {
            let mut tables = db::games::open_for(&mut db, player.id).await?;
            tables.extend(db::history::finished(&mut db, player.id, 0, i64::MAX).await?);
            let saved = db::house_rules::list(&mut db, server)
                .await?
                .into_iter()
                .filter(|saved| saved.author.id == player.id);
            let challenges = db::challenges::involving(&mut db, player.id).await?;
            let reminders = db::due::reminders(&mut db, player.id).await?;
            servers.push(json!({
                "server": server.to_string(),
                "name": player.user.as_ref().map(|user| &user.name),
                "username": player.user.as_ref().map(|user| &user.username),
                "preferences": player.preferences,
                "saved_rules": saved.map(|saved| json!({ "name": saved.name, "rules": saved.rules })).collect::<Value>(),
                "open_challenges": challenges.iter().map(|open| json!({ "rules": open.terms.rules, "made_at": open.made_at })).collect::<Value>(),
                "last_reminded": reminders.iter().map(|(channel, at)| json!({ "channel": channel.to_string(), "at": at })).collect::<Value>(),
                "games": tables.iter().filter_map(|table| Some(game(table, table.seat_of(user)?))).collect::<Value>(),
            }));
        }
        Ok(json!({ "user": user.to_string(), "servers": servers }))
    }

    /// Resigns a person's games, then cuts the link between their account and their player rows.
    /// The rows stay, nameless, so that their opponents' records are whole.
    pub async fn forget(&self, user: UserId) -> Result<Forgotten> {
        let rows = db::players::everywhere(&mut *self.db.read().await?, user).await?;
        let players: Vec<_> = rows.iter().map(|(_, player)| player.id).collect();
        let mut ended = self.resign_all(&players).await?;

        let (mut tx, mut challenges) = (self.db.begin().await?, Vec::new());
        for (server, player) in &rows {
            db::servers::lock(&mut tx, *server).await?;
            for challenge in db::challenges::involving(&mut tx, player.id).await? {
                db::challenges::delete(&mut tx, challenge.id).await?;
                challenges.extend(challenge.post());
            }
            db::players::forget(&mut tx, player.id).await?;
        }
        tx.commit().await?;
        // Someone may have accepted a challenge meanwhile.
        ended.extend(self.resign_all(&players).await?);

        let mut resigned = Vec::new();
        for table in ended {
            resigned.push(Change { ended: true, ..self.look(table.id).await? });
        }
        for player in players {
            db::games::forget_private_channels(&mut *self.db.write().await?, player).await?;
        }
        self.db.scrub().await;
        Ok(Forgotten { resigned, challenges })
    }

    async fn resign_all(&self, players: &[PlayerId]) -> Result<Vec<Table>> {
        let mut ended = Vec::new();
        for &player in players {
            let tables = db::games::open_for(&mut *self.db.read().await?, player).await?;
            for table in tables {
                let resign = |table: &mut Table, now| {
                    let seat = table.seat_of_player(player).filter(|_| table.ending.is_none());
                    seat.map_or(Ok(()), |seat| table.act(seat, Deed::Resign, now))
                };
                ended.push(self.change(table.id, resign).await?.0.table);
            }
        }
        Ok(ended)
    }
}

fn game(table: &Table, seat: Seat) -> Value {
    json!({
        "channel": table.venue.channel.to_string(),
        "rules": table.terms.rules,
        "pace": table.terms.pace.to_string(),
        "seat": seat,
        "computer": table.computer().map(|level| level.to_string()),
        "moves": Move::write_list(table.game.moves()),
        "started_at": table.started_at,
        "last_pressed_at": table.manners.seen[seat],
        "ended_at": table.ending.map(|ending| ending.at),
        "ending": table.ending.map(|ending| ending.reason.to_string()),
        "outcome": table.ending.map(|ending| Outcome::of(seat, ending.winner)),
        "rating_after": if let Some(Rated::Counted { after, .. }) = table.rated { Some(after[seat]) } else { None },
    })
}
