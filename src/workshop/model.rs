//! Rules that someone has saved under a name.

use unicode_normalization::UnicodeNormalization;

use crate::{
    common::{HouseRulesId, Refusal},
    engine::Rules,
    players::Player,
};

pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseRules {
    pub id: HouseRulesId,
    pub name: String,
    pub rules: Rules,
    pub author: Player,
}

impl HouseRules {
    /// A typed name, tidied. One that reads as rules could never be told from them.
    pub fn check_name(typed: &str) -> Result<String, Refusal> {
        let name = tidied(typed);
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Refusal::BadName(LONGEST_NAME));
        }
        if folded(&name).parse::<Rules>().is_ok() || name.contains('=') {
            return Err(Refusal::NameIsRules);
        }
        Ok(name)
    }

    pub fn is_called(&self, typed: &str) -> bool {
        folded(&self.name) == folded(typed)
    }

    pub fn name_contains(&self, typed: &str) -> bool {
        folded(&self.name).contains(&folded(typed))
    }
}

/// A typed name on one line, with single spaces.
pub fn tidied(typed: &str) -> String {
    let words =
        typed.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ")
}

/// A name without the differences that people do not mean: case, spacing, curly apostrophes.
fn folded(name: &str) -> String {
    let plain = name.nfkc().collect::<String>().to_lowercase().replace('’', "'");
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}
