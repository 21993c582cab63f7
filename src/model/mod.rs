//! Plain data and pure decisions: who is playing, on what terms, and what each of them may do.

pub mod attempt;
pub mod career;
pub mod chore;
pub mod house_rules;
pub mod puzzle;
pub mod rating;
pub mod rounds;
pub mod standing;
pub mod starts;
mod streak;
pub mod study;
pub mod swiss;
pub mod tournament;

pub use attempt::{Attempt, Attempts, Stage};
pub use career::{Career, Encounter};
pub use chore::{Chore, Voiding};
pub use house_rules::{HouseRules, LONGEST_NAME, tidied};
pub use puzzle::{PuzzleId, PuzzlePost};
pub use rating::{Ladder, Outcome, PROVISIONAL_GAMES, Ranking, Rated, Record, Rung, Verdict};

pub use standing::Standing;
pub use starts::{Doubt, Start, Vocabulary};
pub use streak::{Sitting, streak};
pub use study::{Cursor, Study};
pub use tournament::{
    Billing, Conclusion, Entrant, Fixture, IDLE_WEEKS, Plan, Presence, Score, Tournament, Weekly,
};
