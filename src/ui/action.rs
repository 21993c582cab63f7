//! What a button, menu or form means. Its `custom_id` is this, as JSON.
//!
//! Posted buttons live for ever, so a variant that has been released keeps its form.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::help::HelpPage;
use crate::{
    challenge::Response,
    common::{GameId, PlayerId, Refusal, Revision, StudyId, TournamentId},
    engine::{Preset, Rules, RulesError},
    game::{
        Pace,
        screen::{board::OnBoard, more::OnMenu},
    },
    learn::{Course, screen::InLesson},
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
    PasteRecord(Rules),
    Puzzle(PuzzleId, InPuzzle),
    /// Whichever that is when it is pressed.
    TodaysPuzzle,
    PuzzlePost(InPuzzlePost),
    Tournament(TournamentId, InTournament),
    /// Whichever matters most to the presser.
    MyTournament,
    Rules(Rules),
    /// Open a lesson in a private message of its own.
    Learn(Course),
    /// At an exercise of a lesson.
    Lesson(Course, usize, InLesson),
    Workshop(InWorkshop),
    Settings(InSettings),
    Admin(InAdmin),
    ServerLanguage,
    Help(HelpPage),
    Pool(InPool),
    /// A button of a leaderboard or a profile, for the pool's. It opens a new message unless it is on one of those.
    PoolRecords(Readers, Box<Action>),
    Lobby(InLobby),
    /// The lobby's ways to start a game, on the terms that it shows.
    Friend(Packed, Pace),
    Anyone(Packed, Pace),
    /// The same, although an equal challenge is open.
    AnyoneStill(Packed, Pace),
    Solo(Packed, Pace, Level),
    /// The computer, at the lowest level that the presser has yet to beat.
    Ladder(Packed, Pace),
    /// On a finished game against it: the next level after a win, and otherwise the same again.
    Climb(GameId),
}

/// Rules without the names of their settings, to leave room in a `custom_id`: `oware 6 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Packed(pub Rules);

impl From<Packed> for String {
    fn from(Packed(rules): Packed) -> String {
        let spelt_out = rules.spelt_out();
        Vec::from_iter(spelt_out.split(' ').filter_map(|word| word.rsplit('=').next())).join(" ")
    }
}

impl TryFrom<String> for Packed {
    type Error = RulesError;

    fn try_from(text: String) -> Result<Packed, RulesError> {
        let mut words = text.split(' ');
        let family: Rules = words.next().unwrap_or_default().parse()?;
        let mut settings = family.settings().iter().zip(words);
        settings
            .try_fold(family, |rules, (setting, value)| rules.with(setting.0, value))
            .map(Packed)
    }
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

    #[test]
    fn every_rule_set_fits_in_a_custom_id() {
        for preset in Preset::ALL {
            let mut all = vec![preset.rules()];
            for &(setting, choices) in preset.rules().settings() {
                let vary = |rules: &Rules| {
                    choices
                        .all()
                        .iter()
                        .map(|value| rules.with(setting, value).unwrap())
                        .collect::<Vec<_>>()
                };
                all = all.iter().flat_map(vary).collect();
            }
            let longest = |rules| {
                [
                    Action::Workshop(InWorkshop::Setting(rules)),
                    Action::Solo(Packed(rules), Pace::Relaxed, Level::Beginner),
                ]
            };
            for action in all.into_iter().flat_map(longest) {
                assert!(action.to_string().len() <= 100, "{action}");
                assert_eq!(action.to_string().parse(), Ok(action));
            }
        }
    }
}
