//! What holds for every game under every setting.

use azigo_core::engine::{Event, Game, Move, Place, Position, Rules, Seat};
use proptest::prelude::*;

use crate::{after, any_rules, random_game, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_game_ends_with_all_its_seeds_in_the_stores(rules in any_rules(), seed: u64) {
        let game = random_game(rules, seed, 100_000);
        let (end, total) = (game.position(), rules.opening().total());
        prop_assert!(game.finish().is_some());
        prop_assert_eq!(end.store(Seat::South) + end.store(Seat::North), total);
        prop_assert!(game.history().iter().all(|position| position.total() == total));
    }

    #[test]
    fn the_moves_listed_are_those_that_pass_the_check(rules in any_rules(), seed: u64) {
        let mut game = random_game(rules, seed, 300);
        loop {
            let bowls = game.position().columns().map(Move::Bowl);
            let all = bowls.chain((1..=game.position().total()).map(Move::Reserve));
            let legal = Vec::from_iter(all.filter(|&mv| game.check(mv).is_ok()));
            prop_assert_eq!(Vec::from_iter(game.legal_moves()), legal);
            if game.undo().is_none() {
                break;
            }
        }
    }

    #[test]
    fn a_stored_game_replays_to_the_same_position(rules in any_rules(), seed: u64, limit in 0..300usize) {
        let game = random_game(rules, seed, limit);
        prop_assert_eq!(after(&rules.to_string(), &Move::write_list(game.moves())), game);
    }

    #[test]
    fn notation_round_trips(rules in any_rules(), seed: u64, limit in 0..300usize) {
        let position = *random_game(rules, seed, limit).position();
        prop_assert_eq!(rules.to_string().parse::<Rules>(), Ok(rules));
        prop_assert_eq!(rules.code().parse::<Rules>(), Ok(rules));
        prop_assert!(rules.code().len() <= 31);
        prop_assert_eq!(position.to_string().parse::<Position>(), Ok(position));
    }

    #[test]
    fn undoing_every_move_restores_the_opening(rules in any_rules(), seed: u64) {
        prop_assert_eq!(random_game(rules, seed, 300).rewound(0), Game::new(rules));
    }

    #[test]
    fn events_account_for_every_seed_in_the_stores(rules in any_rules(), seed: u64) {
        let game = random_game(rules, seed, 300);
        for seat in Seat::BOTH {
            let events = game.played_since(0).flat_map(|played| played.events);
            let gained: i32 = events.map(|event| match event {
                Event::Dropped { into } if into == Place::Store(seat) => 1,
                Event::Lifted { from, seeds } if from == Place::Store(seat) => -i32::from(seeds),
                Event::Captured { seeds, by, .. } | Event::Swept { seeds, by, .. } if by == seat => seeds.into(),
                Event::Tolled { by, .. } if by == seat => 1,
                _ => 0,
            }).sum();
            prop_assert_eq!(i32::from(rules.opening().store(seat)) + gained, i32::from(game.position().store(seat)));
        }
    }

    #[test]
    fn no_text_makes_a_parser_panic(text in "[ -~é𝓐]{0,30}|[0-9,/ ]{0,30} south") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert!(position.total() <= 1000);
        }
        if let Ok(moves) = Move::parse_list(&text) {
            prop_assert!(moves.len() <= text.len());
        }
        if let Ok(rules) = text.parse::<Rules>() {
            prop_assert!(rules.opening().bowls() <= 20);
        }
    }
}
