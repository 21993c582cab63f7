//! The messages that several commands share: a challenge, a board, and the sign that a board leaves.

use super::{
    action::{Action, OnBoard},
    reply::{Button, Style, View, button},
};
use crate::{
    engine::{BySeat, Game, IllegalMove, Move, Rules, Seat},
    lessons::Course,
    model::{Challenge, Deed, GameId, Proposal, Reason, Response, Table},
    picture::{Name, Scene, Standing},
    words,
};

pub fn challenge(challenge: &Challenge) -> View {
    let respond = |label, response| button(label, Action::Challenge(challenge.id, response));
    let opponent = challenge.opponent.as_ref().and_then(|opponent| opponent.user.as_ref());
    View::new(words::challenge::open(challenge))
        .notifying(opponent.map(|user| user.id))
        .buttons([
            respond("Accept", Response::Accept).style(Style::Success),
            respond("Decline", Response::Decline),
            respond("Withdraw", Response::Withdraw),
        ])
        .buttons([
            button("How to play", Action::Learn(Course::for_rules(challenge.terms.rules))),
            rules_button(challenge.terms.rules),
        ])
}

pub fn board(table: &Table) -> View {
    let view = View::new(words::board::message(table))
        .picture(scene(table), words::board::description(table));
    let Some(mover) = table.mover() else {
        let rematch = button("Rematch", Action::Rematch(table.id)).style(Style::Primary);
        return view.buttons(
            [rematch]
                .into_iter()
                .chain(looking_back(table.id))
                .chain([rules_button(table.terms.rules)]),
        );
    };
    let action = |what| Action::Board(table.id, table.revision, what);
    let persons_turn = table.computer_to_move().is_none();
    let view = with_bowls(view, &table.game, mover, persons_turn, |mv| {
        action(OnBoard::Do(Deed::Play(mv)))
    });

    let mut controls =
        Vec::from_iter(reserve_button(&table.game, persons_turn, action(OnBoard::Reserve)));
    if let Some((_, proposal)) = table.manners.pending() {
        let label = if proposal == Proposal::Draw { "Accept draw" } else { "Allow take-back" };
        controls
            .push(button(label, action(OnBoard::Do(Deed::Accept(proposal)))).style(Style::Success));
        controls.push(button("Decline", action(OnBoard::Do(Deed::Decline(proposal)))));
    }
    controls.extend(
        table.computer().map(|_| button("Hint", action(OnBoard::Hint)).disabled(!persons_turn)),
    );
    controls.extend([rules_button(table.terms.rules), button("More", action(OnBoard::More))]);
    view.buttons(controls)
}

/// Adds a button for each of the mover's bowls, in rows of equal length so far as they can be.
pub fn with_bowls(
    view: View,
    game: &Game,
    mover: Seat,
    enabled: bool,
    action: impl Fn(Move) -> Action,
) -> View {
    let position = game.position();
    let bowl = |(column, seeds)| {
        let legal = enabled && game.check(Move::Bowl(column)).is_ok();
        move_button(format!("{column} · {seeds}"), action(Move::Bowl(column)), legal)
    };
    let bowls: Vec<Button> = position.columns().zip(position.row(mover)).map(bowl).collect();
    let in_a_row = bowls.len().div_ceil(bowls.len().div_ceil(5));
    bowls.chunks(in_a_row).fold(view, |view, row| view.buttons(row.to_vec()))
}

/// The button that sows from the reserve, in games that have one.
pub fn reserve_button(game: &Game, enabled: bool, action: Action) -> Option<Button> {
    let legal = game.check(Move::Reserve(1));
    let usable = enabled && legal.is_ok();
    (legal != Err(IllegalMove::NoReserve)).then(|| move_button("Reserve".into(), action, usable))
}

fn move_button(label: String, action: Action, legal: bool) -> Button {
    button(label, action)
        .style(if legal { Style::Primary } else { Style::Secondary })
        .disabled(!legal)
}

pub fn looking_back(id: GameId) -> [Button; 2] {
    [button("Replay", Action::Replay(id)), button("Review", Action::Review(id))]
}

pub fn rules_button(rules: Rules) -> Button {
    button("Rules", Action::Rules(rules))
}

pub fn scene(table: &Table) -> Scene {
    let names = words::names(table);
    let username = |seat| {
        table.player(seat).and_then(|player| player.user.as_ref()).map_or("", |user| &user.username)
    };
    let mut scene =
        Scene::of(&table.game, BySeat::from_fn(|seat| Name::new(&names[seat], username(seat))));
    if let Some(ending) = table.ending {
        let undecided =
            if ending.reason == Reason::Aborted { Standing::Stopped } else { Standing::Drawn };
        scene.standing = ending.winner.map_or(undecided, Standing::Won);
        scene.note = words::board::ending_note(ending.reason).into();
    }
    scene
}

/// What stays in a message that the board has left. Its button serves if the new one is deleted.
pub fn signpost(table: &Table) -> View {
    let Some(post) = table.post() else { return board(table) };
    View::new(words::board::moved(table, post)).buttons([
        Button::link("Go to the board", words::link(post)),
        button("Post it again", Action::Bring(table.id)),
    ])
}
