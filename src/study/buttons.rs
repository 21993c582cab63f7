//! What the buttons of reviews and studies cost, who sees their answers, and which screens give them.

use StudyButton::*;

use super::screen::{explore, review, set_up};
use crate::{
    buttons::{InStudy, StudyButton},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: StudyButton, has_value: bool) -> Handling {
    match button {
        // These open a form.
        PasteRecord(_) | Study(.., InStudy::Reserve) if !has_value => Light.private(),
        Review(id) => Slow.private().looking_back(id),
        StudyGame(_) | StudyPuzzle(_) | PasteRecord(_) => Slow.private(),
        Study(.., InStudy::Computer(_) | InStudy::Friend(_) | InStudy::Anyone(_)) => Slow.public(),
        Study(..) => Slow.in_place(),
    }
}

pub async fn press(cx: &Context<'_>, button: StudyButton) -> Result<Answer> {
    match button {
        Review(id) => review::show(cx, id).await,
        StudyGame(id) => explore::of_game(cx, id).await,
        StudyPuzzle(id) => explore::of_puzzle(cx, id).await,
        Study(id, cursor, what) => explore::press(cx, id, cursor, what).await,
        PasteRecord(rules) => set_up::paste(cx, rules).await,
    }
}
