//! A board's PNG, beside a cached picture that is copied and encoded with `image`'s defaults.

use std::io::Cursor;

use azigo::{
    engine::{BySeat, Game, Move},
    picture::{Name, Scene},
};
use criterion::{Criterion, criterion_group, criterion_main};
use image::{ImageFormat, RgbaImage};

/// Each recorded game of a rule set, half-way through.
fn mid_games(rules: &str) -> Vec<Scene> {
    let lines = include_str!("../tests/vectors/games.txt")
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

fn pictures(criterion: &mut Criterion) {
    for rules in ["mancala", "azigo"] {
        let scenes = mid_games(rules);
        let drawn: Vec<_> = scenes.iter().map(Scene::rgba).collect();
        let ways: [(&str, Way); 2] = [
            ("ours", &|index| scenes[index].png()),
            ("plain", &|index| encode(&std::hint::black_box(drawn[index].clone()))),
        ];
        let mut group = criterion.benchmark_group(rules);
        for (name, make) in ways {
            let sizes: Vec<_> = (0..scenes.len()).map(|index| make(index).len()).collect();
            let (mean, most) =
                (sizes.iter().sum::<usize>() / sizes.len(), sizes.iter().max().unwrap());
            println!(
                "{rules}/{name}: {mean} bytes on average, {most} at most, over {} positions",
                sizes.len()
            );
            let mut next = (0..scenes.len()).cycle();
            group.bench_function(name, |bencher| bencher.iter(|| make(next.next().unwrap())));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20).warm_up_time(std::time::Duration::from_secs(1));
    targets = pictures
}
criterion_main!(benches);
