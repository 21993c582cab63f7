//! The one way in for every request. Each price has room of its own, so nothing slow or large can
//! take a move's, and within it people take turns. A pass is kept until its answer has been sent.

use std::time::{Duration, Instant};

use dashmap::{DashMap, Entry};
use quick_cache::sync::Cache;

use crate::{
    common::{Refusal, UserId},
    lane::{Lane, Permit, Room},
    ui::{handling::Price, request::Input},
};

/// One person is sent so many bytes of large files in so long.
const ALLOWANCE: (usize, Duration) = (32 << 20, Duration::from_secs(600));
/// An answer can be seen, and pressed again, a moment before Discord says that it has arrived.
const LAST_MOMENT: Duration = Duration::from_millis(300);

/// Who pressed, the `custom_id`, and what was picked or written.
type Press = (UserId, String, Option<String>);

pub struct Gate {
    moves: Lane,
    light: Lane,
    slow: Lane,
    large: Lane,
    /// The slow and large presses in hand, and whether each one's answer is on its way.
    in_hand: DashMap<Press, bool>,
    /// When each person will have their whole allowance again.
    restored_at: Cache<UserId, Instant>,
}

pub struct Pass<'a> {
    gate: &'a Gate,
    who: UserId,
    price: Price,
    press: Option<Press>,
    turn: Option<Permit<'a>>,
}

impl Default for Gate {
    fn default() -> Gate {
        let room = |running, places| Room { running, places };
        Gate {
            moves: Lane::new(room(256, 256), room(8, 64)),
            light: Lane::new(room(256, 256), room(4, 64)),
            slow: Lane::new(room(32, 64), room(1, 8)),
            large: Lane::new(room(4, 64), room(1, 4)),
            in_hand: DashMap::new(),
            restored_at: Cache::new(10_000),
        }
    }
}

impl Gate {
    pub async fn enter(
        &self,
        who: UserId,
        input: &Input,
        price: Price,
    ) -> Result<Pass<'_>, Refusal> {
        let mut pass = Pass { gate: self, who, price, press: None, turn: None };
        if let (Price::Slow | Price::Large, Input::Component(custom_id, value)) = (price, input) {
            pass.press = Some(self.claim((who, custom_id.clone(), value.clone())).await?);
        }
        let lane = match price {
            Price::Move => &self.moves,
            Price::Light => &self.light,
            Price::Slow => &self.slow,
            Price::Large => &self.large,
        };
        pass.turn = Some(lane.enter(who).await?);
        if price == Price::Large && self.spent(who) >= ALLOWANCE.1 {
            return Err(Refusal::TooManyFiles);
        }
        Ok(pass)
    }

    /// Refuses a press whose twin is in hand, since that one's answer serves for both.
    async fn claim(&self, press: Press) -> Result<Press, Refusal> {
        if self.in_hand.get(&press).is_some_and(|is_sending| *is_sending) {
            tokio::time::sleep(LAST_MOMENT).await;
        }
        let Entry::Vacant(entry) = self.in_hand.entry(press.clone()) else {
            return Err(Refusal::InHand);
        };
        entry.insert(false);
        Ok(press)
    }

    fn spent(&self, who: UserId) -> Duration {
        self.restored_at.get(&who).map_or(Duration::ZERO, |at| at - Instant::now())
    }
}

impl Pass<'_> {
    /// Notes that the answer is about to go, with a file of so many bytes.
    pub fn sending(&self, bytes: usize) {
        let &Pass { gate, who, .. } = self;
        self.press.iter().for_each(|press| gate.in_hand.alter(press, |_, _| true));
        if self.price == Price::Large {
            let cost = ALLOWANCE.1.mul_f64(bytes as f64 / ALLOWANCE.0 as f64);
            gate.restored_at.insert(who, Instant::now() + gate.spent(who) + cost);
        }
    }
}

impl Drop for Pass<'_> {
    fn drop(&mut self) {
        self.press.iter().for_each(|press| _ = self.gate.in_hand.remove(press));
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn press(custom_id: &str) -> Input {
        Input::Component(custom_id.into(), None)
    }

    #[tokio::test]
    async fn a_full_house_of_slow_work_leaves_room_for_a_move() {
        let (gate, review) = (Gate::default(), press(r#"{"review":1}"#));
        let mut waiting = Vec::from_iter(
            (0..64).map(|who| gate.enter(UserId(who), &review, Price::Slow).boxed()),
        );
        let passes = Vec::from_iter(
            waiting.iter_mut().filter_map(|it| tokio::task::unconstrained(it).now_or_never()),
        );
        assert_eq!(passes.len(), 32);
        assert_eq!(gate.enter(UserId(64), &review, Price::Slow).await.err(), Some(Refusal::Busy));
        assert_eq!(gate.enter(UserId(0), &review, Price::Slow).await.err(), Some(Refusal::InHand));
        assert!(
            gate.enter(UserId(0), &press(r#"{"board":[1,0,"more"]}"#), Price::Move).await.is_ok()
        );
    }

    #[tokio::test]
    async fn one_person_runs_out_of_bytes_and_the_next_does_not() {
        let (gate, replay) = (Gate::default(), press(r#"{"replay":1}"#));
        for _ in 0..11 {
            gate.enter(UserId(1), &replay, Price::Large).await.unwrap().sending(3 << 20);
        }
        assert_eq!(
            gate.enter(UserId(1), &replay, Price::Large).await.err(),
            Some(Refusal::TooManyFiles)
        );
        assert!(gate.enter(UserId(2), &replay, Price::Large).await.is_ok());
    }
}
