//! The manual's rules for places, as a function of what happened. It shares no code with the bot,
//! and knows nothing of seats, so a place that depends on one cannot agree with it.

use std::{cmp::Ordering, collections::BTreeSet};

/// A player's seed, from 0 for the top one.
pub type Player = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Swiss,
    RoundRobin,
    Knockout,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Won(Player),
    Drawn,
    /// Who won it, unless both forfeited.
    Forfeit(Option<Player>),
}

#[derive(Clone, Debug)]
pub struct Game {
    pub attended: Vec<Player>,
    pub outcome: Outcome,
    pub is_void: bool,
}

#[derive(Clone, Debug)]
pub struct Pairing {
    pub players: [Player; 2],
    /// Those that are over.
    pub games: Vec<Game>,
}

#[derive(Clone, Debug, Default)]
pub struct Round {
    pub pairings: Vec<Pairing>,
    pub byes: Vec<Player>,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub format: Format,
    /// In a pairing, without a knockout's deciders.
    pub games: usize,
    pub rounds: Vec<Round>,
    /// For each entrant.
    pub is_out: Vec<bool>,
}

/// Points, Buchholz and Sonneborn–Berger. All are whole quarters, and so exact.
pub type Figures = [f64; 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub place: Option<usize>,
    /// A knockout has none, and nor has someone who counts for nothing.
    pub figures: Option<Figures>,
}

impl Game {
    fn points(&self, player: Player) -> f64 {
        match self.outcome {
            _ if self.is_void => 0.0,
            Outcome::Won(winner) | Outcome::Forfeit(Some(winner)) if winner == player => 1.0,
            Outcome::Drawn => 0.5,
            _ => 0.0,
        }
    }

    pub fn is_forfeit(&self) -> bool {
        matches!(self.outcome, Outcome::Forfeit(_))
    }
}

impl Pairing {
    pub fn score(&self, player: Player) -> f64 {
        self.games.iter().map(|game| game.points(player)).sum()
    }

    pub fn opponent(&self, player: Player) -> Player {
        self.players[usize::from(self.players[0] == player)]
    }

    pub fn has_void(&self) -> bool {
        self.games.iter().any(|game| game.is_void)
    }

    fn ends_in_forfeit(&self) -> bool {
        self.games.last().is_some_and(|game| game.is_forfeit() && !game.is_void)
    }

    fn lead(&self) -> f64 {
        self.score(self.players[0]) - self.score(self.players[1])
    }

    /// Who goes on from a knockout's match that is over.
    pub fn winner(&self) -> Option<Player> {
        let [one, other] = self.players;
        match (self.lead().partial_cmp(&0.0)?, self.games.last()?.outcome) {
            (Ordering::Greater, _) => Some(one),
            (Ordering::Less, _) => Some(other),
            (Ordering::Equal, Outcome::Forfeit(winner)) => winner,
            (Ordering::Equal, _) => Some(one.min(other)),
        }
    }
}

impl Round {
    pub fn pairing_of(&self, player: Player) -> Option<&Pairing> {
        self.pairings.iter().find(|it| it.players.contains(&player))
    }

    pub fn has(&self, player: Player) -> bool {
        self.byes.contains(&player) || self.pairing_of(player).is_some()
    }
}

impl Record {
    pub fn players(&self) -> std::ops::Range<Player> {
        0..self.is_out.len()
    }

    pub fn pairings_of(&self, player: Player) -> impl Iterator<Item = &Pairing> {
        self.rounds.iter().filter_map(move |round| round.pairing_of(player))
    }

    fn games_of(&self, player: Player) -> impl Iterator<Item = &Game> {
        self.pairings_of(player).flat_map(|pairing| &pairing.games)
    }

    pub fn has_attended(&self, player: Player) -> bool {
        self.games_of(player).any(|game| game.attended.contains(&player))
    }

    /// Whether a pairing needs no further game.
    pub fn is_settled(&self, pairing: &Pairing) -> bool {
        let (over, lead) = (pairing.games.len(), pairing.lead().abs());
        match self.format {
            Format::Knockout if over <= self.games => lead > (self.games - over) as f64,
            Format::Knockout => over == self.games + 2 || lead > 1.0,
            _ => over == self.games,
        }
    }

