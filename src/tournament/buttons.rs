//! What a tournament's buttons cost, who sees their answers, and which screens give them.

use InTournament::*;
use TournamentButton::*;

use super::screen::own_view;
use crate::{
    buttons::{InTournament, TournamentButton},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: TournamentButton) -> Handling {
    match button {
        Tournament(_, what) => match what {
            Open | AskToCancel | TieBreaks | Rejoin => Light.private(),
            Do(_) | DoAside(_) | Remove | RemoveForGood(_) | Page(_) | Other | Pairings(..)
            | Picture(_) => Light.in_place(),
            Download => Large.private(),
        },
        MyTournament => Light.private(),
    }
}

pub async fn press(cx: &Context<'_>, button: TournamentButton) -> Result<Answer> {
    match button {
        Tournament(id, what) => own_view::press(cx, id, what).await,
        MyTournament => own_view::open(cx, ()).await,
    }
}
