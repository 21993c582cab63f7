//! What every feature shares: the database, the clock, the outbox and the open games.

use std::sync::Arc;

use dashmap::DashMap;
use parking_lot::Mutex;
use quick_cache::sync::Cache;

use crate::{
    boards::OpenGames,
    common::{Clock, Language, ServerId, Speech, Time, UserId},
    computer::searches::Searches,
    config::Operator,
    db::Db,
    game::FailedPresses,
    outbox::Outbox,
    workshop::SharedCards,
};

pub struct Club {
    pub searches: Searches,
    pub operator: Operator,
    pub db: Db,
    pub clock: Clock,
    pub games: OpenGames,
    pub failed_presses: FailedPresses,
    pub shared_cards: SharedCards,
    /// Only the process that holds a server's shard changes its language, so this stays true.
    pub server_languages: DashMap<ServerId, Speech>,
    /// Another process may change a person's, so anything but a move reads it again.
    pub own_languages: Cache<UserId, Language>,
    pub outbox: Outbox,
    /// Held by whoever is doing a server's job, or must not see it half done.
    pub jobs: DashMap<ServerId, Arc<tokio::sync::Mutex<()>>>,
    dice: Mutex<fastrand::Rng>,
}

impl Club {
    /// `seed` decides every coin toss.
    pub fn new(db: Db, searches: Searches, operator: Operator, clock: Clock, seed: u64) -> Club {
        Club {
            searches,
            operator,
            db,
            clock,
            games: Default::default(),
            failed_presses: Default::default(),
            shared_cards: Default::default(),
            server_languages: DashMap::new(),
            own_languages: Cache::new(10_000),
            outbox: Default::default(),
            jobs: Default::default(),
            dice: Mutex::new(fastrand::Rng::with_seed(seed)),
        }
    }

    pub fn now(&self) -> Time {
        self.clock.now()
    }

    pub fn toss(&self) -> bool {
        self.dice.lock().bool()
    }

    /// Gives idle memory back, and returns how many tables are still held.
    pub fn tidy(&self) -> usize {
        self.searches.tidy();
        self.shared_cards.tidy(self.now());
        self.games.tidy();
        self.games.count()
    }
}
