//! `/mancala settings`.

use crate::{
    club::{Forgotten, Result},
    model::Preferences,
    screens::{
        Screens,
        action::{Action, InSettings},
        reply::{Answer, Reply, Style, Then, View, button, question},
        request::Request,
    },
    words::{self, settings},
};

pub async fn open(screens: &Screens, request: &Request) -> Result<Reply> {
    Ok(Reply::Private(view(screens.club.preferences(request.visit.user.id).await?)))
}

fn view(preferences: Preferences) -> View {
    let Preferences { reminders, text_board } = preferences;
    View::new(settings::settings(preferences))
        .buttons([
            button(
                settings::switch("reminders", reminders),
                Action::Settings(InSettings::Reminders(!reminders)),
            ),
            button(
                settings::switch("the text board", text_board),
                Action::Settings(InSettings::TextBoard(!text_board)),
            ),
        ])
        .buttons([
            button("A copy of my data", Action::Settings(InSettings::Export)),
            button("Forget me", Action::Settings(InSettings::AskToForget)).style(Style::Danger),
        ])
}

pub async fn press(
    screens: &Screens,
    Request { visit, .. }: &Request,
    what: InSettings,
) -> Result<Answer> {
    let club = &screens.club;
    let view = match what {
        InSettings::Show => view(club.preferences(visit.user.id).await?),
        InSettings::Reminders(on) => {
            view(club.prefer(visit, |preferences| preferences.reminders = on).await?)
        }
        InSettings::TextBoard(on) => {
            view(club.prefer(visit, |preferences| preferences.text_board = on).await?)
        }
        InSettings::AskToForget => question(
            settings::CONFIRM_FORGETTING,
            "Yes, forget me",
            Action::Settings(InSettings::Forget),
            Action::Settings(InSettings::Show),
        ),
        InSettings::Export => {
            let data = format!("{:#}\n", club.export(visit.user.id).await?);
            return Ok(Reply::Private(View::new(settings::EXPORT).file(
                "azigo-data.json",
                "Your data".into(),
                data.into_bytes(),
            ))
            .into());
        }
        InSettings::Forget => {
            let forgotten = club.forget(visit.user.id).await;
            let forgotten = forgotten
                .inspect_err(|error| tracing::warn!(%error, "could not forget someone"))
                .ok();
            let Some(Forgotten { resigned, challenges }) = forgotten else {
                return Ok(Reply::Private(View::new(settings::FORGETTING_FAILED)).into());
            };
            let reply = Reply::Update(View::new(settings::forgotten(resigned.len())));
            let closed = challenges
                .into_iter()
                .map(|post| Then::Replace(post, View::new(words::challenge::GONE)));
            return Ok(reply.then(
                resigned.into_iter().map(|change| Then::Show(Box::new(change))).chain(closed),
            ));
        }
    };
    Ok(Reply::Update(view).into())
}
