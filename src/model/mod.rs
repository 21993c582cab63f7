//! Plain data and pure decisions: who is playing, on what terms, and what each of them may do.

pub mod attempt;
pub mod house_rules;
pub mod puzzle;
pub mod rounds;
pub mod standing;
pub mod starts;
mod streak;
pub mod study;
pub mod swiss;
pub mod tournament;

pub use attempt::{Attempt, Attempts, Stage};
pub use house_rules::{HouseRules, LONGEST_NAME, tidied};
pub use puzzle::{PuzzleId, PuzzlePost};

pub use standing::Standing;
pub use starts::{Doubt, Start, Vocabulary};
pub use streak::{Sitting, streak};
pub use study::{Cursor, Study};
pub use tournament::{
    Billing, Conclusion, Entrant, Fixture, IDLE_WEEKS, Plan, Presence, Score, Tournament, Weekly,
};
