//! What the buttons of the settings cost, who sees their answers, and which screens give them.

use InSettings::*;
use SettingsButton::*;

use super::screen::{own, server};
use crate::{
    buttons::{InSettings, SettingsButton},
    common::Result,
    ui::{
        context::Context,
        handling::{Handling, Price::*},
        reply::Answer,
    },
};

pub fn handling(button: SettingsButton) -> Handling {
    match button {
        Settings(what) => match what {
            Show | Set(..) | Language | StopDms | AskToForget | Forget => Light.in_place(),
            Menu(_) | StartDms => Slow.in_place(),
            Export | ExportFrom(_) => Large.private(),
        },
        ServerLanguage => Light.in_place(),
    }
}

pub async fn press(cx: &Context<'_>, button: SettingsButton) -> Result<Answer> {
    match button {
        Settings(what) => own::press(cx, what).await,
        ServerLanguage => server::choose(cx).await,
    }
}
