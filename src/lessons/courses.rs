//! The exercises of each lesson.

use super::{Exercise, Goal};

pub const MANCALA: &[Exercise] = &[
    Exercise {
        rules: "mancala",
        position: "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south",
        title: "Sow",
        task: "You have the bottom row, and the large bowl beside your name. Whoever gathers more seeds in their large bowl wins. \
            A move lifts all the seeds from one of your small bowls and drops them one by one, rightwards along the bottom row. **Press A.**",
        goal: Goal::Plays("A"),
        praise: "Its four seeds fell in B, C, D and E. That is sowing.",
    },
    Exercise {
        rules: "mancala",
        position: "1,1,1,1,1,1/1,2,0,1,0,9 3/4 south",
        title: "Go round",
        task: "After F, seeds drop in your large bowl and go on leftwards along the top row. They skip your friend's large bowl. \
            **Sow the bowl that has enough to come all the way round.**",
        goal: Goal::ComesRound,
        praise: "You scored one on the way, and your friend's large bowl was skipped: it still holds 3.",
    },
    Exercise {
        rules: "mancala",
        position: "3,2,4,1,3,2/2,1,5,3,4,3 6/9 south",
        title: "Go again",
        task: "If your last seed falls in your large bowl, you move again. **Find the bowl whose seeds reach it exactly.**",
        goal: Goal::GoesAgain,
        praise: "Three seeds: E, F, large bowl. You score, and it is still your move.",
    },
    Exercise {
        rules: "mancala",
        position: "2,0,4,1,3,2/3,5,1,2,4,1 10/10 north",
        title: "Capture",
        task: "Now you have the top row, which sows leftwards. If your last seed falls in an empty bowl of your own row, \
            you capture it and all the seeds opposite. **Make your last seed fall in B.**",
        goal: Goal::Captures(6),
        praise: "Your last seed and the five opposite went to your large bowl.",
    },
    Exercise {
        rules: "mancala",
        position: "0,0,0,3,0,0/0,2,0,0,2,1 21/19 south",
        title: "Finish and count",
        task: "You have the bottom row again. When either row is empty, the game ends, and the other player sweeps their own row \
            into their large bowl. **Capture your friend's last three seeds.**",
        goal: Goal::Wins,
        praise: "You captured 4 and swept the 4 in your own row. Only then are the large bowls counted: you win 27–21.",
    },
];

pub const AZIGO: &[Exercise] = &[
    Exercise {
        rules: "azigo bowls=8",
        position: "0,0,0,0,0,0,1,5/5,1,0,0,0,0,0,0 10/10 south",
        title: "Sow",
        task: "Azigo has twenty bowls a side; this lesson uses eight. You have the bottom row, and sow rightwards along it. \
            One seed stays behind, unless it is the only one. **Press A.**",
        goal: Goal::Plays("A"),
        praise: "One seed stayed, and four fell in B, C, D and E.",
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "2,2,0,4,0,2,0,0/2,0,1,0,0,0,4,0 8/6 south",
        title: "Go round",
        task: "You sow only in your own row. After its last bowl comes its first. **Sow the bowl that comes round to A.**",
        goal: Goal::ComesRound,
        praise: "The seeds fell in H, A and B. None ever goes to the other row.",
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "2,4,5,3,1,2,2,2/5,0,0,0,0,2,1,0 3/3 south",
        title: "Capture",
        task: "If the bowl opposite your last seed holds 1, 3 or 5, you capture them. You also take each bowl before it \
            that holds 1, 3 or 5, until one does not. **Capture nine.**",
        goal: Goal::Captures(9),
        praise: "You took 1, 3 and 5 from E, D and C. They go to your reserve, the large bowl beside your name.",
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "0,2,0,0,0,0,0,2/2,0,4,0,5,2,0,2 6/4 north",
        title: "The reserve",
        task: "Now you have the top row, which starts at H and sows leftwards. You may sow any number of seeds from your reserve, \
            beginning in that first bowl. **Press Reserve, and sow just enough to capture the five.**",
        goal: Goal::Captures(5),
        praise: "Four seeds: H, G, F, E. The five opposite are yours.",
    },
    Exercise {
        rules: "azigo bowls=8",
        position: "0,0,3,1,0,0,0,0/2,3,0,0,6,4,0,0 0/2 south",
        title: "Finish",
        task: "You have the bottom row again. A player with no seed in row or reserve has lost. **Take your friend's last seeds.**",
        goal: Goal::Wins,
        praise: "You win. Most games end instead after 60 moves each, when whoever has more in row and reserve wins.",
    },
];

pub const OWARE: &[Exercise] = &[
    Exercise {
        rules: "oware",
        position: "4,4,4,4,4,4/4,4,4,4,4,4 0/0 south",
        title: "Sow",
        task: "You have the bottom row. A move lifts all the seeds from one of your bowls and drops them one by one, \
            rightwards along the bottom row and then leftwards along the top row. **Press E.**",
        goal: Goal::Plays("E"),
        praise: "No seed fell in a large bowl. In Oware, those hold only what you capture.",
    },
    Exercise {
        rules: "oware",
        position: "4,3,5,2,4,4/3,1,2,1,2,3 7/7 south",
        title: "Capture",
        task: "If your last seed makes two or three in your friend's row, you capture them. **Capture three.**",
        goal: Goal::Captures(3),
        praise: "Your last seed made three in D, and they went to the large bowl beside your name.",
    },
    Exercise {
        rules: "oware",
        position: "1,4,2,3,1,2/2,1,2,4,5,3 9/9 north",
        title: "Capture a run",
        task: "Now you have the top row, which sows leftwards and on into A below. A capture also takes the bowls sown just before, \
            while they hold two or three. **Capture from three bowls at once.**",
        goal: Goal::Captures(8),
        praise: "You took 3, 2 and 3. But a move that would take every seed in the row takes none.",
    },
    Exercise {
        rules: "oware",
        position: "0,0,0,0,0,0/2,1,0,1,3,0 21/20 south",
        title: "Feed",
        task: "You have the bottom row again. When your friend's row is empty, you must give them seeds. **Play the one move that does.**",
        goal: Goal::Plays("E"),
        praise: "Now your friend can move. If you could not have reached them, the game would have ended.",
    },
    Exercise {
        rules: "oware",
        position: "2,1,0,2,4,1/1,0,2,1,0,3 9/22 south",
        title: "Finish",
        task: "The game ends once someone has captured more than half of the 48 seeds. You have 22. **Win it.**",
        goal: Goal::Wins,
        praise: "That made 25. Each player swept their own row, and you win 29–19.",
    },
];
