//! Tells a turn and an ending from the engine's events, in a sentence or two each.

use super::{count, list};
use crate::engine::{BySeat, Capture, Event, Finish, Game, Move, Place, Played, Rules, Seat};

/// Longer chains of extra turns are cut in the middle.
const LONGEST_CHAIN: usize = 60;

/// "Ada sowed C, went again, sowed F and captured 5."
pub fn latest_turn(game: &Game, names: &BySeat<String>) -> Option<String> {
    tell_turn(game, names, "goes again")
}

/// The same for a game that may have been stopped in the middle of a turn.
pub fn final_turn(game: &Game, names: &BySeat<String>) -> Option<String> {
    tell_turn(game, names, "earned another move")
}

fn tell_turn(game: &Game, names: &BySeat<String>, unfinished: &str) -> Option<String> {
    let turn = game.latest_turn();
    let (last, earlier) = turn.split_last()?;
    let mut clauses = Vec::new();
    if earlier.len() <= 2 {
        clauses.extend(earlier.iter().flat_map(|played| [sowing(played), "went again".into()]));
    } else {
        let mut chain: Vec<_> =
            earlier.iter().take(LONGEST_CHAIN).map(|played| played.mv.to_string()).collect();
        chain.extend(
            (earlier.len() > LONGEST_CHAIN)
                .then(|| format!("{} more", earlier.len() - LONGEST_CHAIN)),
        );
        clauses.extend([format!("sowed {}", list(&chain)), "went again each time".into()]);
    }
    clauses.push(sowing(last));
    match last.captured() {
        0 if game.mover() == Some(last.mover) => clauses.push(unfinished.into()),
        0 => {}
        seeds => clauses.push(format!("captured {seeds}")),
    }
    let surprise = surprise(game.rules(), last).map(|text| format!(" {text}")).unwrap_or_default();
    Some(format!("{} {}.{surprise}", names[last.mover], list(&clauses)))
}

/// Where a move's last seed fell, told to its player.
pub(super) fn landing(played: &Played) -> String {
    match played.last_drop() {
        Some(Place::Bowl(row, column)) if row == played.mover => format!("your own {column}"),
        Some(Place::Bowl(_, column)) => format!("{column} of the other row"),
        _ => "your large bowl".into(),
    }
}

pub(super) fn sowing(played: &Played) -> String {
    let laps = played.events.iter().filter(|event| matches!(event, Event::Lifted { .. })).count();
    match played.mv {
        Move::Reserve(seeds) => format!("sowed {seeds} from the reserve"),
        Move::Bowl(column) if laps > 1 => format!("sowed {column} in a relay of {laps} laps"),
        Move::Bowl(column) => format!("sowed {column}"),
    }
}

/// Explains a move that did less than a player might expect.
fn surprise(rules: Rules, played: &Played) -> Option<String> {
    let mut position = played.before;
    let mut last_alone = false;
    for &event in &played.events {
        position.apply(event);
        match event {
            Event::Dropped { into } => {
                last_alone = matches!(into, Place::Bowl(row, _) if row == played.mover)
                    && position[into] == 1;
            }
            Event::Captured { seeds: 0, .. } => {
                return Some("The bowl opposite was empty, so that is just the last seed.".into());
            }
            Event::Spared { seeds } => {
                return Some(format!(
                    "Capturing those {seeds} would have emptied the row, so nothing is taken."
                ));
            }
            _ => {}
        }
    }
    let needs_opposite =
        matches!(rules, Rules::Mancala(mancala) if mancala.capture() == Capture::Opposite);
    (needs_opposite && last_alone && played.captured() == 0)
        .then(|| "The bowl opposite was empty, so the last seed stays.".into())
}

/// Explains why some of the mover's bowls cannot be played.
pub fn constraint(game: &Game, names: &BySeat<String>) -> Option<String> {
    let other = game.mover()?.other();
    let must_feed = matches!(game.rules(), Rules::Oware(_)) && game.position().in_row(other) == 0;
    must_feed.then(|| format!("{}'s row is empty, so this move must reach it.", names[other]))
}

