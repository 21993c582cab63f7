//! Saying no. A refusal's message is named after its variant.

use crate::{
    common::{Refusal, Voice, capitalised, clip, escape, say},
    engine::{Choices, IllegalMove, Preset, RulesError},
    game::MOST_OFFERS,
    search::Puzzle,
};

impl Voice {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let id = &format!("refusal-{}", refusal.as_ref());
        match refusal {
            Refusal::Rules(error) => self.bad_rules(error),
            Refusal::Illegal(why) => self.illegal(*why),
            Refusal::NotANumber(typed)
            | Refusal::NoSuchPace(typed)
            | Refusal::NoSuchZone(typed)
            | Refusal::NoSuchTime(typed) => {
                say!(self, id, typed = quoted(typed))
            }
            Refusal::BotMissing(link) => say!(self, id, link = link.clone()),
            Refusal::WhichZone(typed, zones) => {
                let choices = self.list("list-or", zones.iter().map(|zone| format!("`{zone}`")));
                say!(self, id, typed = quoted(typed), choices = choices)
            }
            Refusal::WhichPace(typed, paces) => {
                let choices = paces.iter().map(|&pace| format!("`{pace}` ({})", self.pace(pace)));
                say!(self, id, typed = quoted(typed), choices = self.list("list-or", choices))
            }
            Refusal::WhichTime(doubt, starts) => self.which_time(*doubt, starts),
            Refusal::NoPuzzles => say!(
                self,
                id,
                choices = self.list("list-and", Puzzle::GAMES.map(|it| self.game_name(it.rules())))
            ),
            Refusal::OffersUsedUp => say!(self, id, most = MOST_OFFERS),
            Refusal::TooManyChallenges(most)
            | Refusal::TooManyGames(most)
            | Refusal::TimeTooFar(most)
            | Refusal::ChallengerTooBusy(most) => say!(self, id, most = *most),
            Refusal::BadName(most)
            | Refusal::LongTournamentName(most)
            | Refusal::TooManyTournaments(most)
            | Refusal::TournamentFull(most)
            | Refusal::TooManyHouseRules(most) => {
                say!(self, id, most = *most)
            }
            _ => self.say(id),
        }
    }

    pub fn illegal(&self, why: IllegalMove) -> String {
        match why {
            IllegalMove::GameOver => self.say("illegal-game-over"),
            IllegalMove::NoSuchBowl(bowl) => say!(self, "illegal-no-such-bowl", bowl = bowl),
            IllegalMove::EmptyBowl(bowl) => say!(self, "illegal-empty-bowl", bowl = bowl),
            IllegalMove::MustFeed => self.say("illegal-must-feed"),
            IllegalMove::MustLeaveSeed => self.say("illegal-must-leave-seed"),
            IllegalMove::NoReserve => self.say("illegal-no-reserve"),
            IllegalMove::EmptyReserve => self.say("illegal-empty-reserve"),
            IllegalMove::ReserveHolds(seeds) => say!(self, "illegal-reserve-holds", seeds = seeds),
        }
    }

    fn bad_rules(&self, error: &RulesError) -> String {
        let presets = || self.list("list-or", Preset::ALL);
        match error {
            RulesError::Blank => say!(self, "rules-blank", choices = presets()),
            RulesError::UnknownPreset(typed, near) => say!(
                self,
                "rules-unknown",
                typed = quoted(typed),
                choices = near.map_or_else(presets, |near| near.to_string())
            ),
            RulesError::UnknownSetting(typed, preset) => say!(
                self,
                "rules-unknown-setting",
                typed = quoted(typed),
                game = self.game_name(preset.rules()),
                choices =
                    self.list("list-or", preset.rules().settings().iter().map(|known| known.0))
            ),
            RulesError::NoValue(typed) => say!(self, "rules-no-value", typed = quoted(typed)),
            RulesError::BadValue(setting, choices, typed) => {
                let (id, least, most) = match *choices {
                    Choices::Between(least, most) => ("rules-not-between", least, most),
                    Choices::Even(least, most) => ("rules-not-even", least, most),
                    Choices::Words(_) => ("rules-not-among", 0, 0),
                    Choices::Row => ("rules-bad-row", 0, 0),
                };
                say!(
                    self,
                    id,
                    setting = capitalised(&setting.to_string()),
                    typed = quoted(typed),
                    least = least,
                    most = most,
                    choices = self.list("list-or", choices.all())
                )
            }
            RulesError::RowAndSize => self.say("rules-row-and-size"),
            RulesError::BadCode(typed) => say!(self, "rules-bad-code", typed = quoted(typed)),
            RulesError::Twice(setting) => {
                say!(self, "rules-twice", setting = capitalised(&setting.to_string()))
            }
        }
    }
}

pub fn quoted(typed: &str) -> String {
    escape(&clip(typed, 100))
}
