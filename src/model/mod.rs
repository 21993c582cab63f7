//! Plain data and pure decisions: who is playing, on what terms, and what each of them may do.

mod attempt;
mod career;
mod challenge;
mod chore;
mod debt;
mod game_clock;
mod house_rules;
mod offers;
mod player;
mod puzzle;
mod rating;
mod rounds;
mod showing;
mod sight;
mod standing;
mod starts;
mod streak;
mod study;
mod swiss;
mod table;
mod terms;
mod tournament;

pub use attempt::{Attempt, Attempts, Stage};
pub use career::{Career, Encounter};
pub use challenge::{Amendment, Challenge, Closure, Pair, Response};
pub use chore::{Chore, Voiding};
pub use debt::{Debt, Editable, Errand, Notice};
pub use game_clock::{GameClock, StoredClock};
pub use house_rules::{HouseRules, LONGEST_NAME, tidied};
pub use offers::{MOST_OFFERS, News, Offers, Proposal};
pub use player::{Player, Preferences, Sitter, Switch, User, Usual};
pub use puzzle::{PuzzleId, PuzzlePost};
pub use rating::{Ladder, Outcome, PROVISIONAL_GAMES, Ranking, Rated, Record, Rung, Verdict};

pub use showing::Whereabouts;
pub use sight::{Audience, Layout, Role, Who};
pub use standing::Standing;
pub use starts::{Doubt, Start, Vocabulary};
pub use streak::{Sitting, streak};
pub use study::{Cursor, Study};
pub use table::{Deed, Ending, Press, Reason, Table};
pub use terms::{First, Pace, Terms, Unrated};
pub use tournament::{
    Billing, Conclusion, Entrant, Fixture, IDLE_WEEKS, Plan, Presence, Score, Tournament, Weekly,
};
