//! Which screen answers a button, a menu or a form.

use crate::{
    boards::{
        self,
        screen::{board, bring, dms::offer_dms, more, replay},
    },
    buttons::{
        Action, BoardButton, ChallengeButton, ComputerButton, HistoryButton, InSettings,
        LeaderboardButton, LearnButton, OnBoard, PuzzleButton, Readers, SettingsButton,
        StudyButton, TournamentButton, WorkshopButton,
    },
    challenge::{self, Amendment, Step, screen::quick},
    common::{GameId, Result, Revision},
    computer, history,
    leaderboard::screen::{pooled, profile, table},
    learn,
    lobby::{self, help},
    moderation,
    pool::screen::searching,
    puzzle::screen::{daily_post, solve},
    settings,
    study::screen::{explore, review, set_up},
    tournament::screen::own_view,
    ui::{
        context::Context,
        reply::{Answer, Reply},
    },
    workshop::screen::{builder, rules},
};

pub async fn press(cx: &Context<'_>, action: Action) -> Result<Answer> {
    let (Action::Challenge(ChallengeButton::Rematch(id))
    | Action::Board(BoardButton::Replay(id))
    | Action::Study(StudyButton::Review(id))
    | Action::History(HistoryButton::Download(id))) = action
    else {
        return follow(cx, Reply::Follow(action).into()).await;
    };
    // These are on a finished board, which their presser has therefore seen.
    let showing = boards::ending_seen(cx.club, id, cx.caller.user.id).await?;
    let answer = follow(cx, Reply::Follow(action).into()).await?;
    Ok(Answer { whisper: offer_dms(cx, &showing).await.or(answer.whisper), ..answer })
}

