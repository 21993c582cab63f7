//! What a puzzle's buttons cost, who sees their answers, and which screens give them.

use PuzzleButton::*;

use super::screen::{daily_post, solve};
use crate::{
    buttons::{InPuzzle, PuzzleButton},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: PuzzleButton) -> Handling {
    match button {
        Puzzle(_, what) => match what {
            InPuzzle::Open | InPuzzle::Another => Light.private(),
            InPuzzle::Play(..)
            | InPuzzle::Reserve(_)
            | InPuzzle::TryAgain
            | InPuzzle::GiveUp
            | InPuzzle::ReallyGiveUp => Light.in_place(),
            InPuzzle::Study => Slow.private(),
            InPuzzle::Share => Light.public(),
        },
        TodaysPuzzle => Light.private(),
        PuzzlePost(_) => Light.in_place(),
    }
}

pub async fn press(cx: &Context<'_>, button: PuzzleButton) -> Result<Answer> {
    match button {
        Puzzle(id, what) => solve::press(cx, id, what).await,
        TodaysPuzzle => solve::todays(cx).await,
        PuzzlePost(what) => daily_post::press(cx, what).await,
    }
}
