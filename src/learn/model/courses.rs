//! The exercises of each lesson. Their sentences are in `locales/`, by name.

use super::{Exercise, Goal};
use crate::engine::{Capture, Leftovers, Mancala, Preset, Rules};

/// An exercise's name, position and goal.
type Step = (&'static str, &'static str, Goal);

pub fn of(rules: Rules) -> Vec<Exercise> {
    match rules {
        Rules::Mancala(rules) => mancala(rules),
        Rules::Azigo(_) => azigo(),
        Rules::Oware(_) => oware(),
        Rules::Mangala(_) => under(rules, mangala()),
        Rules::Congkak(settings) => under(rules, congkak(settings.capture())),
        Rules::Ayoayo(_) => under(rules, ayoayo()),
        Rules::Togyzkumalak(settings) if settings.has_tuzdik() => {
            under(Preset::Togyzkumalak.rules(), togyzkumalak())
        }
        Rules::Togyzkumalak(_) => under(Preset::Bestemshe.rules(), bestemshe()),
    }
}

/// Only what these settings have is taught, in positions where nothing else comes into play.
fn mancala(rules: Mancala) -> Vec<Exercise> {
    let mut steps = if rules.relay() {
        vec![
            ("relay-sow", "4,4,4,4,0,4/4,4,4,4,4,3 0/0 south", Goal::Plays("F")),
            ("relay", "2,2,2,2,2,2/1,0,1,2,0,0 9/9 south", Goal::Plays("C")),
        ]
    } else {
        vec![
            ("mancala-sow", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south", Goal::Plays("A")),
            ("mancala-round", "1,1,1,1,1,1/1,2,0,1,0,9 3/4 south", Goal::ComesRound),
        ]
    };
    let [again, capture] = if rules.relay() {
        ["3,2,4,1,3,2/1,0,0,3,0,0 6/9 south", "0,0,4,1,3,0/3,5,1,2,4,1 10/10 north"]
    } else {
        ["3,2,4,1,3,2/2,1,5,3,4,3 6/9 south", "2,0,4,1,3,2/3,5,1,2,4,1 10/10 north"]
    };
    steps.extend(rules.extra_turn().then_some(("mancala-again", again, Goal::GoesAgain)));
    steps.extend(match rules.capture() {
        Capture::Always => Some(("mancala-capture", capture, Goal::Captures(6))),
        Capture::Opposite => Some(("kalah-capture", capture, Goal::Captures(6))),
        Capture::Never => None,
    });
    let last_seed = "0,2,0,1,0,0/0,0,0,0,0,1 19/25 south";
    steps.push(match rules.leftovers() {
        Leftovers::Other => ("finish-other", last_seed, Goal::Wins),
        _ if rules.relay() || rules.capture() == Capture::Never => {
            ("finish-owner", last_seed, Goal::Wins)
        }
        _ => ("mancala-finish", "0,0,0,3,0,0/0,2,0,0,2,1 21/19 south", Goal::Wins),
    });
    under(Rules::Mancala(rules), steps)
}

fn azigo() -> Vec<Exercise> {
    let steps = vec![
        ("azigo-sow", "0,0,0,0,0,0,1,5/5,1,0,0,0,0,0,0 10/10 south", Goal::Plays("A")),
        ("azigo-round", "2,2,0,4,0,2,0,0/2,0,1,0,0,0,4,0 8/6 south", Goal::ComesRound),
        ("azigo-capture", "2,4,5,3,1,2,2,2/5,0,0,0,0,2,1,0 3/3 south", Goal::Captures(9)),
        ("azigo-reserve", "0,2,0,0,0,0,0,2/2,0,4,0,5,2,0,2 6/4 north", Goal::Captures(5)),
        ("azigo-finish", "0,0,3,1,0,0,0,0/2,3,0,0,6,4,0,0 0/2 south", Goal::Wins),
    ];
    under("azigo bowls=8".parse().expect("the tests play every exercise"), steps)
}

fn oware() -> Vec<Exercise> {
    let steps = vec![
        ("oware-sow", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south", Goal::Plays("E")),
        ("oware-capture", "4,3,5,2,4,4/3,1,2,1,2,3 7/7 south", Goal::Captures(3)),
        ("oware-run", "1,4,2,3,1,2/2,1,2,4,5,3 9/9 north", Goal::Captures(8)),
        ("oware-feed", "0,0,0,0,0,0/2,1,0,1,3,0 21/20 south", Goal::Plays("E")),
        ("oware-finish", "2,1,0,2,4,1/1,0,2,1,0,3 9/22 south", Goal::Wins),
    ];
    under(Preset::Oware.rules(), steps)
}

fn mangala() -> Vec<Step> {
    vec![
        ("leave-one", "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south", Goal::Plays("A")),
        ("mancala-again", "3,2,4,1,2,2/2,1,2,4,1,4 6/9 south", Goal::GoesAgain),
        ("mangala-across", "1,2,5,2,1,3/3,0,0,0,1,0 15/15 south", Goal::Captures(6)),
        ("mangala-even", "0,5,0,0,0,2/4,7,4,2,2,4 9/9 north", Goal::Captures(8)),
        ("finish-other", "0,2,0,1,0,0/0,0,0,0,0,1 19/25 south", Goal::Wins),
    ]
}

fn congkak(capture: Capture) -> Vec<Step> {
    let capture = if capture == Capture::Always { "mancala-capture" } else { "kalah-capture" };
    vec![
        ("relay-sow", "7,7,7,7,7,0,7/7,7,7,7,7,4,7 5/5 south", Goal::Plays("F")),
        ("relay", "2,0,2,2,2,2,0/1,0,1,2,0,0,0 42/42 south", Goal::Plays("C")),
        ("mancala-again", "3,0,4,1,3,2,1/1,0,0,0,3,0,0 40/40 south", Goal::GoesAgain),
        (capture, "0,0,4,1,3,0,0/3,5,1,2,4,1,2 36/36 north", Goal::Captures(6)),
        ("congkak-finish", "0,0,0,0,0,0,0/0,0,0,0,0,0,1 48/49 south", Goal::Wins),
    ]
}

fn ayoayo() -> Vec<Step> {
    vec![
        ("oware-sow", "4,4,4,0,4,4/4,4,4,4,4,4 2/2 south", Goal::Plays("E")),
        ("relay", "2,0,2,2,2,0/1,0,1,2,0,0 18/18 south", Goal::Plays("C")),
        ("kalah-capture", "0,0,4,1,3,0/3,5,1,2,4,1 12/12 north", Goal::Captures(6)),
        ("oware-feed", "0,0,0,0,0,0/2,0,0,0,3,0 22/21 south", Goal::Plays("E")),
        ("majority", "2,1,2,0,4,1/2,0,0,0,0,1 13/22 south", Goal::Wins),
    ]
}

fn togyzkumalak() -> Vec<Step> {
    vec![
        ("leave-one", "9,9,9,9,9,9,9,9,9/9,9,9,9,9,9,9,9,9 0/0 south", Goal::Plays("A")),
        ("even", "0,4,0,0,0,0,0,0,2/4,7,4,2,2,4,2,2,4 62/63 north", Goal::Captures(8)),
        ("tuzdik", "4,6,4,2,4,2,2,4,4/2,1,0,3,1,0,2,5,1 60/55 south", Goal::MakesTuzdik),
        ("toll", "4,6,4,2,4,2,X,5,5/2,1,0,3,1,0,2,1,4 60/56 south", Goal::Tolls(1)),
        ("majority", "4,2,0,0,2,0,X,5,2/1,0,0,2,0,0,0,0,3 65/76 south", Goal::Wins),
    ]
}

fn bestemshe() -> Vec<Step> {
    vec![
        ("leave-one", "5,5,5,5,5/5,5,5,5,5 0/0 south", Goal::Plays("A")),
        ("even", "0,4,0,0,2/4,7,4,2,2 12/13 north", Goal::Captures(8)),
        ("majority", "2,0,2,5,2/1,0,1,0,3 14/20 south", Goal::Wins),
    ]
}

fn under(rules: Rules, steps: Vec<Step>) -> Vec<Exercise> {
    steps
        .into_iter()
        .map(|(name, position, goal)| Exercise { name, rules, position, goal })
        .collect()
}
