//! The formats with rounds, with people who come, go and fail to turn up, and results that are voided.

use std::collections::HashSet;

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::{
    buttons::GameAction,
    common::{
        Access, ChannelId, DAY, GameId, MINUTE, Pace, PlayerId, ServerId, Time, TournamentId, Venue,
    },
    engine::{BySeat, Seat},
    game::{First, Origin, Table, Terms, TournamentGame, Verdict},
    players::{Occupant, Player},
};

const BOTH: BySeat<bool> = BySeat { south: true, north: true };

fn player(id: i64) -> Player {
    Player {
        id: PlayerId(id),
        user: None,
        has_namesake: false,
        hidden_from: Vec::new(),
        is_unranked: false,
        preferences: Default::default(),
    }
}

fn gathered(format: Format, games: i64, players: i64, pause: Option<Pause>) -> Tournament {
    let plan = Plan {
        name: None,
        chosen: Default::default(),
        title: None,
        pace: Pace::Live,
        rounds: None,
        games,
        weekly: None,
        zone: None,
        may_thread: false,
        format,
        pause,
        minutes: None,
        role: None,
    };
    let venue = Venue { server: ServerId(9), channel: ChannelId(9), access: Access::Full };
    let mut tournament = Tournament::new(TournamentId(players), venue, plan, Time(0));
    (0..players).for_each(|id| tournament.join(player(id)).unwrap());
    tournament.seed(|id| -id.0 as f64);
    tournament
}

/// Plays it out. `trouble` is the chance, in a hundred, of each kind at each step.
fn play_out(
    tournament: &mut Tournament,
    trouble: u8,
    rng: &mut Rng,
    winner: impl Fn(&mut Rng) -> Option<Seat>,
) {
    let (mut ids, mut open) = ((1..).map(GameId), Vec::new());
    for step in 0..20_000 {
        let at = Time(0) + DAY * step;
        open.extend(tournament.advance(at, || ids.next().unwrap()));
        let seated = Vec::from_iter(open.iter().flat_map(|it| [Some(it.south), it.north]));
        assert_eq!(HashSet::<_>::from_iter(&seated).len(), seated.len(), "someone is in two games");
        if tournament.ending.is_some() {
            return assert_eq!(open, []);
        }
        let someone = rng.i64(0..20);
        if rng.u8(..100) < trouble {
            tournament.leave(PlayerId(someone));
        }
        if rng.u8(..100) < trouble {
            let _ = tournament.join(player(someone));
        }
        let done = rng
            .choice(&tournament.fixtures)
            .filter(|it| it.was_played() && rng.u8(..100) < trouble)
            .copied();
        done.inspect(|it| win(tournament, *it, true));
        let Some(index) = rng.choice(0..open.len()) else { continue };
        let fixture = open.swap_remove(index);
        match (rng.u8(..100), fixture.state) {
            (_, State::Calling(seat)) => stay_away(tournament, fixture, seat.other()),
            (it, _) if it < trouble => {
                stay_away(tournament, fixture, rng.choice(Seat::BOTH).unwrap())
            }
            (it, _) if it < 2 * trouble => win(tournament, fixture, true),
            _ => tournament.score(fixture.game, Verdict::Played(winner(rng)), BOTH),
        }
    }
    panic!("it never ends");
}

#[test]
fn every_tournament_ends_with_nobody_in_two_games_and_a_champion_who_has_attended() {
    let mut champions = 0;
    for seed in 0..240 {
        let rng = &mut Rng::with_seed(seed);
        let (format, pause) = (
            Format::VARIANTS[seed as usize % 3],
            rng.choice([None, Some(Pause::Hour), Some(Pause::Week)]).flatten(),
        );
        let mut tournament = gathered(format, rng.i64(1..=3), rng.i64(2..=11), pause);
        play_out(&mut tournament, rng.choice([0, 5, 30]).unwrap(), rng, |rng| {
            rng.choice([None, Some(Seat::South), Some(Seat::North)]).flatten()
        });
        for champion in tournament.entrants.iter().filter(|it| it.place == Some(1)) {
            assert!(tournament.has_attended(champion.player.id), "seed {seed}");
            champions += 1;
        }
    }
    assert!(champions > 180, "{champions}");
}

