//! What a tournament posts beside its notice: word to one player, and how it ended.

use super::notice::PAGE;
use crate::{
    buttons::{InTournament, TournamentButton},
    common::{PlayerId, Voice, mention, say},
    game::screen::pieces,
    picture::Podium,
    tournament::{Presence, Standing, Tournament},
    ui::view::{Style, View, button},
};

/// `None` if the player has been forgotten.
fn to_player(
    voice: &Voice,
    tournament: &Tournament,
    player: PlayerId,
    text: String,
) -> Option<View> {
    let user = tournament.entrant(player)?.player.user.as_ref()?.id;
    let name = voice.tournament_name(&tournament.plan.name);
    Some(View::new(format!("{} · 🏆 {name}\n{text}", mention(user))).notifying([user]))
}

/// `None` once that round is over.
pub fn bye(voice: &Voice, tournament: &Tournament, player: PlayerId, round: i64) -> Option<View> {
    let is_on = tournament.round == round && tournament.ending.is_none();
    to_player(voice, tournament, player, voice.say("next-bye")).filter(|_| is_on)
}

/// `None` once they have come back.
pub fn missed(voice: &Voice, tournament: &Tournament, player: PlayerId) -> Option<View> {
    tournament.entrant(player).filter(|it| it.presence == Presence::NoShow)?;
    if !tournament.has_games_for(player) {
        return to_player(voice, tournament, player, voice.say("missed-last"));
    }
    let join = button(
        voice.say("join"),
        TournamentButton::Tournament(tournament.id, InTournament::Rejoin),
    );
    Some(
        to_player(voice, tournament, player, voice.say("missed"))?
            .buttons([join.style(Style::Success)]),
    )
}

pub fn removed(voice: &Voice, tournament: &Tournament, player: PlayerId) -> Option<View> {
    let mut told = vec![voice.say("refusal-removed")];
    let entrant = tournament.entrant(player);
    told.extend(tournament.game_of(player).map(|_| voice.next_for(tournament, entrant)));
    to_player(voice, tournament, player, told.join(" "))
}

pub fn called_off(voice: &Voice, tournament: &Tournament, part: usize) -> View {
    let users = tournament.to_tell().into_iter().nth(part).unwrap_or_default();
    let called: String = users.iter().map(|&user| mention(user) + " · ").collect();
    let why = tournament.ending.map(|why| say!(voice, "tournament-ended", why = why));
    let name = voice.tournament_name(&tournament.plan.name);
    View::new(format!("{called}🏆 {name}\n{}", why.unwrap_or_default())).notifying(users)
}

pub fn podium(voice: &Voice, tournament: &Tournament) -> View {
    let (table, name) = (tournament.standings(), voice.tournament_name(&tournament.plan.name));
    let top =
        Vec::from_iter(table.iter().filter(|it| it.place.is_some_and(|it| it <= 3)).take(PAGE));
    let lines = voice.tournament_lines(tournament, &table, &table[..top.len()]);
    let whole = button(
        voice.say("whole-table"),
        TournamentButton::Tournament(tournament.id, InTournament::Open),
    );
    if !tournament.has_winner() {
        let text = format!("### 🏆 {name}\n{}\n{lines}", voice.say("tournament-unplayed"));
        return View::new(text.trim_end()).buttons([whole]);
    }
    let winners = table.iter().filter(|line| line.place == Some(1));
    let winners = Vec::from_iter(winners.map(|line| &line.entrant.player));
    let won = |voice: &Voice| {
        say!(
            voice,
            "podium",
            winners = winners.len(),
            names = voice.some_of(winners.iter().copied(), 5)
        )
    };
    let plain = voice.plain();
    let step = |&&Standing { place, entrant, record }: &&Standing| {
        let name = super::pictures::name(voice, &entrant.player);
        (place.unwrap_or_default(), name, plain.record(record))
    };
    let title = pieces::drawn_name(
        voice,
        &plain.tournament_name(&tournament.plan.name),
        &voice.say("tournament"),
    );
    View::new(format!("### 🏆 {name}\n{}\n{lines}", won(voice)))
        .podium(
            Podium { title, steps: top.iter().take(3).map(step).collect() },
            format!("{} {}", voice.say("podium-description"), won(&plain)),
        )
        .buttons([whole])
}
