//! A board as a message, and the notices that go with it.

use crate::{
    boards::{
        Act, Form, Look, Notice, Notices, Place, Showing, Step,
        screen::ladder::{crowd_again, with_way_on},
    },
    buttons::{BoardButton, ChallengeButton, CrowdButton, GameAction, InCrowd, OnBoard},
    common::{
        Access, Post, ServerId, UserId, Venue, Voice, channel_link, footnote, link, mention, say,
    },
    engine::Seat,
    game::{
        Progress, Table,
        screen::{
            bowls::{self, Bowls},
            pieces,
        },
        words::narrow_diagram,
    },
    ui::view::{Button, Style, View, button},
};

pub fn of_step(showing: &Showing, &Step { place, look, act }: &Step) -> View {
    let (table, voice) = (&showing.table, &Voice::on_board(&showing.table, look));
    match act {
        Act::Edit(_) | Act::Answer(_) => board(table, look),
        // A DM notifies its reader as it is.
        Act::Post(_, notices) if place.seat().is_some() => {
            let Some(seat) = look.own.filter(|&seat| notices[seat] == Some(Notice::Start)) else {
                return board(table, look);
            };
            let opponent = &voice.names(table)[seat.other()];
            board(table, look).under(&say!(voice, "game-begun", opponent = *opponent))
        }
        Act::Post(_, notices) => match told(voice, table, notices) {
            (_, users) if users.is_empty() => board(table, look),
            (text, users) => board(table, look).under(&text).notifying(users),
        },
        Act::Tell(_, notices) => {
            let (text, users) = told(voice, table, notices);
            let view = match way_to(showing, place).filter(|_| table.ending.is_some()) {
                // Another game between the two may have begun since.
                Some(address) => {
                    View::new(format!("{text} {address}\n{}", footnote(voice.terms_of(table))))
                }
                None => View::new(text)
                    .buttons([button(voice.say("bring-here"), BoardButton::Bring(table.id))]),
            };
            view.notifying(users)
        }
    }
}

/// The notices of those who want a ping, and who they are. Two who are told the same share a line.
fn told(voice: &Voice, table: &Table, notices: Notices) -> (String, Vec<UserId>) {
    let wanted = |seat| {
        let (player, notice) = (table.player(seat)?, notices[seat]?);
        Some((seat, notice, player.user.as_ref()?.id))
            .filter(|_| notice.is_wanted(player.preferences))
    };
    let all = Vec::from_iter(Seat::BOTH.into_iter().filter_map(wanted));
    let line = |same: &[(Seat, Notice, UserId)]| {
        let you = Vec::from_iter(same.iter().map(|it| mention(it.2))).join(" ");
        voice.notice(table, same[0].0, same[0].1, &you)
    };
    let is_shared = |it: Notice| matches!(it, Notice::Start | Notice::Ending);
    let lines = all.chunk_by(|one, other| one.1 == other.1 && is_shared(one.1)).map(line);
    (Vec::from_iter(lines).join("\n"), all.iter().map(|it| it.2).collect())
}

/// The address of a game's board in a channel or a DM. While a slow game is on, its board may be posted
/// afresh at any turn, so that leads to the channel.
pub fn way_to(showing: &Showing<impl Progress>, place: Place) -> Option<String> {
    let venue = match place {
        Place::Channel(venue) => venue,
        Place::Dm(_, channel) => Venue { server: ServerId::NONE, channel, access: Access::Full },
        Place::Private(_) => return None,
    };
    let stays = showing.table.ending.is_some() || !showing.table.is_slow();
    Some(match showing.board(place)?.message.filter(|_| stays) {
        Some(message) => link(Post { venue, message }),
        None => channel_link(venue.server, venue.channel),
    })
}

/// The link to the shared board that a seat has.
pub fn go_to_board(voice: &Voice, showing: &Showing, seat: Seat) -> Option<Button> {
    let address = way_to(showing, showing.shared_board_of(seat)?.place)?;
    Some(Button::link(voice.say("go-to-board"), address))
}

pub fn board(table: &Table, look: Look) -> View {
    let voice = &Voice::on_board(table, look);
    let (lines, small_print) = (voice.table(table, look.bottom), voice.small_print(table, look));
    let diagram = narrow_diagram(&table.game, look.bottom);
    let in_text = format!("{lines}\n```\n{diagram}\n```\n{small_print}");
    let view = match look.form {
        Form::Text => View::new(in_text),
        Form::Picture { text, .. } => {
            let text = if text { in_text.clone() } else { format!("{lines}\n{small_print}") };
            let scene = pieces::board_or_ending(voice, table, look.bottom);
            let view = View { without_file: Some(in_text), ..View::new(text) };
            view.picture(voice, scene, voice.describe_table(table, look.bottom))
        }
    };
    match table.mover() {
        Some(_) if table.called().is_some() => view.buttons(attend(voice, table, look)),
        Some(mover) if table.voting().is_some() => with_votes(voice, view, table, look, mover),
        Some(mover) => with_moves(voice, view, table, look, mover),
        None => with_ways_on(voice, view.buttons(attend(voice, table, look)), table),
    }
}

