//! A board's buttons, and the private menu behind More.

use unicode_normalization::UnicodeNormalization;

use crate::{
    club::Result,
    engine::{Game, Move, Seat},
    model::{Access, Deed, GameId, Press, Proposal, Refusal, Revision, Table},
    screens::{
        Screens,
        action::{Action, OnBoard, OnMenu},
        reply::{Answer, Reply, Style, Then, View, button, form, question},
        request::Request,
    },
    words,
};

pub async fn on_board(
    screens: &Screens,
    request: &Request,
    id: GameId,
    revision: Revision,
    what: OnBoard,
) -> Result<Answer> {
    // A form does not say how the app is installed, so it must not change the board's home.
    let board = request.message.filter(|_| request.value().is_none());
    let press = Press { visit: &request.visit, revision, board };
    let update = async |deed| -> Result<Reply> {
        Ok(Reply::Board(Box::new(screens.club.press(id, press, deed).await?.0)))
    };
    match (what, request.value()) {
        (OnBoard::Do(deed), _) => return Ok(update(Some(deed)).await?.into()),
        (OnBoard::Reserve, Some(typed)) => {
            return Ok(update(Some(Deed::Play(typed_reserve(typed)?))).await?.into());
        }
        (OnBoard::Hint, _) => {
            return Ok(match screens.club.hint(id, press).await? {
                Some(hint) => Reply::Private(View::new(words::advice::hint(hint))).into(),
                None => update(None).await?.into(),
            });
        }
        _ => {}
    }
    let Some((table, seat)) = screens.club.peek(id, press).await? else {
        return Ok(update(None).await?.into());
    };
    Ok(match what {
        OnBoard::Reserve => {
            table.check_turn(seat)?;
            reserve_form(&table.game, Action::Board(id, revision, what))?.into()
        }
        _ if request.visit.venue.access == Access::Full => {
            Reply::Private(menu(&table, seat)).into()
        }
        // The bot's own token cannot edit the board here. Answering on the board gives one that can.
        _ => update(None).await?.then([Then::Whisper(menu(&table, seat))]),
    })
}

pub fn reserve_form(game: &Game, action: Action) -> std::result::Result<Reply, Refusal> {
    let held = game.position().store(game.check(Move::Reserve(1)).map_err(Refusal::Illegal)?);
    Ok(form(action, "Sow from the reserve", &format!("How many seeds? It holds {held}"), 20))
}

/// The number written in the reserve's form: `3`, `+3` or `3 seeds`.
pub fn typed_reserve(typed: &str) -> std::result::Result<Move, Refusal> {
    let plain = typed.nfkc().collect::<String>().to_lowercase();
    let number =
        plain.trim().trim_end_matches("seeds").trim_end_matches("seed").trim().parse::<u128>();
    Ok(Move::Reserve(
        number.map_err(|_| Refusal::NotANumber(typed.into()))?.try_into().unwrap_or(u16::MAX),
    ))
}

fn menu(table: &Table, seat: Seat) -> View {
    let item = |label, what| button(label, Action::Menu(table.id, table.revision, what));
    let offer = |label, proposal| item(label, OnMenu::Do(Deed::Offer(proposal)));
    let draw = table.computer().is_none().then(|| offer("Offer a draw", Proposal::Draw));
    View::new(words::board::MORE).buttons(draw.into_iter().chain([
        offer("Take back", Proposal::TakeBack).disabled(table.last_move_by(seat).is_none()),
        item("Resign", OnMenu::AskToResign).style(Style::Danger),
    ]))
}

pub async fn on_menu(
    screens: &Screens,
    request: &Request,
    id: GameId,
    revision: Revision,
    what: OnMenu,
) -> Result<Answer> {
    let press = Press { visit: &request.visit, revision, board: None };
    let say = |text| Reply::Update(View::new(text));
    Ok(match what {
        OnMenu::PlayOn => say(words::board::PLAY_ON).into(),
        OnMenu::AskToResign => match screens.club.peek(id, press).await? {
            None => say(words::board::MOVED_ON).into(),
            Some((table, _)) => {
                let [yes, no] = [OnMenu::Do(Deed::Resign), OnMenu::PlayOn]
                    .map(|what| Action::Menu(id, revision, what));
                Reply::Update(question(
                    words::board::confirm_resignation(&table),
                    "Yes, resign",
                    yes,
                    no,
                ))
                .into()
            }
        },
        OnMenu::Do(deed) => {
            let (change, seat) = screens.club.press(id, press, Some(deed)).await?;
            let text = match deed {
                _ if seat.is_none() => words::board::MOVED_ON,
                Deed::Resign => words::board::RESIGNED,
                _ if change.table.manners.pending().is_some() => words::board::OFFERED,
                _ => words::board::TAKEN_BACK,
            };
            say(text).then([Then::Show(Box::new(change))])
        }
    })
}
