//! The menu of languages, and `/mancala-admin language`.

use crate::{
    buttons::{Action, SettingsButton},
    common::{Language, Result, Speech, Voice, footnote, say},
    servers,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{View, option},
    },
};

/// Adds the menu, with what is to be known about it.
pub fn with_menu(
    voice: &Voice,
    mut view: View,
    action: impl Into<Action>,
    chosen: Option<Language>,
) -> View {
    let item = |language| {
        option(Voice::of(language).say("language-name"), "", language)
            .selected(chosen == Some(language))
    };
    let automatic =
        option(voice.say("language-automatic"), voice.say("language-menu"), "automatic");
    view.text = format!("{}\n{}", view.text, footnote([voice.say("language-caveat")]));
    let items = [automatic].into_iter().chain(Language::all().map(item));
    view.menu(action, format!("🌐 {}", voice.say("language-menu")), items)
}

pub fn picked(cx: &Context<'_>) -> Option<Language> {
    cx.value.and_then(Language::find)
}

/// Tells a moderator who reads another language, once, that their server need not speak English.
pub async fn hint(cx: &Context<'_>, mut answer: Answer) -> Answer {
    let (Context { screens, club, caller, voice, .. }, english) = (cx, Language::default());
    let who = (caller.venue.server, caller.user.id);
    if caller.moderated().is_ok()
        && caller.language != english
        && screens.told_of_language.get(&who).is_none()
        && servers::speech(club, who.0).await.is_ok_and(|speech| speech == Speech::default())
    {
        screens.told_of_language.insert(who, ());
        let whisper = answer.whisper.get_or_insert_default();
        whisper.text = format!("{}\n{}", whisper.text, voice.say("language-hint")).trim().into();
    }
    answer
}

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx, servers::speech(cx.club, cx.caller.moderated()?).await?)).into())
}

pub async fn choose(cx: &Context<'_>) -> Result<Answer> {
    Ok(Reply::Update(view(cx, servers::choose_language(cx.club, cx.caller, picked(cx)).await?))
        .into())
}

fn view(cx: &Context<'_>, speech: Speech) -> View {
    let name = Voice::of(speech.language()).say("language-name");
    let view = View::new(say!(cx.voice, "language-server", language = name));
    with_menu(cx.voice, view, SettingsButton::ServerLanguage, speech.chosen)
}
