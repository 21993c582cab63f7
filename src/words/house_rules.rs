//! Building and saving house rules.

use super::{bold_name, escape, rules};
use crate::{engine::Rules, model::HouseRules};

pub fn draft(draft: Rules, saved: Option<&HouseRules>) -> String {
    let title = saved.map_or_else(|| "House rules".into(), |saved| escape(&saved.name));
    let settings = draft.settings().iter().filter_map(|&(setting, _)| {
        Some(format!("\n- {}", super::capitalised(&rules::meaning(setting, &draft.get(setting)?))))
    });
    let advice = match saved {
        Some(saved) => format!(
            "Saved by {}. Give its name as `rules` in a challenge.",
            bold_name(&saved.author)
        ),
        None => "Pick a setting, then its value. Save gives it a name for the whole server.".into(),
    };
    format!("### {title}\n`{draft}`{}\n{advice}", settings.collect::<String>())
}

pub fn removed(saved: &HouseRules) -> String {
    format!("**{}** is removed. Games that use those rules keep them.", escape(&saved.name))
}

pub const GONE: &str = "That rule set has been removed.";
