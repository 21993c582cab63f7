//! A whole rule set, and its notation.

use std::{fmt, str::FromStr};

use super::{
    Ayoayo, Azigo, Choices, Congkak, Mancala, Mangala, Oware, Position, Preset, Seat, Setting,
    Togyzkumalak,
    family::Family,
    setting::{Field, alternatives},
};

/// A family of games with every setting chosen.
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
    /// The default game and its house rules.
    Mancala(Mancala),
    /// The Igbo game.
    Azigo(Azigo),
    /// The Akan game.
    Oware(Oware),
    /// The Turkish game.
    Mangala(Mangala),
    /// The relay game of island South-East Asia.
    Congkak(Congkak),
    /// The Yoruba relay game.
    Ayoayo(Ayoayo),
    /// The Kazakh and Kyrgyz game, and Bestemshe.
    Togyzkumalak(Togyzkumalak),
}

/// Runs the same code on whichever family the rules belong to.
macro_rules! in_family {
    ($rules:expr, $family:ident => $code:expr) => {
        match $rules {
            Rules::Mancala($family) => $code,
            Rules::Azigo($family) => $code,
            Rules::Oware($family) => $code,
            Rules::Mangala($family) => $code,
            Rules::Congkak($family) => $code,
            Rules::Ayoayo($family) => $code,
            Rules::Togyzkumalak($family) => $code,
        }
    };
}
pub(super) use in_family;

impl Rules {
    /// The position that a game starts from.
    pub fn opening(self) -> Position {
        in_family!(self, family => family.opening())
    }

    /// The settings of this family, and what each may be.
    pub fn settings(self) -> &'static [(Setting, Choices)] {
        in_family!(self, family => family.settings())
    }

    /// What a setting may be, if this family has it.
    pub fn choices(self, setting: Setting) -> Option<Choices> {
        self.settings().iter().find(|(known, _)| *known == setting).map(|&(_, choices)| choices)
    }

    /// A setting's value as it is written, if this family has it.
    pub fn get(mut self, setting: Setting) -> Option<String> {
        self.field(setting).map(|field| field.to_string())
    }

    /// These rules with one setting changed.
    pub fn with(mut self, setting: Setting, value: &str) -> Result<Rules, RulesError> {
        let unknown = RulesError::UnknownSetting(setting.to_string(), self);
        let (choices, field) = self.choices(setting).zip(self.field(setting)).ok_or(unknown)?;
        choices
            .read(value)
            .and_then(|written| field.set(&written))
            .ok_or_else(|| RulesError::BadValue(setting, choices, value.into()))?;
        Ok(self)
    }

    /// The preset that equals these rules. House rules have none.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.rules() == self)
    }

    /// The preset that gives this family its name.
    pub fn family(self) -> Preset {
        in_family!(self, family => family.namesake())
    }

    /// The preset of this family that differs least from these rules.
    pub fn nearest(self) -> Preset {
        let relatives =
            Preset::ALL.iter().filter(|preset| preset.rules().family() == self.family());
        let nearest = relatives.min_by_key(|preset| self.differences(preset.rules()).count());
        nearest.map_or(self.family(), |&preset| preset)
    }

    /// Short names for the rules in force, in the order of telling, such as `mancala-sow`.
    pub fn clauses(self) -> Vec<&'static str> {
        in_family!(self, family => family.clauses())
    }

    /// Whether the stores are reserves, which can be sown from.
    pub fn has_reserve(self) -> bool {
        in_family!(self, family => family.has_reserve())
    }

    /// Whether its players know the bowls by number, each from their own left.
    pub fn numbers_bowls(self) -> bool {
        in_family!(self, family => family.numbers_bowls())
    }

    /// How many moves each player may make, if the family has a limit of its own.
    pub fn move_limit(self) -> Option<usize> {
        in_family!(self, family => family.move_limit())
    }

    pub(crate) fn promise(self, position: &Position, seat: Seat) -> i32 {
        in_family!(self, family => family.promise(position, seat))
    }

    /// The settings that differ from those of `base`, with their values here.
    pub fn differences(self, base: Rules) -> impl Iterator<Item = (Setting, String)> {
        self.values().filter(move |(setting, value)| base.get(*setting).as_ref() != Some(value))
    }

    /// The notation with every setting spelt out, which no change to a preset could alter.
    pub fn spelt_out(self) -> String {
        notation(self.family(), self.values())
    }

    fn values(self) -> impl Iterator<Item = (Setting, String)> {
        self.settings().iter().filter_map(move |&(setting, _)| Some((setting, self.get(setting)?)))
    }

    fn field(&mut self, setting: Setting) -> Option<&mut dyn Field> {
        in_family!(self, family => family.field(setting))
    }
}

