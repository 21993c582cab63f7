//! A tournament's table, which is a fold of its games.

use std::collections::{HashMap, HashSet};

use super::tournament::{Entrant, Fixture, Presence, Tournament};
use crate::{common::PlayerId, tournament::Format};

#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    /// Shared by those who are level on all three.
    pub place: i64,
    pub entrant: &'a Entrant,
    pub points: f64,
    /// The sum of their opponents' points.
    pub buchholz: f64,
    /// Sonneborn–Berger: the sum, over their games, of their own score times the opponent's points.
    pub berger: f64,
}

impl Tournament {
    pub fn fixtures_of(&self, player: PlayerId) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(move |fixture| fixture.has(player))
    }

    pub fn has_played(&self, player: PlayerId) -> bool {
        self.fixtures_of(player).any(|fixture| fixture.was_played_by(player))
    }

    /// A player's games, with what each is worth. A bye or a forfeit counts only while they stay,
    /// and in the end only if they have played.
    pub fn scores(&self, player: PlayerId) -> impl Iterator<Item = (&Fixture, f64)> {
        let stays = self.entrant(player).is_some_and(|it| it.presence == Presence::Playing);
        let has_earned = stays && (self.ending.is_none() || self.has_played(player));
        self.fixtures_of(player).map(move |fixture| {
            (fixture, if has_earned || fixture.was_played() { fixture.points(player) } else { 0.0 })
        })
    }

    pub fn points(&self, player: PlayerId) -> f64 {
        self.scores(player).fold(0.0, |sum, (_, points)| sum + points)
    }

    /// Whether a tie-break parts any two players who are level on points.
    pub fn shows_tie_breaks(&self, table: &[Standing]) -> bool {
        let are_parted =
            |pair: &[Standing]| pair[0].points == pair[1].points && pair[0].place != pair[1].place;
        self.plan.format != Format::Knockout
            && (self.round > 1 || self.ending.is_some())
            && table.windows(2).any(are_parted)
    }

    pub fn standings(&self) -> Vec<Standing<'_>> {
        let ids = self.entrants.iter().map(|entrant| entrant.player.id);
        let points = HashMap::<_, _>::from_iter(ids.map(|id| (Some(id), self.points(id))));
        let mut table = Vec::from_iter(self.entrants.iter().map(|entrant| {
            let id = entrant.player.id;
            let mut line = Standing {
                place: 0,
                entrant,
                points: points[&Some(id)],
                buchholz: 0.0,
                berger: 0.0,
            };
            for (fixture, own) in self.scores(id) {
                let theirs = points.get(&fixture.opponent(id)).unwrap_or(&0.0);
                line.buchholz += if fixture.leg == 1 { *theirs } else { 0.0 };
                line.berger += own * theirs;
            }
            line
        }));
        // In a knockout only the round reached counts, and only for someone who has played.
        let depths = (self.plan.format == Format::Knockout).then(|| self.depths());
        let ids = self.entrants.iter().map(|entrant| entrant.player.id);
        let played = HashSet::<_>::from_iter(ids.filter(|&id| self.has_played(id)));
        let rank = |line: &Standing| match (&depths, line.entrant.player.id) {
            (None, _) => [line.points, line.buchholz, line.berger].map(|sum| (-4.0 * sum) as i64),
            (Some(depths), id) => [
                (self.ending.is_some() && !played.contains(&id)).into(),
                -(*depths.get(&id).unwrap_or(&0) as i64),
                0,
            ],
        };
        table.sort_by_key(rank);
        for index in 0..table.len() {
            table[index].place =
                1 + table.partition_point(|line| rank(line) < rank(&table[index])) as i64;
        }
        table
    }
}
