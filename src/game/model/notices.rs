//! Who is to be told of a change to a table, and how.

use crate::{
    common::{MINUTE, Post, Time, UserId},
    engine::Seat,
    game::Table,
    outbox::{Notice, Outgoing},
    players::{Player, Preferences},
};

impl Table {
    /// What is owed, besides the boards, for the change from `before`.
    pub fn outgoing_since(&self, before: &Table, now: Time) -> Vec<Outgoing> {
        let was_called = self.whereabouts.called_on != before.whereabouts.called_on;
        let leave = |post: Post| {
            if was_called {
                Outgoing::Delete(post.editable())
            } else {
                Outgoing::Signpost(post.editable())
            }
        };
        let mut messages = Vec::from_iter(
            before.boards().filter(|post| !self.is_shown_on(post.message)).map(leave),
        );
        let old_ping = before.whereabouts.ping.filter(|&ping| self.whereabouts.ping != Some(ping));
        messages.extend(old_ping.map(Outgoing::Delete));
        for seat in Seat::BOTH.into_iter().filter(|_| before.ending.is_none()) {
            let [old, new] = [before, self].map(|table| table.own_boards[seat].map(|own| own.at));
            messages.extend(old.filter(|_| old != new).map(Outgoing::Delete));
        }
        let has_lost_board =
            |seat| before.own_boards[seat].is_some() && self.own_boards[seat].is_none();
        if self.is_a_new_turn(before)
            || self.is_pooled() && self.mover().is_some_and(has_lost_board)
        {
            messages.extend(self.turn_notice(now));
        }
        if let Some((by, _)) =
            self.offers.pending().filter(|&it| before.offers.pending() != Some(it))
            && self.is_slow()
            && self.mover() == Some(by)
        {
            // A move that follows the offer tells of both.
            messages.extend(self.when_away(Notice::Offered, &[by.other()], now + MINUTE));
        }
        for seat in Seat::BOTH
            .into_iter()
            .filter(|&seat| self.offers.rematch[seat] != before.offers.rematch[seat])
        {
            messages.extend(self.tell(Notice::Rematch, &[seat.other()]));
        }
        if before.ending.is_none() {
            let absent = Vec::from_iter(
                Seat::BOTH.into_iter().filter(|&seat| self.whereabouts.missed_ending[seat]),
            );
            let address =
                |seat| (self.dm_of(seat), self.channels_for(seat), self.away_at(seat).max(now));
            let together = absent.chunk_by(|&one, &other| address(one) == address(other));
            messages.extend(together.filter_map(|seats| self.when_away(Notice::Ended, seats, now)));
        }
        messages
    }

    pub fn is_a_new_turn(&self, before: &Table) -> bool {
        self.mover() != before.mover() || self.game.moves().len() < before.game.moves().len()
    }

    /// When a player is taken to have looked away, unless they press again.
    fn away_at(&self, seat: Seat) -> Time {
        self.whereabouts.seen[seat] + self.terms.pace.attention_span()
    }

    pub fn is_away(&self, seat: Seat, now: Time) -> bool {
        self.away_at(seat) <= now
    }

    /// A notice that waits until its players count as away, and for `soonest`.
    fn when_away(&self, notice: Notice, seats: &[Seat], soonest: Time) -> Option<Outgoing> {
        let mut outgoing = self.notice(notice, seats)?;
        if let Outgoing::Tell { not_before, .. } = &mut outgoing {
            *not_before = Some(self.away_at(seats[0]).max(soonest));
        }
        Some(outgoing)
    }

    /// Whether the board should be posted afresh for the mover: the game is slow, and they are away.
    pub fn should_call(&self, now: Time) -> bool {
        let is_due =
            |seat| self.is_away(seat, now) && self.has_followed(seat) && self.dm_of(seat).is_none();
        self.is_slow() && !self.whereabouts.called && self.mover().is_some_and(is_due)
    }

    /// Whether a player has seen the board in the channel where it is now.
    pub fn has_followed(&self, seat: Seat) -> bool {
        self.whereabouts.left_on[seat].is_none()
            && self.whereabouts.left_in[seat].is_none_or(|channel| self.is_in(channel))
    }

    /// The mover, unless they want no ping of any kind.
    pub fn mover_to_ping(&self) -> Option<UserId> {
        let player = self.player(self.mover()?)?;
        let wants = player.preferences.reminders || player.preferences.turn_pings;
        player.user.as_ref().filter(|_| wants).map(|user| user.id)
    }

    /// Notes that the mover has been told of a turn, which takes the place of its first reminder.
    pub fn note_ping(&mut self, told: &Table, now: Time) {
        if self.revision == told.revision {
            self.clock.reminded(now);
        }
    }

    /// What tells the mover that their turn has begun. The computer answers before anyone can look away.
    pub fn turn_notice(&self, now: Time) -> Option<Outgoing> {
        let seat =
            self.mover().filter(|_| self.computer().is_none() && !self.whereabouts.called)?;
        let notice = match self.player(seat)?.preferences {
            _ if self.gets_new_boards(seat) => Notice::Board,
            _ if self.should_call(now) && self.mover_to_ping().is_some() => Notice::Board,
            Preferences { turn_pings: true, .. } => Notice::Turn,
            _ => return None,
        };
        self.tell(notice, &[seat])
    }

    /// A notice for those of these seats who want one.
    pub fn notice(&self, notice: Notice, seats: &[Seat]) -> Option<Outgoing> {
        let is_reachable = |&seat: &Seat| self.player(seat).and_then(Player::reachable).is_some();
        self.tell(notice, &Vec::from_iter(seats.iter().copied().filter(is_reachable)))
    }

    /// `None` if there is nowhere to post it. An offer or an ending can go by its own press's token.
    pub fn tell(&self, notice: Notice, seats: &[Seat]) -> Option<Outgoing> {
        let channels = self.channels_for(*seats.first()?);
        let players = seats.iter().filter_map(|&seat| Some(self.player(seat)?.id)).collect();
        let is_reachable = !channels.is_empty()
            || self.dm_of(seats[0]).is_some()
            || matches!(notice, Notice::Offered | Notice::Ended);
        is_reachable.then_some(Outgoing::Tell { notice, players, channels, not_before: None })
    }
}
