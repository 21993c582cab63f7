//! Small tournaments, each of which once crowned the wrong player or told someone an untruth.

use super::{
    event::{Board, Event, HERE, NAMES},
    rules::Player,
};
use crate::support::{DAY, HOUR, MINUTE, Person, Room, World, standin::START};

impl Event {
    fn newest(&self) -> Board {
        self.boards().pop().unwrap()
    }

    /// Someone attends from whichever seat they have.
    async fn attend(&self, player: Player, board: &Board) {
        self.press(player, board, if board.seats()[0] == player { "A" } else { HERE }).await;
    }

    /// Both attend, and the other resigns.
    async fn win(&self, winner: Player, board: &Board) {
        self.attend(winner, board).await;
        self.resign(board.seats().into_iter().find(|&it| it != winner).unwrap(), board).await;
        self.world.wait(0).await;
    }

    /// Plays every game that is left, for the higher seed to win.
    async fn play_out(&self) {
        let is_open = |it: &Board| !self.now(it).open_bowls().is_empty();
        while let Some(board) = self.boards().into_iter().find(is_open) {
            self.win(*board.called.iter().min().unwrap(), &board).await;
        }
    }

    /// Lets the first move and the second call of a quick game go by.
    async fn nobody_comes(&self) {
        self.world.wait(3 * MINUTE).await;
        self.world.wait(MINUTE).await;
    }
}

/// The one of three who is not at a board.
fn third(board: &Board) -> Player {
    (0..3).find(|it| !board.called.contains(it)).unwrap()
}

#[tokio::test]
async fn whoever_stays_wins_a_swiss_of_three_from_either_seat() {
    for seat in 0..2 {
        let event = Event::start(3, "games:1").await;
        let board = event.newest();
        let stayer = board.seats()[seat];
        event.leave(third(&board)).await;
        event.attend(stayer, &board).await;
        event.world.wait(3 * MINUTE).await;
        event.now(&board).says("forfeits this tournament game");
        event.notice().says(&format!("`#1` {} **1 pt**", NAMES[stayer]));
        assert_eq!(event.crowned(), [stayer]);
        assert_eq!(event.places().await.iter().flatten().count(), 1);
    }
}

#[tokio::test]
async fn a_forfeited_final_is_won_from_either_seat() {
    for seat in 0..2 {
        let event = Event::start(2, "format:knockout").await;
        let board = event.newest();
        let winner = board.seats()[seat];
        event.attend(winner, &board).await;
        event.world.wait(3 * MINUTE).await;
        event.notice().says(&format!("`#1` {} · Round 1 · **2–0**", NAMES[winner]));
        event.notice().says(&format!("`–` {}", NAMES[1 - winner]));
        assert_eq!(event.crowned(), [winner]);
    }
}

#[tokio::test]
async fn a_final_that_both_have_left_has_no_champion() {
    let event = Event::start(4, "format:knockout games:1 pause:5m").await;
    event.play_out().await;
    event.leave(0).await;
    event.leave(1).await;
    event.world.wait(5 * MINUTE).await;
    assert!(event.crowned().is_empty());
    assert_eq!(event.places().await, [2, 2, 3, 3].map(Some));
}

#[tokio::test]
async fn with_no_champion_a_finalist_is_still_above_whoever_they_beat() {
    let event = Event::start(3, "format:knockout games:1").await;
    event.win(1, &event.newest()).await;
    event.nobody_comes().await;
    assert_eq!(event.places().await, [None, Some(2), Some(3)]);
}

#[tokio::test]
async fn a_knockout_shows_match_scores_and_its_voided_final_is_shared() {
    let event = Event::start(3, "format:knockout games:1").await;
    event.play_out().await;
    let table = event.notice();
    table.says("`#1` Ada · Round 2 · **1–0**").says("`#2` Obi · Round 2 · **0–1**");
    assert!(!table.content.contains(" pt") && !table.content.contains("Buchholz"));
    let csv = event.csv(&event.moderator, "Download").await;
    assert!(csv.starts_with("Place,Name,Round,For,Against,Note\r\n1,Ada,2,1,0,"), "{csv}");
    assert_eq!(event.crowned(), [0]);

    assert!(event.void(&event.newest()).await);
    event.world.wait(0).await;
    assert_eq!(event.crowned(), [0, 1]);
    assert_eq!(event.places().await, [1, 1, 3].map(Some));
    assert_eq!(event.pairings(1).await[0].scores[0].1, None);
}

