//! What a request may cost, which is known before any of it is done.

use crate::{
    buttons::{
        Action, BoardButton, HistoryButton, InPool, InPuzzle, InSettings, InStudy, InTournament,
        InWorkshop, LeaderboardButton, OnBoard, PuzzleButton, SettingsButton, StudyButton,
        TournamentButton, WorkshopButton,
    },
    ui::request::Input,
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
        Action::Study(StudyButton::PasteRecord(_))
        | Action::Study(StudyButton::Study(.., InStudy::Reserve))
            if !has_value =>
        {
            Price::Light
        }
        Action::Board(BoardButton::Board(.., OnBoard::Hint))
        | Action::Board(BoardButton::LastTurn(_))
        | Action::History(HistoryButton::OpenGame)
        | Action::History(HistoryButton::Download(_))
        | Action::Study(StudyButton::Review(_))
        | Action::Workshop(WorkshopButton::Workshop(_, InWorkshop::Assess))
        | Action::Study(StudyButton::StudyGame(_))
        | Action::Study(StudyButton::Study(..))
        | Action::Study(StudyButton::PasteRecord(_))
        | Action::Puzzle(PuzzleButton::Puzzle(_, InPuzzle::Study))
        | Action::Settings(SettingsButton::Settings(InSettings::StartDms))
        | Action::Pool(InPool::Agree(..) | InPool::Find(_) | InPool::Switch)
        | Action::Leaderboard(LeaderboardButton::PoolRecords(..))
        | Action::Leaderboard(LeaderboardButton::ProfileGame(..)) => Price::Slow,
        Action::Board(BoardButton::Board(..))
        | Action::Board(BoardButton::OwnBoard(..))
        | Action::Board(BoardButton::MySide(_))
        | Action::Board(BoardButton::Menu(..)) => Price::Move,
        Action::Tournament(TournamentButton::Tournament(_, InTournament::Download))
        | Action::Leaderboard(LeaderboardButton::LeaderboardFile(..))
        | Action::Board(BoardButton::Replay(_))
        | Action::Board(BoardButton::ShareReplay(_))
        | Action::Settings(SettingsButton::Settings(
            InSettings::Export | InSettings::ExportFrom(_),
        )) => Price::Large,
        _ => Price::Light,
    }
}