    /// The number of a knockout's last round.
    pub fn final_round(&self) -> usize {
        self.players().len().next_power_of_two().ilog2() as usize
    }

    pub fn round_reached(&self, player: Player) -> usize {
        self.rounds.iter().rposition(|round| round.has(player)).map_or(0, |index| index + 1)
    }

    /// False for someone who is out of a round robin with under half of their games played.
    fn counts(&self, player: Player) -> bool {
        let played = self.games_of(player).filter(|it| !it.is_void && !it.is_forfeit()).count();
        let scheduled = (self.players().len() - 1) * self.games;
        !(self.format == Format::RoundRobin && self.is_out[player] && 2 * played < scheduled)
    }

    /// Each opponent who counts, with the score against them.
    fn results(&self, player: Player) -> impl Iterator<Item = (Player, f64)> {
        self.pairings_of(player)
            .filter(|pairing| pairing.games.iter().any(|game| !game.is_void))
            .map(move |pairing| (pairing.opponent(player), pairing.score(player)))
            .filter(|&(opponent, _)| self.counts(opponent))
    }

    fn points(&self, player: Player) -> f64 {
        let byes = self.rounds.iter().filter(|round| round.byes.contains(&player)).count();
        let kept = if self.has_attended(player) { byes * self.games } else { 0 };
        kept as f64 + self.results(player).map(|(_, score)| score).sum::<f64>()
    }

    /// Whether someone has won or drawn anything, even against one who counts for nothing.
    fn has_scored(&self, player: Player) -> bool {
        self.points(player) > 0.0 || self.pairings_of(player).any(|it| it.score(player) > 0.0)
    }

    fn figures(&self, player: Player) -> Figures {
        let buchholz = self.results(player).map(|(opponent, _)| self.points(opponent)).sum();
        let berger = self.results(player).map(|(opponent, score)| score * self.points(opponent));
        [self.points(player), buchholz, berger.sum()]
    }

    /// Whoever won a knockout's final, or both who share it.
    fn champions(&self) -> Vec<Player> {
        let Some(last) = self.rounds.get(self.final_round() - 1) else { return Vec::new() };
        let mut champions = match last.pairings.first() {
            Some(it) if it.has_void() && it.lead() == 0.0 && !it.ends_in_forfeit() => {
                it.players.to_vec()
            }
            Some(it) => Vec::from_iter(it.winner()),
            None => last.byes.iter().copied().filter(|&it| !self.is_out[it]).collect(),
        };
        champions.retain(|&player| self.has_attended(player));
        champions
    }
}

/// Each entrant's standing, in the order of their seeds.
pub fn standings(record: &Record) -> Vec<Standing> {
    match record.format {
        Format::Knockout => by_round_reached(record),
        Format::Swiss | Format::RoundRobin => by_points(record),
    }
}

fn by_points(record: &Record) -> Vec<Standing> {
    let figures = |player| record.counts(player).then(|| record.figures(player));
    let merits =
        Vec::from_iter(record.players().map(|it| figures(it).filter(|_| record.has_attended(it))));
    let has_winner = record.players().any(|it| merits[it].is_some() && record.has_scored(it));
    let standing = |player| Standing {
        place: place(&merits, player).filter(|_| has_winner),
        figures: figures(player),
    };
    record.players().map(standing).collect()
}

fn by_round_reached(record: &Record) -> Vec<Standing> {
    let champions = record.champions();
    let merit = |player| (record.round_reached(player), champions.contains(&player));
    let merits =
        Vec::from_iter(record.players().map(|it| record.has_attended(it).then(|| merit(it))));
    // With no champion the best place is second, and each round before is at least one lower.
    let best = if champions.is_empty() { 2 } else { 1 };
    let tiers = BTreeSet::from_iter(merits.iter().flatten());
    let floor = |player: Player| best + tiers.iter().filter(|&&&it| it > merit(player)).count();
    let placed = |player| place(&merits, player).map(|it| it.max(floor(player)));
    record.players().map(|player| Standing { place: placed(player), figures: None }).collect()
}

/// One more than the number of those who did better.
fn place<Merit: PartialOrd>(merits: &[Option<Merit>], player: Player) -> Option<usize> {
    let own = merits[player].as_ref()?;
    Some(1 + merits.iter().flatten().filter(|&other| other > own).count())
}
