use super::{Pace, read_pace};
use crate::{
    common::{Language, Voice},
    times::{TimeRefusal, screen::pace as read_option, words::vocabulary},
};

fn read(typed: &str) -> Result<Pace, TimeRefusal> {
    read_pace(typed, vocabulary())
}

#[test]
fn a_clock_is_read_as_people_type_it() {
    let mut wrong = Vec::new();
    for (right, texts) in [
        ("10+0", "10 min;10min;10:00;10 мин;10m;10 Minutes each;10 each;10 dakika;nkeji 10;10 + 0"),
        ("15+5", "15 minutes + 5 seconds;15|5;15/5;15m+5s;15:00 + 5;１５＋５;`15+5`;15 plus 5"),
        ("15+5", "15 min with 5 sec increment;15 min and 5 s a move;15 мин + 5 сек;blitz 15+5"),
        ("2+0", "2 min;120 seconds"),
        ("30+0", "half an hour;полчаса"),
        ("90+0", "1h30;1.5 hours;1 hour and 30 minutes;1:30:00"),
        ("90+30", "1h30 + 30s;90 min + 30 s/coup"),
        ("blitz", "5|5;Blitz;блиц;yıldırım"),
        ("live", "2 minutes a move; LIVE;2 min/move;120s per turn;en direct"),
        ("daily", "1 day;24h;a day;сутки;diário;по дням"),
        ("2d", "48h;48 hours per move"),
        ("3d", "3 days a move;3 jours;3 gün;3 Days;3 dias;3 hari;3 дня;3 күн;ụbọchị 3;3 days/move"),
        ("relaxed", "1 week;7d;1w;une semaine;seminggu"),
        ("14d", "2 weeks"),
    ] {
        for typed in texts.split(';') {
            let read = read(typed).map(String::from);
            wrong.extend((read != Ok(right.into())).then(|| format!("{typed}: {read:?}")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_number_alone_is_asked_about() {
    for (typed, paces) in
        [("10", vec![Pace::Whole(10, 0), Pace::Days(10)]), ("30", vec![Pace::Whole(30, 0)])]
    {
        assert_eq!(read(typed), Err(TimeRefusal::WhichPace(typed.into(), paces)));
    }
}

#[test]
fn no_other_clock_is_put_in_the_place_of_one_that_cannot_be_had() {
    let texts = ";0;200;0+5;181+0;5+181;15d;0d;36h;4 hours;90s;1:30;5 min 30 s;-5 min;10+;+5;5+5+5\
        ;5 minutes a move;30 seconds a move;2 a move;3 days each;3 moves a day;1 day + 5 s;min\
        ;1 month;in 10 min;2147483647 weeks;99999999999 min";
    for typed in texts.split(';') {
        assert_eq!(read(typed), Err(TimeRefusal::NoSuchPace(typed.into())));
    }
}

#[test]
fn whatever_is_written_for_a_clock_in_any_language_is_read_back() {
    // Every number is in each place, and the small ones, whose words differ most, in every pair.
    let pairs = (1..=180).flat_map(|minutes| (0..=180).map(move |seconds| (minutes, seconds)));
    let pairs = pairs.filter(|&(minutes, seconds)| {
        minutes == seconds || seconds <= 1 || minutes == 1 || minutes.max(seconds) <= 12
    });
    let whole = pairs.map(|(minutes, seconds)| Pace::Whole(minutes, seconds));
    for pace in whole.chain((1..=14).map(Pace::Days)).chain([Pace::Live]) {
        assert_eq!(read(&pace.to_string()), Ok(pace));
        for voice in Language::all().map(Voice::of) {
            let words = voice.pace(pace);
            for written in [voice.capitalised(&words), voice.pace_label(pace), words] {
                assert_eq!(read_option(&written), Ok(pace), "{written}");
            }
        }
    }
}
