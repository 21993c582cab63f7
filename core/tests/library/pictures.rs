//! Stills and replays, decoded again and looked at.

use azigo_core::{
    engine::{BySeat, Column, Game, Naming, Place, Seat},
    picture::{Ending, Marks, Name, Scene, Status},
};
use image::{RgbaImage, imageops::crop_imm};

use crate::{after, random_game};

fn scene(game: &Game) -> Scene {
    Scene::of(game, BySeat { south: Name::new("Chịọma Ọ̀kàfọ̀", ""), north: Name::new("Obi", "") })
}

/// South has just made the second.
fn with_two_tuzdiks() -> Game {
    let position = "4,26,4,1,14,2,2,4,4/2,1,0,X,31,0,2,5,1 30/29 south".parse().unwrap();
    let mut game = Game::from_position("togyzkumalak".parse().unwrap(), position).unwrap();
    game.play("H".parse().unwrap()).unwrap();
    game
}

fn ending(game: &Game) -> Scene {
    let mut scene = scene(game);
    scene.ending = Some(Ending::of(game));
    scene
}

fn played_out() -> Game {
    random_game("mancala".parse().unwrap(), 3, 100)
}

/// South is ahead, and gives up the pair's fourth game.
fn resigned() -> Scene {
    let mut scene = ending(&after("mancala", "C F"));
    (scene.status, scene.note) = (Status::Won(Seat::North), Some("by resignation".into()));
    scene.ending.as_mut().unwrap().tally = Some(BySeat { south: 3, north: 5 });
    scene
}

fn still(scene: &Scene) -> RgbaImage {
    image::load_from_memory(&scene.png()).unwrap().into()
}

/// How many frames a GIF has, and what is on the screen after the last.
fn watch(gif: &[u8]) -> (usize, RgbaImage) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options.read_info(gif).unwrap();
    let mut screen = RgbaImage::new(frames.width().into(), frames.height().into());
    let show = |frame: gif::Frame| {
        let image =
            RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.into())
                .unwrap();
        image::imageops::overlay(&mut screen, &image, frame.left.into(), frame.top.into());
    };
    (frames.into_iter().map(Result::unwrap).map(show).count(), screen)
}

