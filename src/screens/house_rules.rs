//! `/mancala house-rules`: build a rule set from menus, and save it for the server.

use super::{
    challenge,
    rules::{chosen, with_opening},
};
use crate::{
    club::Result,
    engine::{Preset, Rules, Setting},
    model::{First, HouseRules, HouseRulesId, LONGEST_NAME, Pace, Terms},
    screens::{
        Screens,
        action::{Action, InWorkshop},
        reply::{Answer, Reply, Style, View, button, form, option},
        request::{Options, Request},
        views,
    },
    words,
};

/// What the workshop has open besides the rules.
#[derive(Clone, Copy)]
enum Open<'a> {
    Nothing,
    Setting(Setting),
    Saved(&'a HouseRules),
}

pub async fn open(screens: &Screens, request: &Request, options: &Options) -> Result<Answer> {
    let rules = chosen(screens, request, options).await?;
    let saved = screens.club.house_rules(request.visit.venue.server).await?;
    let named =
        options.text("rules").and_then(|typed| saved.iter().find(|saved| saved.is_called(typed)));
    Ok(Reply::Private(workshop(rules, named.map_or(Open::Nothing, Open::Saved), &saved)).into())
}

pub async fn press(screens: &Screens, request: &Request, what: InWorkshop) -> Result<Answer> {
    let (club, visit) = (&screens.club, &request.visit);
    let list = async || club.house_rules(request.visit.venue.server).await;
    let view = match what {
        InWorkshop::Preset | InWorkshop::Value => {
            workshop(request.picked()?, Open::Nothing, &list().await?)
        }
        InWorkshop::Setting(rules) => {
            workshop(rules, Open::Setting(request.picked()?), &list().await?)
        }
        InWorkshop::Saved => {
            let (id, all): (HouseRulesId, _) = (request.picked()?, list().await?);
            let found = all.iter().find(|saved| saved.id == id);
            found.map_or_else(
                || View::new(words::house_rules::GONE),
                |saved| workshop(saved.rules, Open::Saved(saved), &all),
            )
        }
        InWorkshop::Save(rules) => {
            visit.server()?;
            let Some(name) = request.value() else {
                return Ok(form(
                    Action::Workshop(what),
                    "Save these rules",
                    "A name for them",
                    LONGEST_NAME as u16,
                )
                .into());
            };
            let saved = club.save_rules(visit, name, rules).await?;
            workshop(rules, Open::Saved(&saved), &list().await?)
        }
        InWorkshop::Remove(id) => {
            let removed = club.remove_rules(visit, id).await?;
            View::new(
                removed
                    .as_ref()
                    .map_or_else(|| words::house_rules::GONE.into(), words::house_rules::removed),
            )
        }
        InWorkshop::Play(rules) => {
            let terms =
                Terms::new(rules, Pace::default(), true, First::Random, request.visit.venue);
            return challenge::issue(screens, request, None, terms, First::Random).await;
        }
    };
    Ok(Reply::Update(view).into())
}

fn workshop(rules: Rules, open: Open, saved: &[HouseRules]) -> View {
    let shown = if let Open::Saved(saved) = open { Some(saved) } else { None };
    let presets = Preset::ALL.iter().map(|preset| {
        option(words::rules::name(preset.rules()), words::rules::blurb(*preset), preset)
    });
    let settings = rules.settings().iter().map(|&(setting, _)| {
        let now = words::rules::meaning(setting, &rules.get(setting).unwrap_or_default());
        option(words::rules::setting(setting), &now, setting)
            .selected(matches!(open, Open::Setting(open) if open == setting))
    });
    let mut view = with_opening(View::new(words::house_rules::draft(rules, shown)), rules)
        .menu(Action::Workshop(InWorkshop::Preset), "Start from a game", presets)
        .menu(Action::Workshop(InWorkshop::Setting(rules)), "Change a setting", settings);
    if let Open::Setting(setting) = open {
        let values = rules.choices(setting).map(|choices| choices.all()).unwrap_or_default();
        // A menu holds 25, so a long range of numbers goes in tens.
        let values = values.iter().step_by(if values.len() > 25 { 10 } else { 1 });
        let value = |value: &String| {
            Some(option(
                value,
                words::rules::meaning(setting, value),
                rules.with(setting, value).ok()?,
            ))
        };
        view = view.menu(
            Action::Workshop(InWorkshop::Value),
            "Pick its value",
            values.filter_map(value),
        );
    }
    let keep = match shown {
        Some(saved) => {
            button("Remove", Action::Workshop(InWorkshop::Remove(saved.id))).style(Style::Danger)
        }
        None => button("Save", Action::Workshop(InWorkshop::Save(rules))).style(Style::Success),
    };
    let saved = saved.iter().map(|saved| option(&saved.name, saved.rules.to_string(), saved.id));
    view.menu(Action::Workshop(InWorkshop::Saved), "Saved in this server", saved).buttons([
        keep,
        button("Challenge anyone", Action::Workshop(InWorkshop::Play(rules))),
        views::rules_button(rules),
    ])
}
