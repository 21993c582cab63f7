//! Replay: a finished game as a GIF.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use crate::{
    club::Result,
    engine::BySeat,
    lane::Lane,
    model::GameId,
    screens::{
        Screens,
        reply::{Reply, View},
        views,
    },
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
    lane: Lane,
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
            lane: Lane::new(MOST_WAITING),
        }
    }
}

pub async fn show(screens: &Screens, id: GameId) -> Result<Reply> {
    let (table, replays) = (screens.club.finished(id).await?, &screens.replays);
    let (scene, game) = (views::scene(&table), table.game.clone());
    let make = replays.lane.run(move || {
        metrics::counter!("azigo_replays_made_total").increment(1);
        scene.replay(&game).into()
    });
    let gif = replays.made.get_or_insert_async(&(id, words::names(&table)), make).await?;
    Ok(Reply::Private(View::new(words::board::replay(&table)).file(
        "replay.gif",
        words::board::replay_description(&table),
        gif,
    )))
}