#[tokio::test]
async fn beating_the_best_and_leaving_a_league_changes_nothing() {
    let event = Event::start(6, "format:round-robin games:1").await;
    let board = event.boards().into_iter().find(|it| it.called.contains(&0)).unwrap();
    let spoiler = *board.called.iter().max().unwrap();
    event.win(spoiler, &board).await;
    event.leave(spoiler).await;
    event.play_out().await;
    event.notice().says("`#1` Ada **4 pts**").says(&format!("`–` {}", NAMES[spoiler]));
    assert_eq!(event.crowned(), [0]);
    assert_eq!(event.table().await.1[spoiler][..5], ["", NAMES[spoiler], "", "", ""]);
    event.people[spoiler].run("/mancala leaderboard").await.says("1–0–0");
}

#[tokio::test]
async fn a_voided_meeting_adds_nothing_to_buchholz() {
    let event = Event::start(3, "format:round-robin games:1").await;
    event.play_out().await;
    let board = event.boards().into_iter().find(|it| third(it) == 2).unwrap();
    assert!(event.void(&board).await);
    event.world.wait(0).await;
    // All that is left of Ada's is her win over Eze, who has nothing.
    assert_eq!(event.table().await.1[0][..5], ["1", "Ada", "1", "0", "0"]);
}

#[tokio::test]
async fn a_long_clock_waits_three_minutes_and_then_calls_the_other_player_for_one() {
    let event = Event::start(2, "games:1 rounds:1 pace:30+0").await;
    let board = event.newest();
    let [absent, waiting] = board.seats();
    event.world.wait(2 * MINUTE + 20).await;
    assert_eq!(event.now(&board).open_bowls().len(), 6);
    event.world.wait(20).await;
    let call = event.now(&board);
    call.says(&format!("{} forfeits this game", NAMES[absent])).says("press **I am here**");
    assert!(call.open_bowls().is_empty() && call.notified.contains(&event.people[waiting].id));
    event.world.wait(30).await;
    event.press(waiting, &board, HERE).await;
    event.world.wait(0).await;
    assert_eq!(event.crowned(), [waiting]);
}

#[tokio::test]
async fn a_winner_whose_opponent_resigned_at_once_can_attend_after_the_end() {
    let event = Event::start(2, "games:1 rounds:1").await;
    let board = event.newest();
    let [loser, winner] = board.seats();
    event.resign(loser, &board).await;
    event.world.wait(0).await;
    assert!(event.crowned().is_empty());
    event.press(winner, &board, HERE).await;
    event.world.wait(0).await;
    assert_eq!(event.crowned(), [winner]);
}

#[tokio::test]
async fn someone_who_misses_a_week_is_told_and_comes_back_by_the_button() {
    let event = Event::start(4, "format:round-robin games:1 pause:1w").await;
    let board = event.newest();
    let [present, absent] = board.seats();
    event.win(event.boards()[0].called[0], &event.boards()[0]).await;
    event.attend(present, &board).await;
    event.world.wait(3 * MINUTE).await;
    let told = event.reproaches(absent).pop().expect("a word about the missed game");
    assert!(event.people[absent].press(&told, "Join").await.only_for.is_some());
    event.world.wait(7 * DAY - 3 * MINUTE).await;
    assert!(event.boards().iter().any(|it| it.round == 2 && it.called.contains(&absent)));
}

#[tokio::test]
async fn join_brings_back_someone_who_has_a_bye_into_the_final() {
    let event = Event::start(7, "format:knockout games:1").await;
    let board = |player| event.boards().into_iter().rfind(|it| it.called.contains(&player));
    event.win(1, &board(1).unwrap()).await;
    event.win(3, &board(3).unwrap()).await;
    event.leave(1).await;
    // Eze and Zara stay away, so Obi has no opponent in the semi-final.
    event.nobody_comes().await;
    let answer = event.people[1].press(&event.notice(), "Join").await;
    event.play_out().await;
    assert_eq!(board(1).unwrap().round, 3, "{}", answer.content);
}

