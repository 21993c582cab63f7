//! What a host is asked before doing something that cannot be undone.

use crate::{
    buttons::{InTournament, TournamentAction, TournamentButton},
    common::{PlayerId, Result, TournamentId, relative, say},
    players::Player,
    tournament::{self, TournamentRefusal},
    ui::{
        context::Context,
        reply::{Answer, Reply},
        view::{Style, View, button},
    },
};

/// The labels are messages' ids. Saying no leads to the tournament as it stands.
fn question(
    cx: &Context<'_>,
    id: TournamentId,
    text: String,
    (yes_label, yes): (&str, InTournament),
    no_label: &str,
) -> View {
    let act = |label, what| button(cx.voice.say(label), TournamentButton::Tournament(id, what));
    View::new(text)
        .buttons([act(yes_label, yes).style(Style::Danger), act(no_label, InTournament::Page(0))])
}

pub async fn ask_to_start(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    cx.caller.hosted()?;
    let tournament = tournament::load(cx.club, id).await?;
    tournament.check_start()?;
    if tournament.round > 0 {
        return Ok(Reply::Private(cx.note("tournament-started")).into());
    }
    let (when, players) = (relative(tournament.starts_at), tournament.present().len());
    let text = say!(cx.voice, "start-now-question", when = when, players = players);
    let yes = ("start-now-yes", InTournament::DoAside(TournamentAction::Start));
    Ok(Reply::Private(question(cx, id, text, yes, "cancel")).into())
}

pub fn ask_to_cancel(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    cx.caller.hosted()?;
    let text = cx.voice.say("cancel-tournament-question");
    let yes = ("cancel-tournament-yes", InTournament::DoAside(TournamentAction::Cancel));
    Ok(Reply::Private(question(cx, id, text, yes, "keep-tournament")).into())
}

/// Asks whom, and then whether.
pub async fn ask_to_remove(cx: &Context<'_>, id: TournamentId) -> Result<Answer> {
    cx.caller.hosted()?;
    let Some(account) = cx.person else {
        let whom = TournamentButton::Tournament(id, InTournament::Remove);
        let view = cx.note("tournament-remove-whom").people(whom, cx.voice.say("pick-a-player"));
        return Ok(Reply::Private(view).into());
    };
    let tournament = tournament::load(cx.club, id).await?;
    tournament.check_open()?;
    let entrant = tournament.entrant_of(account.user.id).ok_or(TournamentRefusal::NoSuchEntrant)?;
    if tournament.is_removed(entrant.player.id) {
        return Ok(is_out(cx, &entrant.player));
    }
    let asked = say!(cx.voice, "tournament-remove-question", name = cx.voice.name(&entrant.player));
    let text = format!("{}\n\n{asked}", cx.voice.tournament_heading(&tournament));
    let yes = ("tournament-remove-yes", InTournament::RemoveForGood(entrant.player.id));
    Ok(Reply::Update(question(cx, id, text, yes, "cancel")).into())
}

pub async fn remove(cx: &Context<'_>, id: TournamentId, player: PlayerId) -> Result<Answer> {
    Ok(is_out(cx, &tournament::remove(cx.club, cx.caller, id, player).await?))
}

fn is_out(cx: &Context<'_>, player: &Player) -> Answer {
    let text = say!(cx.voice, "tournament-removed", name = cx.voice.name(player));
    Reply::Update(View::new(text)).into()
}
