//! What screens share, and one request with all that answering it needs.

use std::{
    str::FromStr,
    sync::{Arc, OnceLock},
};

use dashmap::DashMap;
use quick_cache::sync::Cache;

use super::{
    commands,
    options::Account,
    reply::Answer,
    request::{DmCheck, Input, Request},
    routing,
    view::View,
};
use crate::{
    boards::screen::replay::Replays,
    buttons::Readers,
    challenge::Prompt,
    club::Club,
    common::{
        Caller, ChannelId, Chosen, Error, MINUTE, MessageId, Refusal, Result, ServerId, Time,
        UserId, Voice, Why, Zone,
    },
    lobby,
    monitor::best_effort,
    players,
    servers::{self, ChannelPermissions},
    times,
    workshop::{self, screen::rules},
};

/// What every screen shares.
pub struct Screens {
    /// The bot's own account, once Discord has said.
    pub me: OnceLock<UserId>,
    pub permissions: DashMap<ServerId, ChannelPermissions>,
    pub club: Arc<Club>,
    pub replays: Replays,
    /// Who has lately been told that their server lacks the bot.
    pub invited: Cache<(ServerId, UserId), ()>,
    pub told_of_language: Cache<(ServerId, UserId), ()>,
    pub started_at: Time,
}

/// One request, with all that answering it needs.
pub struct Context<'a> {
    pub screens: &'a Screens,
    pub club: &'a Club,
    /// The caller's, for what they alone see.
    pub voice: &'a Voice,
    /// The server's, for what everyone sees.
    pub shared: &'a Voice,
    pub caller: &'a Caller,
    /// The same, as Discord told it.
    pub asked: &'a Caller,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    /// What was picked from the menu or written in the form.
    pub value: Option<&'a str>,
    /// Who was picked from the menu.
    pub person: Option<&'a Account>,
    pub dm: DmCheck,
}

impl Screens {
    pub fn new(club: Arc<Club>) -> Screens {
        Screens {
            started_at: club.now(),
            club,
            me: OnceLock::new(),
            permissions: DashMap::new(),
            replays: Default::default(),
            invited: Cache::new(10_000),
            told_of_language: Cache::new(10_000),
        }
    }

    /// Whether a press made then can still edit its message. Tokens are kept in memory alone.
    pub fn has_token_from(&self, pressed_at: Time) -> bool {
        pressed_at >= self.started_at && self.club.now() - pressed_at < MINUTE * 14
    }

    pub fn voice_for(&self, caller: &Caller) -> Voice {
        Voice::of(players::language_of(&self.club, caller))
    }

    pub async fn answer(&self, Request { caller, message, input, dm }: &Request) -> Result<Answer> {
        let (club, message) = (&*self.club, *message);
        if let Some(mut permissions) = self.permissions.get_mut(&caller.venue.server) {
            permissions.note(caller, club.now());
        }
        let greet = async || {
            let greeted = tokio::try_join!(
                players::greet(club, caller),
                players::recall_language(club, caller.user.id)
            );
            best_effort("take a new name and language", greeted)
        };
        // An action that is done stores its doer's name and says nothing in private, and so needs no
        // read of its own.
        let is_game_action =
            matches!(input, Input::Component(custom_id, _) if routing::is_game_action(custom_id));
        if !is_game_action {
            greet().await;
        }
        let (asked, caller) =
            (caller, &Caller { language: players::language_of(club, caller), ..caller.clone() });
        let shared = match caller.chat_language() {
            Some(own) => own,
            None => {
                best_effort("find a server's language", servers::language_for(club, caller).await)
                    .unwrap_or_default()
            }
        };
        let voice = &Voice::of(caller.language).for_reader(Some(caller.user.id));
        let shared = &Voice::of(shared);
        let cx = Context {
            screens: self,
            club,
            voice,
            shared,
            caller,
            asked,
            message,
            value: None,
            person: None,
            dm: *dm,
        };
        let answer = match input {
            Input::Command { command, subcommand, values } => {
                let answer = cx.invite(commands::run(&cx, [command, subcommand], values).await?);
                Ok(if subcommand == "language" {
                    answer
                } else {
                    servers::screen::hint(&cx, answer).await
                })
            }
            Input::Member(account) => {
                lobby::screen::challenge_member(&Context { person: Some(account), ..cx }).await
            }
            Input::Person(custom_id, account) => {
                routing::press(&Context { person: Some(account), ..cx }, custom_id.parse()?).await
            }
            Input::Typing(option, typed, others) => match option.as_str() {
                "starts" => times::screen::suggest_starts(&cx, typed, others).await,
                "pace" => Ok(times::screen::suggest_paces(voice, typed)),
                "zone" => Ok(times::screen::suggest_zones(&cx, typed)),
                _ => rules::suggest(&cx, typed).await,
            },
            Input::Component(custom_id, value) => {
                routing::press(&Context { value: value.as_deref(), ..cx }, custom_id.parse()?).await
            }
        };
        if is_game_action
            && matches!(answer, Err(Error::Refused(_)) | Ok(Answer { whisper: Some(_), .. }))
        {
            greet().await;
        }
        answer
    }
}

impl Context<'_> {
    /// The same, for making a view that others will see.
    pub fn for_everyone(&self) -> Context<'_> {
        Context { voice: self.shared, ..*self }
    }

    pub fn voice_for(&self, readers: Readers) -> &Voice {
        if readers == Readers::Everyone { self.shared } else { self.voice }
    }

    /// The caller's voice, where their choice has just changed or has not been read.
    pub async fn fresh_voice(&self) -> Voice {
        best_effort(
            "find someone's language",
            players::recall_language(self.club, self.caller.user.id).await,
        );
        self.screens.voice_for(self.asked)
    }

    /// The name that some rules go by here.
    pub async fn title(&self, chosen: Chosen) -> Result<String> {
        let title = workshop::store::title(
            &mut *self.club.db.read().await?,
            self.caller.venue.server,
            chosen,
        )
        .await?;
        Ok(self.voice.title(&title, chosen.rules))
    }

    /// The server's time zone.
    pub async fn zone(&self) -> Result<Zone> {
        servers::zone(self.club, self.caller.venue.server).await
    }

    pub fn prompt(&self) -> Prompt {
        if self.message.is_some() { Prompt::Button } else { Prompt::Command }
    }

    pub fn picked<T: FromStr>(&self) -> Result<T> {
        Ok(self.value.and_then(|value| value.parse().ok()).ok_or(Refusal::Unreadable)?)
    }

    pub fn is_the_bot(&self, account: Option<&Account>) -> bool {
        account.is_some_and(|account| self.screens.me.get() == Some(&account.user.id))
    }

    /// Follows someone's first command in a server that lacks the bot with the way to add it.
    pub fn invite(&self, mut answer: Answer) -> Answer {
        let who = (self.caller.venue.server, self.caller.user.id);
        if let (Some(link), None) = (&self.caller.invitation, &answer.whisper)
            && self.screens.invited.get(&who).is_none()
        {
            self.screens.invited.insert(who, ());
            answer.whisper =
                Some(View::new(Refusal::BotMissing(link.clone()).sentence(self.voice)));
        }
        answer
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
            || self.screens.permissions.get(&venue.server).is_some_and(|it| shows(&it))
    }

    /// A view of one sentence that needs no facts.
    pub fn note(&self, id: &str) -> View {
        View::new(self.voice.say(id))
    }
}