#[test]
fn the_marks_tell_where_a_turn_began_and_what_it_captured() {
    let position = "1,1,5,1,1,1/2,0,0,1,1,1 0/0 south".parse().unwrap();
    let mut game = Game::from_position("mancala".parse().unwrap(), position).unwrap();
    ["F", "A"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let [south, north] =
        Seat::BOTH.map(|seat| move |index| Place::Bowl(seat, Column::new(index).unwrap()));
    let marks = scene(&game).marks;
    assert_eq!(marks.began, [south(5), south(0)]);
    assert_eq!(marks.captured, [(south(2), 1), (north(2), 5)]);
}

#[test]
fn a_kazans_name_hides_none_of_its_seeds() {
    let mut scene = scene(&after("togyzkumalak", "G"));
    let souths_kazan = |scene: &Scene| crop_imm(&still(scene), 760, 130, 50, 260).to_image();
    let named = souths_kazan(&scene);
    scene.naming = Naming::Letters;
    assert!(named == souths_kazan(&scene));
}

#[test]
fn a_trail_keeps_clear_of_the_bowls_numbers() {
    let marked = scene(&after("togyzkumalak", "E"));
    let mut bare = marked.clone();
    bare.marks = Marks::default();
    // From the first number to the last, with five pixels above and below.
    let numbers = |scene: &Scene| crop_imm(&still(scene), 120, 222, 600, 76).to_image();
    assert!(numbers(&marked) == numbers(&bare) && still(&marked) != still(&bare));
}

/// `AZIGO_RETAKE=1` saves what is drawn now. Look at it 390 px wide before committing it.
#[test]
fn the_golden_pictures_are_still_what_is_drawn() {
    let turned = |game: &Game| {
        let mut scene = scene(game);
        scene.bottom = Seat::North;
        scene
    };
    for (name, scene) in [
        ("two-moves", scene(&after("mancala", "C F"))),
        ("capture", scene(&after("mancala", "F A A"))),
        ("turned", turned(&after("oware", "E"))),
        ("azigo", scene(&after("azigo", "G"))),
        ("tuzdiks", scene(&with_two_tuzdiks())),
        ("bao", scene(&after("bao", "A7<* a5>"))),
        ("one-seed", scene(&after("bao", "A6>* a6<* A5<"))),
        ("kujifunza", scene(&after("kujifunza", "A3>"))),
        ("past-an-end", scene(&after("o-an-quan", "B<"))),
        ("won", ending(&played_out())),
        ("resigned", resigned()),
    ] {
        let path = format!("{}/tests/golden/{name}.png", env!("CARGO_MANIFEST_DIR"));
        if std::env::var_os("AZIGO_RETAKE").is_some() {
            std::fs::write(&path, scene.png()).unwrap();
        }
        let (golden, drawn) = (image::open(path).unwrap().into_rgba8(), still(&scene));
        assert_eq!(golden.dimensions(), drawn.dimensions(), "{name}");
        // Another processor may round a few edges the other way.
        let changed = golden.pixels().zip(drawn.pixels()).filter(|(old, new)| old != new).count();
        assert!(changed < 50, "{changed} pixels of {name} have changed");
    }
}

#[test]
fn a_default_board_stays_under_32_kilobytes_and_its_replay_under_500() {
    let game = random_game("mancala".parse().unwrap(), 3, 100);
    for moves in 0..=game.moves().len() {
        let bytes = scene(&game.rewound(moves)).png().len();
        assert!(bytes <= 32_000, "{bytes} bytes after {moves} moves");
    }
    assert!(still(&scene(&game)).width() >= 700);
    assert!(scene(&game).replay(&game).len() < 500_000);
}

#[test]
fn an_ending_stays_under_32_kilobytes_and_its_replay_ends_on_the_board() {
    let game = played_out();
    assert!(ending(&game).png().len() <= 32_000 && resigned().png().len() <= 32_000);
    assert!(watch(&ending(&game).latest_turn(&game)).1 == still(&scene(&game)));
}

#[test]
fn a_replay_sows_seed_by_seed_and_ends_on_the_still() {
    let game = after("mancala", "C F");
    let (frames, last) = watch(&scene(&game).replay(&game));
    // The opening; a lift, four drops and the extra turn; a lift and five drops; the end.
    assert_eq!(frames, 1 + 6 + 6 + 1);
    assert!(last == still(&scene(&game)));
}

#[test]
#[ignore = "takes half a minute"]
fn the_longest_games_stay_under_eight_mebibytes() {
    for rules in ["avalanche bowls=20 seeds=12", "oware bowls=20 seeds=12"] {
        let game = random_game(rules.parse().unwrap(), 5, 100_000);
        let gif = scene(&game).replay(&game);
        assert!(gif.len() < 8 << 20, "{rules}: {} bytes", gif.len());
        assert!(watch(&gif).1 == still(&scene(&game)));
    }
}

#[test]
fn two_moves_that_sow_thousands_of_seeds_make_a_short_replay() {
    let rules =
        "mancala bowls=20 seeds=12 large-bowl=skipped capture=never relay=on start-bowl=keeps-one";
    let game = after(rules, "A A");
    assert!(game.latest_turn()[0].events.len() > 1000);
    let gif = scene(&game).replay(&game);
    let (frames, last) = watch(&gif);
    assert!(gif.len() <= 530_000 && frames > 6, "{frames} frames in {} bytes", gif.len());
    assert!(last == still(&scene(&game)));
}

#[test]
fn a_moving_board_begins_and_ends_on_the_still_within_150_kilobytes_and_four_seconds() {
    for rules in ["mancala", "avalanche", "congkak", "togyzkumalak", "azigo"] {
        let game = random_game(rules.parse().unwrap(), 3, 5);
        let gif = scene(&game).moving(&game).unwrap_or_else(|| panic!("{rules} does not fit"));
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let frames = Vec::from_iter(options.read_info(&gif[..]).unwrap().into_iter().flatten());
        let (last, motion) = frames.split_last().unwrap();
        let time: u16 = motion.iter().map(|frame| frame.delay).sum();
        assert!(last.delay >= 6000, "a client that loops it would not show a still board");
        assert!(gif.len() <= 150_000 && time <= 400 && frames.len() > 3, "{rules}");
        let still = still(&scene(&game));
        assert!(*frames[0].buffer == **still.as_raw() && watch(&gif).1 == still, "{rules}");
    }
}
