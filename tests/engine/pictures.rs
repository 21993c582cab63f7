//! Stills and replays, decoded again and looked at.

use azigo::{
    engine::{BySeat, Column, Game, Place, Seat},
    picture::{Name, Scene},
};
use image::RgbaImage;

use crate::{after, random_game};

fn scene(game: &Game) -> Scene {
    Scene::of(game, BySeat { south: Name::new("Chịọma Ọ̀kàfọ̀", ""), north: Name::new("Obi", "") })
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
fn the_marks_tell_where_a_turn_began_gained_ended_and_captured() {
    let position = "1,1,5,1,1,1/2,0,0,1,1,1 0/0 south".parse().unwrap();
    let mut game = Game::from_position("mancala".parse().unwrap(), position).unwrap();
    ["F", "A"].iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    let [south, north] =
        Seat::BOTH.map(|seat| move |index| Place::Bowl(seat, Column::new(index).unwrap()));
    let marks = scene(&game).marks;
    assert_eq!(marks.began, [south(5), south(0)]);
    assert_eq!(marks.ended, Some(south(2)));
    assert_eq!(marks.captured, [south(2), north(2)]);
    assert_eq!(
        marks.changes,
        [(south(1), 1), (Place::Store(Seat::South), 7), (south(2), -1), (north(2), -5)]
    );
}

#[test]
fn the_quick_picture_is_the_plain_one_on_every_board() {
    for bowls in [1, 6, 10, 11, 20] {
        let scene =
            scene(&random_game(format!("mancala bowls={bowls} seeds=12").parse().unwrap(), 1, 9));
        let (quick, plain) = (still(&scene), scene.rgba());
        assert_eq!(quick.dimensions(), plain.dimensions());
        let visible = quick.pixels().zip(plain.pixels()).filter(|(_, plain)| plain[3] > 0);
        let error: u64 =
            visible.flat_map(|(a, b)| (0..4).map(move |i| u64::from(a[i].abs_diff(b[i])))).sum();
        assert!(error < 2 * quick.len() as u64, "a mean error over 2 of 255 on {bowls} bowls");
    }
}

#[test]
fn the_default_board_stays_under_sixty_kilobytes() {
    let game = random_game("mancala".parse().unwrap(), 3, 100);
    for moves in 0..=game.moves().len() {
        let bytes = scene(&game.rewound(moves)).png().len();
        assert!(bytes <= 60_000, "{bytes} bytes after {moves} moves");
    }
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
fn the_longest_games_stay_under_eight_mebibytes() {
    for rules in ["avalanche bowls=20 seeds=12", "oware bowls=20 seeds=12"] {
        let game = random_game(rules.parse().unwrap(), 5, 100_000);
        let gif = scene(&game).replay(&game);
        assert!(gif.len() < 8 << 20, "{rules}: {} bytes", gif.len());
        assert!(watch(&gif).1 == still(&scene(&game)));
    }
}
