//! Lessons.

use serde::{Deserialize, Serialize};

use crate::{common::Chosen, engine::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantNames)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum LearnButton {
    /// Open a lesson in a private message of its own.
    Learn(#[serde(serialize_with = "Chosen::as_code")] Chosen),
    /// At an exercise of a lesson.
    Lesson(#[serde(serialize_with = "Chosen::as_code")] Chosen, usize, InLesson),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InLesson {
    Show,
    Play(Move),
    Reserve,
    /// The menu of other games.
    Other,
}