/// Why play stopped, and who swept what.
pub fn finish(game: &Game, names: &BySeat<String>) -> Option<String> {
    let why = match game.finish()? {
        Finish::EmptyRow(seat) => format!("{}'s row is empty.", names[seat]),
        Finish::Majority(seat) => format!("{} has more than half of the seeds.", names[seat]),
        Finish::CannotFeed(seat) => {
            format!("{} has no move that reaches the empty row.", names[seat])
        }
        Finish::Repetition => {
            "The same position has come round a second time, which ends the game.".into()
        }
        Finish::NoSeeds(seat) => format!("{} has no seeds left.", names[seat]),
        Finish::MoveLimit => "The move limit is reached, so the seeds are counted.".into(),
    };
    let mut swept = BySeat::<u16>::default();
    for event in game.latest_turn().iter().flat_map(|played| &played.events) {
        if let &Event::Swept { seeds, by, .. } = event {
            swept[by] += seeds;
        }
    }
    let sweepers = Seat::BOTH.into_iter().filter(|&seat| swept[seat] > 0);
    let sweeps: Vec<_> = sweepers
        .map(|seat| format!("{} sweeps {}", names[seat], count(swept[seat], "seed")))
        .collect();
    Some(if sweeps.is_empty() { why } else { format!("{why} {}.", list(&sweeps)) })
}

/// The result of a game that was played out, without a full stop.
pub fn result(game: &Game, names: &BySeat<String>) -> String {
    let store = |seat| game.position().store(seat);
    match game.leader() {
        Some(winner) => {
            format!("{} wins {}–{}", names[winner], store(winner), store(winner.other()))
        }
        None => format!("A draw, {0}–{0}", store(Seat::South)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tell(rules: &str, position: &str, moves: &str) -> String {
        let rules: Rules = rules.parse().unwrap();
        let mut game =
            Game::from_position(rules, position.parse().unwrap_or(rules.opening())).unwrap();
        Move::parse_list(moves).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
        let names = BySeat { south: "Ada".into(), north: "Obi".into() };
        let told = [latest_turn, constraint, finish].map(|tell| tell(&game, &names));
        told.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_whole_turn_is_one_sentence() {
        assert_eq!(tell("mancala", "", "C"), "Ada sowed C and goes again.");
        assert_eq!(
            tell("mancala", "1,1,4,1,1,1/2,0,0,1,1,1 0/0 south", "F A"),
            "Ada sowed F, went again, sowed A and captured 5."
        );
        assert_eq!(
            tell("mancala", "1,1,1,1,1,1/1,1,1,3,2,1 0/0 south", "F E F A"),
            "Ada sowed F, E and F, went again each time and sowed A."
        );
        assert_eq!(tell("azigo", "", "+3"), "Ada sowed 3 from the reserve.");
    }

    #[test]
    fn surprises_are_explained() {
        for (rules, position, moves, told) in [
            (
                "mancala",
                "1,1,0,1,1,1/2,0,0,1,1,1 0/0 south",
                "A",
                "captured 1. The bowl opposite was empty, so that is just the last seed.",
            ),
            (
                "kalah",
                "1,1,0,1,1,1/2,0,0,1,1,1 0/0 south",
                "A",
                "sowed A. The bowl opposite was empty, so the last seed stays.",
            ),
            (
                "avalanche",
                "0,9,2,3,16,1/11,2,2,1,0,1 0/0 south",
                "B",
                "Ada sowed B in a relay of 138 laps and goes again.",
            ),
            (
                "oware",
                "0,0,0,0,1,2/4,4,4,0,0,2 16/15 south",
                "F",
                "Capturing those 5 would have emptied the row, so nothing is taken.",
            ),
            (
                "oware",
                "4,4,4,4,0,0/0,0,0,0,0,1 15/16 south",
                "F",
                "Ada's row is empty, so this move must reach it.",
            ),
            (
                "oware",
                "1,0,0,0,0,0/1,1,0,0,0,0 22/23 north",
                "A",
                "Ada has no move that reaches the empty row. Ada sweeps 1 seed.",
            ),
            (
                "oware bowls=3",
                "0,0,1/1,0,0 5/5 south",
                "A C B B C A",
                "a second time, which ends the game. Ada sweeps 1 seed and Obi sweeps 1 seed.",
            ),
            (
                "azigo moves=10",
                "",
                "A T A T B S B S C R C R D Q D Q E P E P",
                "The move limit is reached",
            ),
        ] {
            let text = tell(rules, position, moves);
            assert!(text.contains(told), "{text}");
        }
    }
}