#[test]
fn where_the_first_mover_always_wins_a_knockout_is_decided_by_seed_after_two_more_games() {
    let mut tournament = gathered(Format::Knockout, 2, 6, None);
    play_out(&mut tournament, 0, &mut Rng::with_seed(0), |_| Some(Seat::South));
    let byes = tournament.fixtures.iter().filter(|it| it.north.is_none()).map(|it| it.south.0);
    assert_eq!(Vec::from_iter(byes), [0, 1]);
    assert_eq!(tournament.fixtures.iter().filter(|it| it.was_played()).count(), 5 * 4);
    assert_eq!(
        Vec::from_iter(tournament.entrants.iter().flat_map(|it| it.place)),
        [1, 2, 3, 3, 5, 5]
    );
}

fn win(tournament: &mut Tournament, fixture: Fixture, is_void: bool) {
    let verdict = if is_void { Verdict::Void } else { Verdict::Played(Some(Seat::South)) };
    tournament.score(fixture.game, verdict, BOTH);
}

fn places(tournament: &mut Tournament) -> Vec<i64> {
    tournament.advance(Time(0), || GameId(0));
    tournament.standings().iter().map(|it| it.place.unwrap_or(0)).collect()
}

#[test]
fn a_walkover_wins_a_title_for_someone_who_comes_to_it() {
    let (mut tournament, mut ids) =
        (gathered(Format::Knockout, 1, 3, Some(Pause::Hour)), (1..).map(GameId));
    let semi_final = tournament.advance(Time(0), || ids.next().unwrap())[0];
    win(&mut tournament, semi_final, false);
    tournament.advance(Time(0), || ids.next().unwrap());
    tournament.leave(semi_final.south);
    let last = tournament.advance(Time(0) + DAY, || ids.next().unwrap())[0];
    let mut missed = tournament.clone();
    stay_away(&mut tournament, last, last.seat_of(semi_final.south).unwrap());
    assert_eq!((places(&mut tournament), tournament.entrants[0].place), (vec![1, 2, 3], Some(1)));
    missed.score(last.game, Verdict::Forfeit(None), BySeat::default());
    assert_eq!((places(&mut missed), missed.has_winner()), (vec![2, 3, 0], false));
}

#[test]
fn a_final_that_is_voided_afterwards_is_shared_and_not_given_to_the_seed() {
    let mut tournament = gathered(Format::Knockout, 1, 4, None);
    play_out(&mut tournament, 0, &mut Rng::with_seed(0), |_| Some(Seat::South));
    let last = *tournament.fixtures.last().unwrap();
    win(&mut tournament, last, true);
    assert_eq!(places(&mut tournament), [1, 1, 3, 3]);
}

#[test]
fn a_round_that_an_outage_passed_over_waits_and_a_quick_league_keeps_its_hour() {
    let (due, back) = (Time(0) + DAY * 7, Time(0) + DAY * 8);
    for (pace, next) in [(Pace::Live, due + DAY * 7), ("3d".parse().unwrap(), back + MINUTE * 15)] {
        let mut tournament = gathered(Format::RoundRobin, 1, 4, Some(Pause::Week));
        (tournament.plan.pace, tournament.round, tournament.resumes_at) = (pace, 1, Some(due));
        tournament.postpone(back);
        assert_eq!(tournament.resumes_at, Some(next));
    }
}

#[test]
fn scoring_a_no_show_again_does_not_send_away_someone_who_has_come_back() {
    let (mut tournament, mut ids) = (gathered(Format::Swiss, 1, 4, None), (1..).map(GameId));
    let missed = tournament.advance(Time(0), || ids.next().unwrap())[0];
    stay_away(&mut tournament, missed, Seat::South);
    assert!(!tournament.is_playing(missed.south));
    tournament.join(player(missed.south.0)).unwrap();
    stay_away(&mut tournament, missed, Seat::South);
    win(&mut tournament, missed, true);
    assert!(tournament.is_playing(missed.south));
}

#[test]
fn a_match_that_went_to_the_higher_seed_stays_theirs_if_they_leave() {
    let (mut tournament, mut ids) =
        (gathered(Format::Knockout, 2, 3, Some(Pause::Hour)), (1..).map(GameId));
    while let [game] = tournament.advance(Time(0), || ids.next().unwrap())[..] {
        win(&mut tournament, game, false);
    }
    tournament.leave(PlayerId(1));
    assert!(tournament.is_knocked_out(PlayerId(2)));
    tournament.join(player(1)).unwrap();
}

