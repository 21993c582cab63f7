//! A game's clock. It counts only the time in which the mover could have played.

use crate::{
    common::{DAY, MINUTE, Pace, SECOND, Span, Time},
    engine::{BySeat, Seat},
};

/// A board that arrives within this has cost its mover nothing worth giving back, except on a
/// clock for the whole game, where it adds up.
const PROMPT: Span = SECOND.times(3);
/// How long after its deadline a turn is still waited for to be shown.
pub const LONGEST_WAIT: Span = DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock(StoredClock);

/// A clock as the database keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StoredClock {
    pub pace: Pace,
    /// The turn's start, or when time was last given back. Nothing before it is given back again.
    pub counted_from: Time,
    /// When the mover loses on time. The computer has no clock.
    pub deadline: Option<Time>,
    pub remind_at: Option<Time>,
    /// Whether the mover has yet to be shown their turn. The clock waits for that.
    pub unshown: bool,
    /// Where time carries over, what each player had left after their latest move.
    pub carried: Option<BySeat<Span>>,
}

impl GameClock {
    /// A clock that is not running.
    pub fn new(pace: Pace, now: Time) -> GameClock {
        GameClock(StoredClock {
            pace,
            counted_from: now,
            deadline: None,
            remind_at: None,
            unshown: false,
            carried: None,
        })
    }

    pub fn restore(stored: StoredClock) -> GameClock {
        GameClock(stored)
    }

    pub fn stored(self) -> StoredClock {
        self.0
    }

    pub fn deadline(self) -> Option<Time> {
        self.0.deadline
    }

    /// The next moment at which there is something to do.
    pub fn due_at(self) -> Option<Time> {
        self.0.deadline.into_iter().chain(self.0.remind_at).min()
    }

    /// What each player has for their next turn, or had at the start of this one.
    pub fn time_left(self) -> BySeat<Span> {
        self.0.carried.unwrap_or(BySeat::from_fn(|_| self.0.pace.allowance()))
    }

    /// Begins a turn, which is nobody's if the computer is to move or the game is over.
    pub fn start(&mut self, mover: Option<Seat>, with_reminders: bool, now: Time) {
        self.0.deadline = mover.map(|mover| now + self.time_left()[mover]);
        self.0.remind_at =
            mover.filter(|_| with_reminders).map(|_| now + self.0.pace.attention_span());
        (self.0.counted_from, self.0.unshown) = (now, mover.is_some());
    }

    pub fn move_deadline(&mut self, by: Span) {
        self.0.deadline = self.0.deadline.map(|at| at + by);
    }

    /// Ends a turn. Where time carries over, the mover keeps the rest, and earns more by moving.
    pub fn stop(&mut self, mover: Seat, has_moved: bool, now: Time) {
        self.shown(now);
        if let Some((increment, deadline)) = self.0.pace.increment().zip(self.0.deadline) {
            let mut left = self.time_left();
            left[mover] =
                (deadline - now).clamp(Span(0), left[mover]) + increment * has_moved.into();
            self.0.carried = Some(left);
        }
    }

    /// Whether the mover's time is up, or the wait for their turn to be shown.
    pub fn has_run_out(self, at: Time) -> bool {
        let more = if self.0.unshown { LONGEST_WAIT } else { Span(0) };
        self.0.deadline.is_some_and(|deadline| deadline + more <= at)
    }

    /// Whether it is waiting for the turn to be shown.
    pub fn is_waiting(self) -> bool {
        self.0.unshown
    }

    /// Lets it run. A mover who has been kept waiting starts their time afresh.
    pub fn shown(&mut self, now: Time) {
        let slack = if self.0.pace.increment().is_some() { Span(0) } else { PROMPT };
        if self.0.unshown && now - self.0.counted_from > slack {
            self.give_back(self.0.counted_from, now);
        }
        self.0.unshown = false;
    }

    /// The deadline for a board that is drawn now.
    pub fn deadline_to_show(mut self, now: Time) -> Option<Time> {
        self.shown(now);
        self.0.deadline
    }

    /// Leaves the mover with the time that they had at `since`, which is later than `now` after a
    /// jump back. A turn that began later, or is still to be shown, starts afresh.
    pub fn give_back(&mut self, since: Time, now: Time) {
        let clock = &mut self.0;
        let lost =
            now - if clock.unshown { clock.counted_from } else { clock.counted_from.max(since) };
        clock.deadline = clock.deadline.map(|at| at + lost);
        clock.remind_at = clock.remind_at.map(|at| at + lost);
        clock.counted_from = now;
    }

