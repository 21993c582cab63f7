//! A person's settings, and a server's language.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SettingsButton {
    Settings(InSettings),
    ServerLanguage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InSettings {
    Show,
    /// One of the menus of switches, whose values are actions.
    Menu(u8),
    Set(Switch, bool),
    Language,

    StartDms,
    StopDms,
    Export,
    /// A later file of the copy, after so many games.
    ExportFrom(usize),
    AskToForget,
    Forget,
}

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Reminders,
    TurnPings,
    TextBoard,
    TurnBoard,
    DataSaver,
    MovingBoard,
}
