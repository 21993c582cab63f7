//! From the first round to the podium.

use super::{board, decide, gather, started};
use crate::support::{Fault, HOUR, Message, Person, Room, Route, World};

#[tokio::test]
async fn two_games_with_the_seats_swapped_go_in_a_thread_and_end_on_a_podium() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::WITH_THREADS));
    world.discord.fail(Route::Thread, Fault::LandsButFails);
    let notice = gather(&world, &[&ada, &obi], "name:**@everyone**  Cup starts:in 2 hours").await;
    notice.says("\\*\\*\\@everyone\\*\\* Cup").says("Players (2): Ada and Obi");
    assert_eq!(obi.press(&notice, "Join").await.content, notice.content);
    obi.press(&notice, "Start now").await.whispers("for hosts and moderators");
    obi.run("/mancala play").await.says("A tournament is open");
    world.until_number("SELECT COUNT(thread) FROM tournaments", |threads| threads == 1).await;
    world.discord.fail(Route::Post, Fault::LandsButFails);
    world.wait(2 * HOUR).await;

    let (first, [south, north]) = board(&world, "round 1, game 1 of 2").await;
    world.until_number("SELECT COUNT(message) FROM boards", |noted| noted == 1).await;
    assert_eq!((first.channel, first.open_bowls().len()), (notice.id, 6));
    obi.run("/mancala tournament")
        .await
        .whispers("Your game against Ada is on")
        .button("Go to the board");
    let moved = south.press(first.says("5:00"), "A").await;
    assert_eq!(south.press(&moved, "More").await.button("Take back")["disabled"], true);
    decide(&world, "game 1 of 2").await;
    assert_eq!(board(&world, "game 2 of 2").await.0.notified, [north.id, south.id]);
    decide(&world, "game 2 of 2").await.says("Rated");

    let podium = world.discord.find("**Ada** wins!").await;
    assert!(podium.channel == notice.channel && podium.picture().contains("Ada wins!"));
    world
        .discord
        .once(&notice, "final standings")
        .await
        .says("`#1` Ada **2 pts**\n`#2` Obi **0 pts**");
    obi.run("/mancala profile").await.says("1 played, 0 won").says("place 2 of 2");
    obi.press(&notice, "Leave").await.whispers("is over");
    assert_eq!(world.discord.state().notices_for(&obi).len(), 2);
}

#[tokio::test]
async fn three_players_each_get_one_bye_and_it_ends_early_when_all_have_met() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi, eze], "games:1 rounds:5").await;
    for round in 1..=3 {
        decide(&world, &format!("Tournament, round {round}")).await;
    }
    let end = world.discord.once(&notice, "ended early, after round 3").await;
    end.says("Ada **3 pts**\n`#2` Obi **2 pts**\n`#3` Eze **1 pt**");
    let sums = eze.pick(&eze.press(&end, "Whole table").await, "Obi").await;
    sums.says(": 0 against Ada (points: 3)")
        .says(": 1 against Eze (points: 1)")
        .says(": 1 for a bye");

    let (moderator, podium) = (ada.as_moderator(), world.discord.find("**Ada** wins!").await);
    let question = moderator
        .press(&moderator.run("/mancala-admin void player:Ada").await, "Void all of their results")
        .await;
    moderator.press(question.says("tournament result of **Ada**"), "Yes, void them all").await;
    world.discord.once(&notice, "`#1` Obi **2").await;
    obi.run("/mancala profile").await.says("1 played, 1 won");
    let mut pairings = obi.press(&obi.run("/mancala tournament").await, "Pairings").await;
    let mut lines = pairings.content.clone();
    for round in ["Round 2", "Round 1"] {
        pairings = obi.press(&pairings, round).await;
        lines += &pairings.content;
    }
    assert!(lines.matches("not counted").count() == 2 && !lines.contains("0–0"), "{lines}");
    assert!(world.discord.once(&podium, "**Obi** wins!").await.picture().contains("Obi wins!"));
}

