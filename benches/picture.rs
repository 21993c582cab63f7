//! A board's PNG, beside a cached picture that is copied and encoded with `image`'s defaults.
//! The two take turns, and each time is a median.

use std::{io::Cursor, time::Instant};

use azigo::{
    engine::{BySeat, Game, Move},
    picture::{Name, Scene},
};
use image::{ImageFormat, RgbaImage};

/// Each recorded game of a rule set, half-way through.
fn mid_games(rules: &str) -> Vec<Scene> {
    let lines = include_str!("../core/tests/vectors/games.txt")
        .lines()
        .map(|line| line.split(" | ").collect::<Vec<_>>());
    let scene = |fields: Vec<&str>| {
        let (mut game, moves) =
            (Game::new(rules.parse().unwrap()), Move::parse_list(fields[1]).unwrap());
        moves[..moves.len() / 2].iter().for_each(|&mv| game.play(mv).unwrap());
        Scene::of(
            &game,
            BySeat {
                south: Name::new("Chịọma Ọ̀kàfọ̀", ""), north: Name::new("Obi", "")
            },
        )
    };
    lines.filter(|fields| fields[0] == rules).map(scene).collect()
}

type Way<'a> = &'a dyn Fn(usize) -> Vec<u8>;

fn encode(picture: &RgbaImage) -> Vec<u8> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).unwrap();
    png.into_inner()
}

fn main() {
    for rules in ["mancala", "azigo"] {
        let scenes = mid_games(rules);
        let drawn: Vec<_> = scenes
            .iter()
            .map(|scene| image::load_from_memory(&scene.png()).unwrap().into_rgba8())
            .collect();
        let ways: [(&str, Way); 2] = [
            ("ours", &|index| scenes[index].png()),
            ("plain", &|index| encode(&std::hint::black_box(drawn[index].clone()))),
        ];
        let mut times = [const { Vec::new() }; 2];
        for index in (0..scenes.len()).cycle().take(1000) {
            for ((_, make), times) in ways.iter().zip(&mut times) {
                let began = Instant::now();
                std::hint::black_box(make(index));
                times.push(began.elapsed());
            }
        }
        for ((name, make), mut times) in ways.into_iter().zip(times) {
            times.sort();
            let sizes = Vec::from_iter((0..scenes.len()).map(|index| make(index).len()));
            let (mean, most) =
                (sizes.iter().sum::<usize>() / sizes.len(), sizes.iter().max().unwrap());
            println!(
                "{rules}, {name}: {:.2?}; {mean} bytes on average, {most} at most",
                times[times.len() / 2]
            );
        }
    }
}
