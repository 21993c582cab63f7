//! The solver against recorded values and plain minimax; the levels; the review.

use std::collections::{HashMap, HashSet};

use azigo_core::{
    engine::{Game, Move, Position, Rules, Seat},
    search::{Level, Limit, Solver, choose, plays_perfectly, review},
};
use proptest::prelude::*;

use crate::{after, any_rules, lines, random_game, seeded};

fn solver(threads: usize) -> Solver {
    Solver::new(32 << 20, threads)
}

/// South's final margin, by trying everything. `seen` holds the positions that are done.
fn minimax(game: &mut Game, seen: &mut HashMap<Position, i32>) -> i32 {
    let Some(mover) = game.mover() else { return game.position().margin(Seat::South) };
    if let Some(&margin) = seen.get(game.position()) {
        return margin;
    }
    let margins = game.legal_moves().collect::<Vec<_>>().into_iter().map(|mv| {
        game.play(mv).unwrap();
        let margin = minimax(game, seen);
        game.undo();
        margin
    });
    let best = if mover == Seat::South { margins.max() } else { margins.min() }.unwrap();
    seen.insert(*game.position(), best);
    best
}

fn for_south(game: &Game, margin: i32) -> i32 {
    if game.mover() == Some(Seat::North) { -margin } else { margin }
}

#[test]
fn the_quick_recorded_values_are_proved_on_one_thread_and_on_three() {
    let quick: Vec<_> = lines(include_str!("../vectors/solved.txt"))
        .into_iter()
        .filter(|case| case[0].contains('='))
        .collect();
    assert_eq!(quick.len(), 9);
    for solver in [solver(1), solver(3)] {
        for case in &quick {
            let proof = solver.prove(&after(case[0], case[1]), &Limit::none()).unwrap();
            assert_eq!(proof.margin(), case[2].parse().ok(), "{case:?}");
        }
    }
}

#[test]
fn a_proof_that_is_cut_short_still_has_true_bounds() {
    for nodes in [1, 3_000, 20_000] {
        let proof = solver(1)
            .prove(&after("mancala bowls=5 seeds=3", ""), &Limit::none().with_nodes(nodes))
            .unwrap();
        assert!(
            (proof.lower..=proof.upper).contains(&8) && (nodes > 1 || proof.margin().is_none()),
            "{proof:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_agrees_with_minimax_on_endings_under_any_house_rules(
        bowls in 1..=8usize,
        seeds in prop::collection::vec(0..16usize, 2..8),
        settings in "capture=(always|opposite|never) extra-turn=(on|off) relay=(on|off|off) leftovers=(owner|other)",
        rest in "[0-9]/[0-9] (south|north)",
    ) {
        let count = |place| seeds.iter().filter(|&&seed| seed % (2 * bowls) == place).count().to_string();
        let row = |from| (from..from + bowls).map(count).collect::<Vec<_>>().join(",");
        let rules: Rules = format!("bowls={bowls} {settings}").parse().unwrap();
        let mut game = Game::from_position(rules, format!("{}/{} {rest}", row(0), row(bowls)).parse().unwrap()).unwrap();
        let (solver, expected) = (Solver::new(1 << 20, 1), minimax(&mut game, &mut HashMap::new()));
        let proof = solver.prove(&game, &Limit::none()).unwrap();
        prop_assert_eq!(proof.margin().map(|margin| for_south(&game, margin)), Some(expected));

        solver.best_line(&game, proof, &Limit::none()).into_iter().for_each(|mv| game.play(mv).unwrap());
        prop_assert_eq!((game.mover(), game.position().margin(Seat::South)), (None, expected));
    }

    #[test]
    fn quick_levels_give_a_legal_move_and_the_same_one_for_the_same_seed(rules in any_rules(), seed: u64, moves in 0..40usize) {
        let game = random_game(rules, seed, moves);
        for level in [Level::Beginner, Level::Easy, Level::Medium] {
            let [once, again] = [(); 2].map(|()| choose(&game, level, seed, &solver(1), &Limit::none()));
            prop_assert_eq!(once, again);
            prop_assert_eq!(once.map(|mv| game.check(mv).unwrap()), game.mover());
        }
    }
}

/// South's final margin when two levels play.
fn duel(rules: &str, south: Level, north: Level, seed: u64) -> i32 {
    let (mut game, solver, mut rng) = (after(rules, ""), solver(1), fastrand::Rng::with_seed(seed));
    while let Some(mover) = game.mover() {
        let level = if mover == Seat::South { south } else { north };
        game.play(choose(&game, level, rng.u64(..), &solver, &Limit::none()).unwrap()).unwrap();
    }
    game.position().margin(Seat::South)
}

#[test]
fn perfect_never_gives_away_a_seed_and_is_claimed_only_where_it_holds() {
    for seed in 0..5 {
        assert!(duel("mancala seeds=2", Level::Perfect, Level::Hard, seed) >= 10);
        assert!(duel("kalah seeds=2", Level::Hard, Level::Perfect, seed) <= 6);
    }
    let claims =
        ["mancala", "kalah", "kalah seeds=2", "kalah seeds=6", "long", "avalanche", "oware"]
            .map(|rules| plays_perfectly(rules.parse().unwrap()));
    assert_eq!(claims, [true, true, true, false, false, false, false]);
}

/// Endings of the default game, each with a choice of moves.
fn endings() -> impl Iterator<Item = Game> {
    (0..400).filter_map(|seed| {
        let whole = random_game(Rules::default(), seed, 200);
        let start = whole.history().iter().position(|position| position.in_rows() <= 9)?;
        Some(whole.rewound(start)).filter(|game| game.legal_moves().count() > 1)
    })
}

/// Each legal move's final margin for its mover, and the game after it.
fn outcomes(game: &Game, seen: &mut HashMap<Position, i32>) -> Vec<(Move, i32, Game)> {
    let outcome = |mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        (mv, for_south(game, minimax(&mut next, seen)), next)
    };
    game.legal_moves().map(outcome).collect()
}

