//! `/mancala rules`, and the options by which every command chooses rules.

use crate::{
    club::Result,
    engine::{BySeat, Game, Preset, Rules, Setting},
    lessons::Course,
    model::Refusal,
    picture::{Name, Scene},
    screens::{
        Screens,
        action::Action,
        reply::{Reply, View, button},
        request::{Options, Request},
    },
    words,
};

/// Between a suggestion's value and the words about it.
const DASH: &str = " — ";

/// The rules that `rules`, `bowls` and `seeds` add up to.
pub async fn chosen(screens: &Screens, request: &Request, options: &Options) -> Result<Rules> {
    let find = async |typed| screens.club.rules(request.visit.venue.server, typed).await;
    let typed = options.text("rules");
    // Discord sends a suggestion's label, not its value, once the person has touched it again.
    let mut rules = match (find(typed).await, typed.and_then(|typed| typed.rsplit_once(DASH))) {
        (Err(_), Some((value, _))) => find(Some(value)).await?,
        (found, _) => found?,
    };
    for setting in [Setting::Bowls, Setting::Seeds] {
        if let Some(number) = options.number(&setting.to_string()) {
            rules = rules.with(setting, &number.to_string()).map_err(Refusal::Rules)?;
        }
    }
    Ok(rules)
}

pub async fn suggest(screens: &Screens, request: &Request, typed: &str) -> Result<Reply> {
    let saved = screens.club.house_rules(request.visit.venue.server).await?;
    let entry = |value: String, about: &str| (format!("{value}{DASH}{about}"), value);
    let written = typed.parse::<Rules>().ok().filter(|_| typed.trim().parse::<Preset>().is_err());
    let written = written.map(|rules| entry(rules.to_string(), "as you have written it"));
    let presets =
        Preset::ALL.iter().map(|preset| entry(preset.to_string(), words::rules::blurb(*preset)));
    let presets =
        presets.filter(|(label, _)| label.to_lowercase().contains(&typed.trim().to_lowercase()));
    let saved = saved.iter().filter(|saved| saved.name_contains(typed));
    let saved = saved.map(|saved| entry(saved.name.clone(), &saved.rules.to_string()));
    Ok(Reply::Suggestions(written.into_iter().chain(presets).chain(saved).collect()))
}

pub fn explain(rules: Rules) -> Reply {
    let lesson = button("How to play", Action::Learn(Course::for_rules(rules)));
    Reply::Private(with_opening(View::new(words::rules::in_full(rules)), rules).buttons([lesson]))
}

/// Adds a labelled picture of the opening position.
pub fn with_opening(view: View, rules: Rules) -> View {
    let (game, sides) = (Game::new(rules), words::learning::sides());
    let mut scene = Scene::of(&game, BySeat::from_fn(|seat| Name::new(&sides[seat], "")));
    scene.caption = Some(words::learning::OPENING_CAPTION.into());
    scene.store_label = Some(words::learning::store(rules).into());
    view.picture(scene, words::board::describe(&game, &sides))
}
