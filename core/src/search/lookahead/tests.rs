use fastrand::Rng;

use super::{eye::TRAINED, *};
use crate::engine::{Preset, Rules, Seat};

fn moves(game: &Game) -> Vec<Move> {
    game.legal_moves().collect()
}

fn random_game(rules: Rules, length: usize, rng: &mut Rng) -> Game {
    played_at_random(Game::new(rules), length, rng)
}

fn played_at_random(mut game: Game, length: usize, rng: &mut Rng) -> Game {
    while game.moves().len() < length
        && let Some(mv) = rng.choice(moves(&game))
    {
        game.play(mv).unwrap();
    }
    game
}

/// Whether a seat can make sure of a margin, by the engine alone; `None` if that takes too long.
fn reaches(game: &mut Game, seat: Seat, margin: i32, nodes: &mut u32) -> Option<bool> {
    let Some(mover) = game.mover() else { return Some(game.position().margin(seat) >= margin) };
    *nodes = nodes.checked_sub(1)?;
    for mv in moves(game) {
        game.play(mv).unwrap();
        let found = reaches(game, seat, margin, nodes);
        game.undo();
        if found? == (mover == seat) {
            return found;
        }
    }
    Some(mover != seat)
}

#[test]
fn an_exact_estimate_is_the_true_value_of_its_move() {
    let presets = ["oware", "togyzkumalak", "bestemshe", "ayoayo", "mangala"];
    for rules in presets.into_iter().chain(["oware bowls=3 seeds=2", "azigo bowls=8 moves=10"]) {
        let rules: Rules = rules.parse().unwrap();
        let (mut rng, mut checked) = (Rng::with_seed(3), 0);
        for _ in 0..150 {
            let whole = random_game(rules, 1000, &mut rng);
            let mut game = whole.rewound(whole.moves().len().saturating_sub(rng.usize(2..8)));
            let (mover, mv) = (game.mover().unwrap(), rng.choice(moves(&game)).unwrap());
            let found = estimate(&game, vec![mv], Reach::nodes(3_000), &Limit::none()).unwrap();
            game.play(mv).unwrap();
            let mut reaches = |more| reaches(&mut game, mover, found.seeds() + more, &mut 2_000);
            if found.is_exact()
                && let [Some(so_many), Some(more)] = [0, 1].map(&mut reaches)
            {
                assert!(so_many && !more, "{rules}: {} after {mv}", game.position());
                checked += usize::from(game.mover().is_some());
            }
        }
        assert!(checked >= 5, "{rules}: {checked}");
    }
}

#[test]
fn a_lone_candidate_is_searched_deeply_and_the_same_way_each_time() {
    for preset in Preset::ALL {
        let game = Game::new(preset.rules());
        let [once, again] = [(); 2].map(|()| {
            let found =
                estimate(&game, moves(&game)[..1].into(), Reach::nodes(20_000), &Limit::none());
            found.map(|found| (found.depth, found.score, found.is_exact())).unwrap()
        });
        assert!(once == again && once.0 >= 3 && !once.2, "{preset}: {once:?}");
    }
}

#[test]
fn a_trained_eye_beats_counting_seeds_with_as_many_nodes_and_with_a_handicap_too() {
    let even = TRAINED.map(|(preset, _)| (preset.rules(), 0));
    let uneven = even.map(|(rules, _)| (rules, rules.opening().total() / 12));
    for (rules, given) in even.into_iter().chain(uneven.into_iter().filter(|it| it.0.has_score())) {
        let (mut rng, reach, limit) = (Rng::with_seed(0), Reach::nodes(500), Limit::none());
        let start = rules.opening().with_handicap(Seat::North, given).unwrap();
        let start = Game::from_position(rules, start).unwrap();
        let wins = (0..60).filter(|number| {
            let (mut game, seat) =
                (played_at_random(start.clone(), 2, &mut rng), Seat::BOTH[number % 2]);
            while let Some(mover) = game.mover() {
                let found = match mover == seat {
                    true => estimate(&game, moves(&game), reach, &limit),
                    false => count(&game, &moves(&game), reach, &limit),
                };
                game.play(found.unwrap().best).unwrap();
            }
            game.leader() == Some(seat)
        });
        let wins = wins.count();
        assert!(wins >= 36, "{rules} with {given} given: {wins} of 60");
    }
}

#[test]
fn azigos_network_serves_no_other_settings() {
    let has_network = |rules: &str| eye::of(&Game::new(rules.parse().unwrap())).is_some();
    assert!(has_network("azigo"));
    for settings in ["takes=1-or-3", "chain=off", "heap=4 reserve=17", "moves=3", "bowls=10"] {
        assert!(!has_network(&format!("azigo {settings}")), "{settings}");
    }
}
