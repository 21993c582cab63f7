//! `/mancala-admin language`.

use crate::{
    buttons::SettingsButton,
    common::{Language, Result, Speech, Voice, say},
    servers::{
        self,
        screen::{picked, with_menu},
    },
    settings,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::View,
    },
};

/// Tells a moderator who reads another language, once, that their server need not speak English.
pub async fn hint(cx: &Context<'_>, mut answer: Answer) -> Answer {
    let (Context { club, caller, voice, .. }, english) = (cx, Language::default());
    let who = (caller.venue.server, caller.user.id);
    if caller.moderated().is_ok()
        && caller.language != english
        && club.told_of_language.get(&who).is_none()
        && servers::speech(club, who.0).await.is_ok_and(|speech| speech == Speech::default())
    {
        club.told_of_language.insert(who, ());
        let whisper = answer.whisper.get_or_insert_default();
        whisper.text = format!("{}\n{}", whisper.text, voice.say("language-hint")).trim().into();
    }
    answer
}

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx, servers::speech(cx.club, cx.caller.moderated()?).await?)).into())
}

pub async fn choose(cx: &Context<'_>) -> Result<Answer> {
    Ok(Reply::Update(view(cx, settings::choose_language(cx.club, cx.caller, picked(cx)).await?))
        .into())
}

fn view(cx: &Context<'_>, speech: Speech) -> View {
    let name = Voice::of(speech.language()).say("language-name");
    let view = View::new(say!(cx.voice, "language-server", language = name));
    with_menu(cx.voice, view, SettingsButton::ServerLanguage, speech.chosen)
}
