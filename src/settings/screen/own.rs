//! `/mancala settings`.

use crate::{
    boards,
    buttons::{Action, InSettings, SettingsButton, Switch},
    common::{Refusal, Result, Voice, footnote, say},
    game::screen::pieces::question,
    players::{self, Dm, Preferences},
    privacy, servers,
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Item, Style, View, button, option},
    },
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx.voice, players::preferences(cx.club, cx.caller.user.id).await?))
        .into())
}

const BOARD: [Switch; 4] =
    [Switch::MovingBoard, Switch::TurnBoard, Switch::TextBoard, Switch::DataSaver];
const NOTIFICATIONS: [Switch; 2] = [Switch::Reminders, Switch::TurnPings];

/// A line of a menu. It carries the state that it leads to, so a second tap undoes nothing.
struct Toggle {
    id: String,
    is_on: bool,
    flip: InSettings,
}

fn view(voice: &Voice, mut preferences: Preferences) -> View {
    let has_dms = preferences.dm.is_some();
    let flip = if has_dms { InSettings::StopDms } else { InSettings::StartDms };
    let dms = Toggle { id: "switch-dms".into(), is_on: has_dms, flip };
    let mut toggle = |switch| {
        let is_on = *preferences.switch(switch);
        Toggle { id: format!("switch-{switch}"), is_on, flip: InSettings::Set(switch, !is_on) }
    };
    let board = BOARD.map(&mut toggle);
    let notifications = Vec::from_iter(NOTIFICATIONS.map(toggle).into_iter().chain([dms]));

    let with_menu = |view: View, number, prompt, none, toggles: &[Toggle]| {
        let on = Vec::from_iter(toggles.iter().filter(|it| it.is_on).map(|it| voice.say(&it.id)));
        let state = if on.is_empty() { voice.say(none) } else { on.join(", ") };
        let items = toggles.iter().map(|it| item(voice, it));
        view.menu(
            SettingsButton::Settings(InSettings::Menu(number)),
            say!(voice, prompt, state = state),
            items,
        )
    };
    let small_print = footnote([voice.say("settings-everywhere")]);
    let view = View::new(format!("### {}\n{small_print}", voice.say("settings-title")));
    let view = with_menu(view, 0, "settings-board", "settings-still", &board);
    let view = with_menu(view, 1, "settings-notifications", "state-off", &notifications);
    let language = SettingsButton::Settings(InSettings::Language);
    let act = |label, what| button(voice.say(label), SettingsButton::Settings(what));
    servers::screen::with_menu(voice, view, language, preferences.language).buttons([
        act("export", InSettings::Export),
        act("forget", InSettings::AskToForget).style(Style::Danger),
    ])
}

fn item(voice: &Voice, Toggle { id, is_on, flip }: &Toggle) -> Item {
    let (sign, state) = if *is_on { ("✅", "state-on") } else { ("⬜", "state-off") };
    let detail = format!("{sign} {} · {}", voice.say(state), voice.say(&format!("{id}.about")));
    option(voice.say(id), detail, Action::from(SettingsButton::Settings(*flip)))
}

pub async fn press(cx: &Context<'_>, what: InSettings) -> Result<Answer> {
    let Context { club, caller, voice, .. } = *cx;
    let view = match what {
        InSettings::Menu(_) => {
            return match cx.picked()? {
                flip @ Action::Settings(SettingsButton::Settings(
                    InSettings::Set(..) | InSettings::StartDms | InSettings::StopDms,
                )) => Reply::follow(flip),
                _ => Err(Refusal::Unreadable.into()),
            };
        }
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
