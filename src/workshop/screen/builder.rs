//! `/mancala house-rules`: build a rule set from menus, and save it for the server.

use serde::{Deserialize, Serialize};

use super::rules::{Named, with_opening};
use crate::{
    challenge,
    common::{HouseRulesId, Result},
    engine::{Preset, Rules, Setting},
    game::{First, Pace, Terms, screen::pieces},
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply},
        text::escape,
        view::{Form, Style, View, button, option},
        voice::{Voice, say},
    },
    workshop::{self, HouseRules, LONGEST_NAME},
};

/// What the workshop has open besides the rules.
#[derive(Clone, Copy, PartialEq)]
enum Open<'a> {
    Nothing,
    Setting(Setting),
    Saved(&'a HouseRules),
}

pub async fn open(cx: &Context<'_>, named: Named) -> Result<Answer> {
    let (rules, typed) = (named.rules(cx).await?, named.typed());
    let saved = workshop::saved(cx.club, cx.caller.venue.server).await?;
    let named = typed.and_then(|typed| saved.iter().find(|saved| saved.is_called(typed)));
    let open = named.map_or(Open::Nothing, Open::Saved);
    Ok(Reply::Private(workshop(cx.voice, rules, open, &saved)).into())
}

pub async fn press(cx: &Context<'_>, what: InWorkshop) -> Result<Answer> {
    let Context { club, caller, voice, .. } = *cx;
    let list = async || workshop::saved(club, caller.venue.server).await;
    let view = match what {
        InWorkshop::Preset | InWorkshop::Value => {
            workshop(voice, cx.picked()?, Open::Nothing, &list().await?)
        }
        InWorkshop::Setting(rules) => {
            workshop(voice, rules, Open::Setting(cx.picked()?), &list().await?)
        }
        InWorkshop::Saved => {
            let (id, all): (HouseRulesId, _) = (cx.picked()?, list().await?);
            match all.iter().find(|saved| saved.id == id) {
                Some(saved) => workshop(voice, saved.rules, Open::Saved(saved), &all),
                None => cx.note("workshop-gone"),
            }
        }
        InWorkshop::Save(rules) => {
            caller.server()?;
            let Some(name) = cx.value else {
                let (title, label) = (voice.say("save-form"), voice.say("save-form-field"));
                let (action, longest) = (Action::Workshop(what), LONGEST_NAME as u16);
                return Ok(Reply::Form(Form { action, title, label, longest }).into());
            };
            let saved = workshop::save(club, caller, name, rules).await?;
            workshop(voice, rules, Open::Saved(&saved), &list().await?)
        }
        InWorkshop::Remove(id) => match workshop::remove(club, caller, id).await? {
            Some(saved) => View::new(say!(voice, "workshop-removed", name = escape(&saved.name))),
            None => return Ok(Reply::Private(cx.note("workshop-gone")).into()),
        },
        InWorkshop::Play(rules) => {
            let terms = Terms::new(rules, Pace::default(), true, First::Random, caller.venue);
            return challenge::screen::issue(cx, None, terms, First::Random).await;
        }
    };
    Ok(Reply::Update(view).into())
}

fn workshop(voice: &Voice, rules: Rules, open: Open, saved: &[HouseRules]) -> View {
    let act = |label, what| button(voice.say(label), Action::Workshop(what));
    let (title, advice, keep) = match open {
        Open::Saved(saved) => (
            escape(&saved.name),
            say!(voice, "workshop-saved-by", name = voice.name(&saved.author)),
            act("remove", InWorkshop::Remove(saved.id)).style(Style::Danger),
        ),
        _ => (
            voice.say("house-rules"),
            voice.say("workshop-advice"),
            act("save", InWorkshop::Save(rules)).style(Style::Success),
        ),
    };
    let text = format!("### {title}\n`{rules}`\n{}\n{advice}", voice.settings_in_force(rules));
    let presets = Preset::ALL
        .iter()
        .map(|&preset| option(voice.game_name(preset.rules()), voice.blurb(preset), preset));
    let settings = rules.settings().iter().map(|&(setting, _)| {
        let now = voice.meaning(setting, &rules.get(setting).unwrap_or_default());
        option(voice.setting(setting), now, setting).selected(open == Open::Setting(setting))
    });
    let mut view = with_opening(voice, View::new(text), rules)
        .menu(Action::Workshop(InWorkshop::Preset), voice.say("workshop-presets"), presets)
        .menu(
            Action::Workshop(InWorkshop::Setting(rules)),
            voice.say("workshop-settings"),
            settings,
        );
    if let Open::Setting(setting) = open {
        let values = rules.choices(setting).map(|choices| choices.all()).unwrap_or_default();
        // A menu holds 25, so a long range of numbers goes in tens.
        let values = values.iter().step_by(if values.len() > 25 { 10 } else { 1 });
        let values = values.filter_map(|value| {
            Some(option(value, voice.meaning(setting, value), rules.with(setting, value).ok()?))
        });
        view = view.menu(Action::Workshop(InWorkshop::Value), voice.say("workshop-values"), values);
    }
    let saved = saved.iter().map(|saved| option(&saved.name, saved.rules.to_string(), saved.id));
    view.menu(Action::Workshop(InWorkshop::Saved), voice.say("workshop-saved"), saved).buttons([
        keep,
        act("challenge-anyone", InWorkshop::Play(rules)),
        pieces::rules_button(voice, rules),
    ])
}

/// The menus whose options are whole rule sets need none here, which keeps the longest under 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InWorkshop {
    Preset,
    Setting(Rules),
    Value,
    Saved,
    Save(Rules),
    Remove(HouseRulesId),
    Play(Rules),
}
