//! `/mancala settings`.

use strum::VariantArray;

use crate::{
    boards,
    buttons::{InSettings, SettingsButton, Switch},
    common::{Refusal, Result, Voice, footnote, say},
    game::screen::pieces::question,
    players::{self, Dm, Preferences},
    privacy, servers,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx.voice, players::preferences(cx.club, cx.caller.user.id).await?))
        .into())
}

fn view(voice: &Voice, mut preferences: Preferences) -> View {
    let act = |label: &str, what| button(voice.say(label), SettingsButton::Settings(what));
    let (mut lines, mut switches) =
        (vec![format!("### {}", voice.say("settings-title"))], Vec::new());
    for &switch in Switch::VARIANTS {
        let is_on = *preferences.switch(switch);
        let [state, other] = if is_on { ["on", "off"] } else { ["off", "on"] };
        lines.push(say!(
            voice,
            &format!("switch-{switch}"),
            state = voice.say(&format!("state-{state}"))
        ));
        switches.push(act(&format!("switch-{switch}.{other}"), InSettings::Set(switch, !is_on)));
    }
    let (state, dms) = match preferences.dm {
        Some(_) => ("state-on", act("switch-dms.off", InSettings::StopDms)),
        None => ("state-off", act("switch-dms.on", InSettings::StartDms)),
    };
    lines.insert(1, say!(voice, "switch-dms", state = voice.say(state)));
    switches.insert(0, dms);
    lines.push(say!(voice, "language-own", language = voice.say("language-name")));
    lines.push(footnote([voice.say("settings-everywhere")]));
    let menu = servers::screen::with_menu(
        voice,
        View::new(lines.join("\n")),
        SettingsButton::Settings(InSettings::Language),
        preferences.language,
    );
    switches
        .chunks(switches.len().div_ceil(3))
        .fold(menu, |view, row| view.buttons(row.to_vec()))
        .buttons([
            act("export", InSettings::Export),
            act("forget", InSettings::AskToForget).style(Style::Danger),
        ])
}

pub async fn press(cx: &Context<'_>, what: InSettings) -> Result<Answer> {
    let Context { club, caller, voice, .. } = *cx;
    let view = match what {
        InSettings::Show => view(voice, players::preferences(club, caller.user.id).await?),
        InSettings::Set(switch, on) => {
            view(voice, boards::prefer(club, caller, |own| *own.switch(switch) = on).await?)
        }
        InSettings::Language => {
            let preferences =
                boards::prefer(club, caller, |own| own.language = servers::screen::picked(cx))
                    .await?;
            view(&cx.fresh_voice().await, preferences)
        }

        InSettings::StartDms => {
            let channel = cx.dm.channel("dms-hello", Refusal::DmsClosed)?;
            let dm = Some(Dm { channel, language: cx.asked.language });
            view(
                voice,
                boards::prefer(club, caller, |own| (own.dm, own.was_offered_dms) = (dm, true))
                    .await?,
            )
        }
        InSettings::StopDms => {
            view(voice, boards::prefer(club, caller, |own| own.dm = None).await?)
        }
        InSettings::AskToForget => {
            let [yes, no] = [InSettings::Forget, InSettings::Show].map(SettingsButton::Settings);
            question(voice, voice.say("forget-question"), "forget-yes", yes, no)
        }
        InSettings::Export => return export(cx, 0).await,
        InSettings::ExportFrom(first) => return export(cx, first).await,
        InSettings::Forget => match privacy::forget(club, caller.user.id).await {
            Ok(None) => return Ok(Reply::Private(cx.note("forgotten-already")).into()),
            Ok(Some(resigned)) => View::new(say!(voice, "forgotten", games = resigned)),
            Err(error) => {
                tracing::warn!(%error, "could not forget someone");
                return Ok(Reply::Private(cx.note("forget-failed")).into());
            }
        },
    };
    Ok(Reply::Update(view).into())
}

async fn export(cx: &Context<'_>, first: usize) -> Result<Answer> {
    let (copy, voice) = (privacy::export(cx.club, cx.caller.user.id, first).await?, cx.voice);
    let text = match (first, copy.next) {
        (0, None) => "export-ready",
        (_, None) => "export-last",
        (_, Some(_)) => "export-part",
    };
    let next =
        |first| button(voice.say("next"), SettingsButton::Settings(InSettings::ExportFrom(first)));
    let view = cx.note(text).buttons(copy.next.map(next));
    Ok(Reply::Private(view.file(
        voice,
        "azigo-data.json",
        voice.say("export-description"),
        copy.json,
    ))
    .into())
}
