//! What a board's buttons cost, who sees their answers, and which screens give them.

use BoardButton::*;

use super::screen::{board, bring, more, replay};
use crate::{
    buttons::{BoardButton, OnBoard},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: BoardButton) -> Handling {
    match button {
        Board(id, revision, what) | OwnBoard(id, revision, what) => match what {
            OnBoard::Do(_) | OnBoard::Reserve => Move.in_place().acting(id, revision),
            OnBoard::More => Move.in_place(),
            OnBoard::Hint => Slow.in_place(),
        },
        MySide(_) => Move.private(),
        Menu(..) => Move.public(),
        Bring(_) | NextGame(_) | PickBoard(_) => Light.public(),
        LastTurn(_) => Slow.private(),
        Replay(id) => Large.private().looking_back(id),
        ShareReplay(_) => Large.public(),
    }
}

pub async fn press(cx: &Context<'_>, button: BoardButton) -> Result<Answer> {
    match button {
        Board(id, revision, what) => board::press(cx, id, revision, what, false).await,
        OwnBoard(id, revision, what) => board::press(cx, id, revision, what, true).await,
        MySide(id) => bring::my_side(cx, id).await,
        Menu(id, revision, what) => more::press(cx, id, revision, what).await,
        Bring(id) => bring::bring(cx, id).await,
        NextGame(id) => bring::next_game(cx, id).await,
        PickBoard(_) => bring::bring(cx, cx.picked()?).await,
        LastTurn(id) => replay::last_turn(cx, id).await,
        Replay(id) => replay::show(cx, id).await,
        ShareReplay(id) => replay::share(cx, id).await,
    }
}
