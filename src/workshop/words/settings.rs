//! Rules in words. Every text is put together from the settings in force.

use crate::{
    engine::{Preset, Rules, Seat, Setting},
    ui::voice::{Voice, say},
};

impl Voice {
    /// "Kalah", or "Kalah (seeds=6)".
    pub fn game_name(&self, rules: Rules) -> String {
        let notation = rules.to_string();
        match notation.split_once(' ') {
            Some((preset, settings)) => {
                format!("{} ({settings})", self.say(&format!("game-{preset}")))
            }
            None => self.say(&format!("game-{notation}")),
        }
    }

    /// The preset that this language calls by a name.
    pub fn preset_named(&self, typed: &str) -> Option<Preset> {
        let is_called = |preset: &Preset| {
            self.game_name(preset.rules()).to_lowercase() == typed.trim().to_lowercase()
        };
        Preset::ALL.iter().copied().find(is_called)
    }

    /// The name that a game's rules were saved under, or else their own.
    pub fn title(&self, title: &Option<String>, rules: Rules) -> String {
        title.as_deref().map_or_else(|| self.game_name(rules), |title| self.text(title))
    }

    /// A few words on a preset.
    pub fn blurb(&self, preset: Preset) -> String {
        self.say(&format!("game-{preset}.blurb"))
    }

    /// What a setting is about.
    pub fn setting(&self, setting: Setting) -> String {
        self.say(&format!("setting-{setting}"))
    }

    /// What one value of a setting means.
    pub fn meaning(&self, setting: Setting, value: &str) -> String {
        let id = &format!("setting-{setting}.meaning");
        match value.parse::<u8>() {
            Ok(number) => say!(self, id, value = number),
            Err(_) => say!(self, id, value = value),
        }
    }

    /// A line for each setting.
    pub fn settings_in_force(&self, rules: Rules) -> String {
        let line = |meaning: String| format!("- {}", self.capitalised(&meaning));
        self.meanings(rules, all_settings(rules)).map(line).collect::<Vec<_>>().join("\n")
    }

    /// How the rules differ from Mancala's, for a challenge.
    pub fn rules_in_brief(&self, rules: Rules) -> String {
        if rules == Rules::default() {
            return self.say("brief-default");
        }
        let (family, changes) = (rules.family(), rules.differences(Rules::default()));
        let told: Vec<_> = if family == Preset::Mancala {
            changes.map(|(setting, _)| setting).collect()
        } else {
            all_settings(rules).collect()
        };
        let settings = self.list("list-and", self.meanings(rules, told.into_iter()));
        say!(self, &format!("brief-{family}"), settings = settings)
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let (opening, moves) = (rules.opening(), rules.move_limit().unwrap_or_default());
        let (bowls, row) = (opening.bowls(), opening.row(Seat::South));
        let start = if rules.has_reserve() {
            let full = row.iter().filter(|&&seeds| seeds > 1).count();
            say!(self, "start-azigo", bowls = bowls, full = full)
        } else {
            say!(self, "start-even", bowls = bowls, seeds = row[0])
        };
        let title = format!("{}{}", self.mark("### "), self.game_name(rules));
        let mut lines = vec![title, format!("{start} {}", self.say("start-directions"))];
        let clause = |(number, id)| format!("{number}. {}", say!(self, id, moves = moves));
        lines.extend((1..).zip(rules.clauses()).map(clause));
        if rules.family() != Preset::Mancala {
            lines.push(format!(
                "{}{}",
                self.mark("-# "),
                self.say(&format!("origin-{}", rules.nearest()))
            ));
        }
        lines.join("\n")
    }

    fn meanings(
        &self,
        rules: Rules,
        of: impl Iterator<Item = Setting>,
    ) -> impl Iterator<Item = String> {
        of.filter_map(move |setting| Some(self.meaning(setting, &rules.get(setting)?)))
    }
}

fn all_settings(rules: Rules) -> impl Iterator<Item = Setting> {
    rules.settings().iter().map(|&(setting, _)| setting)
}
