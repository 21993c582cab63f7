//! Replay: a finished game as a GIF.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::Semaphore;

use crate::{
    club::Result,
    discord::{
        Bot, blocking,
        reply::{Reply, View},
        views,
    },
    engine::BySeat,
    model::{GameId, Refusal},
    words,
};

const CACHE_BYTES: u64 = 16 << 20;
/// More people than this waiting for new GIFs are told that the bot is busy.
const MOST_WAITING: usize = 8;

/// The names are in the key so that a GIF does not outlive a name that has been forgotten.
type Key = (GameId, BySeat<String>);

/// Makes one GIF at a time, apart from the easels that draw boards, and keeps the recent ones.
pub struct Replays {
    made: Cache<Key, Arc<[u8]>, Bytes>,
    waiting: Semaphore,
    making: Semaphore,
}

#[derive(Clone)]
struct Bytes;

impl Weighter<Key, Arc<[u8]>> for Bytes {
    fn weight(&self, _: &Key, gif: &Arc<[u8]>) -> u64 {
        gif.len() as u64
    }
}

impl Default for Replays {
    fn default() -> Replays {
        Replays {
            made: Cache::with_weighter(16, CACHE_BYTES, Bytes),
            waiting: Semaphore::new(MOST_WAITING),
            making: Semaphore::new(1),
        }
    }
}

pub async fn show(bot: &Bot, id: GameId) -> Result<Reply> {
    let (table, replays) = (bot.club.finished(id).await?, &bot.replays);
    let make = async {
        let _place = replays.waiting.try_acquire().map_err(|_| Refusal::Busy)?;
        let _turn = replays.making.acquire().await;
        let (scene, game) = (views::scene(&table), table.game.clone());
        metrics::counter!("azigo_replays_made_total").increment(1);
        Ok::<_, Refusal>(blocking(move || scene.replay(&game)).await.into())
    };
    let gif = replays.made.get_or_insert_async(&(id, words::names(&table)), make).await?;
    Ok(Reply::Private(View::new(words::board::replay(&table)).file(
        "replay.gif",
        words::board::replay_description(&table),
        gif,
    )))
}