#[test]
fn a_final_that_is_voided_after_its_decider_is_shared_too() {
    let mut tournament = gathered(Format::Knockout, 2, 4, None);
    play_out(&mut tournament, 0, &mut Rng::with_seed(0), |_| Some(Seat::South));
    for game in tournament.fixtures.clone().into_iter().filter(|it| it.round == 2) {
        win(&mut tournament, game, true);
    }
    assert_eq!(places(&mut tournament), [1, 1, 3, 3]);
}

fn stay_away(tournament: &mut Tournament, fixture: Fixture, seat: Seat) {
    let attended = BySeat::from_fn(|it| it != seat);
    tournament.score(fixture.game, Verdict::Forfeit(Some(seat.other())), attended);
}

#[test]
fn a_finalist_who_never_comes_has_no_place_from_either_seat() {
    for id in 0..8 {
        let (mut tournament, mut ids) = (gathered(Format::Knockout, 1, 3, None), (1..).map(GameId));
        tournament.id = TournamentId(id);
        let semi_final = tournament.advance(Time(0), || ids.next().unwrap())[0];
        win(&mut tournament, semi_final, false);
        let last = tournament.advance(Time(0), || ids.next().unwrap())[0];
        let seat = if last.south == PlayerId(0) { Seat::South } else { Seat::North };
        stay_away(&mut tournament, last, seat);
        tournament.advance(Time(0), || ids.next().unwrap());
        assert_eq!(tournament.entrants[0].place, None, "{seat:?}");
    }
}

/// A semi-final of two games whose decider has come to its last, with the leader to move second.
fn at_the_last_game(id: i64) -> (Tournament, Fixture) {
    let (mut tournament, mut ids) =
        (gathered(Format::Knockout, 2, 3, Some(Pause::Hour)), (1..).map(GameId));
    tournament.id = TournamentId(id);
    loop {
        let game = tournament.advance(Time(0), || ids.next().unwrap())[0];
        if game.leg == 4 {
            return (tournament, game);
        }
        win(&mut tournament, game, false);
    }
}

#[test]
fn a_no_show_never_goes_on_by_seed() {
    for id in 0..8 {
        let (mut tournament, last) = at_the_last_game(id);
        stay_away(&mut tournament, last, Seat::North);
        assert!(!tournament.is_knocked_out(last.south));
    }
}

#[test]
fn a_match_that_a_void_left_level_stays_the_higher_seeds_if_they_leave() {
    let (mut tournament, last) = at_the_last_game(0);
    let third = *tournament.fixtures.iter().find(|it| it.leg == 3).unwrap();
    [third, last].into_iter().for_each(|game| win(&mut tournament, game, true));
    tournament.leave(PlayerId(1));
    assert!(tournament.is_knocked_out(PlayerId(2)));
}

/// Plays a game at a real table, by those who come. `winner` wins it if both do.
fn at_a_table(tournament: &mut Tournament, fixture: Fixture, comes: BySeat<bool>, winner: Seat) {
    let Tournament { id, venue, ref plan, .. } = *tournament;
    let origin = Origin::Tournament(TournamentGame {
        tournament: id,
        name: None,
        round: 1,
        leg: 1,
        games: 1,
        is_late: false,
    });
    let seats = BySeat::from_fn(|seat| Occupant::Person(player(fixture.player(seat).unwrap().0)));
    let (terms, mut now) =
        (Terms::new(plan.chosen, plan.pace, true, First::Random, venue), Time(0));
    let mut table = Table::new(fixture.game, venue.server, origin, seats, terms, now);
    if let State::Calling(seat) = fixture.state {
        table.walk_over(seat, now);
    }
    while let Some(mover) = table.mover() {
        let (seat, action) = match table.called() {
            Some(called) => (called, GameAction::Attend),
            None if Seat::BOTH.iter().all(|&it| table.has_attended(it)) => {
                (winner.other(), GameAction::Resign)
            }
            None => (mover, GameAction::Play(table.game.legal_moves().next().unwrap())),
        };
        if comes[seat] {
            table.act(seat, action, now).unwrap();
        } else {
            table.clock.shown(now);
            now = now + MINUTE * 3;
            table.watch_clock(now, now);
        }
    }
    let attended = BySeat::from_fn(|seat| table.has_attended(seat));
    tournament.score(fixture.game, table.verdict().unwrap(), attended);
}

