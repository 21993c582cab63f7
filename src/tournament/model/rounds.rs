//! How a tournament runs itself: results come in, games begin, and rounds are paired.

use super::{
    swiss::{self, Candidate},
    tournament::{Conclusion, Fixture, Presence, Score, Tournament},
};
use crate::{
    common::{GameId, PlayerId},
    engine::Seat,
    game::{Ending, Reason},
};

impl Tournament {
    /// Scores a game that has ended. A no-show is whoever was `to_move`.
    pub fn score(&mut self, game: GameId, ending: Ending, is_void: bool, to_move: Option<Seat>) {
        let Some(fixture) = self.fixtures.iter_mut().find(|it| it.game == game) else { return };
        let absent = to_move.filter(|_| ending.reason == Reason::NoShow);
        fixture.score = match ending.winner.or(absent.map(Seat::other)) {
            _ if is_void || ending.reason == Reason::Aborted => Score::Nobody,
            Some(Seat::South) => Score::South,
            // South moves first, so North has had no chance to show that they are there.
            Some(Seat::North) if absent.is_some() => Score::NorthUnplayed,
            Some(Seat::North) => Score::North,
            None => Score::Draw,
        };
        let absent = absent
            .and_then(|seat| if seat == Seat::South { Some(fixture.south) } else { fixture.north });
        absent.inspect(|&player| self.mark(player, Presence::NoShow));
    }

    /// Starts, or goes on as far as the results allow. Returns the games that are to begin.
    pub fn advance(&mut self, mut new_game: impl FnMut() -> GameId) -> Vec<Fixture> {
        while self.ending.is_none() {
            let begun = self.begin_games();
            if self.fixtures.iter().any(Fixture::is_open) {
                return begun;
            }
            self.ending = self.next_round(&mut new_game).err();
        }
        let table = if self.has_winner() { self.standings() } else { Vec::new() };
        let places = Vec::from_iter(table.iter().map(|it| (it.entrant.player.id, it.place)));
        for entrant in &mut self.entrants {
            entrant.place = places.iter().find(|it| it.0 == entrant.player.id).map(|it| it.1);
        }
        Vec::new()
    }

    /// A pairing's second game waits for its first, and is forfeited by someone who has gone.
    fn begin_games(&mut self) -> Vec<Fixture> {
        let (present, mut begun) = (self.present(), Vec::new());
        for index in 0..self.fixtures.len() {
            let (earlier, [fixture, ..]) = self.fixtures.split_at_mut(index) else { break };
            if fixture.score != Score::Waiting
                || earlier.iter().any(|it| it.is_open() && it.has(fixture.south))
            {
                continue;
            }
            let is_here = |player| present.contains(&player);
            fixture.score = match (is_here(fixture.south), fixture.north.is_some_and(is_here)) {
                (true, true) => Score::Playing,
                (true, false) => Score::SouthUnplayed,
                (false, true) => Score::NorthUnplayed,
                (false, false) => Score::Nobody,
            };
            begun.extend((fixture.score == Score::Playing).then_some(*fixture));
        }
        begun
    }

    fn next_round(&mut self, mut new_game: impl FnMut() -> GameId) -> Result<(), Conclusion> {
        let mut players = self.present();
        match self.round {
            0 if players.len() < 2 => return Err(Conclusion::TooFew),
            0 => self.rounds = self.plan.rounds.unwrap_or(swiss::usual_rounds(players.len())),
            round if round >= self.rounds => return Err(Conclusion::Finished),
            _ if players.len() < 2 => return Err(Conclusion::Deserted),
            _ => {}
        }
        // Among equals, the draw decides.
        fastrand::Rng::with_seed((self.id.0 ^ self.round) as u64).shuffle(&mut players);
        let field = Vec::from_iter(players.iter().map(|&player| self.candidate(player, &players)));
        let mut pairings = swiss::pair(&field, (self.rounds - self.round) as usize)
            .ok_or(Conclusion::Exhausted)?;
        pairings.sort_by_key(|&(first, _)| -field[first].half_points);
        self.round += 1;
        for leg in 1..=self.plan.games {
            for &(first, second) in &pairings {
                let (south, north) = match second {
                    Some(second) if leg == 2 => (players[second], Some(players[first])),
                    _ => (players[first], second.map(|second| players[second])),
                };
                let (game, round, score) = (new_game(), self.round, Score::Waiting);
                self.fixtures.push(Fixture { game, round, leg, south, north, score });
            }
        }
        Ok(())
    }

    fn present(&self) -> Vec<PlayerId> {
        let present = self.entrants.iter().filter(|entrant| entrant.presence == Presence::Playing);
        present.map(|entrant| entrant.player.id).collect()
    }

    fn candidate(&self, player: PlayerId, field: &[PlayerId]) -> Candidate {
        let mut candidate =
            Candidate { half_points: (2.0 * self.points(player)) as i64, ..Candidate::default() };
        for fixture in self.fixtures_of(player) {
            let Some(opponent) = fixture.opponent(player) else {
                candidate.had_a_bye = true;
                continue;
            };
            candidate.met.extend(field.iter().position(|&other| other == opponent));
            candidate.firsts += if fixture.south == player { 1 } else { -1 };
        }
        candidate
    }
}
