//! What is checked before a game begins, whoever asks for it.

use crate::{
    common::{GameId, MINUTE, Result, Span, new_id},
    db::{self, Connection},
    game::{self, GameRefusal, Table},
    players::Player,
    ui::context::Context,
};

/// For each person in each server.
pub const MOST_GAMES: i64 = 50;

/// A button that asks for the same again within this has been tapped twice.
pub const SECOND_TAP: Span = MINUTE;

/// What asked for a new game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Command,
    Button,
    Rematch(GameId),
}

impl Prompt {
    pub fn of(cx: &Context) -> Prompt {
        if cx.message.is_some() { Prompt::Button } else { Prompt::Command }
    }

    pub fn id(self) -> GameId {
        match self {
            Prompt::Rematch(of) => of.rematch(),
            _ => GameId(new_id()),
        }
    }

    /// Refuses a second rematch of one game. The server must be locked.
    pub async fn check_unused(self, db: &mut Connection) -> Result<()> {
        match self {
            Prompt::Rematch(of) if game::store::exists(db, of.rematch()).await? => {
                Err(GameRefusal::RematchBegun.into())
            }
            _ => Ok(()),
        }
    }

    pub fn follows(self) -> Option<GameId> {
        if let Prompt::Rematch(of) = self { Some(of) } else { None }
    }
}

/// Refuses if a player has as many open games as anyone may.
pub async fn check_room(
    db: &mut Connection,
    player: &Player,
    refusal: fn(i64) -> GameRefusal,
) -> Result<()> {
    let has_room = game::store::open_ids(db, player.id).await?.len() < MOST_GAMES as usize;
    if has_room { Ok(()) } else { Err(refusal(MOST_GAMES).into()) }
}

/// Gives a rematch the score of the games before it.
pub async fn keep_score(
    db: &mut Connection,
    table: &mut Table,
    follows: Option<GameId>,
) -> Result<()> {
    if let Some(id) = follows
        && let Some(before) = db::readable(game::store::load(db, id).await)?.flatten()
    {
        table.follow(&before);
    }
    Ok(())
}