fn notation(preset: Preset, settings: impl Iterator<Item = (Setting, String)>) -> String {
    settings.fold(preset.to_string(), |text, (setting, value)| format!("{text} {setting}={value}"))
}

impl Default for Rules {
    fn default() -> Rules {
        Preset::Mancala.rules()
    }
}

/// The shortest notation: the nearest preset, then what differs from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let preset = self.nearest();
        f.write_str(&notation(preset, self.differences(preset.rules())))
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Rules, RulesError> {
        let text = text.to_lowercase().replace([',', '(', ')', '`'], " ").replace(':', "=");
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
        let text = text.replace("extra turn", "extra-turn");
        let words: Vec<_> = text.split_whitespace().collect();
        let (mut rules, words) = base(&words)?;
        let mut given = Vec::new();
        for &word in words {
            let (name, value) =
                word.split_once('=').ok_or_else(|| RulesError::NoValue(word.into()))?;
            let setting =
                name.parse().map_err(|_| RulesError::UnknownSetting(name.into(), rules))?;
            let changed = rules.with(setting, value)?;
            if given.contains(&setting) && changed != rules {
                return Err(RulesError::Twice(setting));
            }
            given.push(setting);
            rules = changed;
        }
        Ok(rules)
    }
}

/// The rules that the first words name, and the words that follow.
fn base<'a>(words: &'a [&'a str]) -> Result<(Rules, &'a [&'a str]), RulesError> {
    let &first = words.first().ok_or(RulesError::Blank)?;
    let name = words.iter().take_while(|word| !word.contains('=')).count();
    if name == 0 {
        return Ok((Rules::default(), words));
    }
    // Stored rules begin with a preset's own name, and are read by the thousand.
    let own = first.parse().ok().filter(|_| name == 1).map(|preset| (preset, 1));
    let named = |length| Some((Preset::named(&words[..length].concat())?, length));
    let found = own.or_else(|| (1..=name.min(2)).rev().find_map(named));
    let unknown = || RulesError::UnknownPreset(first.into(), Preset::spelt_like(first));
    found.map(|(preset, length)| (preset.rules(), &words[length..])).ok_or_else(unknown)
}

/// Text that is not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// There is no text.
    #[error("name the rules: {}", alternatives(Preset::ALL))]
    Blank,
    /// The first word is no preset; the nearest is given if one is near.
    #[error("there are no rules called \"{}\"; try {}", .0, .1.map_or_else(|| alternatives(Preset::ALL), |near| near.to_string()))]
    UnknownPreset(String, Option<Preset>),
    /// The family of these rules has no such setting.
    #[error("{} has no setting \"{}\"; try {}", .1.family(), .0, alternatives(.1.settings().iter().map(|known| known.0)))]
    UnknownSetting(String, Rules),
    /// A word after the preset has no `=`.
    #[error("\"{0}\" needs to be a setting and its value, such as bowls=8")]
    NoValue(String),
    /// The value is not among the setting's choices.
    #[error("{0} may be {1}, not \"{2}\"")]
    BadValue(Setting, Choices, String),
    /// One setting has two different values.
    #[error("{0} is given twice, with different values")]
    Twice(Setting),
}
