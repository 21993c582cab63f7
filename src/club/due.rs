//! What the passing of time does: challenges lapse, clocks run out, players are reminded.

use super::{Change, Club, Pulse, Result};
use crate::{
    db,
    model::{Access, Challenge, GameId, Table, Time, UserId, Venue},
};

/// Something that has come due and is stored already. All that remains is to show it.
pub enum Due {
    Lapsed(Box<Challenge>),
    Ended(Box<Change>),
    /// A person, and every game in the channel that awaits them.
    Reminder(UserId, Venue, Vec<Table>),
    /// The computer is to move, and may have been forgotten in a restart.
    ComputerTurn(GameId),
}

impl Club {
    /// Settles what is due on a shard as of its latest beat, and hands each thing to `show`.
    pub async fn settle(&self, pulse: &Pulse, mut show: impl FnMut(Due)) -> Result<()> {
        let (shard, now) = (pulse.shard, pulse.latest.wall);
        let mut db = self.db.read().await?;
        let challenges = db::due::challenges(&mut db, shard, now).await?;
        let games = db::due::games(&mut db, shard, now).await?;
        let computer_turns = db::due::computer_turns(&mut db, shard).await?;
        drop(db);

        computer_turns.into_iter().for_each(|id| show(Due::ComputerTurn(id)));
        // One row that cannot be read must not stop every clock behind it.
        let mut outcome = Ok(());
        for id in challenges {
            match self.lapse(id).await {
                Ok(Some(lapsed)) => show(Due::Lapsed(Box::new(lapsed))),
                other => outcome = outcome.and(other.map(drop)),
            }
        }
        for id in games {
            outcome = outcome.and(self.settle_game(id, now, &mut show).await);
        }
        outcome
    }

    /// Gives idle memory back, and returns how many tables are still held.
    pub fn tidy(&self) -> usize {
        self.thinkers.tidy();
        self.sessions.tidy();
        self.sessions.tables()
    }

    async fn settle_game(
        &self,
        id: GameId,
        contact: Time,
        show: &mut impl FnMut(Due),
    ) -> Result<()> {
        let watch = |table: &mut Table, now| {
            table.watch_clock(contact, now);
            Ok(())
        };
        let (change, ()) = self.change(id, watch).await?;
        if change.ended {
            show(Due::Ended(Box::new(change)));
            return Ok(());
        }
        let (table, now) = (change.table, self.now());
        drop(change.ticket);
        let Some(player) = table.mover().and_then(|mover| table.player(mover)) else {
            return Ok(());
        };
        if table.remind_at.is_none_or(|at| at > now) {
            return Ok(());
        }
        let Some(user) = player.reachable().filter(|_| table.venue.access == Access::Full) else {
            return self.reschedule(&table, |table| table.reminded(now), show).await;
        };
        let too_soon =
            db::due::claim_reminder(&mut *self.db.write().await?, player.id, table.venue, now)
                .await?;
        if too_soon.is_some() {
            return self.reschedule(&table, |table| table.remind_at = too_soon, show).await;
        }
        let mut waiting = db::games::open_for(&mut *self.db.read().await?, player.id).await?;
        waiting.retain(|other| {
            other.venue.channel == table.venue.channel && other.is_slow() && other.awaits(user)
        });
        waiting.retain(|other| other.deadline > Some(now));
        for other in &waiting {
            self.reschedule(other, |other| other.reminded(now), show).await?;
        }
        if !waiting.is_empty() {
            show(Due::Reminder(user, table.venue, waiting));
        }
        Ok(())
    }

    /// Changes a table's next reminder, unless a move has been made since it was `seen`.
    async fn reschedule(
        &self,
        seen: &Table,
        set: impl Fn(&mut Table),
        show: &mut impl FnMut(Due),
    ) -> Result<()> {
        let (change, ()) = self
            .change(seen.id, |table, _| {
                if table.revision == seen.revision {
                    set(table);
                }
                Ok(())
            })
            .await?;
        if change.ended {
            show(Due::Ended(Box::new(change)));
        }
        Ok(())
    }
}
