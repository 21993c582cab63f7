//! A tournament, its players and its games, and how people come and go.

use serde::{Deserialize, Serialize};

use crate::{
    common::{
        ChannelId, Chosen, MessageId, Pace, PlayerId, Post, RoleId, Time, TournamentId, UserId,
        Venue, Zone,
    },
    players::Player,
    tournament::{Fixture, Format, Pause, State, System, TournamentRefusal},
};

/// A weekly tournament stops after so many in a row in which no game was played.
pub const IDLE_WEEKS: i64 = 3;
/// A mention takes up to 26 of a message's 2,000 characters.
const MOST_MENTIONS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Tournament {
    pub id: TournamentId,
    pub venue: Venue,
    /// The notice, which becomes the standings.
    pub message: Option<MessageId>,
    /// Where its boards go, if not in the notice's channel.
    pub thread: Option<ChannelId>,
    /// The message that shows the podium.
    pub podium: Option<MessageId>,
    pub plan: Plan,
    pub starts_at: Time,
    /// Both are 0 until it starts.
    pub round: i64,
    pub rounds: i64,
    /// When the round began.
    pub round_at: Option<Time>,
    /// During a pause, when the next does; in an arena, when it ends.
    pub resumes_at: Option<Time>,
    pub ending: Option<Conclusion>,
    /// In the order of joining.
    pub entrants: Vec<Entrant>,
    /// In the order of play.
    pub fixtures: Vec<Fixture>,
}

