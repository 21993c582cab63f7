//! What the passing of time does: challenges lapse, clocks run out, players are reminded.

use super::{Club, Pulse, studies::KEPT_FOR};
use crate::{
    common::{ChannelId, GameId, Result, Time, Trouble},
    db::{self, write_alone},
    model::{GameClock, Table},
    outbox::{self, Errand, Notice},
    players::Player,
};

impl Club {
    /// Settles what is due on a shard as of its latest beat. What that calls for is left as debts.
    pub async fn settle(&self, pulse: &Pulse) -> Result<()> {
        let (shard, contact) = (pulse.shard, pulse.latest.wall);
        outbox::flush(self).await?;
        let mut db = self.db.read().await?;
        let challenges = db::due::challenges(&mut db, shard, contact).await?;
        let games = db::due::games(&mut db, shard, contact).await?;
        let puzzle_posts = db::puzzle_posts::due(&mut db, shard, contact).await?;
        let day_is_over = db::tallies::any_expired(&mut db, contact).await?;
        let has_stale_studies = db::studies::any_unused(&mut db, contact - KEPT_FOR).await?;
        drop(db);
        if has_stale_studies {
            write_alone!(self, db::studies::drop_unused(contact - KEPT_FOR)).await?;
        }
        if day_is_over {
            write_alone!(self, db::tallies::drop_expired(contact)).await?;
            self.db.scrub().await;
        }

        // One row that cannot be read must not stop every clock behind it.
        let mut outcome = Ok(());
        for id in challenges {
            outcome = outcome.and(self.lapse(id, contact).await);
        }
        for id in self.failed_presses.games(shard, contact) {
            outcome = outcome.and(self.make_up_for_failed_presses(id, contact).await);
        }
        for id in games {
            outcome = outcome.and(self.settle_game(id, contact).await);
        }
        let tournaments = db::tournaments::due(&mut *self.db.read().await?, shard, contact).await?;
        for id in tournaments {
            outcome = outcome.and(self.settle_tournament(id, contact).await);
        }
        for server in puzzle_posts {
            outcome = outcome.and(self.owe_puzzle_post(server, contact).await);
        }
        outcome
    }

    /// The games in which the computer is to move.
    pub async fn computer_turns(&self, pulse: &Pulse) -> Result<Vec<GameId>> {
        Ok(db::due::computer_turns(&mut *self.db.read().await?, pulse.shard).await?)
    }

    /// The slow games that await a player, and of which they are told in this channel.
    pub async fn awaiting(&self, player: &Player, channel: ChannelId) -> Result<Vec<Table>> {
        let mut tables = db::games::open_for(&mut *self.db.read().await?, player.id).await?;
        let now = self.now();
        tables.retain(|table| {
            let seat = table.mover().filter(|&seat| table.seat_of_player(player.id) == Some(seat));
            let is_here =
                seat.is_some_and(|seat| table.channels_for(seat).first() == Some(&channel));
            is_here && table.is_slow() && table.clock.deadline() > Some(now)
        });
        Ok(tables)
    }

    /// Gives idle memory back, and returns how many tables are still held.
    pub fn tidy(&self) -> usize {
        self.thinkers.tidy();
        self.sessions.tidy();
        self.sessions.tables()
    }

    async fn make_up_for_failed_presses(&self, id: GameId, contact: Time) -> Result<()> {
        let make_up = |table: &mut Table, now| {
            self.failed_presses.make_up(table, now);
            Ok(())
        };
        if let Err(trouble @ Trouble::Database(_)) = self.change_unseen(id, make_up).await {
            return Err(trouble);
        }
        self.failed_presses.made_up(id, contact);
        Ok(())
    }

    async fn settle_game(&self, id: GameId, contact: Time) -> Result<()> {
        let watch = |table: &mut Table, now| {
            self.failed_presses.make_up(table, now);
            table.watch_clock(contact, now);
            if table.owed_since.is_none() {
                table.clock.stop_waiting();
            }
            Ok(())
        };
        let (table, ()) = self.change_unseen(id, watch).await?;
        if table.clock.wants_reminder(contact) { self.remind(&table).await } else { Ok(()) }
    }

    /// Owes the mover one reminder for all of their games in the channel, at most once an hour.
    async fn remind(&self, table: &Table) -> Result<()> {
        let now = self.now();
        let reminder = table
            .mover()
            .and_then(|seat| Some((table.player(seat)?, table.notice(Notice::Reminder, &[seat])?)));
        let Some((player, errand @ Errand::Tell { channels, .. })) = &reminder else {
            return self.reschedule(table, |clock| clock.reminded(now)).await;
        };
        let mut tx = self.db.begin().await?;
        let too_soon =
            db::due::claim_reminder(&mut tx, player.id, table.server, channels[0], now).await?;
        if let Some(until) = too_soon {
            drop(tx);
            return self.reschedule(table, |clock| clock.put_off_reminder(until)).await;
        }
        outbox::add(self, &mut tx, table.server, table.id, errand.clone()).await?;
        tx.commit().await?;
        for covered in self.awaiting(player, channels[0]).await? {
            self.reschedule(&covered, |clock| clock.reminded(now)).await?;
        }
        Ok(())
    }

    /// Changes a table's next reminder, unless a move has been made since it was `seen`.
    async fn reschedule(&self, seen: &Table, set: impl Fn(&mut GameClock)) -> Result<()> {
        let set = |table: &mut Table, _| {
            if table.revision == seen.revision {
                set(&mut table.clock);
            }
            Ok(())
        };
        self.change_unseen(seen.id, set).await.map(drop)
    }
}
