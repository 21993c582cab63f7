//! What history's buttons cost, who sees their answers, and which screens give them.

use HistoryButton::*;

use super::screen;
use crate::{
    buttons::HistoryButton,
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: HistoryButton) -> Handling {
    match button {
        History(..) => Light.in_place(),
        OpenGame | LatestGame => Slow.private(),
        Download(id) => Slow.private().looking_back(id),
    }
}

pub async fn press(cx: &Context<'_>, button: HistoryButton) -> Result<Answer> {
    match button {
        History(player, page) => screen::turn(cx, player, page).await,
        OpenGame => screen::game(cx, cx.picked()?).await,
        LatestGame => screen::latest(cx).await,
        Download(id) => screen::download(cx, id).await,
    }
}
