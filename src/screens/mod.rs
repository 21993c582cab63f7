//! One file a screen: a command or a button comes in, and a view goes out. Nothing here can send.

mod action;
mod admin;
pub mod board;
mod bring;
mod challenge;
pub mod commands;
mod computer;
mod help;
mod history;
mod house_rules;
mod language;
mod leaderboard;
mod learn;
mod lobby;
mod more;
mod my_tournament;
pub mod options;
mod pieces;
pub mod price;
mod profile;
mod puzzle;
pub mod puzzle_post;
mod replay;
pub mod reply;
pub mod request;
mod review;
mod rules;
mod set_up;
mod settings;
mod study;
mod times;
pub mod tournament;
pub mod view;

use std::{
    str::FromStr,
    sync::{Arc, OnceLock},
};

use dashmap::DashMap;
use quick_cache::sync::Cache;

use self::{
    action::{Action, InSettings, OnBoard, Readers},
    reply::Answer,
    request::{Input, Request},
    view::View,
};
use crate::{
    club::{Club, Origin, Step},
    common::{
        ChannelId, GameId, MINUTE, MessageId, Refusal, Result, Revision, ServerId, Time, Trouble,
        UserId, Visit, Zone,
    },
    model::{Amendment, Layout},
    monitor::best_effort,
    words::Voice,
};

/// What every screen shares.
pub struct Screens {
    /// The bot's own account, once Discord has said.
    pub me: OnceLock<UserId>,
    pub layouts: DashMap<ServerId, Layout>,
    pub club: Arc<Club>,
    pub replays: replay::Replays,
    /// Who has lately been told that their server lacks the bot.
    pub invited: Cache<(ServerId, UserId), ()>,
    pub told_of_language: Cache<(ServerId, UserId), ()>,
    pub started_at: Time,
}

/// One request, with all that answering it needs.
pub struct Context<'a> {
    pub screens: &'a Screens,
    pub club: &'a Club,
    /// The visitor's, for what they alone see.
    pub voice: &'a Voice,
    /// The server's, for what everyone sees.
    pub shared: &'a Voice,
    pub visit: &'a Visit,
    /// The same, as Discord told it.
    pub asked: &'a Visit,
    /// The message whose button, menu or form this was.
    pub message: Option<MessageId>,
    /// What was picked from the menu or written in the form.
    pub value: Option<&'a str>,
    /// Who was picked from the menu.
    pub person: Option<&'a options::Account>,
}

impl Screens {
    pub fn new(club: Arc<Club>) -> Screens {
        Screens {
            started_at: club.now(),
            club,
            me: OnceLock::new(),
            layouts: DashMap::new(),
            replays: Default::default(),
            invited: Cache::new(10_000),
            told_of_language: Cache::new(10_000),
        }
    }

    /// Whether a press made then can still edit its message. Tokens are kept in memory alone.
    pub fn has_token_from(&self, pressed_at: Time) -> bool {
        pressed_at >= self.started_at && self.club.now() - pressed_at < MINUTE * 14
    }

    pub fn voice_for(&self, visit: &Visit) -> Voice {
        Voice::of(self.club.language_of(visit))
    }

