//! A choice of rules.

use serde::{Deserialize, Serialize};

use super::HouseRulesId;
use crate::engine::{Rules, RulesError};

/// Rules as someone asked for them, which may be by a saved name. Its text fits in a button.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Chosen {
    pub rules: Rules,
    pub saved: Option<HouseRulesId>,
}

impl From<Rules> for Chosen {
    fn from(rules: Rules) -> Chosen {
        Chosen { rules, saved: None }
    }
}

impl std::fmt::Display for Chosen {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.rules.code())?;
        self.saved.map_or(Ok(()), |id| write!(f, "#{id}"))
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
