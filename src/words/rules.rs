//! Rules in words. Every text is put together from the settings in force.

use super::{Voice, escape, footnote, say, text::capitalised};
use crate::engine::{Capture, Leftovers, Mancala, Preset, Rules, Seat, Setting};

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

    /// The name that a game's rules were saved under, or else their own.
    pub fn title(&self, title: &Option<String>, rules: Rules) -> String {
        title.as_deref().map_or_else(|| self.game_name(rules), escape)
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
        let line = |meaning: String| format!("- {}", capitalised(&meaning));
        self.meanings(rules).map(line).collect::<Vec<_>>().join("\n")
    }

    /// How the rules differ from the default, for a challenge.
    pub(super) fn rules_in_brief(&self, rules: Rules) -> String {
        let all = || self.list("list-and", self.meanings(rules));
        match rules {
            _ if rules == Rules::default() => self.say("brief-default"),
            Rules::Mancala(_) => {
                let changes = rules.differences(Rules::default());
                let changes = changes.map(|(setting, value)| self.meaning(setting, &value));
                say!(self, "brief-mancala", settings = self.list("list-and", changes))
            }
            Rules::Azigo(_) => say!(self, "brief-azigo", settings = all()),
            Rules::Oware(_) => say!(self, "brief-oware", settings = all()),
        }
    }

    pub fn rules_in_full(&self, rules: Rules) -> String {
        let opening = rules.opening();
        let (bowls, seeds) = (opening.bowls(), opening.row(Seat::South)[0]);
        let even_start = || say!(self, "start-even", bowls = bowls, seeds = seeds);
        let (start, steps, origin) = match rules {
            Rules::Mancala(mancala) => {
                (even_start(), mancala_steps(mancala).map(|id| self.say(id)).collect(), None)
            }
            Rules::Oware(_) => {
                let steps =
                    ["oware-sow", "oware-capture", "oware-spare", "oware-feed", "oware-finish"];
                (even_start(), steps.map(|id| self.say(id)).to_vec(), Some("oware-origin"))
            }
            Rules::Azigo(azigo) => {
                let steps = [
                    "azigo-sow",
                    "azigo-reserve",
                    "azigo-capture",
                    "azigo-no-seeds",
                    "azigo-finish",
                ];
                let steps = steps.map(|id| say!(self, id, moves = azigo.moves())).to_vec();
                let start = say!(self, "start-azigo", bowls = bowls, full = azigo.full_bowls());
                (start, steps, Some("azigo-origin"))
            }
        };
        let title = format!("### {}", self.game_name(rules));
        let mut lines = vec![title, format!("{start} {}", self.say("start-directions"))];
        lines.extend((1..).zip(steps).map(|(number, step)| format!("{number}. {step}")));
        lines.extend(origin.map(|id| footnote([self.say(id)])));
        lines.join("\n")
    }

    fn meanings(&self, rules: Rules) -> impl Iterator<Item = String> {
        let meaning = move |&(setting, _): &_| Some(self.meaning(setting, &rules.get(setting)?));
        rules.settings().iter().filter_map(meaning)
    }
}

fn mancala_steps(rules: Mancala) -> impl Iterator<Item = &'static str> {
    let capture = match rules.capture() {
        Capture::Always => "mancala-capture-always",
        Capture::Opposite => "mancala-capture-opposite",
        Capture::Never => "mancala-capture-never",
    };
    let finish = match rules.leftovers() {
        Leftovers::Owner => "mancala-finish-owner",
        Leftovers::Other => "mancala-finish-other",
    };
    let relay = rules.relay().then_some("mancala-relay");
    let again = rules.extra_turn().then_some("mancala-go-again");
    [Some("mancala-sow"), relay, again, Some(capture), Some(finish)].into_iter().flatten()
}
