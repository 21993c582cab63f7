//! A finished game, or the last turn of any, as a GIF.

use std::sync::Arc;

use async_trait::async_trait;
use quick_cache::{Weighter, sync::Cache};

use crate::{
    boards::{self, BoardRefusal, Form},
    buttons::{BoardButton, InSettings, SettingsButton, Switch},
    club::Club,
    common::{Caller, GameId, Result, Voice, clip, say},
    engine::{Game, Seat},
    game::{self, GameRefusal, Origin, Table, screen::pieces, words::Names},
    lane::Lane,
    picture::Scene,
    ui::{
        context::Context,
        reply::{Answer, Arrival, Latest, Reply, Subject},
        view::{View, button},
    },
};

const CACHE_BYTES: u64 = 16 << 20;
/// More people than this waiting for new GIFs are told that the bot is busy.
const MOST_WAITING: usize = 8;

/// With the description, which has the names and the result, so that a GIF does not outlive a
/// Forget me or a void.
type Key = (GameId, Names, Seat, String);

/// Makes one GIF at a time, apart from the drawing of boards, and keeps the recent ones.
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
    let share = may_share(cx, &table)
        .ok()
        .map(|()| button(cx.voice.say("share"), BoardButton::ShareReplay(id)));
    Ok(Reply::Private(whole_game(cx, &table).await?.buttons(share)).into())
}

pub async fn share(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let table = game::finished(cx.club, id).await?;
    let cx = &Context { voice: &cx.shared.at(&table), ..*cx };
    may_share(cx, &table)?;
    let (view, names) = (whole_game(cx, &table).await?, cx.voice.names(&table));
    boards::mark_shared(cx.club, id, true).await?;
    let text = format!(
        "**{}** · {}",
        say!(cx.voice, "pairing", south = names.south, north = names.north),
        view.text
    );
    Ok(Reply::New(View { text, ..view }).showing(SharedReplay(id)))
}

fn may_share(cx: &Context, table: &Table) -> Result<()> {
    table.seat_of(cx.caller.user.id).ok_or(GameRefusal::Spectator)?;
    if table.origin == Origin::Pool {
        return Err(BoardRefusal::PoolPrivate.into());
    }
    cx.caller.check_seen()?;
    if table.replay_shared { Err(BoardRefusal::SharedAlready.into()) } else { Ok(()) }
}

/// Everything since the presser's own latest turn, that included; for a spectator, the latest turn.
pub async fn last_turn(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let showing = boards::load(cx.club, id).await?;
    let (table, voice) = (&showing.table, cx.voice);
    let (game, seat) = (&table.game, table.seat_of(cx.caller.user.id));
    let last = seat.and_then(|seat| table.last_move_by(seat)).or(game.moves().len().checked_sub(1));
    let last = last.ok_or(BoardRefusal::NoMovesYet)?;
    let first = last + 1 - game.rewound(last + 1).latest_turn().len();
    let told =
        |voice: &Voice| Vec::from_iter(voice.turns(game, first, &voice.names(table))).join("\n");
    let pressed = showing.boards.iter().find(|board| board.message == cx.message);
    let from = showing.look_for(pressed, cx.club.now());
    let description = say!(
        voice,
        "last-turn-description",
        turn = clip(&told(&voice.plain()), 400),
        board = voice.describe_table(table, from.bottom)
    );
    let animate = move |scene: &Scene, game: &Game| scene.moves_since(game, first);
    let gif = gif(cx, table, from.bottom, &description, animate).await?;
    let could_move = seat.is_some()
        && matches!(from.form, Form::Picture { moves: false, .. })
        && table.terms.pace.increment().is_none();
    let offer = could_move.then(|| {
        button(
            voice.say("move-every-board"),
            SettingsButton::Settings(InSettings::Set(Switch::MovingBoard, true)),
        )
    });
    let view = View::new(told(voice)).file(voice, "turn.gif", description, gif).buttons(offer);
    Ok(Reply::Private(view).showing(Latest("last-turn", id)))
}

async fn whole_game(cx: &Context<'_>, table: &Table) -> Result<View> {
    let voice = cx.voice;
    let result = voice.result(table, &voice.names(table));
    let text = format!("{} {result}", say!(voice, "replay-length", moves = table.game.length()));
    let description = say!(
        voice,
        "replay-description",
        result = voice.plain().result(table, &voice.names(table)),
        played = voice.move_list(&table.game)
    );
    let gif = gif(cx, table, table.lone_seat().unwrap_or(Seat::South), &description, Scene::replay)
        .await?;
    Ok(View::new(text).file(voice, "replay.gif", description, gif))
}

async fn gif(
    cx: &Context<'_>,
    table: &Table,
    bottom: Seat,
    description: &str,
    animate: impl FnOnce(&Scene, &Game) -> Vec<u8> + Send + 'static,
) -> Result<Arc<[u8]>> {
    let (Replays { made, lane }, voice) = (&cx.club.replays, cx.voice.clone());
    let key = (table.id, voice.names(table), bottom, description.into());
    let (scene, game) = (pieces::scene_from(&voice, table, bottom), table.game.clone());
    let make = lane.run(cx.caller.user.id, move || {
        metrics::counter!("azigo_replays_made_total").increment(1);
        animate(&scene, &game).into()
    });
    made.get_or_insert_async(&key, make).await
}

struct SharedReplay(GameId);

#[async_trait]
impl Subject for SharedReplay {
    fn needs_an_audience(&self) -> bool {
        true
    }

    async fn sent(self: Box<Self>, club: &Club, _: &Caller, arrival: Arrival) -> Result<()> {
        match arrival {
            Arrival::Arrived(_) => Ok(()),
            Arrival::Lost | Arrival::Hidden => boards::mark_shared(club, self.0, false).await,
        }
    }
}