/// What the host asked for. It is stored, so a released field keeps its form.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub name: Option<String>,
    #[serde(rename = "rules")]
    pub chosen: Chosen,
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
    #[serde(default)]
    pub format: Format,
    pub pause: Option<Pause>,
    /// How long an arena lasts.
    pub minutes: Option<i64>,
    /// To mention when it is announced.
    pub role: Option<RoleId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weekly {
    /// Later ones keep its weekday and its time on the local clocks.
    pub first: Time,
    pub zone: Zone,
    /// In how many of the latest no game was played.
    pub idle: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Conclusion {
    Finished,
    /// No further round could be paired.
    Exhausted,
    /// Fewer than two players were left.
    Deserted,
    TooFew,
    Cancelled,
    /// Its channel is gone, or refuses the bot.
    Unreachable,
}

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Entrant {
    #[sqlx(flatten)]
    pub player: Player,
    pub presence: Presence,
    /// Their place by rating at the start, from 0.
    pub seed: Option<i64>,
    /// Once the tournament has been decided.
    pub place: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    Playing,
    Paused,
    Left,
    NoShow,
    /// By a host, so they cannot come back.
    Removed,
}

impl Plan {
    pub fn zone(&self) -> Zone {
        self.zone.clone().unwrap_or_default()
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
            podium: None,
            plan,
            starts_at,
            round: 0,
            rounds: 0,
            round_at: None,
            resumes_at: None,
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

    pub fn is_playing(&self, id: PlayerId) -> bool {
        self.entrant(id).is_some_and(|it| it.presence == Presence::Playing)
    }

    pub fn is_removed(&self, id: PlayerId) -> bool {
        self.entrant(id).is_some_and(|it| it.presence == Presence::Removed)
    }

    /// The entrants, without any who were removed before they had a place in it.
    pub fn field(&self) -> impl Iterator<Item = &Entrant> {
        let had_a_place =
            |it: &Entrant| it.seed.is_some() || self.fixtures_of(it.player.id).next().is_some();
        self.entrants.iter().filter(move |it| it.presence != Presence::Removed || had_a_place(it))
    }

    /// Those who are still in it, in parts that each fit in one message as mentions. Someone who
    /// goes out changes no other part.
    pub fn to_tell(&self) -> Vec<Vec<UserId>> {
        let still_in = |it: &&Entrant| {
            let is_in = matches!(it.presence, Presence::Playing | Presence::Paused)
                && !self.is_knocked_out(it.player.id);
            Some(it.player.user.as_ref().filter(|_| is_in)?.id)
        };
        let field = Vec::from_iter(self.field());
        field.chunks(MOST_MENTIONS).map(|part| part.iter().filter_map(still_in).collect()).collect()
    }

    /// The field as it started, the best first.
    pub fn seeded(&self) -> Vec<PlayerId> {
        let mut field =
            Vec::from_iter(self.entrants.iter().filter_map(|it| Some((it.seed?, it.player.id))));
        field.sort();
        field.into_iter().map(|(_, id)| id).collect()
    }

    pub fn system(&self) -> &'static dyn System {
        self.plan.format.system()
    }

    /// Whether anyone is still to be paired.
    pub fn has_rounds_left(&self) -> bool {
        self.ending.is_none()
            && (self.round == 0 || self.round < self.rounds || !self.system().has_rounds())
    }

    /// Whether it ran to an end.
    pub fn is_decided(&self) -> bool {
        matches!(
            self.ending,
            Some(Conclusion::Finished | Conclusion::Exhausted | Conclusion::Deserted)
        )
    }

    /// Whether it ended with no game played.
    pub fn was_idle(&self) -> bool {
        let has_run = self.is_decided() || self.ending == Some(Conclusion::TooFew);
        has_run && !self.fixtures.iter().any(Fixture::was_played)
    }

    pub fn has_winner(&self) -> bool {
        self.entrants.iter().any(|entrant| entrant.place == Some(1))
    }

    pub fn is_knocked_out(&self, id: PlayerId) -> bool {
        self.system().is_knocked_out(self, id)
    }

    pub fn rests(&self, id: PlayerId, round: i64) -> bool {
        self.system().rests(self, id, round)
    }

    /// Whether a player has a game to come, or could be given one.
    pub fn has_games_for(&self, id: PlayerId) -> bool {
        let plays_later = self.round == 0
            || !self.system().has_rounds()
            || (self.round + 1..=self.rounds).any(|it| !self.rests(id, it));
        let is_expected = |it: &Fixture| it.state == State::Waiting;
        self.ending.is_none()
            && !self.is_removed(id)
            && (plays_later && !self.is_knocked_out(id)
                || self.game_of(id).is_some()
                || self.fixtures_of(id).any(is_expected))
    }

    pub fn check_open(&self) -> Result<(), TournamentRefusal> {
        self.ending.map_or(Ok(()), |_| Err(TournamentRefusal::TournamentOver))
    }

    /// An arena can start empty, and wait for its players.
    pub fn check_start(&self) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        let is_short = self.round == 0 && self.present().len() < 2 && self.system().has_rounds();
        if is_short { Err(TournamentRefusal::TooFewToStart) } else { Ok(()) }
    }

    pub fn join(&mut self, player: Player) -> Result<(), TournamentRefusal> {
        self.check_open()?;
        if self.is_removed(player.id) {
            return Err(TournamentRefusal::Removed);
        } else if let Some(entrant) = self.entrant(player.id) {
            if entrant.presence != Presence::Playing && !self.has_games_for(player.id) {
                return Err(if self.is_knocked_out(player.id) {
                    TournamentRefusal::KnockedOut
                } else {
                    TournamentRefusal::LastRound
                });
            }
            self.mark(player.id, Presence::Playing);
        } else if self.round > 0 && self.system().is_fixed() {
            return Err(TournamentRefusal::FieldClosed);
        } else if !self.has_rounds_left() {
            return Err(TournamentRefusal::LastRound);
        } else if self.field().count() >= self.system().most_entrants() {
            return Err(TournamentRefusal::TournamentFull(self.system().most_entrants()));
        } else {
            self.entrants.push(Entrant {
                player,
                presence: Presence::Playing,
                seed: None,
                place: None,
            });
        }
        Ok(())
    }

    /// Someone who has been paired stays in the table, and one whose games are done has stayed.
    pub fn leave(&mut self, id: PlayerId) {
        if self.is_removed(id) {
            return;
        }
        let was_paired =
            self.round > 0 && self.system().is_fixed() || self.fixtures_of(id).next().is_some();
        self.entrants.retain(|entrant| was_paired || entrant.player.id != id);
        if self.has_games_for(id) {
            self.mark(id, Presence::Left);
        }
    }

    pub fn pause(&mut self, id: PlayerId) {
        if self.is_playing(id) {
            self.mark(id, Presence::Paused);
        }
    }

    pub fn mark(&mut self, id: PlayerId, presence: Presence) {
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
            _ if self.was_idle() => Some(weekly.idle + 1).filter(|&idle| idle < IDLE_WEEKS)?,
            _ => 0,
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
