//! `/mancala settings`.

use super::{
    Context,
    action::{Action, InSettings},
    pieces::question,
    reply::{Answer, Reply},
    view::{Style, View, button},
};
use crate::{
    club::Result,
    model::Preferences,
    words::{Voice, footnote, say},
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    Ok(Reply::Private(view(cx.voice, cx.club.preferences(cx.visit.user.id).await?)).into())
}

fn view(voice: &Voice, Preferences { reminders, text_board }: Preferences) -> View {
    let act = |label, what| button(voice.say(label), Action::Settings(what));
    let lines = [
        format!("### {}", voice.say("settings-title")),
        voice.say(if reminders { "reminders-on" } else { "reminders-off" }),
        voice.say(if text_board { "text-board-on" } else { "text-board-off" }),
        footnote([voice.say("settings-everywhere")]),
    ];
    View::new(lines.join("\n"))
        .buttons([
            act(
                if reminders { "turn-reminders-off" } else { "turn-reminders-on" },
                InSettings::Reminders(!reminders),
            ),
            act(
                if text_board { "turn-text-board-off" } else { "turn-text-board-on" },
                InSettings::TextBoard(!text_board),
            ),
        ])
        .buttons([
            act("export", InSettings::Export),
            act("forget", InSettings::AskToForget).style(Style::Danger),
        ])
}

pub async fn press(cx: &Context<'_>, what: InSettings) -> Result<Answer> {
    let Context { club, visit, voice, .. } = *cx;
    let view = match what {
        InSettings::Show => view(voice, club.preferences(visit.user.id).await?),
        InSettings::Reminders(on) => {
            view(voice, club.prefer(visit, |own| own.reminders = on).await?)
        }
        InSettings::TextBoard(on) => {
            view(voice, club.prefer(visit, |own| own.text_board = on).await?)
        }
        InSettings::AskToForget => {
            let [yes, no] = [InSettings::Forget, InSettings::Show].map(Action::Settings);
            question(voice, voice.say("forget-question"), "forget-yes", yes, no)
        }
        InSettings::Export => {
            let data = format!("{:#}\n", club.export(visit.user.id).await?).into_bytes();
            let description = voice.say("export-description");
            let view = cx.note("export-ready").file(voice, "azigo-data.json", description, data);
            return Ok(Reply::Private(view).into());
        }
        InSettings::Forget => match club.forget(visit.user.id).await {
            Ok(resigned) => View::new(say!(voice, "forgotten", games = resigned)),
            Err(error) => {
                tracing::warn!(%error, "could not forget someone");
                return Ok(Reply::Private(cx.note("forget-failed")).into());
            }
        },
    };
    Ok(Reply::Update(view).into())
}
