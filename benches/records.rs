//! How the time to read, review and replay grows with ten times the input.

use std::{hint::black_box, time::Instant};

use azigo::{
    engine::{BySeat, Game, MAX_MOVES, Preset},
    picture::{Name, Scene},
    records::{self, Given, Header},
    search::{Limit, Solver, review},
};

/// Oware in which nothing is captured and no position comes round again.
const ENDLESS: &str = include_str!("../core/tests/vectors/endless.txt");

/// Times some work on an input of a size and on one of a tenth, in turn, and takes the best of each.
fn compare<T>(name: &str, size: usize, runs: usize, input: impl Fn(usize) -> T, work: impl Fn(&T)) {
    let (inputs, mut best) = ([size / 10, size].map(input), [f64::MAX; 2]);
    for index in [0, 1].repeat(runs) {
        let began = Instant::now();
        work(&inputs[index]);
        best[index] = best[index].min(began.elapsed().as_secs_f64() * 1000.0);
    }
    let [few, many] = best;
    println!(
        "{name}: {} in {few:.2} ms, {size} in {many:.2} ms: {:.1} times",
        size / 10,
        many / few
    );
}

fn reads(text: &str) -> bool {
    records::read(text, Given::default()).all(|record| record.is_ok())
}

fn main() {
    let mut rng = fastrand::Rng::with_seed(1);
    for preset in [Preset::Togyzkumalak, Preset::Oware] {
        let mut record = |_| {
            let mut game = Game::new(preset.rules());
            while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) {
                game.play(mv).expect("it is legal");
            }
            records::write(&game, &Header::default())
        };
        let thousand: String = (0..1000).map(&mut record).collect();
        let file = |games| thousand.repeat(games / 1000);
        compare(&format!("{preset} games"), 20_000, 3, file, |text| assert!(reads(text)));
    }

    let record = |moves| format!("[Variant \"Oware\"] {}", &ENDLESS[..moves]);
    compare("moves of one game", MAX_MOVES, 200, record, |text| assert!(reads(text)));
    for (name, before, piece, after) in [
        ("bytes of A", "", "A", ""),
        ("bytes of A A", "", "A ", ""),
        ("bytes of A+1+1", "A", "+1", ""),
        ("bytes of a tag", "[", "n", " \"value\"]"),
    ] {
        let text = |bytes| format!("{before}{}{after}", piece.repeat(bytes / piece.len()));
        compare(name, 2 << 20, 9, text, |text| assert!(!reads(text)));
    }

    let game = |moves| records::read_moves(&record(moves), Given::default()).expect("it is legal");
    compare("moves reviewed", MAX_MOVES, 1, game, |game| {
        black_box(review(game, &Solver::new(1 << 20, 1), &Limit::none()));
    });
    compare("moves replayed", MAX_MOVES, 1, game, |game| {
        black_box(Scene::of(game, BySeat::from_fn(|_| Name::new("Ada", ""))).replay(game));
    });
}
