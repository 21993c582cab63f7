//! What people do: challenge, play, climb the table. Knows no Discord type, and never calls upward.

pub mod activity;
pub mod answers;
pub mod challenges;
pub mod chores;
pub mod computer;
pub mod due;
pub mod export;
pub mod failed_presses;
pub mod history;
pub mod house_rules;
pub mod languages;
pub mod lobby;
pub mod moderation;
pub mod play;
pub mod privacy;
pub mod pulse;
pub mod puzzle_posts;
pub mod puzzles;
pub mod recount;
pub mod rematch;
pub mod removals;
pub mod rounds;
pub mod sessions;
pub mod standings;
pub mod studies;
pub mod thinkers;
pub mod tournaments;

use std::sync::Arc;

use parking_lot::Mutex;

use self::{failed_presses::FailedPresses, languages::Languages, sessions::Sessions};
use crate::{
    common::{Clock, PlayerId, ServerId, Time, new_id},
    db::{self, Connection, Db},
    model::{Player, User},
    outbox::Outbox,
};

pub use answers::{Answered, Step};
pub use challenges::Origin;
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
    pub db: Db,
    pub clock: Clock,
    pub sessions: Sessions,
    pub failed_presses: FailedPresses,
    pub languages: Languages,
    pub outbox: Outbox,
    /// Held by whoever is doing a server's chore, or must not see it half done.
    pub chores: dashmap::DashMap<ServerId, Arc<tokio::sync::Mutex<()>>>,
    dice: Mutex<fastrand::Rng>,
}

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
            outbox: Default::default(),
            chores: Default::default(),
            dice: Mutex::new(fastrand::Rng::with_seed(seed)),
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub fn toss(&self) -> bool {
        self.dice.lock().bool()
    }
}

pub async fn enrol(db: &mut Connection, server: ServerId, user: &User) -> db::Result<Player> {
    db::players::enrol(db, server, user, PlayerId(new_id())).await
}
