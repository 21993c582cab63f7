//! A finished game, or the last turn of any, as a GIF.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use super::pieces;
use crate::{
    common::{GameId, Refusal, Result},
    engine::{Game, Move},
    game::{self, Board, Table, words::Names},
    history,
    lane::Lane,
    picture::Scene,
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply, Subject},
        view::{View, button},
        voice::{Voice, say},
    },
};

const CACHE_BYTES: u64 = 16 << 20;
/// More people than this waiting for new GIFs are told that the bot is busy.
const MOST_WAITING: usize = 8;

/// With the description, which has the names and the result, so that a GIF does not outlive a
/// Forget me or a void.
type Key = (GameId, Names, String);

type Animation = fn(&Scene, &Game) -> Vec<u8>;

/// Makes one GIF at a time, apart from the drawing that draw boards, and keeps the recent ones.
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
            lane: Lane::single(MOST_WAITING),
        }
    }
}

pub async fn show(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let table = game::finished(cx.club, id).await?;
    let share =
        may_share(cx, &table).ok().map(|()| button(cx.voice.say("share"), Action::ShareReplay(id)));
    Ok(Reply::Private(whole_game(cx, &table).await?.buttons(share)).into())
}

pub async fn share(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let table = game::finished(cx.club, id).await?;
    let cx = &Context { voice: &cx.shared.at(&table), ..*cx };
    may_share(cx, &table)?;
    let (view, names) = (whole_game(cx, &table).await?, cx.voice.names(&table));
    history::mark_shared(cx.club, id, true).await?;
    let text = format!(
        "**{}** · {}",
        say!(cx.voice, "pairing", south = names.south, north = names.north),
        view.text
    );
    Ok(Reply::New(View { text, ..view }).showing(Subject::SharedReplay(id)))
}

fn may_share(cx: &Context, table: &Table) -> std::result::Result<(), Refusal> {
    table.seat_of(cx.caller.user.id).ok_or(Refusal::Spectator)?;
    cx.caller.check_seen()?;
    if table.replay_shared { Err(Refusal::SharedAlready) } else { Ok(()) }
}

pub async fn last_turn(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, voice) = (game::table(cx.club, id).await?, cx.voice);
    let turn = |voice: &Voice| {
        voice.latest_turn(&table.game, &voice.names(&table)).ok_or(Refusal::NoMovesYet)
    };
    let description = say!(
        voice,
        "last-turn-description",
        turn = turn(&voice.plain())?,
        board = voice.board(&table, table.viewpoint(Board::Shared)).description
    );
    let gif = gif(cx, &table, &description, Scene::latest_turn).await?;
    Ok(Reply::Private(View::new(turn(voice)?).file(voice, "turn.gif", description, gif)).into())
}

async fn whole_game(cx: &Context<'_>, table: &Table) -> Result<View> {
    let (voice, moves) = (cx.voice, table.game.moves());
    let result = voice.result(table, &voice.names(table));
    let text = format!("{} {result}", say!(voice, "replay-length", moves = moves.len()));
    let description = say!(
        voice,
        "replay-description",
        result = voice.plain().result(table, &voice.names(table)),
        played = Move::write_list(moves)
    );
    let gif = gif(cx, table, &description, Scene::replay).await?;
    Ok(View::new(text).file(voice, "replay.gif", description, gif))
}

async fn gif(
    cx: &Context<'_>,
    table: &Table,
    description: &str,
    animate: Animation,
) -> Result<Arc<[u8]>> {
    let (Replays { made, lane }, voice) = (&cx.screens.replays, cx.voice.clone());
    let key = (table.id, voice.names(table), description.into());
    let (scene, game) = (pieces::scene(&voice, table), table.game.clone());
    let make = lane.run(cx.caller.user.id, move || {
        metrics::counter!("azigo_replays_made_total").increment(1);
        animate(&scene, &game).into()
    });
    Ok(made.get_or_insert_async(&key, make).await?)
}