    /// Whether a board that has this deadline misleads. Discord shows a slow game's in hours or
    /// days, so a short restart redraws none of those. A clock that waits has no deadline yet.
    pub fn belies(self, shown: Option<Time>) -> bool {
        let gap = (self.0.deadline.unwrap_or_default() - shown.unwrap_or_default()).abs();
        !self.0.unshown && if self.0.pace.is_quick() { gap > PROMPT } else { gap >= MINUTE }
    }

    pub fn wants_reminder(self, at: Time) -> bool {
        !self.0.unshown && self.0.remind_at.is_some_and(|due| due <= at)
    }

    /// Moves on from a reminder: to the last call if that is still ahead, and otherwise to none.
    pub fn reminded(&mut self, now: Time) {
        let last_call = self.0.deadline.zip(self.0.pace.last_call()).map(|(at, lead)| at - lead);
        self.0.remind_at = self.0.remind_at.and(last_call).filter(|&at| at > now);
    }

    pub fn put_off_reminder(&mut self, until: Time) {
        self.0.remind_at = Some(until);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::HOUR;

    /// South's turn, begun and shown at second 1,000.
    fn running(pace: Pace) -> GameClock {
        let mut clock = waiting(pace);
        clock.shown(Time(1000));
        clock
    }

    fn waiting(pace: Pace) -> GameClock {
        let mut clock = GameClock::new(pace, Time(0));
        clock.start(Some(Seat::South), !pace.is_quick(), Time(1000));
        clock
    }

    #[test]
    fn it_runs_out_at_its_deadline_once_the_turn_has_been_shown() {
        assert!(!running(Pace::Live).has_run_out(Time(1119)));
        assert!(running(Pace::Live).has_run_out(Time(1120)));
        assert!(!waiting(Pace::Live).has_run_out(Time(1119) + DAY));
        assert!(waiting(Pace::Live).has_run_out(Time(1120) + DAY));
    }

    #[test]
    fn nobodys_turn_has_nothing_due() {
        let mut clock = running(Pace::DAILY);
        clock.start(None, true, Time(2000));
        assert_eq!((clock.due_at(), clock.is_waiting()), (None, false));
    }

    #[test]
    fn a_short_wait_for_the_board_is_made_up_only_in_blitz() {
        for (pace, shown_at, deadline) in
            [(Pace::Live, 1003, 1120), (Pace::Live, 1004, 1124), (Pace::BLITZ, 1001, 1301)]
        {
            let mut clock = waiting(pace);
            clock.shown(Time(shown_at));
            assert_eq!(clock.deadline(), Some(Time(deadline)));
        }
    }

    #[test]
    fn two_causes_never_give_back_the_same_second() {
        let mut clock = running(Pace::Live);
        clock.give_back(Time(1010), Time(1030));
        clock.give_back(Time(1020), Time(1040));
        assert_eq!(clock.deadline(), Some(Time(1150)));
    }

    #[test]
    fn a_turn_gets_back_only_its_own_part_of_an_outage_and_all_of_its_wait() {
        for (mut clock, since) in [(running(Pace::Live), 500), (waiting(Pace::Live), 1040)] {
            clock.give_back(Time(since), Time(1050));
            assert_eq!(clock.deadline(), Some(Time(1170)));
        }
    }

    #[test]
    fn a_jump_back_leaves_the_time_that_was_left() {
        let mut clock = running(Pace::Live);
        clock.give_back(Time(1100), Time(100));
        assert_eq!(clock.deadline(), Some(Time(120)));
    }

    #[test]
    fn only_blitz_carries_time_over_and_only_a_move_adds_to_it() {
        for (pace, has_moved, left) in
            [(Pace::BLITZ, true, 255), (Pace::BLITZ, false, 250), (Pace::Live, true, 120)]
        {
            let mut clock = running(pace);
            clock.stop(Seat::South, has_moved, Time(1050));
            assert_eq!(clock.time_left(), BySeat { south: Span(left), north: pace.allowance() });
        }
    }

    #[test]
    fn two_reminders_come_before_the_deadline_and_move_with_it() {
        let mut clock = running(Pace::DAILY);
        clock.give_back(Time(1000), Time(1100));
        for due in [MINUTE * 10, HOUR * 22].map(|after| Time(1100) + after) {
            assert!(!clock.wants_reminder(due - SECOND) && clock.wants_reminder(due));
            clock.reminded(due);
        }
        assert_eq!(clock.due_at(), Some(Time(1100) + HOUR * 24));
    }
}
