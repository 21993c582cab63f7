//! Who goes on in a knockout.

use std::collections::HashMap;

use crate::{
    common::{GameId, PlayerId},
    engine::Seat,
    tournament::{Fixture, Format, Score, Tournament, bracket},
};

/// The games that are added to a level match.
const DECIDER: u16 = 2;

impl Tournament {
    /// Each round's line-up, from the top of the bracket, as far as it is known. The last is the
    /// winner's alone, once there is one. `None` is a place that nobody has reached.
    pub fn line_ups(&self) -> Vec<Vec<Option<PlayerId>>> {
        let seeded = self.seeded();
        let mut all = vec![Vec::from_iter(
            bracket(seeded.len()).into_iter().map(|seed| seeded.get(seed).copied()),
        )];
        for round in 1..=self.round {
            let goes_on = |pair: &[Option<PlayerId>]| {
                self.goes_on(round, Vec::from_iter(pair.iter().flatten().copied()))
            };
            all.push(all[all.len() - 1].chunks(2).map(goes_on).collect());
        }
        all
    }

    /// A round that has been paired stands, whatever becomes of the results before it.
    fn goes_on(&self, round: i64, mut pair: Vec<PlayerId>) -> Option<PlayerId> {
        if round < self.round {
            return pair
                .into_iter()
                .find(|&player| self.fixtures_of(player).any(|it| it.round > round));
        }
        let games = Vec::from_iter(self.fixtures_of(*pair.first()?).filter(|it| it.round == round));
        let last = games.last().filter(|last| !last.is_open())?;
        match self.series_with(last).leader() {
            Some(Seat::South) => Some(last.south),
            Some(Seat::North) => last.north,
            // It awaits its decider, or was voided after the end and can have none.
            None if self.next_in_match(last, last.game).is_some() => None,
            // A seed wins no title for a game that does not count.
            None if round == self.rounds && games.iter().any(|it| it.score == Score::Nobody) => {
                None
            }
            None => {
                let is_forfeit = matches!(
                    last.score,
                    Score::SouthUnplayed | Score::NorthUnplayed | Score::SouthAlone
                );
                let was_played_out =
                    !is_forfeit && last.leg == self.plan.games + i64::from(DECIDER);
                pair.retain(|&player| was_played_out || self.is_playing(player));
                pair.into_iter().min_by_key(|&player| self.entrant(player).map(|it| it.seed))
            }
        }
    }

    /// The games of the pairing that a game belongs to, as far as is known when it begins.
    pub fn games_in(&self, fixture: &Fixture) -> i64 {
        self.plan.games + if fixture.leg > self.plan.games { DECIDER.into() } else { 0 }
    }

    /// Whether all who are left in a knockout came through without playing.
    pub fn was_walked_over(&self) -> bool {
        let has_played = |&player: &PlayerId| self.has_played(player);
        self.plan.format == Format::Knockout
            && self
                .line_ups()
                .last()
                .is_some_and(|left| left.iter().flatten().map(has_played).max() == Some(false))
    }

    /// The next game of a match whose `last` is over, unless the match is.
    pub fn next_in_match(&self, last: &Fixture, game: GameId) -> Option<Fixture> {
        let (series, games) = (self.series_with(last), self.plan.games as u16);
        let is_level = series.played == games && series.leader().is_none();
        let length = if is_level || series.played > games { games + DECIDER } else { games };
        let (south, north) = (last.north?, Some(last.south));
        let can_go_on = self.is_playing(south) || self.is_playing(last.south);
        (can_go_on && !series.is_decided(length)).then(|| Fixture {
            game,
            leg: last.leg + 1,
            south,
            north,
            score: Score::Waiting,
            ..*last
        })
    }

    /// How many rounds each player has come through.
    pub fn depths(&self) -> HashMap<PlayerId, usize> {
        let reached = self.line_ups().into_iter().enumerate();
        reached
            .flat_map(|(depth, players)| {
                players.into_iter().flatten().map(move |player| (player, depth))
            })
            .collect()
    }

    /// Whether a player has lost a match of a knockout.
    pub fn is_out(&self, player: PlayerId) -> bool {
        self.plan.format == Format::Knockout
            && self.round > 0
            && !self.fixtures_of(player).any(Fixture::is_open)
            && self.line_ups().last().is_some_and(|left| !left.contains(&Some(player)))
    }
}