    pub async fn answer(&self, Request { visit, message, input }: &Request) -> Result<Answer> {
        let (club, message) = (&*self.club, *message);
        if let Some(mut layout) = self.layouts.get_mut(&visit.venue.server) {
            layout.note(visit, club.now());
        }
        let greet = async || {
            let greeted = tokio::try_join!(club.greet(visit), club.recall_language(visit.user.id));
            best_effort("take a new name and language", greeted)
        };
        // A deed that is done stores its doer's name and says nothing in private, and so needs no
        // read of its own.
        let is_deed = matches!(input, Input::Component(custom_id, _) if is_deed(custom_id));
        if !is_deed {
            greet().await;
        }
        let (asked, visit) = (visit, &Visit { language: club.language_of(visit), ..visit.clone() });
        let shared = match visit.chat_language() {
            Some(own) => own,
            None => {
                best_effort("find a server's language", club.hear(visit).await).unwrap_or_default()
            }
        };
        let (voice, shared) = (&Voice::of(visit.language), &Voice::of(shared));
        let cx = Context {
            screens: self,
            club,
            voice,
            shared,
            visit,
            asked,
            message,
            value: None,
            person: None,
        };
        let answer = match input {
            Input::Command { command, subcommand, givens } => {
                let answer = cx.invite(commands::run(&cx, [command, subcommand], givens).await?);
                Ok(if subcommand == "language" {
                    answer
                } else {
                    language::hint(&cx, answer).await
                })
            }
            Input::Person(custom_id, account) => {
                press(&Context { person: Some(account), ..cx }, custom_id.parse()?).await
            }
            Input::Typing(option, typed, others) => match option.as_str() {
                "starts" => times::suggest_starts(&cx, typed, others).await,
                "zone" => Ok(times::suggest_zones(&cx, typed)),
                _ => rules::suggest(&cx, typed).await,
            },
            Input::Component(custom_id, value) => {
                press(&Context { value: value.as_deref(), ..cx }, custom_id.parse()?).await
            }
        };
        if is_deed
            && matches!(answer, Err(Trouble::Refused(_)) | Ok(Answer { whisper: Some(_), .. }))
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

    /// The visitor's voice, where their choice has just changed or has not been read.
    pub async fn fresh_voice(&self) -> Voice {
        best_effort("find someone's language", self.club.recall_language(self.visit.user.id).await);
        self.screens.voice_for(self.asked)
    }

    /// The server's time zone.
    pub async fn zone(&self) -> Result<Zone> {
        self.club.zone(self.visit.venue.server).await
    }

    pub fn origin(&self) -> Origin {
        if self.message.is_some() { Origin::Button } else { Origin::Command }
    }

    pub fn picked<T: FromStr>(&self) -> Result<T> {
        Ok(self.value.and_then(|value| value.parse().ok()).ok_or(Refusal::Unreadable)?)
    }

    pub fn is_the_bot(&self, account: Option<&options::Account>) -> bool {
        account.is_some_and(|account| self.screens.me.get() == Some(&account.user.id))
    }

    /// Follows someone's first command in a server that lacks the bot with the way to add it.
    pub fn invite(&self, mut answer: Answer) -> Answer {
        let who = (self.visit.venue.server, self.visit.user.id);
        if let (Some(link), None) = (&self.visit.invitation, &answer.whisper)
            && self.screens.invited.get(&who).is_none()
        {
            self.screens.invited.insert(who, ());
            answer.whisper =
                Some(View::new(self.voice.refusal(&Refusal::BotMissing(link.clone()))));
        }
        answer
    }

    pub fn can_see(&self, channel: ChannelId) -> bool {
        self.may_tell(Readers::Visitor, channel)
    }

    /// Whether all who would read an answer here may know what goes on in a channel.
    pub fn may_tell(&self, readers: Readers, channel: ChannelId) -> bool {
        let Visit { user, venue, roles, .. } = self.visit;
        let (user, roles) = match readers {
            Readers::Everyone => (None, &[][..]),
            Readers::Visitor => (Some(user.id), &roles[..]),
        };
        let shows =
            |layout: &Layout| layout.shows(venue.server, channel, user, roles, self.club.now());
        channel == venue.channel
            || self.screens.layouts.get(&venue.server).is_some_and(|it| shows(&it))
    }

    /// A view of one sentence that needs no facts.
    pub fn note(&self, id: &str) -> View {
        View::new(self.voice.say(id))
    }
}

/// Whether a component's work is often slow, and always answered in private.
pub fn is_slow(custom_id: &str) -> bool {
    matches!(
        custom_id.parse(),
        Ok(Action::Replay(_)
            | Action::LastTurn(_)
            | Action::Review(_)
            | Action::StudyGame(_)
            | Action::Settings(InSettings::Export | InSettings::ExportFrom(_)))
    )
}

/// Whether a component does something at a table.
pub fn is_deed(custom_id: &str) -> bool {
    deed_at(custom_id).is_some()
}

/// The table and revision at which a component does something.
pub fn deed_at(custom_id: &str) -> Option<(GameId, Revision)> {
    match custom_id.parse().ok()? {
        Action::Board(id, revision, OnBoard::Do(_) | OnBoard::Reserve) => Some((id, revision)),
        _ => None,
    }
}

pub async fn press(cx: &Context<'_>, action: Action) -> Result<Answer> {
    match action {
        Action::Challenge(id, response) => challenge::press(cx, id, Step::Respond(response)).await,
        Action::Accept(id, revision) => challenge::press(cx, id, Step::Accept(revision)).await,
        Action::ChangeGame(id) => {
            challenge::press(cx, id, Step::Amend(Amendment::Game(cx.picked()?))).await
        }
        Action::ChangePace(id) => {
            challenge::press(cx, id, Step::Amend(Amendment::Pace(cx.picked()?))).await
        }
        Action::Board(id, revision, what) => board::press(cx, id, revision, what).await,
        Action::Menu(id, revision, what) => more::press(cx, id, revision, what).await,
        Action::Replay(id) => replay::show(cx, id).await,
        Action::LastTurn(id) => replay::last_turn(cx, id).await,
        Action::ShareReplay(id) => replay::share(cx, id).await,
        Action::Review(id) => review::show(cx, id).await,
        Action::StudyGame(id) => study::of_game(cx, id).await,
        Action::Study(id, cursor, what) => study::press(cx, id, cursor, what).await,
        Action::Puzzle(id, what) => puzzle::press(cx, id, what).await,
        Action::PuzzlePost(what) => puzzle_post::press(cx, what).await,
        Action::Tournament(id, what) => my_tournament::press(cx, id, what).await,
        Action::MyTournament => my_tournament::open(cx, ()).await,
        Action::TodaysPuzzle => puzzle::open(cx, ()).await,
        Action::PasteRecord(rules) => set_up::paste(cx, rules).await,
        Action::Rematch(id) => challenge::rematch(cx, id).await,
        Action::History(player, page) => history::turn(cx, player, page).await,
        Action::OpenGame => history::game(cx, cx.picked()?).await,
        Action::Download(id) => history::download(cx, id).await,
        Action::Settings(what) => settings::press(cx, what).await,
        Action::ServerLanguage => language::choose(cx).await,
        Action::Lobby(what) => lobby::press(cx, what).await,
        Action::Friend(rules, pace) | Action::Anyone(rules, pace) => {
            lobby::start(cx, rules.0, pace, None).await
        }
        Action::Solo(rules, pace, level) => lobby::start(cx, rules.0, pace, Some(level)).await,
        Action::Admin(what) => admin::press(cx, what).await,
        Action::Rules(rules) => Ok(rules::explain(cx.voice, rules)),
        Action::Learn(course) => learn::begin(cx.voice, course),
        Action::Lesson(course, index, what) => learn::press(cx, course, index, what),
        Action::Workshop(what) => house_rules::press(cx, what).await,
        Action::Bring(id) => bring::bring(cx, id).await,
        Action::PickBoard(_) => bring::bring(cx, cx.picked()?).await,
        Action::Leaderboard(period, page) => {
            leaderboard::turn(cx, Readers::Everyone, None, period, page).await
        }
        Action::GameLeaderboard(game, period, page) => {
            leaderboard::turn(cx, Readers::Visitor, Some(game), period, page).await
        }
        Action::LeaderboardGame(readers, period) => {
            leaderboard::turn(cx, readers, cx.picked().ok(), period, 0).await
        }
        Action::ProfileGame(readers, player) => profile::turn(cx, readers, player).await,
        Action::MyPlace => leaderboard::my_place(cx).await,
        Action::OwnLeaderboard(period, page) => {
            leaderboard::turn(cx, Readers::Visitor, None, period, page).await
        }
    }
}