#[test]
fn swapping_the_seats_of_any_unplayed_game_changes_no_place() {
    let mut swapped = 0;
    for seed in 0..150 {
        let mut run = |mut swaps: Option<Rng>| {
            let (rng, mut ids) = (&mut Rng::with_seed(seed), (1..).map(GameId));
            let format = Format::VARIANTS[seed as usize % 3];
            let mut tournament = gathered(format, rng.i64(1..=3), rng.i64(2..=7), None);
            while tournament.ending.is_none() {
                for mut fixture in tournament.advance(Time(0), || ids.next().unwrap()) {
                    let mut players = Vec::from_iter(fixture.players());
                    players.sort();
                    let winner = players[rng.usize(..2)];
                    players.retain(|_| rng.u8(..4) > 0);
                    let is_unplayed = players.len() < 2 || fixture.state != State::Playing;
                    if is_unplayed && swaps.as_mut().is_some_and(Rng::bool) {
                        (fixture.south, fixture.north) =
                            (fixture.north.unwrap(), Some(fixture.south));
                        if let State::Calling(seat) = &mut fixture.state {
                            *seat = seat.other();
                        }
                        *tournament
                            .fixtures
                            .iter_mut()
                            .find(|it| it.game == fixture.game)
                            .unwrap() = fixture;
                        swapped += 1;
                    }
                    let comes =
                        BySeat::from_fn(|seat| players.contains(&fixture.player(seat).unwrap()));
                    at_a_table(&mut tournament, fixture, comes, fixture.seat_of(winner).unwrap());
                    if rng.bool() {
                        let _ = tournament.join(player(rng.i64(0..7)));
                    }
                }
            }
            Vec::from_iter(tournament.entrants.iter().map(|it| it.place))
        };
        assert_eq!(run(None), run(Some(Rng::with_seed(seed))), "seed {seed}");
    }
    assert!(swapped > 150, "{swapped}");
}

#[test]
fn an_arena_of_256_pairs_all_who_are_free_near_their_score_and_never_twice_running_if_it_can() {
    let (mut arena, mut rng) = (gathered(Format::Arena, 1, 256, None), Rng::with_seed(1));
    assert_eq!(
        arena.join(player(256)),
        Err(crate::tournament::TournamentRefusal::TournamentFull(256))
    );
    let (mut ids, mut open, mut last) =
        ((1..).map(GameId), Vec::new(), std::collections::HashMap::new());
    let (mut gaps, mut pairs) = (0, 0);
    for second in (0..45 * 60).step_by(30) {
        let free = arena.present().into_iter().filter(|&id| arena.game_of(id).is_none()).count();
        let points = |line: &Standing| {
            if let Record::Run(run) = line.record {
                (line.entrant.player.id, run.points)
            } else {
                unreachable!()
            }
        };
        let points: std::collections::HashMap<_, _> =
            arena.standings().iter().map(points).collect();
        let begun = arena.advance(Time(second), || ids.next().unwrap());
        assert_eq!(begun.len(), free / 2);
        for &Fixture { south, north, .. } in &begun {
            let north = north.unwrap();
            let met = [
                last.insert(south, north) == Some(north),
                last.insert(north, south) == Some(south),
            ];
            assert!(free <= 3 || met == [false; 2], "{south} and {north}, of {free}");
            (gaps, pairs) = (gaps + points[&south].abs_diff(points[&north]), pairs + 1);
        }
        open.extend(begun);
        for game in open.extract_if(.., |_| rng.u8(..8) == 0).collect::<Vec<_>>() {
            arena.score(game.game, Verdict::Played(rng.choice(Seat::BOTH)), BOTH);
        }
        arena.pause(PlayerId(rng.i64(0..256)));
        arena.join(player(rng.i64(0..256))).unwrap();
    }
    assert!(pairs > 1000 && gaps < 3 * pairs, "{gaps} points in {pairs} pairs");
    assert_eq!(arena.advance(Time(45 * 60), || ids.next().unwrap()), []);
    let before = arena.clone();
    arena.score(open[0].game, Verdict::Played(None), BOTH);
    assert!(arena == before && arena.has_winner());
}
