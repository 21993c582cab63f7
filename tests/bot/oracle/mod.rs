//! Seeded tournaments with no-shows, leavers, returns, voids and restarts, held to an oracle that
//! was written from the manual and not from the code. A seed fixes everyone's dice and the
//! bot's draw, and a failure prints its whole story.
//!
//! `TOURNAMENTS="FIRST_SEED COUNT" cargo test --test bot the_oracle`

mod arena;
mod conduct;
mod driver;
mod event;
mod rules;
mod scenes;

use std::{panic::catch_unwind, sync::Mutex, thread};

use driver::Driver;
use event::NAMES;
use rules::{Format, Standing};

/// A restart is mostly waiting, so a few run at once.
const AT_ONCE: usize = 3;

#[test]
fn the_bot_places_everyone_as_the_oracle_does() {
    let size = std::env::var("TOURNAMENTS").unwrap_or("0 9".into());
    let size = Vec::from_iter(size.split(' ').map(|number| number.parse::<u64>().unwrap()));
    let [first, count] = size[..] else { panic!("TOURNAMENTS is two numbers") };
    let (seeds, runs) = (Mutex::new(first..first + count), Mutex::new(Vec::new()));
    let work = || {
        while let Some(seed) = { || seeds.lock().unwrap().next() }() {
            let story = catch_unwind(|| run(seed)).ok();
            runs.lock().unwrap().push((seed, story));
        }
    };
    thread::scope(|scope| (0..AT_ONCE).for_each(|_| drop(scope.spawn(work))));

    let runs = runs.into_inner().unwrap();
    let failed = Vec::from_iter(runs.iter().filter(|it| it.1.is_none()).map(|it| it.0));
    assert!(failed.is_empty(), "the seeds {failed:?} failed");
    let stories = String::from_iter(runs.into_iter().filter_map(|(_, story)| story));
    // A short run is sure to meet only the commonest.
    for deed in ["stays away", "no board", "voided", "stay away", "leaves", "returns", "restarts"]
        .into_iter()
        .take(if count < 30 { 3 } else { 7 })
    {
        let times = stories.matches(deed).count();
        println!("{deed}: {times}");
        assert!(times > 0 || count < 9, "no story has {deed:?}");
    }
}

/// Plays a tournament, checks it before and after a late void, and returns its story.
#[tokio::main(flavor = "current_thread")]
async fn run(seed: u64) -> String {
    let mut driver = Driver::play(seed).await;
    compare(&driver).await;
    driver.story.push("it is over".into());
    driver.void_a_game().await;
    driver.event.world.wait(0).await;
    compare(&driver).await;
    let story = driver.story.join("\n");
    println!("{story}\n");
    story
}

async fn compare(Driver { event, record, .. }: &Driver) {
    for (page, round) in event.pairings(0).await.iter().zip(&record.rounds) {
        for ((players, shown), pairing) in page.scores.iter().zip(&round.pairings) {
            let names = players.map(|it| NAMES[it]);
            let counts = pairing.games.iter().any(|game| !game.is_void);
            let score = counts.then(|| players.map(|it| pairing.score(it)));
            assert_eq!(*shown, score, "the score of {names:?}");
        }
    }

    let (expected, (heading, rows)) = (rules::standings(record), event.table().await);
    let is_knockout = record.format == Format::Knockout;
    let columns =
        if is_knockout { "Round,For,Against" } else { "Points,Buchholz,Sonneborn–Berger" };
    assert_eq!((heading, rows.len()), (format!("Place,Name,{columns},Note"), expected.len()));
    for (player, row) in rows.iter().enumerate() {
        let figures = [2, 3, 4].map(|column| row[column].parse::<f64>().ok());
        let shown = Standing {
            place: row[0].parse().ok(),
            figures: (!is_knockout && figures != [None; 3]).then(|| figures.map(Option::unwrap)),
        };
        assert_eq!(shown, expected[player], "{}, in {rows:?}", NAMES[player]);
        if is_knockout {
            assert_eq!(figures[0], Some(record.round_reached(player) as f64), "{row:?}");
        }
        if is_knockout
            && let Some(last) = record.rounds[record.round_reached(player) - 1].pairing_of(player)
        {
            let score = [player, last.opponent(player)].map(|it| Some(last.score(it)));
            assert_eq!(figures[1..], score, "the last match in {row:?}");
        }
    }
    let winners = Vec::from_iter(record.players().filter(|&it| expected[it].place == Some(1)));
    assert_eq!(event.crowned(), winners, "the podium");
}
