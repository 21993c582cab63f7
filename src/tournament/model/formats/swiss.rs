//! Like scores meet, and anyone may join or leave between rounds.

use super::{
    Pair, System,
    matching::{self, Candidate},
};
use crate::{
    common::PlayerId,
    tournament::{Plan, Standing, Tournament},
};

pub struct Swiss;

impl System for Swiss {
    fn is_fixed(&self) -> bool {
        false
    }

    fn rounds(&self, plan: &Plan, players: usize) -> i64 {
        plan.rounds.unwrap_or(usual_rounds(players))
    }

    fn pair(&self, tournament: &Tournament) -> Option<Vec<Pair>> {
        let mut players = tournament.present();
        tournament.draw().shuffle(&mut players);
        let field = Vec::from_iter(players.iter().map(|&it| candidate(tournament, it, &players)));
        let mut pairs = matching::pair(&field, (tournament.rounds - tournament.round) as usize)?;
        pairs.sort_by_key(|&(first, _)| -field[first].half_points);
        let named =
            |(first, second): matching::Seating| (players[first], second.map(|it| players[it]));
        Some(pairs.into_iter().map(named).collect())
    }

    fn standings<'a>(&self, tournament: &'a Tournament) -> Vec<Standing<'a>> {
        tournament.by_points(|_| false)
    }
}

/// Only games that were played count towards first moves, so the seats of the others change nothing.
fn candidate(tournament: &Tournament, player: PlayerId, field: &[PlayerId]) -> Candidate {
    let mut candidate = Candidate::default();
    for fixture in tournament.fixtures_of(player) {
        candidate.half_points += (2.0 * fixture.points(player)) as i64;
        let opponent = fixture.opponent(player);
        candidate.had_a_bye |= opponent.is_none();
        candidate.met.extend(field.iter().position(|&other| Some(other) == opponent));
        if fixture.was_played() {
            candidate.firsts += if fixture.south == player { 1 } else { -1 };
        }
    }
    candidate
}

/// Enough for one clear winner, and at least three where the field allows.
pub fn usual_rounds(players: usize) -> i64 {
    let all_play_all = players.next_multiple_of(2) as i64 - 1;
    i64::from(players.next_power_of_two().ilog2()).max(3).min(all_play_all)
}
