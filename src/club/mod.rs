//! What people do: challenge, play, climb the table. Knows no Discord type, and never calls upward.

/// Runs one of `db`'s writes as a transaction of its own.
macro_rules! write_alone {
    ($club:expr, $($write:ident)::+($($value:expr),*)) => {
        async {
            let mut tx = $club.db.begin_single().await?;
            let outcome = $($write)::+(&mut tx, $($value),*).await?;
            tx.commit().await?;
            crate::club::Result::Ok(outcome)
        }
    };
}

mod activity;
mod answers;
mod challenges;
mod chores;
mod clock;
mod computer;
mod debts;
mod due;
mod export;
mod failed_presses;
mod history;
mod house_rules;
mod languages;
mod lobby;
mod moderation;
mod play;
mod privacy;
mod pulse;
mod puzzle_posts;
mod puzzles;
mod recount;
mod rematch;
mod removals;
mod rounds;
mod sessions;
mod standings;
mod studies;
mod thinkers;
mod tournaments;

use std::sync::Arc;

use parking_lot::Mutex;

use crate::{
    db::{self, Connection, Db},
    model::{Player, PlayerId, Refusal, ServerId, Time, User},
};

pub use answers::{Answered, Step};
pub use challenges::Origin;
pub use clock::{Clock, Reading};
pub use debts::{Owed, Queue};
pub use history::Profile;

pub use lobby::Lobby;
pub use play::Change;

pub use pulse::Pulse;
pub use puzzle_posts::{Bulletin, Wish};
pub use rematch::Rematch;
pub use removals::Roll;
pub use rounds::Posted;
pub use sessions::Ticket;
pub use standings::{Leaderboard, Period};
pub use thinkers::Thinkers;
pub use tournaments::{Listed, Motion, Timing};

pub struct Club {
    pub thinkers: Thinkers,
    db: Db,
    clock: Clock,
    sessions: sessions::Sessions,
    failed_presses: failed_presses::FailedPresses,
    languages: languages::Languages,
    receipts: Mutex<Vec<debts::Receipt>>,
    /// Held while receipts are being filed.
    filing: tokio::sync::Mutex<()>,
    stirring: tokio::sync::Notify,
    /// Held by whoever is doing a server's chore, or must not see it half done.
    chores: dashmap::DashMap<ServerId, Arc<tokio::sync::Mutex<()>>>,
    dice: Mutex<fastrand::Rng>,
}

/// Why something did not happen. Either way, nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the database failed: {0}")]
    Database(#[from] db::Error),
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Trouble {
        Trouble::Refused(refusal)
    }
}

pub type Result<T> = std::result::Result<T, Trouble>;

impl Club {
    /// `seed` decides every coin toss.
    pub fn new(db: Db, thinkers: Thinkers, clock: Clock, seed: u64) -> Club {
        Club {
            thinkers,
            db,
            clock,
            sessions: Default::default(),
            failed_presses: Default::default(),
            languages: Default::default(),
            receipts: Default::default(),
            filing: Default::default(),
            stirring: Default::default(),
            chores: Default::default(),
            dice: Mutex::new(fastrand::Rng::with_seed(seed)),
        }
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    fn toss(&self) -> bool {
        self.dice.lock().bool()
    }
}

/// An id that is not drawn from the club's seed, which may be the same after a restart.
fn new_id() -> i64 {
    fastrand::i64(1..)
}

async fn enrol(db: &mut Connection, server: ServerId, user: &User) -> db::Result<Player> {
    db::players::enrol(db, server, user, PlayerId(new_id())).await
}
