//! What a screen asks about its server, and the menu of languages.

use crate::{
    buttons::{Action, Readers},
    common::{Caller, ChannelId, Language, Result, Voice, Zone, footnote},
    servers::{self, ChannelPermissions},
    ui::{
        context::Context,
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
    view.menu(
        action,
        format!("🌐 {} · {}", voice.say("language-menu"), voice.say("language-name")),
        items,
    )
}

pub fn picked(cx: &Context<'_>) -> Option<Language> {
    cx.value.and_then(Language::find)
}

impl Context<'_> {
    /// The server's time zone.
    pub async fn zone(&self) -> Result<Zone> {
        servers::zone(self.club, self.caller.venue.server).await
    }

    pub fn can_see(&self, channel: ChannelId) -> bool {
        self.may_tell(Readers::Caller, channel)
    }

    /// Whether all who would read an answer here may know what goes on in a channel.
    pub fn may_tell(&self, readers: Readers, channel: ChannelId) -> bool {
        let Caller { user, venue, roles, .. } = self.caller;
        let (user, roles) = match readers {
            Readers::Everyone => (None, &[][..]),
            Readers::Caller => (Some(user.id), &roles[..]),
        };
        let shows = |permissions: &ChannelPermissions| {
            permissions.shows(venue.server, channel, user, roles, self.club.now())
        };
        channel == venue.channel
            || self.club.permissions.get(&venue.server).is_some_and(|it| shows(&it))
    }
}
