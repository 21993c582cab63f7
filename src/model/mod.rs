//! Plain data and pure decisions: who is playing, on what terms, and what each of them may do.

mod attempt;
mod career;
mod challenge;
mod chore;
mod debt;
mod game_clock;
mod house_rules;
mod ids;
mod language;
mod offers;
mod player;
mod puzzle;
mod rating;
mod refusal;
mod rounds;
mod shards;
mod showing;
mod sight;
mod standing;
mod starts;
mod streak;
mod study;
mod swiss;
mod table;
mod terms;
mod time;
mod tournament;
mod venue;
mod zone;
mod zone_names;

pub use attempt::{Attempt, Attempts, Stage};
pub use career::{Career, Encounter};
pub use challenge::{Amendment, Challenge, Closure, Pair, Response};
pub use chore::{Chore, Voiding};
pub use debt::{Debt, Editable, Errand, Notice};
pub use game_clock::{GameClock, StoredClock};
pub use house_rules::{HouseRules, LONGEST_NAME, tidied};
pub use ids::{
    ApplicationId, ChannelId, DebtId, GameId, HouseRulesId, MessageId, PlayerId, Revision, RoleId,
    SeasonNumber, ServerId, StudyId, Topic, TournamentId, UserId, Version,
};
pub use language::{Language, Speech};
pub use offers::{MOST_OFFERS, News, Offers, Proposal};
pub use player::{Player, Preferences, Sitter, Switch, User, Usual};
pub use puzzle::{PuzzleId, PuzzlePost};
pub use rating::{Ladder, Line, Outcome, PROVISIONAL_GAMES, Rated, Record, Rung, Verdict};
pub use refusal::Refusal;

pub use shards::Shards;
pub use showing::Whereabouts;
pub use sight::{Audience, Layout, Role, Who};
pub use standing::Standing;
pub use starts::{Doubt, Start, Vocabulary};
pub use streak::{Sitting, streak};
pub use study::{Cursor, Study};
pub use table::{Deed, Ending, Press, Reason, Table};
pub use terms::{First, Pace, RATED_GAMES_A_DAY, Terms, Unrated};
pub use time::{DAY, HOUR, MINUTE, SECOND, Span, Time};
pub use tournament::{
    Billing, Conclusion, Entrant, Fixture, IDLE_WEEKS, Plan, Presence, Score, Tournament, Weekly,
};
pub use venue::{Access, Post, Venue, Visit};
pub use zone::Zone;

pub use crate::search::{GRADES, Level, Puzzle};