#[tokio::test]
async fn those_who_rest_or_have_finished_are_not_promised_the_next_round() {
    let event = Event::start(3, "format:round-robin games:1 pause:5m").await;
    let mut told = Vec::new();
    for round in 1..=2 {
        assert_eq!(event.pairings(round - 1).await[0].resting, [third(&event.newest())]);
        event.play_out().await;
        let mut statuses = Vec::new();
        for player in 0..3 {
            statuses.push(event.status(player).await);
        }
        event.world.wait(5 * MINUTE).await;
        told.push(statuses.swap_remove(third(&event.newest())));
    }
    told[0].says("You rest in round 2");
    told[1].says("Your games are done");
    assert!(told.iter().all(|it| !it.content.contains("You play in the next round")));
}

#[tokio::test]
async fn someone_knocked_out_is_not_told_that_join_brings_them_back() {
    let event = Event::start(3, "format:knockout games:1 pause:1h").await;
    let board = event.newest();
    let [present, absent] = board.seats();
    event.attend(present, &board).await;
    event.world.wait(3 * MINUTE).await;
    let status = event.status(absent).await;
    for told in [status.says("You are out"), &event.reproaches(absent)[0]] {
        assert!(!told.content.contains("Join") && !told.labels().contains(&"Join"), "{told:#?}");
    }
}

#[tokio::test]
async fn with_no_winner_nobody_is_first_and_a_closing_word_says_so() {
    for format in ["swiss", "round-robin", "knockout"] {
        let event = Event::start(2, &format!("format:{format}")).await;
        event.nobody_comes().await;
        event.now(&event.boards()[0]).says("Neither player came");
        assert!(!event.notice().says("`–` Ada").says("`–` Obi").content.contains("#1"));
        assert!(event.crowned().is_empty());
        assert_eq!(event.places().await, [None, None]);
    }
}

#[tokio::test]
async fn a_weekly_league_keeps_its_hour_when_the_clocks_change() {
    // New York's go forward on 14 March, so this week is an hour short.
    let event = Event::start(3, "format:round-robin games:1 pause:1w zone:new york").await;
    event.play_out().await;
    event.world.wait(7 * DAY - HOUR - 2 * MINUTE).await;
    assert_eq!(event.newest().round, 1);
    event.world.wait(2 * MINUTE).await;
    assert_eq!(event.newest().round, 2);
}

#[tokio::test]
async fn the_month_turns_at_the_servers_midnight() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    ada.as_moderator().run("/mancala-admin puzzle zone:Tokyo").await;
    let month = async || ada.press(&ada.run("/mancala leaderboard").await, "This month").await;
    // From 18:00 on 10 March there, to half an hour before April.
    assert_eq!(START % DAY, 9 * HOUR);
    world.wait(21 * DAY + 5 * HOUR + 30 * MINUTE).await;
    world.beat(ada, obi).await;
    month().await.says("**Ada** 1 pt");
    world.wait(HOUR).await;
    world.beat(eze, obi).await;
    for _ in ["before April in UTC", "and after"] {
        assert!(!month().await.says("**Eze** 1 pt").content.contains("Ada"));
        world.wait(12 * HOUR).await;
    }
}

#[tokio::test]
async fn a_french_csv_has_semicolons_and_decimal_commas() {
    let event = Event::start(2, "rounds:1").await;
    let board = event.newest();
    event.people[0].press(&event.press(0, &board, "More").await, "Offer a draw").await;
    event.world.discord.once(&board.message, "offers a draw").await;
    event.press(1, &board, "Accept draw").await;
    event.world.wait(0).await;
    event.play_out().await;
    let csv = event.csv(&event.people[0].reading("fr"), "Télécharger").await;
    assert!(csv.contains("\r\n1;Ada;1,5;0,5;0,75;"), "{csv}");
    let csv = event.csv(&event.people[1], "Download").await;
    assert!(csv.contains("\r\n1,Ada,1.5,0.5,0.75,"), "{csv}");
}

#[tokio::test]
async fn a_role_that_the_bot_could_not_ping_is_refused() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let herald = Person { permissions: moderator.permissions | MENTION_EVERYONE, ..moderator };
    let make = "/mancala-admin tournament role:43";
    herald.run(make).await.whispers("mention");
    herald.run("/mancala tournament").await.whispers("no tournament");
    assert_eq!(herald.at(Room::ANNOUNCEMENTS).run(make).await.notified, [43]);
}
