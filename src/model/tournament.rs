//! A tournament, its players and its games, and how people come and go.

use serde::{Deserialize, Serialize};

use super::{
    ChannelId, GameId, MessageId, Pace, Player, PlayerId, Post, Refusal, Time, TournamentId,
    UserId, Venue, Zone,
};
use crate::engine::Rules;

pub const MOST_ENTRANTS: usize = 128;
/// A weekly tournament stops after so many in a row that had too few players.
pub const IDLE_WEEKS: i64 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub venue: Venue,
    /// The notice, which becomes the standings.
    pub message: Option<MessageId>,
    /// Where its boards go, if not in the notice's channel.
    pub thread: Option<ChannelId>,
    pub plan: Plan,
    pub starts_at: Time,
    /// Both are 0 until it starts.
    pub round: i64,
    pub rounds: i64,
    pub ending: Option<Conclusion>,
    /// In the order of joining.
    pub entrants: Vec<Entrant>,
    /// In the order of play.
    pub fixtures: Vec<Fixture>,
}

/// What the moderator asked for. It is stored, so a released field keeps its form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub name: Option<String>,
    pub rules: Rules,
    /// The name under which its rules were saved.
    pub title: Option<String>,
    pub pace: Pace,
    pub rounds: Option<i64>,
    /// In each pairing.
    pub games: i64,
    pub weekly: Option<Weekly>,
    /// The zone in which its start was given.
    pub zone: Option<Zone>,
    pub may_thread: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weekly {
    /// Later ones keep its weekday and its time on the local clocks.
    pub first: Time,
    pub zone: Zone,
    /// How many of the latest had too few players.
    pub idle: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Conclusion {
    Finished,
    /// No further round could be paired.
    Exhausted,
    TooFew,
    Cancelled,
    /// Its channel is gone, or refuses the bot.
    Unreachable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub player: Player,
    pub presence: Presence,
    /// Once the tournament has been decided.
    pub place: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    Playing,
    Left,
    NoShow,
}

/// One game of a pairing or of a bye, whether or not it is ever played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fixture {
    pub game: GameId,
    pub round: i64,
    /// From 1.
    pub leg: i64,
    pub south: PlayerId,
    /// `None` for a bye.
    pub north: Option<PlayerId>,
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Score {
    Waiting,
    Playing,
    /// Who has the point: by play, by the other's absence, or by a bye.
    South,
    North,
    Draw,
    Nobody,
}

/// What a tournament's board says of it. It is stored, so a released field keeps its form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Billing {
    pub tournament: TournamentId,
    pub name: Option<String>,
    pub round: i64,
    pub leg: i64,
    pub games: i64,
}

impl TournamentId {
    /// Its messages are owed and queued as a game's are.
    pub fn concern(self) -> GameId {
        GameId(self.0)
    }
}

impl Tournament {
    pub fn new(id: TournamentId, venue: Venue, plan: Plan, starts_at: Time) -> Tournament {
        let (entrants, fixtures) = Default::default();
        Tournament {
            id,
            venue,
            message: None,
            thread: None,
            plan,
            starts_at,
            round: 0,
            rounds: 0,
            ending: None,
            entrants,
            fixtures,
        }
    }

    pub fn post(&self) -> Option<Post> {
        Some(Post { venue: self.venue, message: self.message? })
    }

    pub fn entrant(&self, id: PlayerId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.id == id)
    }

    pub fn entrant_of(&self, user: UserId) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.player.is(user))
    }

    /// Whether a round is still to be paired.
    pub fn takes_entries(&self) -> bool {
        self.ending.is_none() && (self.round == 0 || self.round < self.rounds)
    }

    /// Whether it was played to an end, and so has a podium.
    pub fn is_decided(&self) -> bool {
        matches!(self.ending, Some(Conclusion::Finished | Conclusion::Exhausted))
    }

    pub fn check_open(&self) -> Result<(), Refusal> {
        self.ending.map_or(Ok(()), |_| Err(Refusal::TournamentOver))
    }

    pub fn join(&mut self, player: Player) -> Result<(), Refusal> {
        self.check_open()?;
        if self.entrant(player.id).is_some() {
            self.mark(player.id, Presence::Playing);
        } else if !self.takes_entries() {
            return Err(Refusal::LastRound);
        } else if self.entrants.len() >= MOST_ENTRANTS {
            return Err(Refusal::TournamentFull(MOST_ENTRANTS));
        } else {
            self.entrants.push(Entrant { player, presence: Presence::Playing, place: None });
        }
        Ok(())
    }

    /// Someone who has been paired stays in the table.
    pub fn leave(&mut self, id: PlayerId) {
        let was_paired = self.fixtures.iter().any(|fixture| fixture.has(id));
        self.entrants.retain(|entrant| was_paired || entrant.player.id != id);
        self.mark(id, Presence::Left);
    }

    pub(super) fn mark(&mut self, id: PlayerId, presence: Presence) {
        self.entrants
            .iter_mut()
            .filter(|it| it.player.id == id)
            .for_each(|it| it.presence = presence);
    }

    /// Next week's, once this one is over, unless the series has stopped.
    pub fn sequel(&self, id: TournamentId, now: Time) -> Option<Tournament> {
        let mut weekly = self.plan.weekly.clone()?;
        weekly.idle = match self.ending? {
            Conclusion::Cancelled | Conclusion::Unreachable => return None,
            Conclusion::TooFew => Some(weekly.idle + 1).filter(|&idle| idle < IDLE_WEEKS)?,
            Conclusion::Finished | Conclusion::Exhausted => 0,
        };
        // One that was started early has had its turn.
        let starts_at = weekly.zone.next_week(weekly.first, now.max(self.starts_at))?;
        Some(Tournament::new(
            id,
            self.venue,
            Plan { weekly: Some(weekly), ..self.plan.clone() },
            starts_at,
        ))
    }
}

impl Fixture {
    pub fn has(&self, player: PlayerId) -> bool {
        self.south == player || self.north == Some(player)
    }

    pub fn opponent(&self, player: PlayerId) -> Option<PlayerId> {
        if self.south == player { self.north } else { Some(self.south) }
    }

    pub fn is_open(&self) -> bool {
        matches!(self.score, Score::Waiting | Score::Playing)
    }

    pub fn points(&self, player: PlayerId) -> f64 {
        match (self.score, self.south == player) {
            (Score::South, true) | (Score::North, false) => 1.0,
            (Score::Draw, _) => 0.5,
            _ => 0.0,
        }
    }
}
