//! How a tournament runs itself: results come in, games begin, and rounds are paired.

use super::{Conclusion, Fixture, Pairing, Pause, Presence, State, Tournament};
use crate::{
    common::{GameId, MINUTE, PlayerId, Time},
    engine::{BySeat, Seat},
    game::{Table, Verdict},
};

impl Tournament {
    /// Scores a game that has ended, or scores it again. Whoever was expected and forfeits is out,
    /// if there is still a tournament to be out of.
    pub fn score(&mut self, game: GameId, verdict: Verdict, attended: BySeat<bool>) {
        let counts = |it: &&mut Fixture| it.game == game && it.state != State::Late;
        let Some(fixture) = self.fixtures.iter_mut().find(counts) else { return };
        let before = *fixture;
        (fixture.state, fixture.attended) = (State::Over(verdict), attended);
        let Verdict::Forfeit(winner) = verdict else { return };
        let absent = Seat::BOTH.into_iter().filter(|&it| before.expects(it) && winner != Some(it));
        for player in absent.filter_map(|seat| before.player(seat)) {
            if self.ending.is_none() && self.is_playing(player) {
                self.mark(player, Presence::NoShow);
            }
        }
    }

    /// Scores a game from its table.
    pub fn take_result(&mut self, table: &Table) {
        let ends_at = self.resumes_at.filter(|_| !self.system().has_rounds());
        if ends_at.zip(table.ending).is_some_and(|(at, ending)| at < ending.at) {
            return;
        }
        let attended = BySeat::from_fn(|seat| table.has_attended(seat));
        self.score(table.id, table.verdict().unwrap_or(Verdict::Void), attended);
        let fixture = self.fixtures.iter_mut().find(|it| it.game == table.id);
        fixture.into_iter().for_each(|it| it.is_short = table.was_given_up_early());
    }

    /// Ranks the field before the start. Of equals, whoever joined first is the higher seed.
    pub fn seed(&mut self, rating: impl Fn(PlayerId) -> f64) {
        let mut field =
            Vec::from_iter(self.entrants.iter_mut().filter(|it| it.presence != Presence::Removed));
        field.sort_by(|one, other| rating(other.player.id).total_cmp(&rating(one.player.id)));
        (0..).zip(field).for_each(|(seed, entrant)| entrant.seed = Some(seed));
    }

    /// Starts, or goes on as far as the results allow. Returns the games that are to begin.
    pub fn advance(&mut self, now: Time, mut new_game: impl FnMut() -> GameId) -> Vec<Fixture> {
        let begun = self.system().advance(self, now, &mut new_game);
        if self.ending.is_some() {
            self.announce_places();
        }
        begun
    }

    /// The same for a format that is played in rounds.
    pub(super) fn play_rounds(
        &mut self,
        now: Time,
        mut new_game: impl FnMut() -> GameId,
    ) -> Vec<Fixture> {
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

    /// The games of the pairing that a game belongs to, as far as is known when it begins.
    pub fn games_in(&self, fixture: &Fixture) -> i64 {
        let decider = self.system().decider().filter(|_| fixture.leg > self.plan.games);
        self.plan.games + i64::from(decider.unwrap_or(0))
    }

    /// Whether a match that must have a winner goes on, now that its last game is over.
    pub(super) fn needs_next_game(&self, pairing: &Pairing) -> bool {
        let (series, games, last) = (pairing.series(), self.plan.games as u16, pairing.last());
        let is_level = series.played == games && series.leader().is_none();
        self.system().decider().is_some_and(|decider| {
            let length = if is_level || series.played > games { games + decider } else { games };
            self.ending.is_none()
                && last.north.is_some()
                && !last.is_open()
                && !series.is_decided(length)
        })
    }

    /// Such matches grow a game at a time. Returns whether any has.
    fn extend_matches(&mut self, mut new_game: impl FnMut() -> GameId) -> bool {
        let unfinished = self.pairings(self.round).filter(|it| self.needs_next_game(it));
        let next = Vec::from_iter(unfinished.map(|it| it.last().next(new_game())));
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

    /// A pairing's later game waits for the one before. Returns those that need a board.
    fn begin_games(&mut self) -> Vec<Fixture> {
        let mut begun = Vec::new();
        for index in 0..self.fixtures.len() {
            let fixture = self.fixtures[index];
            let is_next =
                || self.fixtures_of(fixture.south).find(|it| it.is_open()) == Some(&fixture);
            if fixture.state == State::Waiting && is_next() {
                self.fixtures[index].state = self.opening(&fixture);
                begun.extend(Some(self.fixtures[index]).filter(Fixture::is_open));
            }
        }
        begun
    }

    /// Someone who is out forfeits at once. An opponent who has attended nothing is given the chance.
    fn opening(&self, fixture: &Fixture) -> State {
        let present = |seat| Some(seat).zip(fixture.player(seat).filter(|&id| self.is_playing(id)));
        match Vec::from_iter(Seat::BOTH.into_iter().filter_map(present))[..] {
            [_, _] => State::Playing,
            // Before the last round, they may yet come back.
            [] if fixture.north.is_none() && fixture.round < self.rounds => {
                State::Over(Verdict::Forfeit(Some(Seat::South)))
            }
            [(seat, id)] if fixture.north.is_some() && !self.has_attended(id) => {
                State::Calling(seat)
            }
            [(seat, _)] => State::Over(Verdict::Forfeit(Some(seat))),
            _ => State::Over(Verdict::Forfeit(None)),
        }
    }

    fn next_round(&mut self, mut new_game: impl FnMut() -> GameId) -> Result<(), Conclusion> {
        let (players, system) = (self.present().len(), self.system());
        match self.round {
            0 if players < 2 => return Err(Conclusion::TooFew),
            0 => self.rounds = system.rounds(&self.plan, players),
            round if round >= self.rounds => return Err(Conclusion::Finished),
            _ if !system.can_go_on(self) => return Err(Conclusion::Deserted),
            _ => {}
        }
        let pairs = system.pair(self).ok_or(Conclusion::Exhausted)?;
        self.round += 1;
        let first = |(south, north)| Fixture::new(new_game(), self.round, south, north);
        let mut legs = Vec::from_iter(pairs.into_iter().map(first));
        for _ in 0..system.decider().map_or(self.plan.games, |_| 1) {
            self.fixtures.extend(&legs);
            legs.iter_mut().for_each(|leg| *leg = leg.next(new_game()));
        }
        Ok(())
    }

    /// What chance decides in pairing the next round.
    pub(super) fn draw(&self) -> fastrand::Rng {
        fastrand::Rng::with_seed((self.id.0 ^ self.round) as u64)
    }

    pub fn present(&self) -> Vec<PlayerId> {
        let present = self.entrants.iter().filter(|entrant| entrant.presence == Presence::Playing);
        present.map(|entrant| entrant.player.id).collect()
    }
}
