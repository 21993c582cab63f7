//! What a button, menu or form means. Its `custom_id` is this, as JSON.
//!
//! Posted buttons live for ever, so a variant that has been released keeps its form.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::help::HelpPage;
use crate::{
    boards::screen::{board::OnBoard, more::OnMenu},
    challenge::Response,
    common::{
        Chosen, GameId, Pace, PlayerId, Refusal, Revision, SeasonNumber, StudyId, TournamentId,
    },
    engine::Preset,
    learn::screen::InLesson,
    lobby::screen::InLobby,
    moderation::screen::InAdmin,
    players::screen::InSettings,
    pool::screen::searching::InPool,
    puzzle::{
        PuzzleId,
        screen::{daily_post::InPuzzlePost, solve::InPuzzle},
    },
    ratings::Period,
    search::Level,
    study::{Cursor, screen::explore::InStudy},
    tournament::screen::notice::InTournament,
    workshop::screen::builder::InWorkshop,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Challenge(GameId, Response),
    /// The terms at a revision.
    Accept(GameId, Revision),
    /// A challenge's two menus.
    ChangeGame(GameId),
    ChangePace(GameId),
    /// On a board, at a revision.
    Board(GameId, Revision, OnBoard),
    /// The same on a seat's own board.
    OwnBoard(GameId, Revision, OnBoard),
    /// Open one, in private.
    MySide(GameId),
    /// On a board's private menu, at a revision.
    Menu(GameId, Revision, OnMenu),
    /// Post a board afresh.
    Bring(GameId),
    /// Lead to a later game of a match.
    NextGame(GameId),
    /// One of the menus that ask which board to bring.
    PickBoard(u8),
    /// On the public leaderboard: open a private copy at a page.
    Leaderboard(Period, u16),
    /// The same, at the presser's own line.
    MyPlace,
    /// On a private copy.
    OwnLeaderboard(Period, u16),
    /// The same for one game's ratings.
    GameLeaderboard(Preset, Period, u16),
    /// A season's table, as a file.
    LeaderboardFile(Option<Preset>, SeasonNumber),
    /// The menu of games under a leaderboard or a profile.
    LeaderboardGame(Readers, Period),
    ProfileGame(Readers, PlayerId),
    History(PlayerId, u16),
    /// The menu of a page of history.
    OpenGame,
    Download(GameId),
    Rematch(GameId),
    Replay(GameId),
    ShareReplay(GameId),
    LastTurn(GameId),
    Review(GameId),
    /// Open a study board on a finished game.
    StudyGame(GameId),
    Study(StudyId, Cursor, InStudy),
    /// The button that opens the form, and then the form. The rules are for a record that names none.
    PasteRecord(Chosen),
    Puzzle(PuzzleId, InPuzzle),
    /// Whichever that is when it is pressed.
    TodaysPuzzle,
    PuzzlePost(InPuzzlePost),
    Tournament(TournamentId, InTournament),
    /// Whichever matters most to the presser.
    MyTournament,
    Rules(Chosen),
    /// Open a lesson in a private message of its own.
    Learn(Chosen),
    /// At an exercise of a lesson.
    Lesson(Chosen, usize, InLesson),
    Workshop(Chosen, InWorkshop),
    Settings(InSettings),
    Admin(InAdmin),
    ServerLanguage,
    Help(HelpPage),
    Pool(InPool),
    /// A button of a leaderboard or a profile, for the pool's. It opens a new message unless it is on one of those.
    PoolRecords(Readers, Box<Action>),
    Lobby(InLobby),
    /// The lobby's ways to start a game, on the terms that it shows.
    Friend(Chosen, Pace),
    Anyone(Chosen, Pace),
    /// The same, although an equal challenge is open.
    AnyoneStill(Chosen, Pace),
    Solo(Chosen, Pace, Level),
    /// The computer, at the lowest level that the presser has yet to beat.
    Ladder(Chosen, Pace),
    /// On a finished game against it: the next level after a win, and otherwise the same again.
    Climb(GameId),
}

/// Who sees a message. One that everyone sees stays as it is, and a press opens a private copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Readers {
    Everyone,
    #[serde(rename = "visitor")]
    Caller,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(custom_id: &str) -> Result<Action, Refusal> {
        serde_json::from_str(custom_id).map_err(|_| Refusal::Unreadable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{common::HouseRulesId, engine::Move, workshop::screen::questions::Question};

    #[test]
    fn the_longest_rules_fit_in_a_custom_id() {
        let rules = format!("pallanguzhi row={}11", "12,".repeat(19)).parse().unwrap();
        let chosen = Chosen { rules, saved: Some(HouseRulesId(i64::MAX)) };
        for action in [
            Action::Workshop(chosen, InWorkshop::Change(Question::Capturing, 3)),
            Action::Solo(chosen, Pace::RELAXED, Level::Beginner),
            Action::Lesson(chosen, 15, InLesson::Play(Move::Reserve(10))),
        ] {
            assert!(action.to_string().len() <= 100, "{action}");
            assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}