#[test]
fn perfect_plays_each_of_its_best_moves_unless_it_is_lost() {
    let (solver, mut seen, mut varied) = (solver(1), HashMap::new(), 0);
    for mut game in endings() {
        let value = minimax(&mut game, &mut seen);
        let value = for_south(&game, value);
        if value < 0 {
            continue;
        }
        let best = outcomes(&game, &mut seen).into_iter().filter(|it| it.1 == value);
        let best = HashSet::<Move>::from_iter(best.map(|it| it.0));
        let play = |seed| choose(&game, Level::Perfect, seed, &solver, &Limit::none()).unwrap();
        assert_eq!(HashSet::from_iter((0..40).map(play)), best, "{}", game.position());
        assert_eq!(play(7), play(7));
        varied += usize::from(best.len() > 1);
    }
    assert!(varied >= 10, "{varied}");
}

#[test]
fn perfect_when_lost_leaves_the_most_ways_to_go_wrong() {
    let (solver, mut seen, mut mattered) = (solver(1), HashMap::new(), 0);
    for mut game in endings() {
        let value = minimax(&mut game, &mut seen);
        let (value, mut best) = (for_south(&game, value), outcomes(&game, &mut seen));
        best.retain(|it| it.1 == value);
        if value >= 0 || best.iter().any(|it| it.2.mover() == game.mover()) {
            continue;
        }
        let pitfalls = HashMap::<_, _>::from_iter(best.iter().map(|(mv, _, next)| {
            let replies = outcomes(next, &mut seen);
            let below = |margin| replies.iter().filter(|reply| reply.1 < margin).count();
            (*mv, (below(1), below(-value)))
        }));
        for seed in 0..4 {
            let mv = choose(&game, Level::Perfect, seed, &solver, &Limit::none()).unwrap();
            assert_eq!(pitfalls.get(&mv), pitfalls.values().max(), "{}", game.position());
        }
        mattered += usize::from(pitfalls.values().min() != pitfalls.values().max());
    }
    assert!(mattered >= 5, "{mattered}");
}

#[test]
fn each_quick_level_scores_seventy_percent_against_the_one_below() {
    for rules in ["mancala", "oware", "azigo bowls=8"] {
        for [lower, upper] in [[Level::Beginner, Level::Easy], [Level::Easy, Level::Medium]] {
            let both_seats = |seed| {
                duel(rules, upper, lower, seed).signum() - duel(rules, lower, upper, seed).signum()
            };
            let score = 50 + (0..25).map(both_seats).sum::<i32>();
            assert!(score >= 70, "{upper} scored {score}% at {rules}");
        }
    }
}

#[test]
fn beginner_loses_to_someone_who_knows_only_the_lesson() {
    // They go again if they can, or else bank what they can, and never look at a reply.
    let appeal = |game: &Game, mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        (next.mover() == Some(Seat::South), next.position().store(Seat::South))
    };
    let wins = (0..100).filter(|&seed| {
        let (mut game, mut rng) = (after("mancala", ""), fastrand::Rng::with_seed(seed));
        while let Some(mover) = game.mover() {
            let mut moves: Vec<_> = game.legal_moves().collect();
            rng.shuffle(&mut moves);
            let mv = match mover {
                Seat::South => moves.into_iter().max_by_key(|&mv| appeal(&game, mv)),
                Seat::North => {
                    choose(&game, Level::Beginner, rng.u64(..), &solver(1), &Limit::none())
                }
            };
            game.play(mv.unwrap()).unwrap();
        }
        game.leader() == Some(Seat::South)
    });
    let wins = wins.count();
    assert!(wins >= 70, "the learner won {wins} of 100");
}

#[test]
fn a_review_prices_every_mistake_as_minimax_does() {
    let game = random_game("mancala bowls=3 seeds=2".parse().unwrap(), 4, 100);
    let review = review(&game, &solver(1), &Limit::none());
    let truth: Vec<_> = (0..=game.moves().len())
        .map(|moves| minimax(&mut game.rewound(moves), &mut HashMap::new()))
        .collect();
    assert_eq!(review.values.iter().map(|value| value.margin).collect::<Vec<_>>(), truth);
    assert_eq!(review.mistakes.len(), truth.windows(2).filter(|pair| pair[0] != pair[1]).count());
    assert!(!review.mistakes.is_empty());
    for mistake in review.mistakes {
        let mut better = game.rewound(mistake.index);
        better.play(mistake.better).unwrap();
        assert_eq!(minimax(&mut better, &mut HashMap::new()), truth[mistake.index]);
        assert_eq!(
            (mistake.cost, mistake.proven),
            ((truth[mistake.index] - truth[mistake.index + 1]).abs(), true)
        );
    }
}
