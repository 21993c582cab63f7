//! The exercises of each lesson. Their sentences are in `locales/`, by course and number.

use super::{Exercise, Goal};

pub const MANCALA: &[Exercise] = &[
    Exercise {
        rules: "mancala",
        position: "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south",
        goal: Goal::Plays("A"),
    },
    Exercise {
        rules: "mancala",
        position: "1,1,1,1,1,1/1,2,0,1,0,9 3/4 south",
        goal: Goal::ComesRound,
    },
    Exercise {
        rules: "mancala",
        position: "3,2,4,1,3,2/2,1,5,3,4,3 6/9 south",
        goal: Goal::GoesAgain,
    },
    Exercise {
        rules: "mancala",
        position: "2,0,4,1,3,2/3,5,1,2,4,1 10/10 north",
        goal: Goal::Captures(6),
    },
    Exercise {
        rules: "mancala",
        position: "0,0,0,3,0,0/0,2,0,0,2,1 21/19 south",
        goal: Goal::Wins,
    },
];

pub const AZIGO: &[Exercise] = &[
    Exercise {
        rules: "azigo bowls=8",
        position: "0,0,0,0,0,0,1,5/5,1,0,0,0,0,0,0 10/10 south",
        goal: Goal::Plays("A"),
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "2,2,0,4,0,2,0,0/2,0,1,0,0,0,4,0 8/6 south",
        goal: Goal::ComesRound,
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "2,4,5,3,1,2,2,2/5,0,0,0,0,2,1,0 3/3 south",
        goal: Goal::Captures(9),
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "0,2,0,0,0,0,0,2/2,0,4,0,5,2,0,2 6/4 north",
        goal: Goal::Captures(5),
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "0,0,3,1,0,0,0,0/2,3,0,0,6,4,0,0 0/2 south",
        goal: Goal::Wins,
    },
];

pub const OWARE: &[Exercise] = &[
    Exercise {
        rules: "oware",
        position: "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south",
        goal: Goal::Plays("E"),
    },
    Exercise {
        rules: "oware",
        position: "4,3,5,2,4,4/3,1,2,1,2,3 7/7 south",
        goal: Goal::Captures(3),
    },
    Exercise {
        rules: "oware",
        position: "1,4,2,3,1,2/2,1,2,4,5,3 9/9 north",
        goal: Goal::Captures(8),
    },
    Exercise {
        rules: "oware",
        position: "0,0,0,0,0,0/2,1,0,1,3,0 21/20 south",
        goal: Goal::Plays("E"),
    },
    Exercise { rules: "oware", position: "2,1,0,2,4,1/1,0,2,1,0,3 9/22 south", goal: Goal::Wins },
];
