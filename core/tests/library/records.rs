//! Other people's notations: what they mean, what is refused, and that nothing makes a reader panic.

use azigo_core::{
    engine::{BySeat, Game, Move, Preset, Seat},
    records::{self, Given, Header, MOST_BYTES, MOST_NESTING},
};

const TOGYZ: &str = "1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68X 25";
const TOGYZ_MOVES: &str = "H B B A B I F H";

/// Each game's moves in our notation, or its fault.
fn read(text: &str) -> Vec<String> {
    let told = |record: records::Record| Move::write_list(record.game.moves());
    records::read(text, Given::default())
        .map(|read| read.map_or_else(|error| error.to_string(), told))
        .collect()
}

fn typed(rules: &str, text: &str) -> String {
    let played = records::play(&Game::new(rules.parse().unwrap()), text);
    played.map_or_else(|error| error.to_string(), |game| Move::write_list(game.moves()))
}

fn random_game(preset: Preset, rng: &mut fastrand::Rng) -> Game {
    let mut game = Game::new(preset.rules());
    while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn in_oware_the_case_of_the_letters_says_whose_notation_it_is() {
    for (text, moves) in [
        ("FfBe", "F A B B"),
        ("1. F f 2. B e", "F A B B"),
        ("FFBE", "F F B E"),
        ("f f b e", "F F B E"),
    ] {
        assert_eq!(typed("oware", text), moves);
    }
    for unclear in ["Ffbe", "fFbE"] {
        assert!(typed("oware", unclear).contains("Which is meant?"), "{unclear}");
    }
    assert_eq!(typed("mancala", "FfBe"), "F F B E");
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    for text in [
        TOGYZ,
        "1.87 87 2.22 99 3.23 12 4.68х 25 ½-½",
        "8 8 2 9 2 1 6 2",
        "\u{feff}[White \"A \"B\" C\"]\r\n[Result \"0-1\"]\r\n\r\n1. 87 (10) 87 2.\r\n22 99!? 3. 23 12 4. 68x 25 0-1 {zero}\r\n",
        "1. 87 {a (comment} 1... 87 (1... 98 {or)} 2. 66(4) (2. 55)) 2. 22 99 $1 ; why not\n3. 23 12 4. 68Х 25 *",
    ] {
        assert_eq!(read(text), [TOGYZ_MOVES], "{text}");
    }
    let utf16 =
        Vec::from_iter(format!("\u{feff}{TOGYZ}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(read(&records::decode(&utf16).unwrap()), [TOGYZ_MOVES]);
    assert!(read(&records::decode(b"1. 87 87\xf5").unwrap())[0].ends_with("save it as UTF-8"));
}

#[test]
fn games_are_parted_by_tags_results_numbers_or_blank_lines() {
    for text in [
        "[A \"1\"]\n1. F f\n[A \"2\"]\n1. E e",
        "F f 25-23 E e *",
        "1. F f\n1. E e",
        "Ff\r\n\r\nEe\r\n",
    ] {
        assert_eq!(read(text), ["F A", "E B"], "{text}");
    }
    assert_eq!(read("1. F f\n\n2. B e"), ["F A B B"]);
}

#[test]
fn a_fault_is_named_by_game_and_move_and_costs_only_that_game() {
    for (wrong, told) in [
        (
            "1. 87 87 2. 23",
            "game 2, move 2, 23: the record has the last seed in bowl 3, and by the rules it falls in bowl 2",
        ),
        (
            "1. 87(12)",
            "game 2, move 1, 87(12): the record has 12 in the mover's store, and by the rules there are 10",
        ),
        ("1. 87 87X", "game 2, move 1, 87X: the record has a new tuzdik"),
        (
            "1. F f+2",
            "game 2, move 1, f+2: the record has a capture of 2, and by the rules it is 0",
        ),
        ("1. F a 2. F a", "game 2, move 2, F, cannot be played in "),
        ("1. F g", "game 2, move 1, g: this board has 6 bowls a side"),
        ("1. 43-98", "game 2, move 1, 43-98: this is not a move"),
        ("[Variant \"Chess\"] 1. e4", "game 2: there are no rules called \"Chess\""),
        ("[FEN \"4-4-4-4-0-0-S\"] 1. A", "game 2: the position has 2 bowls a side"),
    ] {
        let games = read(&format!("{TOGYZ} 1-0\n{wrong} *\n{TOGYZ}"));
        assert!(games[1].starts_with(told), "{games:?}");
        assert_eq!([&games[0], &games[2]], [TOGYZ_MOVES; 2]);
    }
}

#[test]
fn a_position_is_read_and_a_game_may_play_on_after_it_is_decided() {
    let text = "[FEN \"1-0-2-1-0-3-1-4-2-0-1-2-22-9-S\"]\n1. F+3 a 2. A";
    let record = records::read(text, Given::default()).next().unwrap().unwrap();
    assert_eq!(record.game.history()[0].to_string(), "2,1,0,2,4,1/1,0,2,1,0,3 9/22 south");
    assert_eq!((record.game.position().store(Seat::South), record.played_on), (29, 2));
}

#[test]
fn what_is_too_large_or_deep_or_never_closed_is_refused() {
    let nested = |depth| format!("1. F {}{} f", "( E ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(&nested(MOST_NESTING)), ["F A"]);
    assert!(read(&nested(MOST_NESTING + 1))[0].contains("over 100 deep"));
    for open in ['{', '(', '['] {
        assert_eq!(
            read(&format!("1. F {open} f")),
            [format!("game 1: a \"{open}\" is never closed")]
        );
    }
    assert!(
        records::decode(&vec![b' '; MOST_BYTES + 1]).unwrap_err().to_string().contains("32 MiB")
    );
}

#[test]
fn every_game_reads_back_the_same_and_its_names_stay_text() {
    let mut rng = fastrand::Rng::with_seed(3);
    let names =
        BySeat { south: "\"] 1. A {\\".to_owned(), north: "Ọ̀bí”]\n[FEN \"x\"]".into() };
    for &preset in Preset::ALL.iter().cycle().take(Preset::ALL.len() * 6) {
        let whole = random_game(preset, &mut rng);
        let skipped = if rng.bool() { 0 } else { rng.usize(..whole.moves().len()) };
        let mut game = Game::from_position(preset.rules(), whole.history()[skipped]).unwrap();
        whole.moves()[skipped..].iter().for_each(|&mv| game.play(mv).unwrap());
        let header = Header { names: names.clone(), date: None, result: Some(game.leader()) };
        let text = records::write(&game, &header).repeat(2);
        let read = Vec::from_iter(records::read(&text, Given::default()).map(Result::unwrap));
        assert!(read.len() == 2 && read.iter().all(|record| record.game == game), "{text}");
        assert_eq!(
            [&read[1].tags[4].1, &read[1].tags[5].1],
            [&names.south, &names.north.replace('\n', " ")]
        );
    }
}

#[test]
fn togyzkumalak_is_written_as_playok_writes_it() {
    let game = records::play(&Game::new(Preset::Togyzkumalak.rules()), TOGYZ_MOVES).unwrap();
    assert!(records::write(&game, &Header::default()).ends_with(&format!("\n\n{TOGYZ} *\n")));
}

/// `AZIGO_FUZZ` gives the number of texts for a longer run.
#[test]
fn whatever_is_read_from_a_mangled_record_can_be_written_and_read_again() {
    let cases = std::env::var("AZIGO_FUZZ").map_or(3000, |cases| cases.parse().unwrap());
    let mut rng = fastrand::Rng::with_seed(4);
    let write = |game: &Game| records::write(game, &Header::default());
    let seeds = [Preset::Oware, Preset::Togyzkumalak, Preset::Azigo, Preset::Congkak]
        .map(|preset| write(&random_game(preset, &mut rng).rewound(30)));
    let pieces = [
        "(",
        ")",
        "{",
        "}",
        "[",
        "]",
        "\"",
        "\\",
        "\n\n",
        "х",
        "+",
        "99999999999999999999",
        "1.",
        "-",
        "…",
        "0",
        "f",
        "T",
        "*",
        "(65535)",
        "+65535",
        "[FEN \"0-0-1-0-0-1-0-0-N\"]",
        "[FEN \"X,1,1/1,1,1 0/0 south\"]",
    ];
    let (mut good, mut bad) = (0, 0);
    for _ in 0..cases {
        let mut bytes = rng.choice(&seeds).unwrap().clone().into_bytes();
        for _ in 0..rng.usize(1..4) {
            let at = rng.usize(..=bytes.len());
            let piece =
                if rng.bool() { rng.choice(pieces).unwrap().into() } else { vec![rng.u8(..)] };
            bytes.splice(at..bytes.len().min(at + rng.usize(..4)), piece);
        }
        for record in records::read(&records::decode(&bytes).unwrap(), Given::default()) {
            let Ok(record) = record else {
                bad += 1;
                continue;
            };
            let again =
                records::read(&write(&record.game), Given::default()).next().unwrap().unwrap();
            assert_eq!(
                (again.game.moves(), again.game.position()),
                (record.game.moves(), record.game.position())
            );
            good += 1;
        }
    }
    assert!(good > cases / 20 && bad > cases / 20, "{good} read, {bad} refused");
}
