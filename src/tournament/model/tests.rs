//! Every format, with people who come, go and fail to turn up, and results that are voided.

use std::collections::HashSet;

use fastrand::Rng;
use strum::VariantArray;

use super::*;
use crate::{
    common::{
        Access, ChannelId, DAY, GameId, MINUTE, PlayerId, ServerId, Time, TournamentId, Venue,
    },
    engine::Seat,
    game::{Ending, Pace, Reason},
    players::Player,
};

fn player(id: i64) -> Player {
    Player {
        id: PlayerId(id),
        user: None,
        has_namesake: false,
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
        done.inspect(|it| {
            tournament.score(
                it.game,
                Ending { reason: Reason::Resigned, winner: None, at },
                true,
                None,
            )
        });
        let Some(index) = rng.choice(0..open.len()) else { continue };
        let ending = match rng.u8(..100) {
            chance if chance < trouble => Ending { reason: Reason::NoShow, winner: None, at },
            chance if chance < 2 * trouble => Ending { reason: Reason::Aborted, winner: None, at },
            _ => Ending { reason: Reason::PlayedOut, winner: winner(rng), at },
        };
        tournament.score(open.swap_remove(index).game, ending, false, rng.choice(Seat::BOTH));
    }
    panic!("it never ends");
}

#[test]
fn every_tournament_ends_with_nobody_in_two_games_and_a_champion_who_has_played() {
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
            assert!(
                tournament.fixtures_of(champion.player.id).any(Fixture::was_played),
                "seed {seed}"
            );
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
    let ending = Ending { reason: Reason::PlayedOut, winner: Some(Seat::South), at: Time(0) };
    tournament.score(fixture.game, ending, is_void, None);
}

#[test]
fn a_finalist_who_leaves_is_not_champion_although_the_other_never_played() {
    let (mut tournament, mut ids) =
        (gathered(Format::Knockout, 1, 3, Some(Pause::Hour)), (1..).map(GameId));
    let semi_final = tournament.advance(Time(0), || ids.next().unwrap())[0];
    win(&mut tournament, semi_final, false);
    tournament.advance(Time(0), || ids.next().unwrap());
    tournament.leave(semi_final.south);
    tournament.advance(Time(0) + DAY, || ids.next().unwrap());
    assert!(tournament.is_decided() && tournament.entrants.iter().all(|it| it.place.is_none()));
}

#[test]
fn a_final_that_is_voided_afterwards_is_shared_and_not_given_to_the_seed() {
    let mut tournament = gathered(Format::Knockout, 1, 4, None);
    play_out(&mut tournament, 0, &mut Rng::with_seed(0), |_| Some(Seat::South));
    let last = *tournament.fixtures.last().unwrap();
    win(&mut tournament, last, true);
    assert_eq!(Vec::from_iter(tournament.standings().iter().map(|it| it.place)), [1, 1, 3, 3]);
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
fn voiding_a_no_show_does_not_send_away_someone_who_has_come_back() {
    let (mut tournament, mut ids) = (gathered(Format::Swiss, 1, 4, None), (1..).map(GameId));
    let missed = tournament.advance(Time(0), || ids.next().unwrap())[0];
    let ending = Ending { reason: Reason::NoShow, winner: None, at: Time(0) };
    tournament.score(missed.game, ending, false, Some(Seat::South));
    assert!(!tournament.is_playing(missed.south));
    tournament.join(player(missed.south.0)).unwrap();
    tournament.score(missed.game, ending, true, Some(Seat::South));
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
    assert!(tournament.is_out(PlayerId(2)));
    tournament.join(player(1)).unwrap();
}

#[test]
fn a_final_that_is_voided_after_its_decider_is_shared_too() {
    let mut tournament = gathered(Format::Knockout, 2, 4, None);
    play_out(&mut tournament, 0, &mut Rng::with_seed(0), |_| Some(Seat::South));
    for game in tournament.fixtures.clone().into_iter().filter(|it| it.round == 2) {
        win(&mut tournament, game, true);
    }
    assert_eq!(Vec::from_iter(tournament.standings().iter().map(|it| it.place)), [1, 1, 3, 3]);
}

fn stay_away(tournament: &mut Tournament, fixture: Fixture, seat: Seat) {
    let ending = Ending { reason: Reason::NoShow, winner: None, at: Time(0) };
    tournament.score(fixture.game, ending, false, Some(seat));
}

#[test]
fn a_finalist_who_never_moves_is_last_from_either_seat() {
    for id in 0..8 {
        let (mut tournament, mut ids) = (gathered(Format::Knockout, 1, 3, None), (1..).map(GameId));
        tournament.id = TournamentId(id);
        let semi_final = tournament.advance(Time(0), || ids.next().unwrap())[0];
        win(&mut tournament, semi_final, false);
        let last = tournament.advance(Time(0), || ids.next().unwrap())[0];
        let seat = if last.south == PlayerId(0) { Seat::South } else { Seat::North };
        stay_away(&mut tournament, last, seat);
        tournament.advance(Time(0), || ids.next().unwrap());
        assert_eq!(tournament.entrants[0].place, Some(3), "{seat:?}");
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
        assert!(!tournament.is_out(last.south));
    }
}

#[test]
fn a_match_that_a_void_left_level_stays_the_higher_seeds_if_they_leave() {
    let (mut tournament, last) = at_the_last_game(0);
    let third = *tournament.fixtures.iter().find(|it| it.leg == 3).unwrap();
    [third, last].into_iter().for_each(|game| win(&mut tournament, game, true));
    tournament.leave(PlayerId(1));
    assert!(tournament.is_out(PlayerId(2)));
}
