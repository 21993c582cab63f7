//! A whole rule set, and its settings.

use super::{family::Family, setting::Field, *};

/// A game with every setting chosen.
///
/// ```
/// use azigo_core::engine::{Preset, Rules};
///
/// let rules: Rules = "Mancala  capture=opposite".parse()?;
/// assert_eq!(rules.preset(), Some(Preset::Kalah));
/// assert_eq!(rules.to_string(), "kalah");
/// # Ok::<(), azigo_core::engine::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rules {
    /// Any game of sowing round both rows.
    Parts(Parts),
    /// The Igbo game.
    Azigo(Azigo),
    /// The Swahili game on four rows, or its learners' form.
    Bao(Bao),
    /// The Vietnamese game.
    OAnQuan(OAnQuan),
}

/// Runs the same code on whichever family the rules belong to.
macro_rules! in_family {
    ($rules:expr, $family:ident => $code:expr) => {
        match &$rules {
            Rules::Parts($family) => $code,
            Rules::Azigo($family) => $code,
            Rules::Bao($family) => $code,
            Rules::OAnQuan($family) => $code,
        }
    };
}
pub(super) use in_family;

impl Rules {
    /// The position that a game starts from.
    pub fn opening(self) -> Position {
        in_family!(self, family => family.opening())
    }

    /// Its parts, if it is made of them.
    pub fn parts(self) -> Option<Parts> {
        if let Rules::Parts(parts) = self { Some(parts) } else { None }
    }

    /// The settings of this family, and what each may be.
    pub fn settings(self) -> &'static [(Setting, Choices)] {
        match self {
            Rules::Parts(_) => Parts::SETTINGS,
            Rules::Azigo(_) => Azigo::SETTINGS,
            Rules::Bao(_) => &[],
            Rules::OAnQuan(_) => &[(Setting::Young, Young::CHOICES)],
        }
    }

    /// What a setting may be, if this family has it.
    pub fn choices(self, setting: Setting) -> Option<Choices> {
        self.settings().iter().find(|(known, _)| *known == setting).map(|&(_, choices)| choices)
    }

    /// A setting's value as it is written, if it has any effect in these rules.
    pub fn get(mut self, setting: Setting) -> Option<String> {
        match (self.parts(), setting) {
            (Some(Parts { row, .. }), Setting::Bowls) => {
                row.is_even().then(|| row.size().0.to_string())
            }
            (Some(Parts { row, .. }), Setting::Seeds) => {
                row.is_even().then(|| row.size().1.to_string())
            }
            (Some(Parts { row, .. }), Setting::Row) => (!row.is_even()).then(|| row.to_string()),
            (Some(parts), _) if parts.is_idle(setting) => None,
            _ => self.part(setting).map(|part| part.to_string()),
        }
    }

    pub(super) fn settled(self) -> Rules {
        self.parts().map_or(self, |parts| Rules::Parts(parts.settled()))
    }

    pub(super) fn part(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        match self {
            Rules::Parts(parts) => parts.part(setting),
            Rules::Azigo(azigo) => azigo.part(setting),
            Rules::OAnQuan(OAnQuan { young }) if setting == Setting::Young => Some(young),
            Rules::OAnQuan(_) | Rules::Bao(_) => None,
        }
    }

    /// Whether the game is won by seeds. Bao is won by the position.
    pub fn has_score(self) -> bool {
        !matches!(self, Rules::Bao(_))
    }

    /// Whether a store ever holds a seed. Kujifunza has neither a score nor reserves.
    pub fn has_stores(self) -> bool {
        self.has_score() || self.opening().store(Seat::South) > 0
    }

    /// Whether each move has a direction.
    pub fn has_ways(self) -> bool {
        matches!(self, Rules::Bao(_) | Rules::OAnQuan(_))
    }

    /// Whether the stores are reserves from which a move may sow as many as it likes.
    pub fn has_reserve(self) -> bool {
        matches!(self, Rules::Azigo(_))
    }

    /// Whether seeds go round clockwise, so that each store stands at its owner's left.
    pub fn is_clockwise(self) -> bool {
        self.parts().is_some_and(|parts| parts.direction == Direction::Clockwise)
    }

    /// How many moves each player may make, if the family has a limit of its own.
    pub fn move_limit(self) -> Option<usize> {
        if let Rules::Azigo(azigo) = self { Some(azigo.moves()) } else { None }
    }

    pub(crate) fn promise(&self, position: &Position, seat: Seat) -> i32 {
        in_family!(*self, family => family.promise(position, seat))
    }

    /// The settings that have an effect, with their values.
    pub fn values(self) -> impl Iterator<Item = (Setting, String)> {
        self.settings().iter().filter_map(move |&(setting, _)| Some((setting, self.get(setting)?)))
    }

    /// Those of them that differ from what `base` holds.
    pub fn differences(self, mut base: Rules) -> impl Iterator<Item = (Setting, String)> {
        self.values().filter(move |(setting, value)| {
            base.part(*setting).map(|part| part.to_string()).or_else(|| base.get(*setting)).as_ref()
                != Some(value)
        })
    }
}
