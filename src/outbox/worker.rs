//! What a feature's delivery sends with.

use std::{sync::Arc, time::Duration};

use parking_lot::Mutex;

use super::{Address, Delivery};
use crate::{
    club::Club,
    common::{DAY, MINUTE, Reading, Result, SECOND, Span, Time},
    lane::Lane,
    monitor::Health,
    outbox::{self, Discord, OutboxEntry},
    ui::view::View,
};

/// Something that fails for this long, while Discord is otherwise up, is never going to arrive.
const HOPELESS: Span = DAY;

/// Discord knows a message's nonce for a few minutes. A notice that may have been posted is sent
/// again only well within that, since one that is lost does less harm than a second ping.
const SAFE_TO_REPEAT: Span = MINUTE.times(2);

/// When to try an outbox entry again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Again {
    Never,
    /// What was sent may have led to more.
    Now,
    Later,
    After(Duration),
}

/// A message that arrived within this shows that the API is up, as well as a probe would.
const RECENT: Span = SECOND;

impl Again {
    pub fn or(self, other: Again) -> Again {
        if let Again::Never = self { other } else { self }
    }
}

pub struct Worker {
    pub club: Arc<Club>,
    pub animating: Lane,
    pub discord: Arc<dyn Discord>,
    health: Arc<Health>,
    /// When the latest message was sent, if it arrived and no beat has used it as proof of contact.
    contact: Mutex<Option<Reading>>,
}

impl Worker {
    pub fn new(club: Arc<Club>, discord: Arc<dyn Discord>, health: Arc<Health>) -> Worker {
        Worker { club, animating: Lane::single(8), discord, health, contact: Mutex::default() }
    }

    /// Notes that a message has arrived, or has failed for a reason that should pass.
    pub fn note_message(&self, arrived: bool) {
        self.health.note_message(arrived);
        *self.contact.lock() = arrived.then(|| self.club.clock.read());
    }

    /// Whether Discord's API is up. One request that fails is not an outage.
    pub async fn is_api_up(&self, asked: Reading) -> bool {
        let contact = self.contact.lock().take();
        let is_recent =
            |at: Reading| asked.steady - at.steady <= RECENT && at.taken.elapsed() <= RECENT.real();
        contact.is_some_and(is_recent)
            || self.discord.reaches_api().await
            || self.discord.reaches_api().await
    }

    pub async fn deliver(&self, to: Address, view: View) -> Delivery {
        let delivery = self.discord.deliver(to, view).await;
        match delivery {
            Delivery::Arrived(_) => self.note_message(true),
            Delivery::NotYet | Delivery::Doubtful => self.note_message(false),
            _ => {}
        }
        delivery
    }

    /// Posts at the first address that will have it. An old try that may have landed is taken to have.
    pub async fn post_once(
        &self,
        entry: &OutboxEntry,
        addresses: &[Address],
        view: View,
    ) -> Result<Delivery> {
        let now = self.club.now();
        if entry.doubtful_since.is_some_and(|since| (now - since).abs() > SAFE_TO_REPEAT) {
            return Ok(Delivery::Arrived(None));
        }
        // This is stored first, because the process may die before it hears the answer.
        outbox::set_doubt(&self.club, entry.id, entry.doubtful_since.or(Some(now))).await?;
        for &address in addresses {
            match self.deliver(address, view.clone()).await {
                refused if refused.is_refusal() => continue,
                unsent @ (Delivery::NotYet | Delivery::After(_)) => {
                    outbox::set_doubt(&self.club, entry.id, entry.doubtful_since).await?;
                    return Ok(unsent);
                }
                delivery => return Ok(delivery),
            }
        }
        Ok(Delivery::Never)
    }

    pub fn again(&self, delivery: Delivery, owed_since: Time) -> Again {
        // Time in which nothing could be sent does not count against an outbox entry.
        let has_hope = self.club.now() - owed_since < HOPELESS
            || self.health.api_up_for() < Some(HOPELESS.real());
        match delivery {
            Delivery::After(wait) => Again::After(wait),
            Delivery::NotYet | Delivery::Doubtful if has_hope => Again::Later,
            _ => Again::Never,
        }
    }
}
