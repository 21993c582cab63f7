//! `/mancala rules`, and the options by which every command chooses rules.

use super::{
    Context, pieces,
    reply::{Answer, Reply},
    request::Options,
    view::View,
};
use crate::{
    club::Result,
    engine::{BySeat, Game, Preset, Rules, Setting},
    model::Refusal,
    words::Voice,
};

/// Between a suggestion's value and the words about it.
const DASH: &str = " — ";

/// The rules that `rules`, `bowls` and `seeds` add up to.
pub async fn chosen(cx: &Context<'_>, options: &Options) -> Result<Rules> {
    let find = async |typed| cx.club.rules(cx.visit.venue.server, typed).await;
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

pub async fn suggest(cx: &Context<'_>, typed: &str) -> Result<Answer> {
    let saved = cx.club.house_rules(cx.visit.venue.server).await?;
    let entry = |value: String, about: String| (format!("{value}{DASH}{about}"), value);
    let written = typed.parse::<Rules>().ok().filter(|_| typed.trim().parse::<Preset>().is_err());
    let written = written.map(|rules| entry(rules.to_string(), cx.voice.say("as-written")));
    let presets =
        Preset::ALL.iter().map(|&preset| entry(preset.to_string(), cx.voice.blurb(preset)));
    let presets =
        presets.filter(|(label, _)| label.to_lowercase().contains(&typed.trim().to_lowercase()));
    let saved = saved.iter().filter(|saved| saved.name_contains(typed));
    let saved = saved.map(|saved| entry(saved.name.clone(), saved.rules.to_string()));
    Ok(Reply::Suggestions(written.into_iter().chain(presets).chain(saved).collect()).into())
}

pub async fn open(cx: &Context<'_>, options: &Options) -> Result<Answer> {
    Ok(explain(cx.voice, chosen(cx, options).await?))
}

pub fn explain(voice: &Voice, rules: Rules) -> Answer {
    let view = with_opening(voice, View::new(voice.rules_in_full(rules)), rules);
    Reply::Private(view.buttons([pieces::lesson_button(voice, rules)])).into()
}

/// Adds a labelled picture of the opening position.
pub fn with_opening(voice: &Voice, view: View, rules: Rules) -> View {
    let game = Game::new(rules);
    let sides = BySeat { south: voice.say("bottom-player"), north: voice.say("top-player") };
    let mut scene = pieces::example_scene(voice, &game, &sides);
    scene.caption = Some(voice.say("label-arrows"));
    scene.store_label = Some(voice.say(match rules {
        Rules::Azigo(_) => "label-reserve",
        Rules::Mancala(_) | Rules::Oware(_) => "label-store",
    }));
    view.picture(voice, scene, voice.describe(&game, &sides))
}
