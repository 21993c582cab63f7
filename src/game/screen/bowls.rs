//! The buttons that make a move.

use unicode_normalization::UnicodeNormalization;

use crate::{
    buttons::Action,
    common::{Result, Voice, say},
    engine::{Event, Game, Move, Seat},
    game::GameRefusal,
    ui::{
        reply::{Answer, Reply},
        view::{Button, Form, Style, View, button},
    },
};

/// A longer row has buttons only for the bowls that hold seeds.
const SHORT: usize = 10;
const GOES_AGAIN: char = '🔁';
const CAPTURES: char = '🎯';

/// What a row's buttons do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bowls {
    Disabled,
    Plain,
    /// Each shows whether it goes again or captures.
    Signed,
}

/// Adds the buttons of a seat's bowls, in the picture's order, and in rows of equal length so far
/// as they can be.
pub fn with_bowls<A: Into<Action>>(
    view: View,
    game: &Game,
    seat: Seat,
    bottom: Seat,
    bowls: Bowls,
    action: impl Fn(Move) -> A,
) -> View {
    let position = game.position();
    let bowl = |(column, seeds)| {
        let (mv, name) = (Move::Bowl(column), game.rules().naming().bowl(position, seat, column));
        let legal = bowls != Bowls::Disabled && game.check(mv).is_ok();
        let button = move_button(format!("{name} · {seeds}"), action(mv), legal);
        match (bowls == Bowls::Signed).then(|| sign(game, mv)).flatten() {
            Some((sign, style)) => Button { sign: Some(sign), style, ..button },
            None => button,
        }
    };
    let all = position.columns().zip(position.row(seat));
    let mut all = Vec::from_iter(all.filter(|it| *it.1 > 0 || position.bowls() <= SHORT).map(bowl));
    if bottom == Seat::North {
        all.reverse();
    }
    let rows = all.len().div_ceil(5).max(1);
    all.chunks(all.len().div_ceil(rows).max(1)).fold(view, |view, row| view.buttons(row.to_vec()))
}

/// What the signs mean that the mover's bowls have.
pub fn key(voice: &Voice, game: &Game) -> Vec<String> {
    let signs = Vec::from_iter(bowl_moves(game).filter_map(|mv| sign(game, mv)).map(|it| it.0));
    let all = [(GOES_AGAIN, "sign-goes-again"), (CAPTURES, "sign-captures")].into_iter();
    all.filter(|it| signs.contains(&it.0))
        .map(|(sign, id)| format!("{sign} {}", voice.say(id)))
        .collect()
}

fn bowl_moves(game: &Game) -> impl Iterator<Item = Move> {
    game.legal_moves().filter(|mv| matches!(mv, Move::Bowl(_)))
}

fn sign(game: &Game, mv: Move) -> Option<(char, Style)> {
    let (mut next, mut captures, mut goes_again) = (game.clone(), false, false);
    let watch = |event| match event {
        Event::Captured { seeds: 1.., by, .. } if Some(by) == game.mover() => captures = true,
        Event::ExtraTurn => goes_again = true,
        _ => {}
    };
    next.play_watched(mv, watch).ok()?;
    let again = (goes_again && next.mover().is_some()).then_some((GOES_AGAIN, Style::Success));
    captures.then_some((CAPTURES, Style::Danger)).or(again)
}

/// The button that sows from the reserve, in games that have one.
pub fn reserve_button(
    voice: &Voice,
    game: &Game,
    enabled: bool,
    action: impl Into<Action>,
) -> Option<Button> {
    let usable = enabled && game.check(Move::Reserve(1)).is_ok();
    game.rules().has_reserve().then(|| move_button(voice.say("reserve"), action, usable))
}

pub fn reserve_form(voice: &Voice, game: &Game, action: impl Into<Action>) -> Result<Answer> {
    let held = game.position().store(game.check(Move::Reserve(1))?);
    let (title, label) =
        (voice.say("reserve-form"), say!(voice, "reserve-form-field", seeds = held));
    Ok(Reply::Form(Form { action: action.into(), title, label, longest: 20 }).into())
}

/// The number written in the reserve's form: `3`, `+3` or `3 seeds`.
pub fn typed_reserve(typed: &str) -> Result<Move> {
    let plain: String = typed.nfkc().collect();
    let number = plain.trim().trim_end_matches(char::is_alphabetic).trim().parse::<u128>();
    let number = number.map_err(|_| GameRefusal::NotANumber(typed.into()))?;
    Ok(Move::Reserve(number.try_into().unwrap_or(u16::MAX)))
}

fn move_button(label: String, action: impl Into<Action>, legal: bool) -> Button {
    button(label, action)
        .style(if legal { Style::Primary } else { Style::Secondary })
        .disabled(!legal)
}
