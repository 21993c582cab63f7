//! `/mancala-admin tournament`, and the public notice that it posts.

use async_trait::async_trait;

use super::pictures;
use crate::{
    boards::screen::subjects::Redrawn,
    buttons::{InTournament, Readers, TournamentAction, TournamentButton},
    club::Club,
    common::{Caller, Deal, Pace, Result, TournamentId, Voice, moment, say},
    game::{MOST_MATCH_GAMES, screen::pieces},
    outbox, times,
    tournament::{
        self, Format, Pause, Plan, Posted, Timing, Tournament, TournamentRefusal, arena, store,
    },
    ui::{
        context::Context,
        options::{Choice, GivenRole, ShortText, TimeText, UpTo, ZoneText, options},
        reply::{Answer, Arrival, Reply, Subject},
        view::{Style, View, button},
    },
    workshop::screen::rules::{self, Named},
};

/// Lines of the table in one message.
pub const PAGE: usize = 10;

options! {
    pub struct TournamentOptions {
        name: Option<ShortText>,
        game: Named,
        start: Option<Deal>,
        pace: Option<Pace>,
        starts: Option<TimeText>,
        rounds: Option<UpTo<15>>,
        games: Option<UpTo<MOST_MATCH_GAMES>>,
        weekly: Option<bool>,
        zone: Option<ZoneText>,
        format: Option<Format>,
        minutes: Option<UpTo<240>>,
        pause: Option<Pause>,
        role: Option<GivenRole>,
    }
}

pub async fn make(cx: &Context<'_>, options: TournamentOptions) -> Result<Answer> {
    let TournamentOptions {
        name,
        game,
        start,
        pace,
        starts,
        rounds,
        games,
        weekly,
        zone,
        format,
        minutes,
        pause,
        role,
    } = options;
    cx.caller.hosted()?;
    let format = format.or(minutes.as_ref().map(|_| Format::Arena)).unwrap_or_default();
    let has_rounds = format.system().has_rounds();
    let suits_an_arena = rounds.is_none()
        && pause.is_none()
        && games.as_ref().is_none_or(|it| it.0 == 1)
        && pace.is_none_or(Pace::is_quick);
    if has_rounds && minutes.is_some() {
        return Err(TournamentRefusal::MinutesOfArena.into());
    }
    if !has_rounds && !suits_an_arena {
        return Err(TournamentRefusal::ArenaOptions.into());
    }
    if rounds.is_some() && format.system().is_fixed() {
        return Err(TournamentRefusal::RoundsAreFixed.into());
    }
    let is_everyone = |role: &GivenRole| role.id.0 == cx.caller.venue.server.0;
    if role.as_ref().is_some_and(|role| {
        is_everyone(role) || !(role.is_mentionable || cx.caller.may_mention_roles)
    }) {
        return Err(TournamentRefusal::CannotMention.into());
    }
    if role.as_ref().is_some_and(|role| !role.is_mentionable) && !cx.caller.bot_may_mention_roles {
        return Err(TournamentRefusal::BotCannotMention.into());
    }
    let plan = Plan {
        name: name.map(|name| name.0),
        chosen: rules::dealt(cx, game.chosen(cx).await?, start).await?,
        title: None,
        pace: pace.unwrap_or(Pace::BLITZ),
        rounds: rounds.map(|rounds| rounds.0),
        games: games.map_or(if has_rounds { 2 } else { 1 }, |games| games.0),
        minutes: (!has_rounds).then(|| minutes.map_or(arena::USUAL_MINUTES, |it| it.0)),
        weekly: None,
        zone: None,
        may_thread: cx.caller.may_thread,
        format,
        pause,
        role: role.map(|role| role.id),
    };
    let timing = timing(cx, starts, zone, weekly).await?;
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
        ..notice.showing(NewTournament(posted))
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
    let act =
        |label, what| button(voice.say(label), TournamentButton::Tournament(tournament.id, what));
    let entries = [
        is_open
            .then(|| act("join", InTournament::Do(TournamentAction::Join)).style(Style::Success)),
        (is_open && tournament.round > 0 && !tournament.system().has_rounds())
            .then(|| act("pause", InTournament::Do(TournamentAction::Pause))),
        is_open.then(|| act("leave", InTournament::Do(TournamentAction::Leave))),
        (is_open && tournament.round == 0)
            .then(|| act("start-now", InTournament::Do(TournamentAction::Start))),
        (tournament.round > 0).then(|| act("whole-table", InTournament::Open)),
        (!tournament.fixtures.is_empty())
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
    let entrant = tournament.entrant_of(cx.caller.user.id);
    let told = match motion {
        TournamentAction::Pause => cx.note("next-paused"),
        TournamentAction::Leave
            if entrant.is_some_and(|it| tournament.game_of(it.player.id).is_some()) =>
        {
            cx.note("tournament-left")
        }
        TournamentAction::Join | TournamentAction::Leave => {
            View::new(what_next(cx, &tournament).await?)
        }
        TournamentAction::Cancel => cx.note("tournament-cancelled"),
        TournamentAction::Start => cx.note("tournament-started"),
    };
    if !on_the_notice {
        return Ok(Reply::Update(told).into());
    }
    // A second notice, from a post that was in doubt, must not count for the first.
    let entry = entry.filter(|_| tournament.message == cx.message);
    Ok(Answer {
        whisper: Some(told),
        ..Reply::Update(notice(cx.shared, &tournament)).showing(Redrawn(entry, ticket))
    })
}

pub async fn rejoin(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    let posted = tournament::attend(cx.club, cx.caller, id, TournamentAction::Join).await?;
    Ok(Reply::Private(View::new(what_next(cx, &posted.tournament).await?)).into())
}

/// What comes next for the caller, and whether their board is waiting for Discord to take it.
pub async fn what_next(cx: &Context<'_>, tournament: &Tournament) -> Result<String> {
    let entrant = tournament.entrant_of(cx.caller.user.id);
    let next = cx.voice.next_for(tournament, entrant);
    let Some(fixture) = entrant.and_then(|it| tournament.game_of(it.player.id)) else {
        return Ok(next);
    };
    let waiting = store::unposted(&mut *cx.club.db.read().await?, tournament.id).await?;
    Ok(match waiting.iter().position(|&game| game == fixture.game) {
        Some(ahead @ 1..) => format!("{next} {}", say!(cx.voice, "next-queued", boards = ahead)),
        _ => next,
    })
}

async fn timing(
    cx: &Context<'_>,
    starts: Option<TimeText>,
    zone: Option<ZoneText>,
    weekly: Option<bool>,
) -> Result<Timing> {
    let zone = times::screen::zone_or_servers(cx, zone).await?;
    let read = |typed: TimeText| times::screen::start(cx, &typed, &zone);
    let start = starts.map(read).transpose()?;
    let weekly = weekly.unwrap_or(start.as_ref().is_some_and(|start| start.repeats));
    Ok(Timing { start, zone, weekly })
}

struct NewTournament(Posted);

#[async_trait]
impl Subject for NewTournament {
    fn needs_an_audience(&self) -> bool {
        true
    }

    async fn sent(self: Box<Self>, club: &Club, _: &Caller, arrival: Arrival) -> Result<()> {
        let Arrival::Arrived(Some(message)) = arrival else {
            club.outbox.wake();
            return Ok(());
        };
        tournament::notice_posted(club, self.0.tournament.id, message).await?;
        self.0.entry.inspect(|&entry| outbox::mark_done(club, entry));
        Ok(())
    }
}
