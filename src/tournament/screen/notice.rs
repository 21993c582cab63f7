//! `/mancala-admin tournament`, the public notice that it posts, and the podium.

use serde::{Deserialize, Serialize};

use super::pictures;
use crate::{
    common::{PlayerId, Refusal, Result, TournamentId},
    game::{MOST_MATCH_GAMES, Pace, screen::pieces},
    picture::Podium,
    times,
    tournament::{
        self, Conclusion, Format, Pause, Plan, Posted, Standing, Tournament, TournamentAction,
    },
    ui::{
        action::{Action, Readers},
        context::Context,
        options::{Choice, GivenRole, ShortText, TimeText, UpTo, ZoneText, options},
        reply::{Answer, Reply, Subject},
        text::{mention, moment},
        view::{Style, View, button},
        voice::{Voice, say},
    },
    workshop::screen::rules::Named,
};

/// Lines of the table in one message.
pub const PAGE: usize = 10;

options! {
    pub struct TournamentOptions {
        name: Option<ShortText>,
        game: Named,
        pace: Option<Pace>,
        starts: Option<TimeText>,
        rounds: Option<UpTo<15>>,
        games: Option<UpTo<MOST_MATCH_GAMES>>,
        weekly: Option<bool>,
        zone: Option<ZoneText>,
        format: Option<Format>,
        pause: Option<Pause>,
        role: Option<GivenRole>,
    }
}

pub async fn make(cx: &Context<'_>, options: TournamentOptions) -> Result<Answer> {
    let TournamentOptions {
        name,
        game,
        pace,
        starts,
        rounds,
        games,
        weekly,
        zone,
        format,
        pause,
        role,
    } = options;
    let format = format.unwrap_or_default();
    if rounds.is_some() && format != Format::Swiss {
        return Err(Refusal::RoundsAreFixed.into());
    }
    let is_everyone = |role: &GivenRole| role.id.0 == cx.caller.venue.server.0;
    if role.as_ref().is_some_and(|role| {
        is_everyone(role) || !(role.is_mentionable || cx.caller.may_mention_roles)
    }) {
        return Err(Refusal::CannotMention.into());
    }
    if role.as_ref().is_some_and(|role| !role.is_mentionable) && !cx.caller.bot_may_mention_roles {
        return Err(Refusal::BotCannotMention.into());
    }
    let plan = Plan {
        name: name.map(|name| name.0),
        chosen: game.chosen(cx).await?,
        title: None,
        pace: pace.unwrap_or(Pace::BLITZ),
        rounds: rounds.map(|rounds| rounds.0),
        games: games.map_or(2, |games| games.0),
        weekly: None,
        zone: None,
        may_thread: cx.caller.may_thread,
        format,
        pause,
        role: role.map(|role| role.id),
    };
    let timing = times::screen::timing(cx, starts, zone, weekly).await?;
    let (was_typed, zone) = (timing.start.is_some(), timing.own_zone().clone());
    let posted = tournament::announce(cx.club, cx.caller, plan, timing).await?;
    let understood = say!(
        cx.voice,
        "tournament-understood",
        time = moment(posted.tournament.starts_at),
        zone = format!("`{zone}`")
    );
    let notice = Reply::New(announcement(cx.shared, &posted.tournament));
    Ok(Answer {
        whisper: was_typed.then(|| View::new(understood)),
        ..notice.showing(Subject::NewTournament(posted.into()))
    })
}

impl Choice for Format {
    fn label(self, voice: &Voice) -> String {
        say!(voice, "tournament-format", format = self)
    }
}

impl Choice for Pause {
    fn label(self, voice: &Voice) -> String {
        say!(voice, "tournament-pause", pause = format!("of-{self}"))
    }
}

/// The notice as it is first posted, which is the only message that ever mentions a role.
pub fn announcement(voice: &Voice, tournament: &Tournament) -> View {
    let (view, role) =
        (notice(voice, tournament), tournament.plan.role.filter(|_| tournament.message.is_none()));
    View {
        notify_role: role,
        ..role.iter().fold(view, |view, role| view.under(&format!("<@&{role}>")))
    }
}

pub fn notice(voice: &Voice, tournament: &Tournament) -> View {
    let (table, is_open) = (tournament.standings(), tournament.ending.is_none());
    let lines = voice.tournament_table(tournament, &table, 0);
    let act = |label, what| button(voice.say(label), Action::Tournament(tournament.id, what));
    let entries = [
        is_open
            .then(|| act("join", InTournament::Do(TournamentAction::Join)).style(Style::Success)),
        is_open.then(|| act("leave", InTournament::Do(TournamentAction::Leave))),
        (is_open && tournament.round == 0)
            .then(|| act("start-now", InTournament::Do(TournamentAction::Start))),
        (tournament.round > 0).then(|| act("whole-table", InTournament::Open)),
        (tournament.round > 0)
            .then(|| act("tournament-pairings", InTournament::Pairings(Readers::Everyone, 0, 0))),
    ];
    let others = [
        pieces::lesson_button(voice, tournament.plan.chosen),
        act("cancel-tournament", InTournament::AskToCancel),
    ];
    let view = View::new(format!("{}\n{lines}", voice.tournament_heading(tournament)));
    pictures::with_picture(voice, view, tournament, 0)
        .buttons(entries.into_iter().flatten())
        .buttons(others.into_iter().filter(|_| is_open))
}

