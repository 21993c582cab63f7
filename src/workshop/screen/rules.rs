//! `/mancala rules`, and the options by which every command chooses rules.

use std::collections::HashSet;

use crate::{
    common::{Refusal, Result},
    engine::{Game, Preset, Rules, Setting},
    game::screen::pieces,
    monitor::best_effort,
    ui::{
        context::Context,
        options::{RulesText, UpTo, options},
        reply::{Answer, Reply},
        view::{Item, View, option},
        voice::Voice,
    },
    workshop::{self, HouseRules},
};

/// Between a suggestion's value and the words about it.
pub const DASH: &str = " — ";

options! {
    /// A game, and the size of its board.
    pub struct RulesChoice {
        named: Named,
        bowls: Option<UpTo<20>>,
        seeds: Option<UpTo<12>>,
    }
}

options! {
    pub struct Named {
        rules: Option<RulesText>,
    }
}

impl RulesChoice {
    pub async fn rules(&self, cx: &Context<'_>) -> Result<Rules> {
        let mut rules = self.named.rules(cx).await?;
        let (bowls, seeds) =
            (self.bowls.as_ref().map(|it| it.0), self.seeds.as_ref().map(|it| it.0));
        for (setting, number) in [(Setting::Bowls, bowls), (Setting::Seeds, seeds)] {
            if let Some(number) = number {
                rules = rules.with(setting, &number.to_string()).map_err(Refusal::Rules)?;
            }
        }
        Ok(rules)
    }
}

impl Named {
    pub fn typed(&self) -> Option<&str> {
        self.rules.as_ref().map(|text| text.0.as_str())
    }

    /// The server's default, if nothing was typed.
    pub async fn rules(&self, cx: &Context<'_>) -> Result<Rules> {
        let find = async |typed| workshop::rules(cx.club, cx.caller.venue.server, typed).await;
        let typed = self.typed();
        // Discord sends a suggestion's label, not its value, once the person has touched it again.
        match (find(typed).await, typed.and_then(|typed| typed.rsplit_once(DASH))) {
            (Err(_), Some((value, _))) => find(Some(value)).await,
            (Err(error), None) => {
                let translated =
                    [cx.voice, cx.shared].into_iter().find_map(|voice| voice.preset_named(typed?));
                translated.map(Preset::rules).ok_or(error)
            }
            (found, _) => found,
        }
    }
}

pub async fn suggest(cx: &Context<'_>, typed: &str) -> Result<Answer> {
    let saved = workshop::saved(cx.club, cx.caller.venue.server).await?;
    let entry = |value: String, about: String| (format!("{value}{DASH}{about}"), value);
    // A saved name hides a preset of the same name, unless that is spelt out.
    let notation = |rules: Rules| {
        let is_hidden = saved.iter().any(|saved| saved.is_called(&rules.to_string()));
        if is_hidden { rules.spelt_out() } else { rules.to_string() }
    };
    let written = typed.parse().ok().filter(|_| typed.contains(['=', ':']));
    let written = written.map(|rules| entry(notation(rules), cx.voice.say("as-written")));
    let presets = Preset::ALL.iter().filter_map(|&preset| {
        let (value, blurb) = (notation(preset.rules()), cx.voice.blurb(preset));
        let is_meant = format!("{preset}{DASH}{blurb} {}", cx.voice.game_name(preset.rules()))
            .to_lowercase()
            .contains(&typed.trim().to_lowercase());
        let about = match preset.name_like(typed) {
            Some(name) if name != preset.to_string() => format!("{name}: {blurb}"),
            own => (is_meant || own.is_some()).then_some(blurb)?,
        };
        Some(entry(value, about))
    });
    let (exact, others): (Vec<_>, _) = saved
        .iter()
        .filter(|saved| saved.name_contains(typed))
        .partition(|saved| saved.is_called(typed));
    let own = |saved: &HouseRules| entry(saved.name.clone(), saved.rules.to_string());
    let all =
        exact.into_iter().map(own).chain(written).chain(presets).chain(others.into_iter().map(own));
    Ok(Reply::Suggestions(all.collect()).into())
}

/// The presets, and as many of the server's saved rules as a menu has room for.
pub async fn menu_items(cx: &Context<'_>, current: Rules) -> Vec<Item> {
    // A challenge that is stored must be shown, so its menu can do without these.
    let saved =
        best_effort("list the saved rules", workshop::saved(cx.club, cx.caller.venue.server).await);
    let presets = Preset::ALL.iter().map(|&preset| {
        (preset.rules(), cx.voice.game_name(preset.rules()), cx.voice.blurb(preset))
    });
    let saved =
        saved.into_iter().flatten().map(|saved| (saved.rules, saved.name, saved.rules.to_string()));
    let mut seen = HashSet::new();
    let distinct =
        presets.chain(saved).filter(|(rules, ..)| seen.insert(rules.to_string())).take(25);
    distinct
        .map(|(rules, name, about)| option(name, about, rules).selected(rules == current))
        .collect()
}

pub async fn open(cx: &Context<'_>, choice: RulesChoice) -> Result<Answer> {
    Ok(explain(cx.voice, choice.rules(cx).await?))
}

pub fn explain(voice: &Voice, rules: Rules) -> Answer {
    let view = with_opening(voice, View::new(voice.rules_in_full(rules)), rules);
    Reply::Private(view.buttons([pieces::lesson_button(voice, rules)])).into()
}

/// Adds a labelled picture of the opening position.
pub fn with_opening(voice: &Voice, view: View, rules: Rules) -> View {
    let game = Game::new(rules);
    let sides = pieces::sides(voice);
    let mut scene = pieces::example_scene(voice, &game, &sides);
    scene.caption = Some(voice.say("label-arrows"));
    let label = if rules.has_reserve() { "label-reserve" } else { "label-store" };
    scene.store_label = Some(voice.say(label));
    view.picture(voice, scene, voice.describe(&game, &sides))
}
