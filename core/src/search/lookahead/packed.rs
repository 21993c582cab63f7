//! The form of a game whose board fits in a few words, and whose players always take turns.

use super::{
    Endings, SEED,
    board::{Board, bowls},
    eye,
    form::{Choice, Next, Playable},
    oware::Oware,
};
use crate::engine::{Cycles, Game, MAX_MOVES, Position};

/// The boards of a line share at least so many tallies. A long game has more, so most stay empty.
const FEWEST_TALLIES: usize = 1 << 11;

#[derive(Clone)]
pub struct Packed<'a, B> {
    board: B,
    key: u64,
    /// The boards that led here, with their keys.
    before: Vec<(B, u64)>,
    /// How many of those have each slice of a key, which rules out nearly every repetition.
    tallies: Vec<u16>,
    cycles: Cycles,
    half: i32,
    /// The seeds in the stores when the search began.
    stored_at_first: i32,
    endings: Option<&'a Endings>,
}

impl<'a, B: Board> Packed<'a, B> {
    /// `None` unless the game is in play, with this board's rules and its usual seeds.
    pub fn of(game: &Game) -> Option<Self> {
        if game.rules() != B::PRESET.rules() || !eye::has_usual_seeds(game) {
            return None;
        }
        let pack = |position: &Position| {
            let board = B::of(position, position.mover()?);
            Some((board, board.key()))
        };
        let (board, key) = pack(game.position())?;
        let before = Vec::from_iter(game.history().iter().filter_map(pack));
        let count = (before.len() * 32).next_power_of_two().max(FEWEST_TALLIES);
        let mut tallies = vec![0; count];
        before.iter().for_each(|&(_, key)| tallies[tally(key, count)] += 1);
        let (half, stored_at_first) = (i32::from(game.position().total() / 2), stored(board));
        let cycles = game.cycles()?;
        Some(Packed { board, key, before, tallies, cycles, half, stored_at_first, endings: None })
    }

    pub fn knowing(self, endings: Option<&'a Endings>) -> Self {
        Packed { endings, ..self }
    }

    fn is_over(&self) -> bool {
        let board = self.board;
        let is_repeated = || {
            let earlier = self.before.iter().rev().skip(1).step_by(2);
            self.cycles.stop(board.rows().contains(&0), earlier.filter(|seen| seen.0 == board))
        };
        board.stores().iter().any(|&store| store > self.half)
            || board.playable() == 0
            || self.before.len() >= MAX_MOVES
            || self.tallies[self.tally()] > 0 && is_repeated()
    }

    fn tally(&self) -> usize {
        tally(self.key, self.tallies.len())
    }

    fn gain(&self) -> Option<i32> {
        self.endings?.gain(Oware(self.board.as_oware()?))
    }
}

/// Which of `count` tallies, a power of two, a key belongs to.
fn tally(key: u64, count: usize) -> usize {
    (key >> 40) as usize & (count - 1)
}

fn stored(board: impl Board) -> i32 {
    board.stores().iter().sum()
}

impl<B: Board> Playable for Packed<'_, B> {
    fn key(&self) -> u64 {
        self.key
    }

    fn is_fresh(&self) -> bool {
        self.before.last().is_none_or(|&(last, _)| stored(last) != stored(self.board))
    }

    fn choices(&self) -> impl Iterator<Item = Choice> {
        bowls(self.board.playable()).map(|bowl| Choice(bowl as u16))
    }

    #[inline(always)]
    fn play(&mut self, choice: Choice, nodes: &mut u64) -> Next {
        *nodes += 1;
        let tally = self.tally();
        self.tallies[tally] += 1;
        self.before.push((self.board, self.key));
        self.board = self.board.after(choice.0.into());
        self.key = self.board.key();
        if self.is_over() {
            return Next::Over(-self.board.margin() - self.board.sweep());
        }
        // Until something is captured the search goes on, or a won ending might only go round.
        match self.gain().filter(|_| stored(self.board) > self.stored_at_first) {
            Some(gain) => Next::Ending(-self.board.margin() - gain),
            None => Next::Reply,
        }
    }

    #[inline(always)]
    fn undo(&mut self) {
        if let Some(last) = self.before.pop() {
            (self.board, self.key) = last;
            let tally = self.tally();
            self.tallies[tally] -= 1;
        }
    }

    fn count(&self) -> i32 {
        self.board.margin() * SEED
    }

    #[inline(always)]
    fn features(&self) -> impl Iterator<Item = u8> {
        self.board.features()
    }

    #[inline(always)]
    fn ending(&self) -> Option<i32> {
        self.gain().map(|gain| self.count() + gain * SEED)
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Bestemshe, Plain, Togyzkumalak},
        *,
    };
    use crate::engine::{Finish, Preset, Seat};

    /// Plays at random in both forms. Half of the games shun captures at first, so that some go round,
    /// and a third have a handicap.
    fn agrees_with_the_engine<B: Board>() -> Vec<Finish> {
        let play = |seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let (rules, opening) = (B::PRESET.rules(), B::PRESET.rules().opening());
            let given = if seed % 3 == 0 { rng.u16(..=opening.total() / 2) } else { 0 };
            let start = opening.with_handicap(Seat::North, given).unwrap();
            let mut plain = Plain(Game::from_position(rules, start).unwrap());
            let mut packed = Packed::<B>::of(&plain.0).unwrap();
            while let Some(mover) = plain.0.mover() {
                assert!(packed.board == B::of(plain.0.position(), mover), "{}", plain.0.position());
                assert_eq!(packed.is_fresh(), plain.is_fresh());
                if rng.u8(..20) == 0 {
                    packed = Packed::of(&plain.0).unwrap();
                }
                let mut choices = Vec::from_iter(plain.choices());
                choices.sort_by_key(|choice| std::cmp::Reverse(choice.0));
                assert_eq!(Vec::from_iter(packed.choices()), choices, "{}", plain.0.position());
                rng.shuffle(&mut choices);
                if seed % 2 == 0 && plain.0.moves().len() < 300 {
                    choices.sort_by_key(|choice| stored(packed.board.after(choice.0.into())));
                }
                assert_eq!(packed.play(choices[0], &mut 0), plain.play(choices[0], &mut 0));
            }
            plain.0.finish()
        };
        (0..600).filter_map(play).collect()
    }

    #[test]
    fn packed_oware_stops_every_cycle_of_a_few_seeds_where_the_engine_does() {
        let (mut rng, mut went_on) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..300 {
            let start = "0,0,0,0,0,0/1,0,0,0,0,1 23/23 south".parse().unwrap();
            let mut plain = Plain(Game::from_position(Preset::Oware.rules(), start).unwrap());
            let mut packed = Packed::<Oware>::of(&plain.0).unwrap();
            while let Some(choice) = rng.choice(Vec::from_iter(plain.choices())) {
                assert_eq!(packed.play(choice, &mut 0), plain.play(choice, &mut 0));
            }
            let history = plain.0.history();
            went_on += usize::from(history[1..].contains(&history[0]));
        }
        assert!(went_on > 0);
    }

    #[test]
    fn each_packed_board_agrees_with_the_engine_move_for_move() {
        let finishes = agrees_with_the_engine::<Oware>();
        assert!(finishes.contains(&Finish::Repetition));
        assert!(finishes.contains(&Finish::CannotFeed(Seat::North)));
        assert!(agrees_with_the_engine::<Togyzkumalak>().contains(&Finish::EmptyRow(Seat::South)));
        assert!(agrees_with_the_engine::<Bestemshe>().contains(&Finish::Majority(Seat::South)));
    }
}
