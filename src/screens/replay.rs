//! Replay: a finished game as a GIF.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use super::{
    Context, pieces,
    reply::{Answer, Reply},
    view::View,
};
use crate::{
    club::Result,
    engine::Move,
    lane::Lane,
    model::GameId,
    words::{Names, plain, say},
};

const CACHE_BYTES: u64 = 16 << 20;
/// More people than this waiting for new GIFs are told that the bot is busy.
const MOST_WAITING: usize = 8;

/// With the names and the result, so that a GIF does not outlive a Forget me or a void.
type Key = (GameId, Names, String);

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

pub async fn show(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, replays, voice) = (cx.club.finished(id).await?, &cx.screens.replays, cx.voice);
    let (scene, game, own_voice) =
        (pieces::scene(voice, &table), table.game.clone(), voice.clone());
    let make = replays.lane.run(move || {
        metrics::counter!("azigo_replays_made_total").increment(1);
        scene.labelled_replay(&game, &|label| own_voice.label(label)).into()
    });
    let (names, moves) = (voice.names(&table), table.game.moves());
    let result = voice.result(&table, &names);
    let gif = replays.made.get_or_insert_async(&(id, names, result.clone()), make).await?;
    let text = format!("{} {result}", say!(voice, "replay-length", moves = moves.len()));
    let description = say!(
        voice,
        "replay-description",
        result = plain(&result),
        played = Move::write_list(moves)
    );
    Ok(Reply::Private(View::new(text).file(voice, "replay.gif", description, gif)).into())
}
