//! `/mancala tournament`: the caller's next game, and the whole table.

use super::{
    files, hosting,
    notice::{self, PAGE},
    pairings, pictures,
};
use crate::{
    boards::{self, screen::view::go_to_board},
    buttons::{BoardButton, InTournament, Readers, TournamentAction, TournamentButton},
    common::{Result, TournamentId, say},
    tournament::{self, Presence, TournamentRefusal, store::Listed},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button, option},
    },
};

pub async fn open(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let first = listed(cx).await?.first().ok_or(TournamentRefusal::NoTournament)?.id;
    press(cx, first, InTournament::Open).await
}

pub async fn press(cx: &Context<'_>, id: TournamentId, what: InTournament) -> Result<Answer> {
    Ok(match what {
        InTournament::Do(TournamentAction::Start) => return hosting::ask_to_start(cx, id).await,
        InTournament::Do(motion) => {
            return notice::attend(cx, id, motion, true).await;
        }
        InTournament::DoAside(motion) => {
            return notice::attend(cx, id, motion, false).await;
        }
        InTournament::Rejoin => return notice::rejoin(cx, id).await,
        InTournament::AskToCancel => return hosting::ask_to_cancel(cx, id),
        InTournament::Remove => return hosting::ask_to_remove(cx, id).await,
        InTournament::RemoveForGood(player) => return hosting::remove(cx, id, player).await,
        InTournament::Open => Reply::Private(view(cx, id, 0).await?),
        InTournament::Page(page) => Reply::Update(view(cx, id, page.into()).await?),
        InTournament::Pairings(pressed, round, page) => {
            Reply::own_copy(pressed, pairings::view(cx, id, round, page).await?)
        }
        InTournament::Picture(page) => Reply::Update(view_with(cx, id, 0, page.into()).await?),
        InTournament::Download => return files::download(cx, id).await,
        InTournament::Other => Reply::Update(view(cx, cx.picked()?, 0).await?),
        InTournament::TieBreaks => {
            let tournament = tournament::load(cx.club, id).await?;
            let (table, player) = (tournament.standings(), cx.picked()?);
            let line = table
                .iter()
                .find(|line| line.entrant.player.id == player)
                .ok_or(TournamentRefusal::NotEntered)?;
            Reply::Private(View::new(cx.voice.tie_breaks(&tournament, &table, line)))
        }
    }
    .into())
}

async fn listed(cx: &Context<'_>) -> Result<Vec<Listed>> {
    tournament::list(cx.club, cx.caller, |channel| cx.can_see(channel)).await
}

async fn view(cx: &Context<'_>, id: TournamentId, page: usize) -> Result<View> {
    view_with(cx, id, page, 0).await
}

async fn view_with(
    cx: &Context<'_>,
    id: TournamentId,
    page: usize,
    picture: usize,
) -> Result<View> {
    let (tournament, voice) = (tournament::load(cx.club, id).await?, cx.voice);
    let (table, entrant) = (tournament.standings(), tournament.entrant_of(cx.caller.user.id));
    let (shown, is_open) =
        (table.chunks(PAGE).nth(page).unwrap_or_default(), tournament.ending.is_none());
    let own = table.iter().find(|line| Some(line.entrant) == entrant && tournament.round > 0);
    let mut lines = vec![voice.tournament_heading(&tournament)];
    if is_open {
        lines.push(format!("**{}**", notice::what_next(cx, &tournament).await?));
    }
    lines.extend(own.map(|own| {
        say!(
            voice,
            "leaderboard-own",
            line = voice.standing(&tournament, own, tournament.shows_tie_breaks(&table))
        ) + "\n"
    }));
    lines.push(voice.tournament_table(&tournament, &table, page));

    let action = |what| TournamentButton::Tournament(id, what);
    let act = |label, what| button(voice.say(label), action(what));
    let mut buttons = Vec::new();
    let playing = entrant.and_then(|it| tournament.game_of(it.player.id));
    if let Some(fixture) = playing {
        let showing = boards::load(cx.club, fixture.game).await?;
        let seat = showing.table.seat_of(cx.caller.user.id);
        buttons.extend(seat.and_then(|seat| go_to_board(voice, &showing, seat)));
        buttons.push(button(voice.say("bring-here"), BoardButton::Bring(fixture.game)));
    }
    let may_enter =
        tournament.round == 0 || tournament.has_rounds_left() && !tournament.system().is_fixed();
    let has_games = entrant.map_or(may_enter, |it| tournament.has_games_for(it.player.id));
    buttons.extend((is_open && has_games).then(|| match entrant {
        Some(entrant) if entrant.presence == Presence::Playing => {
            act("leave", InTournament::DoAside(TournamentAction::Leave))
        }
        _ => act("join", InTournament::DoAside(TournamentAction::Join)).style(Style::Success),
    }));
    let may_pause = is_open && tournament.round > 0 && !tournament.system().has_rounds();
    buttons.extend(
        entrant
            .filter(|it| may_pause && it.presence == Presence::Playing)
            .map(|_| act("pause", InTournament::DoAside(TournamentAction::Pause))),
    );
    buttons.extend(
        (is_open && cx.caller.hosted().is_ok())
            .then(|| act("tournament-remove", InTournament::Remove)),
    );
    let pages = if tournament.round > 0 { table.len().div_ceil(PAGE) } else { 0 };
    let turn = |label, to: usize| (to < pages).then(|| act(label, InTournament::Page(to as u8)));
    let players = shown
        .iter()
        .filter(|it| pages > 0 && it.points().is_some())
        .map(|line| &line.entrant.player);
    let players = players.map(|player| option(voice.plain().name(player), "", player.id));
    let others = listed(cx).await?.into_iter().filter(|other| other.id != id);
    let zone = cx.zone().await?;
    let other = |it: Listed| {
        let date = voice.date(it.starts_at, it.plan.zone.as_ref().unwrap_or(&zone));
        option(voice.plain().tournament_name(&it.plan.name), date, it.id)
    };
    let pictures = pictures::pages(&tournament);
    let further = [
        Some(act("tournament-pairings", InTournament::Pairings(Readers::Everyone, 0, 0))),
        (pictures > 1).then(|| {
            act("tournament-next-picture", InTournament::Picture(((picture + 1) % pictures) as u8))
        }),
        Some(act("download", InTournament::Download)),
    ];
    Ok(pictures::with_picture(voice, View::new(lines.join("\n")), &tournament, picture)
        .buttons(buttons)
        .buttons(further.into_iter().flatten().filter(|_| !tournament.fixtures.is_empty()))
        .buttons(
            [turn("previous", page.wrapping_sub(1)), turn("next", page + 1)].into_iter().flatten(),
        )
        .menu(action(InTournament::TieBreaks), voice.say("check-tie-breaks"), players)
        .menu(action(InTournament::Other), voice.say("other-tournaments"), others.map(other)))
}