async fn route(cx: &Context<'_>, action: Action) -> Result<Answer> {
    match action {
        Action::Challenge(ChallengeButton::Challenge(id, response)) => {
            challenge::screen::press(cx, id, Step::Respond(response)).await
        }
        Action::Challenge(ChallengeButton::Accept(id, revision)) => {
            challenge::screen::press(cx, id, Step::Accept(revision)).await
        }
        Action::Challenge(ChallengeButton::ChangeGame(id)) => {
            challenge::screen::press(cx, id, Step::Amend(Amendment::Game(cx.picked()?))).await
        }
        Action::Challenge(ChallengeButton::ChangePace(id)) => {
            challenge::screen::press(cx, id, Step::Amend(Amendment::Pace(cx.picked()?))).await
        }
        Action::Board(BoardButton::Board(id, revision, what)) => {
            board::press(cx, id, revision, what, false).await
        }
        Action::Board(BoardButton::OwnBoard(id, revision, what)) => {
            board::press(cx, id, revision, what, true).await
        }
        Action::Board(BoardButton::MySide(id)) => bring::my_side(cx, id).await,
        Action::Board(BoardButton::Menu(id, revision, what)) => {
            more::press(cx, id, revision, what).await
        }
        Action::Board(BoardButton::Replay(id)) => replay::show(cx, id).await,
        Action::Board(BoardButton::LastTurn(id)) => replay::last_turn(cx, id).await,
        Action::Board(BoardButton::ShareReplay(id)) => replay::share(cx, id).await,
        Action::Study(StudyButton::Review(id)) => review::show(cx, id).await,
        Action::Study(StudyButton::StudyGame(id)) => explore::of_game(cx, id).await,
        Action::Study(StudyButton::Study(id, cursor, what)) => {
            explore::press(cx, id, cursor, what).await
        }
        Action::Puzzle(PuzzleButton::Puzzle(id, what)) => solve::press(cx, id, what).await,
        Action::Puzzle(PuzzleButton::PuzzlePost(what)) => daily_post::press(cx, what).await,
        Action::Tournament(TournamentButton::Tournament(id, what)) => {
            own_view::press(cx, id, what).await
        }
        Action::Tournament(TournamentButton::MyTournament) => own_view::open(cx, ()).await,
        Action::Puzzle(PuzzleButton::TodaysPuzzle) => solve::todays(cx).await,
        Action::Study(StudyButton::PasteRecord(rules)) => set_up::paste(cx, rules).await,
        Action::Challenge(ChallengeButton::Rematch(id)) => challenge::screen::rematch(cx, id).await,
        Action::History(HistoryButton::History(player, page)) => {
            history::screen::turn(cx, player, page).await
        }
        Action::History(HistoryButton::OpenGame) => history::screen::game(cx, cx.picked()?).await,
        Action::History(HistoryButton::Download(id)) => history::screen::download(cx, id).await,
        Action::Settings(SettingsButton::Settings(what)) => {
            settings::screen::own::press(cx, what).await
        }
        Action::Settings(SettingsButton::ServerLanguage) => {
            settings::screen::server::choose(cx).await
        }
        Action::Computer(ComputerButton::Hint(id, revision)) => {
            computer::screen::hint(cx, id, revision).await
        }
        Action::History(HistoryButton::LatestGame) => history::screen::latest(cx).await,
        Action::Study(StudyButton::StudyPuzzle(id)) => explore::of_puzzle(cx, id).await,
        Action::Help(page) => Ok(help::turn(cx, page)),
        Action::Pool(what) => searching::press(cx, what).await,
        Action::Leaderboard(LeaderboardButton::PoolRecords(pressed, action)) => {
            pooled::press(cx, pressed, *action).await
        }
        Action::Computer(ComputerButton::Ladder(rules, pace)) => {
            computer::screen::next_rung(cx, rules, pace).await
        }
        Action::Computer(ComputerButton::Climb(id)) => computer::screen::climb(cx, id).await,
        Action::Lobby(what) => lobby::screen::press(cx, what).await,
        Action::Challenge(ChallengeButton::Anyone(rules, pace)) => {
            quick::challenge_anyone(cx, rules, pace).await
        }
        Action::Challenge(ChallengeButton::Friend(rules, pace))
        | Action::Challenge(ChallengeButton::AnyoneStill(rules, pace)) => {
            quick::start(cx, rules, pace).await
        }
        Action::Computer(ComputerButton::Solo(rules, pace, level)) => {
            computer::screen::solo(cx, rules, pace, level).await
        }
        Action::Admin(what) => moderation::screen::press(cx, what).await,
        Action::Workshop(WorkshopButton::Rules(rules)) => rules::explain(cx, rules).await,
        Action::Learn(LearnButton::Learn(chosen)) => learn::screen::begin(cx, chosen).await,
        Action::Learn(LearnButton::Lesson(chosen, index, what)) => {
            learn::screen::press(cx, chosen, index, what).await
        }
        Action::Workshop(WorkshopButton::Workshop(chosen, what)) => {
            builder::press(cx, chosen, what).await
        }
        Action::Board(BoardButton::Bring(id)) => bring::bring(cx, id).await,
        Action::Board(BoardButton::NextGame(id)) => bring::next_game(cx, id).await,
        Action::Board(BoardButton::PickBoard(_)) => bring::bring(cx, cx.picked()?).await,
        Action::Leaderboard(LeaderboardButton::Leaderboard(period, page)) => {
            table::turn(cx, Readers::Everyone, None, period, page).await
        }
        Action::Leaderboard(LeaderboardButton::GameLeaderboard(game, period, page)) => {
            table::turn(cx, Readers::Caller, Some(game), period, page).await
        }
        Action::Leaderboard(LeaderboardButton::LeaderboardGame(readers, period)) => {
            table::turn(cx, readers, cx.picked().ok(), period, 0).await
        }
        Action::Leaderboard(LeaderboardButton::ProfileGame(readers, player)) => {
            profile::turn(cx, readers, player).await
        }
        Action::Leaderboard(LeaderboardButton::LeaderboardFile(game, season)) => {
            table::download(cx, game, season).await
        }
        Action::Leaderboard(LeaderboardButton::MyPlace) => table::my_place(cx).await,
        Action::Leaderboard(LeaderboardButton::OwnLeaderboard(period, page)) => {
            table::turn(cx, Readers::Caller, None, period, page).await
        }
    }
}

/// Whether a component's work is often slow, and always answered in private.
pub fn is_slow(custom_id: &str) -> bool {
    matches!(
        custom_id.parse(),
        Ok(Action::Board(BoardButton::Replay(_))
            | Action::Board(BoardButton::LastTurn(_))
            | Action::Study(StudyButton::Review(_))
            | Action::Study(StudyButton::StudyGame(_))
            | Action::Settings(SettingsButton::Settings(
                InSettings::Export | InSettings::ExportFrom(_)
            )))
    )
}

/// Whether a component does something at a table.
pub fn is_game_action(custom_id: &str) -> bool {
    game_action_at(custom_id).is_some()
}

/// The table and revision at which a component does something.
pub fn game_action_at(custom_id: &str) -> Option<(GameId, Revision)> {
    match custom_id.parse().ok()? {
        Action::Board(BoardButton::Board(id, revision, OnBoard::Do(_) | OnBoard::Reserve))
        | Action::Board(BoardButton::OwnBoard(id, revision, OnBoard::Do(_) | OnBoard::Reserve)) => {
            Some((id, revision))
        }
        _ => None,
    }
}

/// Follows an answer that leads to another feature.
pub async fn follow(cx: &Context<'_>, mut answer: Answer) -> Result<Answer> {
    while let Reply::Follow(action) = answer.reply {
        answer = Box::pin(route(cx, action)).await?;
    }
    Ok(answer)
}
