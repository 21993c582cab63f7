//! A choice of rules.

use serde::{Deserialize, Serialize};

use super::HouseRulesId;
use crate::engine::{Rules, RulesError};

/// Rules as someone asked for them, which may be by a saved name. It is stored in notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Chosen {
    pub rules: Rules,
    pub saved: Option<HouseRulesId>,
}

impl Chosen {
    /// The form that fits in a button or a menu.
    pub fn code(self) -> String {
        self.after(self.rules.code())
    }

    pub fn as_code<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }

    fn after(self, rules: String) -> String {
        self.saved.into_iter().fold(rules, |rules, id| format!("{rules}#{id}"))
    }
}

impl From<Rules> for Chosen {
    fn from(rules: Rules) -> Chosen {
        Chosen { rules, saved: None }
    }
}

impl std::fmt::Display for Chosen {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.after(self.rules.to_string()))
    }
}

impl std::str::FromStr for Chosen {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Chosen, RulesError> {
        let (rules, id) = text.split_once('#').unwrap_or((text, ""));
        Ok(Chosen { rules: rules.parse()?, saved: id.parse().ok() })
    }
}

impl From<Chosen> for String {
    fn from(chosen: Chosen) -> String {
        chosen.to_string()
    }
}

impl TryFrom<String> for Chosen {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Chosen, RulesError> {
        text.parse()
    }
}
