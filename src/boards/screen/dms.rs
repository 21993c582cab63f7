//! The one offer of boards by DM.

use crate::{
    boards::{self, Showing},
    buttons::{InSettings, SettingsButton},
    game::Progress,
    monitor::best_effort,
    ui::{
        context::Context,
        view::{Style, View, button},
    },
};

/// Offers boards by DM, once, to a player of a slow game that is over.
pub async fn offer_dms(cx: &Context<'_>, showing: &Showing<impl Progress>) -> Option<View> {
    let table = &showing.table;
    let player = table.player(table.seat_of(cx.caller.user.id)?)?;
    if table.ending.is_none() || !showing.suits_dms() || player.preferences.was_offered_dms {
        return None;
    }
    best_effort(
        "note an offer",
        boards::prefer(cx.club, cx.caller, |own| own.was_offered_dms = true).await,
    )?;
    let voice = cx.fresh_voice().await;
    let start = button(voice.say("switch-dms"), SettingsButton::Settings(InSettings::StartDms));
    Some(View::new(voice.say("dms-offer")).buttons([start.style(Style::Primary)]))
}
