//! Bao and Ô ăn quan: their recorded cases, their records and their pictures.

use azigo_core::{
    engine::{BySeat, Game, Move, Position, Rules, Seat},
    picture::{Name, Scene},
    records::{self, Given, Header},
};

use crate::{after, lines, random_game};

const ALL: [&str; 4] = ["bao", "kujifunza", "o-an-quan", "o-an-quan young=taken"];

fn games(each: u64) -> impl Iterator<Item = Game> {
    let some = move |rules: &str| {
        let rules: Rules = rules.parse().unwrap();
        (0..each).map(move |seed| random_game(rules, seed, usize::MAX))
    };
    ALL.into_iter().flat_map(some)
}

#[test]
fn moves_and_lists_of_moves_are_as_recorded() {
    let cases = lines(include_str!("../vectors/bao/moves.txt"));
    assert!(cases.len() > 70);
    for case in cases {
        let mut game =
            Game::from_position(case[0].parse().unwrap(), case[1].parse().unwrap()).unwrap();
        let found = if case[2] == "?" {
            let mut moves = Vec::from_iter(game.legal_moves().map(|mv| mv.to_string()));
            moves.sort();
            moves.join(" ")
        } else {
            Move::parse_list(case[2]).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
            game.position().to_string()
        };
        assert_eq!(found, case[3], "{case:?}");
    }
}

#[test]
fn whole_games_are_as_recorded() {
    for case in lines(include_str!("../vectors/bao/games.txt")) {
        assert_eq!(after(case[0], case[1]).position().to_string(), case[2], "{case:?}");
    }
}

#[test]
fn every_game_ends_keeps_its_seeds_and_is_read_back_as_it_is_written() {
    for game in games(60) {
        assert!(game.finish().is_some());
        for position in game.history().iter().chain([game.position()]) {
            assert_eq!(position.total(), game.rules().opening().total(), "{position}");
            assert_eq!(position.to_string().parse::<Position>().as_ref(), Ok(position));
        }
        assert_eq!(
            game.leader(),
            Seat::BOTH.into_iter().find(|&it| game.score(it) > game.score(it.other()))
        );
        assert_eq!(after(&game.rules().to_string(), &Move::write_list(game.moves())), game);
        let header = Header { result: Some(game.leader()), ..Header::default() };
        let twice = records::write(&game, &header).repeat(2);
        let read =
            Vec::from_iter(records::read(&twice, Given::default()).map(|it| it.unwrap().game));
        assert_eq!(read, [game.clone(), game], "{twice}");
    }
}

#[test]
fn a_record_is_read_as_people_write_it() {
    let read = |text| records::read(text, Given::default()).next().unwrap();
    for (text, moves) in [
        ("1: 7R* 7R*; 2: 6R* 6L*; 3: 5R 3R;", "A7>* a7>* A6>* a6<* A5> a3>"),
        ("1. a7> A7>**, 2. A6>! a6<? 1-0", "A7>* a7>* A6>* a6<*"),
        ("A7>*a7>*", "A7>* a7>*"),
        ("[Event \"Ours\"]\n1.7R 7R", "A7>* a7>*"),
        ("[Variant \"Bao la Kujifunza\"] 1. A3R", "A3>"),
        ("1. c> B<", "C> B<"),
        ("[Variant \"Ô ăn quan\"] CR bl", "C> B<"),
    ] {
        assert_eq!(Move::write_list(read(text).unwrap().game.moves()), moves, "{text}");
    }
    for (text, cause) in [
        ("A7>* 7", "both ways"),
        ("A5>*", "not one of the legal moves"),
        ("A7<* a6>*", "a capture is possible"),
        ("[Variant \"o-an-quan\"] C", "both ways"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let start = "0,0,0,0,0,0,0,0/0,5,0,0,0,0,0,1/0,1,0,0,6,0,0,0/0,0,0,0,0,0,0,0 5/5 -/H - south";
    let given = Given { position: Some(start.parse().unwrap()), ..Given::default() };
    for (typed, meant) in [("2", "A2<"), ("2+", "A2<+"), ("A2L>", "A2<+")] {
        assert_eq!(Move::write_list(records::read_moves(typed, given).unwrap().moves()), meant);
    }
}

#[test]
fn a_position_that_play_cannot_make_is_refused() {
    let opening = |rules: &str| rules.parse::<Rules>().unwrap().opening().to_string();
    for (rules, position, cause) in [
        ("kujifunza", opening("bao"), "reserves"),
        ("bao", opening("bao").replace("22/22", "22/20"), "reserves"),
        ("bao", opening("bao").replace("0,", "90,").replace("90,90,", "0,0,"), "seeds"),
        ("kalah bowls=8", opening("bao"), "another game's board"),
        ("o-an-quan", opening("bestemshe"), "another game's board"),
    ] {
        let error =
            Game::from_position(rules.parse().unwrap(), position.parse().unwrap()).unwrap_err();
        assert!(error.to_string().contains(cause), "{position}: {error}");
    }
}

#[test]
fn no_picture_takes_more_than_60_kb() {
    for (game, bottom) in games(2).zip(Seat::BOTH.repeat(4)) {
        for moves in (0..=game.moves().len()).step_by(5) {
            let mut scene =
                Scene::of(&game.rewound(moves), BySeat::from_fn(|_| Name::new("Amani", "")));
            scene.bottom = bottom;
            assert!(
                scene.png().len() <= 60_000,
                "{} bytes for {}",
                scene.png().len(),
                scene.position
            );
        }
    }
}

#[test]
fn a_position_of_bao_is_not_advised_to_end_in_over() {
    let opening = "bao".parse::<Rules>().unwrap().opening().to_string();
    let error = opening.replace("south", "soon").parse::<Position>().unwrap_err();
    assert!(error.to_string().starts_with("a position of Bao is"), "{error}");
}
