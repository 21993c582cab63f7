//! How a tournament runs itself: results come in, games begin, and rounds are paired.

use super::{
    swiss::{self, Candidate},
    tournament::{Conclusion, Fixture, Presence, Score, Tournament},
};
use crate::{
    common::{GameId, MINUTE, PlayerId, Time},
    engine::Seat,
    game::{Ending, Reason},
    tournament::{Format, Pause, round_robin},
};

impl Tournament {
    /// Scores a game that has ended. A no-show is whoever was `to_move`.
    pub fn score(&mut self, game: GameId, ending: Ending, is_void: bool, to_move: Option<Seat>) {
        let Some(fixture) = self.fixtures.iter_mut().find(|it| it.game == game) else { return };
        let absent = to_move.filter(|_| ending.reason == Reason::NoShow && !is_void);
        fixture.score = match ending.winner.or(absent.map(Seat::other)) {
            _ if is_void || matches!(ending.reason, Reason::Aborted | Reason::Unshown) => {
                Score::Nobody
            }
            Some(Seat::South) if absent.is_some() => Score::SouthAlone,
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

    /// Ranks the field before the start. Of equals, whoever joined first is the higher seed.
    pub fn seed(&mut self, rating: impl Fn(PlayerId) -> f64) {
        let mut field = Vec::from_iter(self.entrants.iter_mut());
        field.sort_by(|one, other| rating(other.player.id).total_cmp(&rating(one.player.id)));
        (0..).zip(field).for_each(|(seed, entrant)| entrant.seed = Some(seed));
    }

    /// Starts, or goes on as far as the results allow. Returns the games that are to begin.
    pub fn advance(&mut self, now: Time, mut new_game: impl FnMut() -> GameId) -> Vec<Fixture> {
        let mut all_begun = Vec::new();
        while self.ending.is_none() {
            all_begun.extend(self.begin_games());
            if self.extend_matches(&mut new_game) {
                continue;
            }
            if self.fixtures.iter().any(Fixture::is_open) || self.pauses(now) {
                return all_begun;
            }
            self.ending = self.next_round(&mut new_game).err();
            (self.round_at, self.resumes_at) = (Some(now), None);
        }
        let table = if self.has_winner() { self.standings() } else { Vec::new() };
        let places = Vec::from_iter(table.iter().map(|it| (it.entrant.player.id, it.place)));
        for entrant in &mut self.entrants {
            entrant.place = places.iter().find(|it| it.0 == entrant.player.id).map(|it| it.1);
        }
        Vec::new()
    }

    /// Puts off a start or a round that is overdue. Quick games that have their hour of the day keep it.
    pub fn postpone(&mut self, now: Time) {
        let soon = now + MINUTE * 15;
        if self.round == 0 {
            self.starts_at = soon;
        }
        let Some(mut at) = self.resumes_at.filter(|&at| at <= now) else { return };
        while at <= now {
            at = match self.plan.pause {
                Some(pause @ (Pause::Day | Pause::Week)) if self.plan.pace.is_quick() => {
                    pause.ends_at(at, at, &self.plan.zone())
                }
                _ => soon,
            };
        }
        self.resumes_at = Some(at);
    }

    /// A knockout's matches grow a game at a time, until each is decided. Returns whether any has.
    fn extend_matches(&mut self, mut new_game: impl FnMut() -> GameId) -> bool {
        let is_last = |it: &&Fixture| self.fixtures_of(it.south).last() == Some(it);
        let ended = self.fixtures.iter().filter(|it| {
            self.plan.format == Format::Knockout && it.round == self.round && !it.is_open()
        });
        let next = Vec::from_iter(
            ended.filter(is_last).filter_map(|last| self.next_in_match(last, new_game())),
        );
        self.fixtures.extend(&next);
        if !next.is_empty() {
            self.resumes_at = None;
        }
        !next.is_empty()
    }

    /// Whether the next round must wait.
    fn pauses(&mut self, now: Time) -> bool {
        let Some(pause) = self.plan.pause.filter(|_| self.round > 0 && self.has_rounds_left())
        else {
            return false;
        };
        let ends_at = pause.ends_at(self.round_at.unwrap_or(now), now, &self.plan.zone());
        *self.resumes_at.get_or_insert(ends_at) > now
    }

    /// A pairing's later game waits for the one before, and is forfeited by someone who has gone.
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
        let (players, format) = (self.present().len(), self.plan.format);
        match self.round {
            0 if players < 2 => return Err(Conclusion::TooFew),
            0 => {
                self.rounds = match format {
                    Format::Swiss => self.plan.rounds.unwrap_or(swiss::usual_rounds(players)),
                    Format::RoundRobin => players.next_multiple_of(2) as i64 - 1,
                    Format::Knockout => players.next_power_of_two().ilog2().into(),
                }
            }
            round if round >= self.rounds => return Err(Conclusion::Finished),
            // A bracket is walked over to its end.
            _ if players < 2 && format != Format::Knockout || players == 0 => {
                return Err(Conclusion::Deserted);
            }
            _ => {}
        }
        let pairings = self.pairings().ok_or(Conclusion::Exhausted)?;
        self.round += 1;
        for leg in 1..=if format == Format::Knockout { 1 } else { self.plan.games } {
            for &(first, second) in &pairings {
                let (south, north) = match second {
                    Some(second) if leg % 2 == 0 => (second, Some(first)),
                    _ => (first, second),
                };
                let (game, round, score) = (new_game(), self.round, Score::Waiting);
                self.fixtures.push(Fixture { game, round, leg, south, north, score });
            }
        }
        Ok(())
    }

    /// The next round's: who moves first, and against whom unless it is a bye.
    fn pairings(&self) -> Option<Vec<(PlayerId, Option<PlayerId>)>> {
        let mut draw = fastrand::Rng::with_seed((self.id.0 ^ self.round) as u64);
        match self.plan.format {
            Format::Swiss => {
                let mut players = self.present();
                draw.shuffle(&mut players);
                let field =
                    Vec::from_iter(players.iter().map(|&player| self.candidate(player, &players)));
                let mut pairings = swiss::pair(&field, (self.rounds - self.round) as usize)?;
                pairings.sort_by_key(|&(first, _)| -field[first].half_points);
                Some(
                    pairings
                        .into_iter()
                        .map(|(first, second)| (players[first], second.map(|it| players[it])))
                        .collect(),
                )
            }
            Format::RoundRobin => {
                let players = self.seeded();
                let pairs = round_robin(players.len(), self.round as usize).into_iter();
                Some(pairs.map(|[first, second]| (players[first], Some(players[second]))).collect())
            }
            Format::Knockout => {
                let seated = |pair: &[Option<PlayerId>]| {
                    let mut pair = Vec::from_iter(pair.iter().flatten().copied());
                    draw.shuffle(&mut pair);
                    Some((*pair.first()?, pair.get(1).copied()))
                };
                Some(self.line_ups().last()?.chunks(2).filter_map(seated).collect())
            }
        }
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
