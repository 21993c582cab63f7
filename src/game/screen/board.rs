//! A game's board, and its buttons.

use serde::{Deserialize, Serialize};

use super::{more, own_board, pieces};
use crate::{
    common::{GameId, Result, Revision, UserId},
    computer,
    engine::Seat,
    game::{self, Board, Change, GameAction, Press, Table, Viewpoint},
    players,
    ui::{
        action::Action,
        context::Context,
        reply::{Answer, Reply, Subject},
        text::{link, mention},
        view::{Button, Style, View, button},
        voice::{Voice, say},
    },
};

pub fn view(voice: &Voice, table: &Table) -> View {
    view_from(&voice.at(table), table, table.viewpoint(Board::Shared))
}

pub fn view_from(voice: &Voice, table: &Table, from: Viewpoint) -> View {
    let (told, game) = (voice.board(table, from), &table.game);
    let view = if from.data_saver {
        View::new(told.text_only)
    } else {
        let view = View { without_file: Some(told.text_only), ..View::new(told.message) };
        view.picture(voice, pieces::scene_from(voice, table, from.bottom), told.description)
    };
    let rules = pieces::rules_button(voice, table.terms.chosen());
    let Some(mover) = table.mover() else {
        // A rematch is offered where the other player can see it.
        let rematch = match table.has_next_game() {
            true => button(voice.say("match-next"), Action::Bring(table.id.rematch())),
            false => button(voice.say("rematch"), Action::Rematch(table.id)).style(Style::Primary),
        };
        let rematch =
            (from.own.is_none() || !table.is_slow() || table.is_pooled()).then_some(rematch);
        let [replay, review, download] = pieces::looking_back(voice, table.id);
        return computer::screen::with_way_on(voice, table, view)
            .buttons(rematch.into_iter().chain([replay, review]))
            .buttons([download, rules])
            .buttons(pieces::about_a_stranger(voice, table));
    };
    let on_board = |what| match from.own {
        Some(_) => Action::OwnBoard(table.id, table.revision, what),
        None => Action::Board(table.id, table.revision, what),
    };
    let doing = |action| on_board(OnBoard::Do(action));
    let row = from.own.map_or(mover, |_| from.bottom);
    let may_move = table.computer_to_move().is_none() && from.own.is_none_or(|own| own == mover);
    let view = pieces::with_bowls(view, game, row, from.bottom, may_move, |mv| {
        doing(GameAction::Play(mv))
    });

    let mut controls =
        Vec::from_iter(pieces::reserve_button(voice, game, may_move, on_board(OnBoard::Reserve)));
    if let Some((by, proposal)) = table.offers.pending() {
        let accept = say!(voice, "accept-offer", proposal = proposal);
        controls.push(
            button(accept, doing(GameAction::Accept(proposal)))
                .style(Style::Success)
                .disabled(from.own == Some(by)),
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
    let last_turn = (!game.moves().is_empty())
        .then(|| button(voice.say("last-turn"), Action::LastTurn(table.id)));
    controls.extend(
        last_turn
            .into_iter()
            .chain(own_board::button_for(voice, table).filter(|_| from.own.is_none())),
    );
    controls.truncate(3);
    controls.extend([rules, button(voice.say("more"), on_board(OnBoard::More))]);
    view.buttons(controls)
}

/// A board that neither player has asked for, which pings them both.
pub fn summons(voice: &Voice, table: &Table) -> View {
    let users = Vec::from_iter(
        Seat::BOTH.into_iter().filter_map(|seat| Some(table.player(seat)?.user.as_ref()?.id)),
    );
    let mentions = Vec::from_iter(users.iter().copied().map(mention)).join(" ");
    view(voice, table).under(&mentions).notifying(users)
}

/// The board from its mover's side, under a line that pings them if they want that.
pub fn call(voice: &Voice, table: &Table, line: impl Fn(&Voice, UserId) -> String) -> View {
    let (voice, from) = (&voice.at(table), table.viewpoint(Board::Shared));
    let view =
        view_from(voice, table, Viewpoint { bottom: table.mover().unwrap_or(from.bottom), ..from });
    let Some(user) = table.mover_to_ping() else { return view };
    view.under(&line(voice, user)).notifying([user])
}

/// What stays in a message that the board has left. Its button serves if the new one is deleted.
pub fn signpost(voice: &Voice, table: &Table) -> View {
    let Some(address) = table.post().map(link) else { return view(voice, table) };
    let voice = &voice.at(table);
    let names = voice.names(table);
    View::new(say!(voice, "board-moved", south = names.south, north = names.north, link = address))
        .buttons([
            Button::link(voice.say("go-to-board"), address),
            button(voice.say("post-again"), Action::Bring(table.id)),
        ])
}

/// Replaces the message that was pressed with the board, or with a signpost if the board has left it.
pub fn update(cx: &Context, change: Box<Change>) -> Answer {
    let table = &change.table;
    if table.message.is_some() && cx.message.is_some_and(|message| !table.is_shown_on(message)) {
        return Reply::Update(signpost(cx.shared, table)).into();
    }
    Reply::Update(view(cx.shared, &change.table)).showing(Subject::Board(change))
}

/// A press on the shared board, or on someone's own.
pub async fn press(
    cx: &Context<'_>,
    id: GameId,
    revision: Revision,
    what: OnBoard,
    is_own: bool,
) -> Result<Answer> {
    // A form does not say how the app is installed, so it must not change the board's home.
    let board = cx.message.filter(|_| cx.value.is_none() && !is_own);
    let press =
        Press { caller: cx.caller, revision, board, may_post: !cx.caller.hidden && !is_own };
    let update = async |action| -> Result<Answer> {
        let (change, seat) = game::press(cx.club, id, press, action).await?;
        let table = &change.table;
        let has_passed = table.revision != revision
            && seat.is_some_and(|seat| table.mover() == Some(seat.other()));
        if has_passed && table.whereabouts.called && press.may_post {
            let view =
                call(cx.shared, table, |voice, user| voice.to_player("your-turn", user, table));
            return Ok(Reply::Instead(view).showing(Subject::Turn(change.into())));
        }
        let why_not = match action {
            Some(GameAction::Accept(proposal))
                if (seat.is_none() || table.revision == revision)
                    && table.offers.pending().is_none_or(|offer| offer.1 != proposal) =>
            {
                Some("offer-gone")
            }
            _ => seat.is_none().then_some("old-board"),
        };
        let whisper = match why_not {
            Some(id) => Some(View::new(cx.fresh_voice().await.say(id))),
            None => players::screen::offer_dms(cx, table).await,
        };
        let answer = if is_own {
            own_board::answer(cx, change, Reply::Update)?
        } else {
            update(cx, change.into())
        };
        Ok(Answer { whisper, ..answer })
    };
    match (what, cx.value) {
        (OnBoard::Do(action), _) => update(Some(action)).await,
        (OnBoard::Reserve, Some(typed)) => {
            update(Some(GameAction::Play(pieces::typed_reserve(typed)?))).await
        }
        (OnBoard::Reserve, None) => {
            let Some((table, seat)) = game::peek(cx.club, id, press).await? else {
                return update(None).await;
            };
            table.check_turn(seat)?;
            pieces::reserve_form(
                &cx.fresh_voice().await,
                &table.game,
                if is_own {
                    Action::OwnBoard(id, revision, what)
                } else {
                    Action::Board(id, revision, what)
                },
            )
        }
        (OnBoard::Hint, _) => match computer::hint(cx.club, id, press).await? {
            Some((game, hint)) => Ok(Reply::Private(View::new(cx.voice.hint(&game, hint))).into()),
            None => update(None).await,
        },
        (OnBoard::More, _) => {
            let Some((table, seat)) = game::peek(cx.club, id, press).await? else {
                return update(None).await;
            };
            let menu = more::menu(cx.voice, &table, seat);
            if cx.caller.may_redraw && !is_own || table.is_pooled() {
                return Ok(Reply::Private(menu).into());
            }
            // The bot's own token may not edit the board here. Answering on the board gives one that can.
            Ok(Answer { whisper: Some(menu), ..update(None).await? })
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnBoard {
    Do(GameAction),
    /// The button that opens the form, and then the form.
    Reserve,
    Hint,
    More,
}
