//! `/mancala board`, and the buttons that give a player a new board.

use super::{board, view};
use crate::{
    boards::{self, Board, Change, Place, Showing},
    buttons::{BoardButton, HistoryButton},
    club::Club,
    common::{GameId, Result, Venue, say},
    engine::Seat,
    game::{self, GameRefusal, Progress, Summary},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Button, View, button, option},
    },
};

pub async fn find(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let games = boards::open_games(cx.club, cx.caller).await?;
    let (here, elsewhere): (Vec<_>, Vec<_>) = games.iter().partition(|it| is_here(cx, it));
    let way = way_to_crowd(cx.club, cx.caller.venue).await?;
    let crowd = way.map(|link| say!(cx.voice, "crowd-here", link = link));
    // Whatever is said in private also leads to the channel's crowd.
    let listed = |heading, games: &[_]| {
        crowd.iter().fold(list(cx, heading, games), |view, line| view.under(line))
    };
    let (only, whisper) = match (&here[..], &elsewhere[..]) {
        ([], []) => match crowd {
            Some(line) => return Ok(Reply::Private(View::new(line)).into()),
            None => return Reply::follow(HistoryButton::LatestGame),
        },
        (&[only], []) => (only, crowd.map(View::new)),
        (&[only], others) => (only, Some(listed("other-games", others))),
        ([], &[only]) if only.home.is_none() => (only, crowd.map(View::new)),
        _ => return Ok(Reply::Private(listed("which-game", &Vec::from_iter(&games))).into()),
    };
    Ok(Answer { whisper, ..bring(cx, only.table.id).await? })
}

/// The address of the board on which a channel is voting.
pub async fn way_to_crowd(club: &Club, venue: Venue) -> Result<Option<String>> {
    let id = game::store::crowd_in(&mut *club.db.read().await?, venue).await?;
    let Some(id) = id else { return Ok(None) };
    Ok(view::way_to(&boards::load(club, id).await?, Place::Channel(venue)))
}

pub async fn bring(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (change, seat, place) = boards::bring(cx.club, cx.caller, id).await?;
    Ok(give(cx, change, seat, place))
}

pub async fn my_side(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let change = boards::look(cx.club, id).await?;
    let seat = change.showing.table.seat_of(cx.caller.user.id).ok_or(GameRefusal::Spectator)?;
    Ok(give(cx, change, seat, Place::Private(seat)))
}

/// Leads to a match's next game, and posts it only if it is not here already.
pub async fn next_game(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    boards::at_rest(cx.club, id).await;
    let showing = boards::load(cx.club, id).await?;
    let seat = showing.table.seat_of(cx.caller.user.id).ok_or(GameRefusal::Spectator)?;
    let is_here = |it: &&Board| it.place.channel() == Some(cx.caller.venue.channel);
    let Some(board) = showing.boards.iter().find(is_here).filter(|it| it.message.is_some()) else {
        return bring(cx, id).await;
    };
    let (table, voice) = (&showing.table, cx.voice);
    let view = match table.ending {
        None if board.place.seat().is_none() => {
            return Ok(Reply::Private(begun(cx, &showing, seat)).into());
        }
        None => View::new(say!(voice, "game-begun", opponent = voice.names(table)[seat.other()])),
        Some(_) => View::new(voice.result(table, &voice.names(table))),
    };
    let link =
        view::way_to(&showing, board.place).map(|it| Button::link(voice.say("go-to-board"), it));
    Ok(Reply::Private(view.buttons(link)).into())
}

/// Says that a game has begun, with the ways to it.
pub fn begun(cx: &Context<'_>, showing: &Showing, seat: Seat) -> View {
    let (voice, names) = (cx.voice, cx.voice.names(&showing.table));
    let here = button(voice.say("bring-here"), BoardButton::Bring(showing.table.id));
    View::new(say!(voice, "lobby-joined", south = names.south, north = names.north))
        .buttons(view::go_to_board(voice, showing, seat).into_iter().chain([here]))
}

/// Posts the board of the caller's game where they are.
pub fn post(cx: &Context, change: Change) -> Result<Answer> {
    let seat = change.showing.table.seat_of(cx.caller.user.id).ok_or(GameRefusal::Spectator)?;
    Ok(give(cx, change, seat, Place::Channel(cx.caller.venue)))
}

fn give(cx: &Context, change: Change, seat: Seat, place: Place) -> Answer {
    let step = change.showing.answer(seat, place, cx.asked.language, cx.club.now());
    board::answer(change, step, if place.seat().is_some() { Reply::Private } else { Reply::New })
}

pub fn is_here(cx: &Context, showing: &Showing<impl Progress>) -> bool {
    let seat = showing.table.seat_of(cx.caller.user.id);
    seat.is_some_and(|seat| showing.is_in(seat, cx.caller.venue.channel))
}

fn list(cx: &Context, heading: &str, games: &[&Showing<Summary>]) -> View {
    let item = |it @ Showing { table, .. }: &&Showing<Summary>| {
        let seat = table.seat_of(cx.caller.user.id)?;
        let (label, detail) = cx.voice.open_game(table, seat, is_here(cx, it));
        Some(option(label, detail, table.id))
    };
    (0..5).zip(games.chunks(25)).fold(cx.note(heading), |view, (number, games)| {
        let prompt = cx.voice.say(if number == 0 { "pick-a-game" } else { "more-games" });
        view.menu(BoardButton::PickBoard(number), prompt, games.iter().filter_map(item))
    })
}
