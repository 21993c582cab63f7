//! When a game ends, and the reason that is given.

use azigo_core::{
    engine::{Finish, Game, Seat},
    records,
    search::{Limit, Solver, review},
};

const CYCLE: &str = "F a A b B c C d D e E f";

fn cycling(rules: &str, moves: &str) -> Game {
    let start = "0,0,0,0,0,0/1,0,0,0,0,1 23/23 south".parse().unwrap();
    records::play(&Game::from_position(rules.parse().unwrap(), start).unwrap(), moves).unwrap()
}

fn stores(game: &Game) -> [u16; 2] {
    Seat::BOTH.map(|seat| game.position().store(seat))
}

#[test]
fn owares_cycle_ends_where_both_players_have_seeds() {
    let round = cycling("oware", CYCLE);
    assert_eq!((round.position(), round.finish()), (round.start(), None));
    let end = records::play(&round, "F").unwrap();
    assert_eq!((stores(&end), end.finish()), ([24, 24], Some(Finish::Repetition)));
}

#[test]
fn where_a_row_is_not_spared_any_repetition_ends_the_game() {
    let end = cycling("oware empty-row=fed", "F F A E B D C C D B E A");
    assert_eq!((stores(&end), end.finish()), ([25, 23], Some(Finish::Repetition)));
}

#[test]
fn a_game_that_was_played_out_at_its_first_repetition_keeps_its_end() {
    let end = cycling("oware", CYCLE).played_out();
    assert_eq!((stores(&end), end.finish()), ([25, 23], Some(Finish::Repetition)));
    assert_eq!(records::play(&end.rewound(0), CYCLE).unwrap(), end);
    let values = review(&end, &Solver::new(0, 1), &Limit::none()).values;
    assert_eq!(Vec::from_iter(values[11..].iter().map(|value| value.margin)), [2, 2]);

    let open = cycling("oware", "F a A");
    assert_eq!(open.clone().played_out(), open);
}
