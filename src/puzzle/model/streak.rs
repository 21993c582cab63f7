//! Days solved in a row, for someone whose time zone may have changed between any two of them.

use std::ops::RangeInclusive;

use crate::common::{DAY, PuzzleId, Time, Zone};

/// A daily puzzle, and when it was begun.
#[derive(Clone, Copy, Debug)]
pub struct Sitting {
    pub puzzle: PuzzleId,
    pub began_at: Time,
    /// The end of the next day, in the zone where it was begun.
    pub closes_at: Time,
}

impl Sitting {
    /// The day's puzzle, if it were begun now.
    pub fn today(now: Time, zone: &Zone) -> Sitting {
        let puzzle = PuzzleId::on(now, zone);
        Sitting { puzzle, began_at: now, closes_at: puzzle.closes_at(zone).unwrap_or(now) }
    }

    /// When another puzzle's day begins, in this one's zone.
    fn start_of(self, day: PuzzleId) -> Time {
        self.closes_at + DAY * (day.0 - self.puzzle.0 - 2)
    }

    /// Whether a day before a `later` sitting was skipped only by going from this zone to that one.
    fn is_carried_over(self, day: PuzzleId, later: Sitting) -> bool {
        let was_on_its_day = self.began_at < self.start_of(self.puzzle.next());
        later.began_at < self.start_of(day.next())
            || was_on_its_day && self.began_at >= later.start_of(day)
    }
}

/// `solved` and `failed` are first tries. A day with an outage breaks nothing.
pub fn streak(
    mut solved: Vec<Sitting>,
    failed: &[PuzzleId],
    today: Sitting,
    outages: &[RangeInclusive<Time>],
) -> usize {
    solved.sort_by_key(|sitting| (sitting.puzzle, sitting.began_at));
    solved.dedup_by_key(|sitting| sitting.puzzle);
    let unseen = failed.iter().map(|day| day.next()).fold(today.puzzle, PuzzleId::max);
    let (mut later, mut until) = (today, unseen);
    let is_linked = |&sitting: &Sitting| {
        let is_excused = |day: PuzzleId| {
            let (start, end) = (sitting.start_of(day), sitting.start_of(day.next()));
            outages.iter().any(|outage| *outage.start() < end && *outage.end() >= start)
                || !failed.contains(&day) && sitting.is_carried_over(day, later)
        };
        let is_linked = (sitting.puzzle.0 + 1..until.0).map(PuzzleId).all(is_excused);
        (later, until) = (sitting, sitting.puzzle);
        is_linked
    };
    solved.into_iter().rev().take_while(is_linked).count()
}

#[cfg(test)]
mod tests {
    use jiff::tz::Offset;

    use super::*;
    use crate::common::HOUR;

    /// Monday, 7 June 2027, at 00:00 UTC.
    const MONDAY: Time = Time(1_812_326_400);

    fn at(hours: i64, offset: i64) -> Sitting {
        Sitting::today(MONDAY + HOUR * hours, &Zone::fixed(Offset::constant(offset as i8)))
    }

    #[test]
    fn no_change_of_zone_breaks_a_daily_habit_or_hides_a_week_off() {
        for (old, new) in (-12..=14).flat_map(|old| (-12..=14).map(move |new| (old, new))) {
            for hour in 0..24 {
                let mut solved = vec![at(hour, old), at(hour + 24, old)];
                assert_eq!(streak(solved.clone(), &[], at(hour + 24, new), &[]), 2);
                assert_eq!(streak(solved.clone(), &[], at(hour + 24 * 7, new), &[]), 0);
                // The last hour of what the new zone calls the next day.
                let last = hour + 48 + 23 - (hour + new).rem_euclid(24);
                assert_eq!(
                    streak(solved.clone(), &[], at(last, new), &[]),
                    2,
                    "{old} {new} {hour}"
                );
                solved.extend([at(hour + 48, new), at(hour + 72, new)]);
                solved.sort_by_key(|it| it.puzzle);
                solved.dedup_by_key(|it| it.puzzle);
                assert_eq!(streak(solved.clone(), &[], at(hour + 96, new), &[]), solved.len());
            }
        }
    }

    #[test]
    fn an_outage_excuses_its_own_local_day_and_a_miss_ends_the_streak() {
        // Sunday and Tuesday at noon, seven hours behind UTC.
        let (solved, today) = (vec![at(-5, -7), at(43, -7)], at(44, -7));
        let outage = |hours| [MONDAY + HOUR * hours..=MONDAY + HOUR * (hours + 1)];
        assert_eq!(streak(solved.clone(), &[], today, &outage(26)), 2, "Monday evening");
        assert_eq!(streak(solved.clone(), &[], today, &outage(2)), 1, "Sunday evening");
        assert_eq!(streak(solved, &[today.puzzle.next()], at(67, -7), &[]), 0);
    }
}
