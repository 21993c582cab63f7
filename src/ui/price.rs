//! What a request may cost, which is known before any of it is done.

use super::{action::Action, request::Input};
use crate::{
    boards::screen::board::OnBoard, players::screen::InSettings, pool::screen::searching::InPool,
    puzzle::screen::solve::InPuzzle, study::screen::explore::InStudy,
    tournament::screen::notice::InTournament, workshop::screen::builder::InWorkshop,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    /// It is part of a game in play.
    Move,
    /// A few rows and perhaps a picture.
    Light,
    /// It searches, reads a record or goes through a whole career.
    Slow,
    /// It makes a file of up to some megabytes.
    Large,
}

impl Input {
    pub fn price(&self) -> Price {
        match self {
            Input::Command { subcommand, .. }
                if ["study", "profile", "find"].contains(&&subcommand[..]) =>
            {
                Price::Slow
            }
            Input::Component(custom_id, value) => {
                custom_id.parse().map_or(Price::Light, |action| price(&action, value.is_some()))
            }
            _ => Price::Light,
        }
    }
}

fn price(action: &Action, has_value: bool) -> Price {
    match action {
        // These open a form, which cannot wait.
        Action::PasteRecord(_) | Action::Study(.., InStudy::Reserve) if !has_value => Price::Light,
        Action::Board(.., OnBoard::Hint)
        | Action::LastTurn(_)
        | Action::OpenGame
        | Action::Download(_)
        | Action::Review(_)
        | Action::Workshop(_, InWorkshop::Assess)
        | Action::StudyGame(_)
        | Action::Study(..)
        | Action::PasteRecord(_)
        | Action::Puzzle(_, InPuzzle::Study)
        | Action::Settings(InSettings::StartDms)
        | Action::Pool(InPool::Agree(..) | InPool::Find(_) | InPool::Switch)
        | Action::PoolRecords(..)
        | Action::ProfileGame(..) => Price::Slow,
        Action::Board(..) | Action::OwnBoard(..) | Action::MySide(_) | Action::Menu(..) => {
            Price::Move
        }
        Action::Tournament(_, InTournament::Download)
        | Action::LeaderboardFile(..)
        | Action::Replay(_)
        | Action::ShareReplay(_)
        | Action::Settings(InSettings::Export | InSettings::ExportFrom(_)) => Price::Large,
        _ => Price::Light,
    }
}
