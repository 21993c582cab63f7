//! What the buttons of leaderboards and profiles cost, who sees their answers, and which screens give them.

use LeaderboardButton::*;

use super::screen::{pooled, profile, table};
use crate::{
    buttons::{LeaderboardButton, Readers},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: &LeaderboardButton) -> Handling {
    match button {
        Leaderboard(..) | MyPlace => Light.private(),
        OwnLeaderboard(..) | GameLeaderboard(..) | LeaderboardGame(..) => Light.in_place(),
        ProfileGame(..) | PoolRecords(..) => Slow.in_place(),
        LeaderboardFile(..) => Large.private(),
    }
}

pub async fn press(cx: &Context<'_>, button: LeaderboardButton) -> Result<Answer> {
    match button {
        Leaderboard(period, page) => table::turn(cx, Readers::Everyone, None, period, page).await,
        MyPlace => table::my_place(cx).await,
        OwnLeaderboard(period, page) => table::turn(cx, Readers::Caller, None, period, page).await,
        GameLeaderboard(game, period, page) => {
            table::turn(cx, Readers::Caller, Some(game), period, page).await
        }
        LeaderboardGame(readers, period) => {
            table::turn(cx, readers, cx.picked().ok(), period, 0).await
        }
        ProfileGame(readers, player) => profile::turn(cx, readers, player).await,
        PoolRecords(pressed, button) => pooled::press(cx, pressed, *button).await,
        LeaderboardFile(game, season) => table::download(cx, game, season).await,
    }
}
