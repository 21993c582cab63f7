//! The library as another program would use it.

mod notation;
mod pictures;
mod properties;
mod records;
mod search;
mod vectors;

use azigo_core::engine::{Game, Move, Preset, Rules};
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

/// The lines of a vector file, split into fields.
fn lines(file: &'static str) -> Vec<Vec<&'static str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('|').map(str::trim).collect()).collect()
}

fn after(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().unwrap());
    Move::parse_list(moves).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Any family, with any value for each of its settings.
fn any_rules() -> impl Strategy<Value = Rules> {
    (select(Preset::ALL), any::<[Index; 6]>()).prop_map(|(preset, picks)| {
        let settings = preset.rules().settings().iter().zip(picks);
        settings.fold(preset.rules(), |rules, (&(setting, choices), pick)| {
            rules.with(setting, pick.get::<String>(&choices.all())).unwrap()
        })
    })
}

/// Plays at random until the game ends or has `limit` moves.
fn random_game(rules: Rules, seed: u64, limit: usize) -> Game {
    let (mut game, mut rng) = (Game::new(rules), fastrand::Rng::with_seed(seed));
    while game.moves().len() < limit
        && let Some(mv) = rng.choice(game.legal_moves().collect::<Vec<_>>())
    {
        game.play(mv).unwrap();
    }
    game
}
