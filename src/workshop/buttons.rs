//! What the workshop's buttons cost, who sees their answers, and which screens give them.

use InWorkshop::*;
use WorkshopButton::*;

use super::screen::{builder, print, rules};
use crate::{
    buttons::{InWorkshop, WorkshopButton},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: WorkshopButton) -> Handling {
    match button {
        Rules(_) | Print(_) => Light.private(),
        Workshop(_, what) => match what {
            Open => Light.private(),
            Show | Pick(_) | Ask(_) | Change(..) | Row | Save | SaveChanges | AskToRemove
            | Remove => Light.in_place(),
            Assess => Slow.in_place(),
            Share => Light.public(),
        },
    }
}

pub async fn press(cx: &Context<'_>, button: WorkshopButton) -> Result<Answer> {
    match button {
        Rules(chosen) => rules::explain(cx, chosen).await,
        Print(chosen) => print::print(cx, chosen).await,
        Workshop(chosen, what) => builder::press(cx, chosen, what).await,
    }
}
