//! The moments that a day and a time may stand for, seen from now.

use jiff::{
    ToSpan,
    civil::{Date, DateTime, Weekday},
};

use super::{
    Doubt,
    grammar::{Day, Notation, Parts, TimeOfDay},
    vocabulary::DayPart,
};

/// A date with no year that went by within so many days is more likely a slip than next year's.
const JUST_GONE: i32 = 30;
/// Until this hour, a night may still be called by the day before.
const SMALL_HOURS: i32 = 5;

/// Each local time that is meant, and what leaves that in doubt. None, if there is no such time.
pub fn meant(parts: Parts, now: DateTime) -> (Vec<DateTime>, Option<Doubt>) {
    let (minutes, of_hour) = minutes(parts);
    let (mut all, mut of_day) = (Vec::new(), None);
    for &minute in &minutes {
        let at = |date: Date| DateTime::from(date).saturating_add(minute.minutes());
        let (dates, doubt) = dates(parts, now.date(), |date| at(date) >= now);
        all.extend(dates.into_iter().map(at));
        of_day = of_day.or(doubt);
    }
    if of_hour == Some(Doubt::Night) && parts.day == Some(Day::Ahead(0)) {
        all.retain(|&local| local >= now);
    }
    all.sort();
    all.dedup();
    let of_hour = of_hour.filter(|&doubt| doubt == Doubt::Hour || all.len() > 1);
    let mut doubt = parts.has_end.then_some(Doubt::Span).or(of_hour).or(of_day);
    if let (&[gone], &[minute]) = (&all[..], &minutes[..])
        && gone < now
    {
        // Its next turn is offered, and the same on the other half of the clock.
        let today = now.date().to_datetime(gone.time());
        all.push(if today < now { today.saturating_add(1.day()) } else { today });
        all.extend((minute < 12 * 60).then(|| gone.saturating_add(12.hours())));
        doubt = Some(Doubt::Past);
    }
    (all, doubt)
}

/// From the start of the day, so past its end for the night that follows.
fn minutes(Parts { clock, period, .. }: Parts) -> (Vec<i32>, Option<Doubt>) {
    let fits = |&hour: &i32| match period {
        None => true,
        Some(DayPart::Morning) => hour < 12,
        Some(DayPart::AroundNoon) => (11..17).contains(&hour),
        Some(DayPart::Afternoon) => (12..21).contains(&hour),
        Some(DayPart::Evening) => !(SMALL_HOURS..17).contains(&hour),
    };
    let Some(TimeOfDay { hour, minute, form }) = clock else {
        if period == Some(DayPart::AroundNoon) {
            return (vec![12 * 60], None);
        }
        let usual = [10, 15, 18, 20].into_iter().filter(fits);
        return (usual.map(|hour| 60 * hour).collect(), Some(Doubt::Hour));
    };
    let has_halves = (1..=12).contains(&hour)
        && match form {
            Notation::Exact | Notation::Midnight => false,
            Notation::Plain => period.is_some(),
            Notation::EitherHalf | Notation::Bare => true,
        };
    let hours = if has_halves { vec![hour % 12, hour % 12 + 12] } else { vec![hour] };
    let mut hours = Vec::from_iter(hours.into_iter().filter(fits));
    let doubt = match hours[..] {
        [small @ ..SMALL_HOURS]
            if form == Notation::Midnight || period == Some(DayPart::Evening) =>
        {
            hours.push(small + 24);
            Some(Doubt::Night)
        }
        [_, _] => Some(Doubt::HalfOfDay),
        _ => (form == Notation::Bare && period.is_none()).then_some(Doubt::Hour),
    };
    (hours.iter().map(|hour| 60 * hour + minute).collect(), doubt)
}

/// `is_to_come` says whether the time of day has yet to come on a date.
fn dates(
    parts: Parts,
    today: Date,
    is_to_come: impl Fn(Date) -> bool,
) -> (Vec<Date>, Option<Doubt>) {
    let from = |days: i32| today.saturating_add(days.days()).series(1.day());
    let coming = |weekday: Weekday| from(0).find(|&it| it.weekday() == weekday && is_to_come(it));
    let (dates, doubt) = match (parts.day, parts.weekday) {
        (_, None) if parts.next || parts.every => (Vec::new(), None),
        (None, None) => (Vec::from_iter(from(-1).find(|&date| is_to_come(date))), None),
        (None, Some(weekday)) if parts.next => {
            // It is next week's for everyone, unless there is one still to come in this week.
            let ahead = weekday.to_monday_zero_offset() > today.weekday().to_monday_zero_offset();
            let both = from(1).filter(|date| date.weekday() == weekday);
            (both.take(1 + usize::from(ahead)).collect(), ahead.then_some(Doubt::Week))
        }
        (None, Some(weekday)) => (Vec::from_iter(coming(weekday)), None),
        (Some(Day::Ahead(days)), _) => (from(days).take(1).collect(), None),
        (Some(Day::Date { year, month, day }), _) => {
            let is_it = |date: &Date| {
                i32::from(date.day()) == day && month.is_none_or(|it| it == i32::from(date.month()))
            };
            match year.and_then(|year| Date::new(year.try_into().ok()?, 1, 1).ok()) {
                Some(first) => (Vec::from_iter(first.series(1.day()).take(366).find(is_it)), None),
                None => {
                    let back = if month.is_some() { JUST_GONE } else { 0 };
                    let mut all = from(-back).take(4 * 366).filter(is_it);
                    match all.next() {
                        Some(gone) if !is_to_come(gone) => {
                            ([gone].into_iter().chain(all.next()).collect(), Some(Doubt::Past))
                        }
                        first => (Vec::from_iter(first), None),
                    }
                }
            }
        }
    };
    match (parts.weekday, &dates[..]) {
        (Some(weekday), &[date]) if date.weekday() != weekday => {
            ([date].into_iter().chain(coming(weekday)).collect(), Some(Doubt::Weekday))
        }
        _ => (dates, doubt),
    }
}