/// A press on the notice redraws it, and one on a private message leaves that to the outbox.
pub async fn attend(
    cx: &Context<'_>,
    id: TournamentId,
    motion: TournamentAction,
    on_the_notice: bool,
) -> Result<Answer> {
    let Posted { tournament, entry, ticket } =
        tournament::attend(cx.club, cx.caller, id, motion).await?;
    let whisper = match motion {
        TournamentAction::Join => Some(View::new(
            cx.voice.next_for(&tournament, tournament.entrant_of(cx.caller.user.id)),
        )),
        TournamentAction::Leave => Some(cx.note(if tournament.round == 0 {
            "next-not-entered"
        } else {
            "tournament-left"
        })),
        TournamentAction::Cancel => Some(cx.note("tournament-cancelled")),
        TournamentAction::Start => None,
    };
    if !on_the_notice {
        return Ok(Reply::Update(whisper.unwrap_or_default()).into());
    }
    // A second notice, from a post that was in doubt, must not count for the first.
    let entry = entry.filter(|_| tournament.message == cx.message);
    Ok(Answer {
        whisper,
        ..Reply::Update(notice(cx.shared, &tournament)).showing(Subject::Notice(entry, ticket))
    })
}

pub fn ask_to_cancel(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    cx.caller.moderated()?;
    let [yes, no] = [InTournament::DoAside(TournamentAction::Cancel), InTournament::Page(0)]
        .map(|it| Action::Tournament(id, it));
    let buttons = [
        button(cx.voice.say("cancel-tournament-yes"), yes).style(Style::Danger),
        button(cx.voice.say("keep-tournament"), no),
    ];
    Ok(Reply::Private(cx.note("cancel-tournament-question").buttons(buttons)).into())
}

/// `None` once that round is over, or the player has been forgotten.
pub fn bye(voice: &Voice, tournament: &Tournament, player: PlayerId, round: i64) -> Option<View> {
    let user = tournament.entrant(player)?.player.user.as_ref()?.id;
    let name = voice.tournament_name(&tournament.plan.name);
    let text = format!("{} · 🏆 {name}\n{}", mention(user), voice.say("next-bye"));
    (tournament.round == round && tournament.ending.is_none())
        .then(|| View::new(text).notifying([user]))
}

pub fn no_start(voice: &Voice, tournament: &Tournament) -> View {
    let users = tournament.entrants.iter().filter_map(|it| Some(it.player.user.as_ref()?.id));
    let called: String = users.clone().map(|user| mention(user) + " · ").collect();
    let why = say!(voice, "tournament-ended", why = Conclusion::TooFew);
    View::new(format!("{called}🏆 {}\n{why}", voice.tournament_name(&tournament.plan.name)))
        .notifying(users)
}

pub fn podium(voice: &Voice, tournament: &Tournament) -> View {
    let (table, name) = (tournament.standings(), voice.tournament_name(&tournament.plan.name));
    if !tournament.has_winner() {
        return View::new(format!("### 🏆 {name}\n{}", voice.say("tournament-unplayed")));
    }
    let top = Vec::from_iter(table.iter().take_while(|line| line.place <= 3).take(PAGE));
    let winners = Vec::from_iter(
        table.iter().filter(|line| line.place == 1).map(|line| &line.entrant.player),
    );
    let won = |voice: &Voice| {
        say!(
            voice,
            "podium",
            winners = winners.len(),
            names = voice.some_of(winners.iter().copied(), 5)
        )
    };
    let plain = voice.plain();
    let lines = voice.tournament_lines(tournament, &table, &table[..top.len()]);
    let step = |&&Standing { place, entrant, points, .. }: &&Standing| {
        let username = entrant.player.user.as_ref().map_or("", |user| &user.username);
        let name = pieces::drawn_name(voice, &plain.name(&entrant.player), username);
        (place, name, say!(voice, "points", points = points))
    };
    let title = pieces::drawn_name(
        voice,
        &plain.tournament_name(&tournament.plan.name),
        &voice.say("tournament"),
    );
    let whole =
        button(voice.say("whole-table"), Action::Tournament(tournament.id, InTournament::Open));
    View::new(format!("### 🏆 {name}\n{}\n{lines}", won(voice)))
        .podium(
            Podium { title, steps: top.iter().take(3).map(step).collect() },
            format!("{} {}", voice.say("podium-description"), won(&plain)),
        )
        .buttons([whole])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum InTournament {
    /// On the notice, and on a private message.
    Do(TournamentAction),
    DoAside(TournamentAction),
    AskToCancel,
    /// The table, in a private message of its own.
    Open,
    Page(u8),
    /// The menus of players, and of other tournaments.
    TieBreaks,
    Other,
    /// A page of a round, where 0 is the latest.
    Pairings(Readers, u8, u8),
    /// A page of the cross-table or the bracket.
    Picture(u8),
    Download,
}