fn on_board(table: &Table, look: Look, what: OnBoard) -> BoardButton {
    match look.own {
        Some(_) => BoardButton::OwnBoard(table.id, table.revision, what),
        None => BoardButton::Board(table.id, table.revision, what),
    }
}

fn attend(voice: &Voice, table: &Table, look: Look) -> Option<Button> {
    table.awaited().filter(|&seat| look.own.is_none_or(|own| own == seat))?;
    let action = on_board(table, look, OnBoard::Do(GameAction::Attend));
    Some(button(voice.say("i-am-here"), action).style(Style::Success))
}

fn with_ways_on(voice: &Voice, view: View, table: &Table) -> View {
    let again = match table.has_next_game {
        _ if table.voting().is_some() => crowd_again(voice, table),
        true => button(voice.say("match-next"), BoardButton::NextGame(table.id.rematch())),
        false => {
            button(voice.say("rematch"), ChallengeButton::Rematch(table.id)).style(Style::Primary)
        }
    };
    let [replay, review, download] = pieces::looking_back(voice, table.id);
    with_way_on(voice, table, view)
        .buttons([again, replay, review, download])
        .buttons(pieces::about_a_stranger(voice, table))
}

fn with_votes(voice: &Voice, view: View, table: &Table, look: Look, mover: Seat) -> View {
    let (game, action) = (&table.game, |what| CrowdButton::Crowd(table.id, table.revision, what));
    let may_vote = table.plays_itself().is_none();
    let style = style_of(table, may_vote);
    let row = table.lone_seat().unwrap_or(mover);
    let view = bowls::with_bowls(voice, view, game, row, look.bottom, style, |mv| {
        action(InCrowd::Vote(mv))
    });
    let controls = [
        bowls::reserve_button(voice, game, may_vote, action(InCrowd::Reserve)),
        last_turn(voice, table),
        Some(pieces::rules_button(voice, table.terms.chosen())),
        Some(button(voice.say("crowd-stop"), action(InCrowd::AskToStop))),
    ];
    view.buttons(controls.into_iter().flatten())
}

fn style_of(table: &Table, may_press: bool) -> Bowls {
    match may_press {
        true if table.is_for_learning() => Bowls::Signed,
        true => Bowls::Plain,
        false => Bowls::Disabled,
    }
}

fn last_turn(voice: &Voice, table: &Table) -> Option<Button> {
    (!table.game.moves().is_empty())
        .then(|| button(voice.say("last-turn"), BoardButton::LastTurn(table.id)))
}

fn with_moves(voice: &Voice, view: View, table: &Table, look: Look, mover: Seat) -> View {
    let (game, rules) = (&table.game, pieces::rules_button(voice, table.terms.chosen()));
    let on_board = |what| on_board(table, look, what);
    let doing = |action| on_board(OnBoard::Do(action));
    let row = look.own.or(table.lone_seat()).map_or(mover, |_| look.bottom);
    let may_move = table.computer_to_move().is_none() && look.own.is_none_or(|own| own == mover);
    let style = style_of(table, may_move);
    let view = bowls::with_bowls(voice, view, game, row, look.bottom, style, |mv| {
        doing(GameAction::Play(mv))
    });

    let mut controls = Vec::from_iter(attend(voice, table, look));
    controls.extend(bowls::reserve_button(voice, game, may_move, on_board(OnBoard::Reserve)));
    if let Some((by, proposal)) = table.offers.pending() {
        let accept = say!(voice, "accept-offer", proposal = proposal);
        controls.push(
            button(accept, doing(GameAction::Accept(proposal)))
                .style(Style::Success)
                .disabled(look.own == Some(by)),
        );
        controls.push(button(voice.say("decline"), doing(GameAction::Decline(proposal))));
    }
    if table.computer().is_some() {
        controls.push(button(voice.say("hint"), on_board(OnBoard::Hint)).disabled(!may_move));
    }
    if Seat::BOTH.into_iter().any(|seat| table.may_leave(seat)) {
        controls.push(button(voice.say("match-leave"), doing(GameAction::LeaveMatch)));
    }
    // An offer leaves no room for these.
    controls.extend(
        last_turn(voice, table)
            .into_iter()
            .chain(my_side(voice, table).filter(|_| look.own.is_none())),
    );
    let beaten = table.out_of_reach().map(Seat::other).filter(|&it| table.player(it).is_some());
    let concede = beaten
        .filter(|&seat| look.own.is_none_or(|own| own == seat))
        .map(|_| button(voice.say("concede"), doing(GameAction::Concede)).style(Style::Danger));
    controls.truncate(3 - concede.iter().count());
    controls.extend([rules, button(voice.say("more"), on_board(OnBoard::More))]);
    // It asks no question, so it takes no place that a thumb is used to.
    view.buttons(controls.into_iter().chain(concede))
}

/// The button that opens a private board, in a game between people.
pub fn my_side(voice: &Voice, table: &Table) -> Option<Button> {
    table.computer().is_none().then(|| button(voice.say("my-side"), BoardButton::MySide(table.id)))
}