#[tokio::test]
async fn cancelling_lets_open_games_end_and_begins_no_more() {
    let world = World::new().await;
    let (moderator, notice) =
        (world.ada.as_moderator(), started(&world, &[&world.ada, &world.obi], "weekly:true").await);
    world.obi.press(&notice, "Cancel the tournament").await.whispers("for hosts and moderators");
    moderator
        .press(&moderator.press(&notice, "Cancel the tournament").await, "Yes, cancel it")
        .await;
    decide(&world, "game 1 of 2").await;
    world.wait(0).await;
    world.discord.once(&notice, "A host cancelled it").await;
    let made = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM tournaments)";
    assert_eq!(world.number(made).await, 2);
}

#[tokio::test]
async fn cancelling_pings_everyone_who_is_still_in_it_once_however_many_they_are() {
    let world = World::new().await;
    let person =
        |number: u64| Person::new(&world.discord, 9_000_000_000_000_000_000 + number, "Player");
    let people = Vec::from_iter((0..110).map(person));
    let notice = gather(&world, &Vec::from_iter(&people), "name:Cup").await;
    people[1].press(&notice, "Leave").await;
    let host = world.ada.as_moderator();
    let question = host.press(&notice, "Cancel the tournament").await;
    for _ in 0..2 {
        host.press(&question, "Yes, cancel it").await;
    }
    world.until_number("SELECT COUNT(*) FROM outbox", |owed| owed == 0).await;
    for (number, person) in people.iter().enumerate() {
        let pings = world.pings(person);
        assert_eq!(pings.len(), usize::from(number != 1), "{number}");
        pings.iter().for_each(|it| _ = it.says("🏆 Cup\nA host cancelled it."));
    }
}

#[tokio::test]
async fn nobody_is_called_a_no_show_for_a_tournament_that_was_cancelled() {
    let world = World::new().await;
    let (host, notice) =
        (world.ada.as_moderator(), started(&world, &[&world.ada, &world.obi], "").await);
    let (unplayed, _) = board(&world, "game 1 of 2").await;
    host.press(&host.press(&notice, "Cancel the tournament").await, "Yes, cancel it").await;
    for _ in 0..2 {
        world.wait(HOUR).await;
    }
    world.discord.once(&unplayed, "both forfeit").await;
    world.wait(0).await;
    let reproaches =
        |it: &Message| ["You missed", "no-show"].iter().any(|words| it.content.contains(words));
    assert!(!world.discord.state().messages.values().any(reproaches));
}

#[tokio::test]
async fn a_board_leaves_a_lost_thread_and_the_soonest_tournament_comes_first() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::WITH_THREADS));
    let notice = gather(&world, &[&ada, &obi], "name:Sooner").await;
    gather(&world, &[&world.ada], "name:Later starts:in 30 days").await;
    ada.run("/mancala tournament").await.says("Sooner");
    ada.as_moderator().start_now(&notice).await;
    let (first, [south, _]) = board(&world, "game 1 of 2").await;
    world.discord.state().shut.insert(notice.id, (404, 10003));
    let menu = south.press(&first, "More").await;
    world.discord.state().messages.remove(&first.id);
    south.press(&menu, "Offer a draw").await;
    assert_eq!(world.discord.find("offers a draw").await.channel, notice.channel);
}

#[tokio::test]
async fn a_profile_names_a_private_channels_tournament_only_in_that_channel() {
    let (world, there) = (World::new().await, Room::OTHER_CHANNEL);
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(there));
    started(&world, &[&ada, &obi], "name:Staff games:1").await;
    decide(&world, "Staff, round 1").await;
    world.discord.find("**Ada** wins!").await;
    let names_it = async |asker: &Person| {
        world.discord.quiet().await;
        asker.run("/mancala profile player:Ada").await.says("1 won").content.contains("Staff")
    };
    world.discord.state().describe_server(&[Room::GENERAL, there]);
    assert!(names_it(&world.eze).await);
    let staff_only = [(0, there.server.unwrap(), false), (1, ada.id, true)];
    world.discord.state().set_overwrites(there, &staff_only);
    assert_eq!(
        [names_it(&world.eze).await, names_it(&world.ada).await, names_it(&ada).await],
        [false, false, true]
    );
}

#[tokio::test]
async fn word_that_a_game_is_over_says_which() {
    let world = World::new().await;
    started(&world, &[&world.ada, &world.obi], "pace:daily rounds:1").await;
    super::decide(&world, "game 1 of 2").await;
    board(&world, "game 2 of 2").await;
    world.wait(HOUR).await;
    world.discord.find("your game is over").await.says("round 1, game 1 of 2");
}
