//! The computer's levels.

/// How well the computer plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    /// Sees only its own move, and often overlooks what that could do.
    Beginner,
    /// Takes what is on offer, and often sees your reply.
    #[default]
    Easy,
    /// Looks a few moves ahead.
    Medium,
    /// Looks many moves ahead.
    Hard,
    /// Never gives away a seed where the game can be proved; elsewhere, plays its strongest.
    Perfect,
}
