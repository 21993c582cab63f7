//! Rules, and the workshop.

use serde::{Deserialize, Serialize};

use crate::common::Chosen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum WorkshopButton {
    Rules(#[serde(serialize_with = "Chosen::as_code")] Chosen),
    Workshop(#[serde(serialize_with = "Chosen::as_code")] Chosen, InWorkshop),
    Print(#[serde(serialize_with = "Chosen::as_code")] Chosen),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InWorkshop {
    /// In a private message of its own.
    Open,
    Show,
    /// The menus of presets and of saved rules. A message's menus must differ.
    Pick(u8),
    Ask(Question),
    /// One of a question's menus.
    Change(Question, u8),
    /// These are each a button that opens a form, and then the form.
    Row,
    Save,
    SaveChanges,
    AskToRemove,
    Remove,
    Assess,
    Share,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Question {
    Board,
    Sowing,
    Capturing,
    End,
}
