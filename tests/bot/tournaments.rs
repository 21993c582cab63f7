//! Tournaments that run themselves.

use std::time::Duration;

use crate::{
    privacy::forget,
    support::{DAY, Fault, HOUR, MINUTE, Message, Person, Room, Route, World, standin::START},
};

/// A notice that these people have joined, in the first one's channel.
pub async fn gather(world: &World, people: &[&Person], options: &str) -> Message {
    world.discord.state().traffic.window = Some(Duration::from_millis(200));
    let mut notice =
        people[0].as_moderator().run(&format!("/mancala-admin tournament {options}")).await;
    for person in people {
        notice = person.press(&notice, "Join").await;
    }
    world.discord.quiet().await;
    notice
}

async fn started(world: &World, people: &[&Person], options: &str) -> Message {
    people[0].as_moderator().press(&gather(world, people, options).await, "Start now").await
}

/// The board that a round's small print names, with its mover and the other player.
async fn board(world: &World, billing: &str) -> (Message, [Person; 2]) {
    let board = world.discord.find(billing).await;
    world.discord.quiet().await;
    let room = world.discord.state().rooms[&board.channel];
    let seated = [0, 1].map(|seat| {
        [&world.ada, &world.obi, &world.eze].into_iter().find(|it| it.id == board.notified[seat])
    });
    (board, seated.map(|person| person.unwrap().at(room)))
}

/// Has everyone lose to Ada, and Eze to Obi, once the winner has come.
async fn decide(world: &World, billing: &str) -> Message {
    let (board, [south, north]) = board(world, billing).await;
    let (winner, loser, sign) =
        if south.id < north.id { (south, north, "A") } else { (north, south, "I am here") };
    if board.labels().contains(&"I am here") {
        winner.press(&board, sign).await;
    }
    world.resign(&loser, &world.discord.latest(&board)).await
}

#[tokio::test]
async fn two_games_with_the_seats_swapped_go_in_a_thread_and_end_on_a_podium() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::WITH_THREADS));
    world.discord.fail(Route::Thread, Fault::LandsButFails);
    let notice = gather(&world, &[&ada, &obi], "name:**@everyone**  Cup starts:in 2 hours").await;
    notice.says("\\*\\*\\@everyone\\*\\* Cup").says("Players (2): Ada and Obi");
    assert_eq!(obi.press(&notice, "Join").await.content, notice.content);
    obi.press(&notice, "Start now").await.whispers("for moderators");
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
    moderator.press(&question, "Yes, void them all").await;
    world.discord.once(&notice, "`#1` Obi **2").await;
    obi.run("/mancala profile").await.says("1 played, 1 won");
    assert!(world.discord.once(&podium, "**Obi** wins!").await.picture().contains("Obi wins!"));
}

#[tokio::test]
async fn a_podium_whose_post_was_in_doubt_follows_a_void_and_stays_one() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi, eze], "games:1 rounds:3").await;
    for round in 1..=2 {
        decide(&world, &format!("Tournament, round {round}")).await;
    }
    board(&world, "Tournament, round 3").await;
    world.discord.change(|state| state.faults = vec![(Route::Post, Fault::LandsButFails); 99]);
    decide(&world, "Tournament, round 3").await;
    let (moderator, podium) = (ada.as_moderator(), world.discord.find("**Ada** wins!").await);
    let results = moderator.run("/mancala-admin void player:Ada").await;
    let question = moderator.press(&results, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;
    world.discord.once(&notice, "`#1` Obi **2").await;

    world.discord.change(|state| state.faults.clear());
    world.wait(MINUTE).await;
    world.discord.once(&podium, "**Obi** wins!").await;
    let state = world.discord.state();
    assert_eq!(state.messages.values().filter(|it| it.content.contains("wins!")).count(), 1);
}

#[tokio::test]
async fn a_no_show_forfeits_and_a_late_joiner_takes_their_place() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi], "rounds:2").await;
    let (first, [absent, present]) = board(&world, "round 1, game 1").await;
    eze.press(&notice, "Join").await;
    world.discord.find("You play in the next round").await;
    present.press(&first, "I am here").await;
    world.wait(3 * MINUTE).await;
    let (_, seated) = board(&world, "round 2, game 1").await;
    assert!(seated.iter().all(|person| person.id != absent.id));
    world.discord.once(&first, "forfeits this tournament game").await;
    let standings = world.discord.once(&notice, "Round 2 of 2").await;
    standings
        .says(&format!("{} **2 pts**", present.name))
        .says(&format!("{} **0 pts** · *no-show*", absent.name));
    Person::new(&world.discord, 4, "Ngozi")
        .press(&notice, "Join")
        .await
        .whispers("too late to join");
}

#[tokio::test]
async fn a_leaver_forfeits_what_has_not_begun_and_an_aborted_game_scores_nothing() {
    let world = World::new().await;
    let (moderator, notice) =
        (world.ada.as_moderator(), started(&world, &[&world.ada, &world.obi], "").await);
    board(&world, "game 1 of 2").await;
    world.obi.press(&notice, "Leave").await.says("*left*");
    let question = moderator.pick(&moderator.run("/mancala-admin abort").await, "Ada").await;
    moderator.press(&question, "Yes, stop it").await;
    let walkover = world.discord.find("Obi forfeits this game").await;
    assert_eq!(walkover.notified, [world.ada.id]);
    world.obi.press(&walkover, "I am here").await.whispers("You have forfeited");
    world.ada.press(&walkover, "I am here").await.says("Obi made no move, and forfeits");
    world
        .discord
        .once(&notice, "final standings")
        .await
        .says("`#1` Ada **1 pt**\n`–` Obi **0 pts** · *left*");
}

#[tokio::test]
async fn someone_forgotten_leaves_the_list_or_stays_nameless_in_the_table() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = gather(&world, &[ada, obi, eze], "").await;
    forget(eze).await;
    ada.as_moderator()
        .press(&world.discord.once(&notice, "Players (2): Ada and Obi").await, "Start now")
        .await;
    board(&world, "game 1 of 2").await;
    forget(obi).await;
    ada.press(&world.discord.find("forfeits this game").await, "I am here").await;
    world
        .discord
        .once(&notice, "final standings")
        .await
        .says("Ada **2 pts**")
        .says("Former player **0 pts**");
}

#[tokio::test]
async fn cancelling_lets_open_games_end_and_begins_no_more() {
    let world = World::new().await;
    let (moderator, notice) =
        (world.ada.as_moderator(), started(&world, &[&world.ada, &world.obi], "weekly:true").await);
    world.obi.press(&notice, "Cancel the tournament").await.whispers("for moderators");
    moderator
        .press(&moderator.press(&notice, "Cancel the tournament").await, "Yes, cancel it")
        .await;
    decide(&world, "game 1 of 2").await;
    world.wait(0).await;
    world.discord.once(&notice, "A moderator cancelled it").await;
    let made = "SELECT (SELECT COUNT(*) FROM games) + (SELECT COUNT(*) FROM tournaments)";
    assert_eq!(world.number(made).await, 2);
}

#[tokio::test]
async fn a_weekly_one_keeps_its_local_time_and_stops_after_three_empty_weeks() {
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let notice =
        moderator.run("/mancala-admin tournament starts:20:00 weekly:true zone:new york").await;
    world.discord.find("I read times in `America/New_York`").await;
    moderator.press(&notice, "Start now").await.whispers("needs two players");
    // The clocks there go forward in between.
    for (wait, next) in [(DAY, 7 * DAY + 15 * HOUR), (7 * DAY, 14 * DAY + 15 * HOUR)] {
        world.wait(wait).await;
        world.discord.find(&format!("Starts <t:{}:F>", START + next)).await.button("Join");
    }
    world
        .discord
        .once(notice.says(&format!("<t:{}:F>", START + 16 * HOUR)), "fewer than two")
        .await;
    world.wait(7 * DAY).await;
    world.discord.find("no longer repeated").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM tournaments").await, 3);
}

#[tokio::test]
async fn a_start_that_an_outage_passed_over_gives_notice_and_a_lost_channel_ends_it() {
    let mut world = World::new().await;
    let notice = gather(&world, &[&world.ada, &world.obi], "").await;
    world.stop().await;
    world.skip(3 * HOUR);
    world.discord.state().messages.remove(&notice.id);
    world.start().await;
    world.discord.find("Players (2)").await;
    assert_eq!(world.number("SELECT round FROM tournaments").await, 0);
    world.discord.state().shut.insert(notice.channel, (404, 10003));
    world.wait(15 * MINUTE).await;
    world.until_number("SELECT COUNT(*) FROM games WHERE ending = 'unshown'", |it| it > 0).await;
    world.ada.run("/mancala tournament").await.says("could no longer post");
}

#[tokio::test]
async fn a_board_leaves_a_lost_thread_and_the_soonest_tournament_comes_first() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::WITH_THREADS));
    let notice = gather(&world, &[&ada, &obi], "name:Sooner").await;
    gather(&world, &[&world.ada], "name:Later starts:in 30 days").await;
    ada.run("/mancala tournament").await.says("Sooner");
    ada.as_moderator().press(&notice, "Start now").await;
    let (first, [south, _]) = board(&world, "game 1 of 2").await;
    world.discord.state().shut.insert(notice.id, (404, 10003));
    let menu = south.press(&first, "More").await;
    world.discord.state().messages.remove(&first.id);
    south.press(&menu, "Offer a draw").await;
    assert_eq!(world.discord.find("offers a draw").await.channel, notice.channel);
}

#[tokio::test]
async fn what_cannot_work_is_refused_when_it_is_made() {
    let world = World::new().await;
    for (room, options, why) in [
        (Room::READ_ONLY, String::new(), "Send Messages"),
        (Room::NO_FILES, String::new(), "Attach Files"),
        (Room::GENERAL, "starts:soonish".into(), "cannot read \"soonish\""),
        (Room::GENERAL, "starts:2020-01-01".into(), "is past"),
        (Room::GENERAL, format!("name:{}", "x".repeat(61)), "60 characters"),
    ] {
        world
            .ada
            .as_moderator()
            .at(room)
            .run(&format!("/mancala-admin tournament {options}"))
            .await
            .whispers(why);
    }
    world.obi.run("/mancala-admin tournament").await.whispers("for moderators");
    world.obi.run("/mancala tournament").await.whispers("no tournament");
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
async fn nobody_wins_if_nobody_moves() {
    let world = World::new().await;
    let notice = started(&world, &[&world.ada, &world.obi], "").await;
    let (_, [_, north]) = board(&world, "game 1 of 2").await;
    world.wait(3 * MINUTE).await;
    let (call, _) = (world.discord.find("forfeits this game").await, world.discord.quiet().await);
    assert_eq!((&call.notified, call.labels()), (&vec![north.id], vec!["I am here"]));
    world.wait(MINUTE).await;
    world.discord.once(&call, "Neither player came").await;
    world
        .discord
        .once(&notice, "no winner")
        .await
        .says("`–` Ada **0 pts**")
        .says("`–` Obi **0 pts**");
    world.discord.find("🏆 Tournament\nIt is over, with no winner").await;
    world.wait(0).await;
    assert_eq!(world.number("SELECT COUNT(place) FROM entrants").await, 0);
    assert!(world.discord.state().messages.values().all(|it| !it.content.contains("wins!")));
}

#[tokio::test]
async fn a_bye_is_no_way_to_win_and_leave() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi, eze], "games:1").await;
    let (first, [winner, loser]) = board(&world, "round 1").await;
    let resting = [ada, obi, eze].into_iter().find(|it| !first.notified.contains(&it.id)).unwrap();
    assert_eq!(world.discord.find("You have a bye").await.notified, [resting.id]);
    resting.press(&notice, "Leave").await;
    loser.press(&notice, "Leave").await;
    let resigned = world.resign(&loser, &first).await;
    world.discord.once(&notice, "no winner").await;
    world.discord.find(&format!("<@{}> · {} resigned", winner.id, loser.name)).await;
    assert!(!winner.press(&resigned, "I am here").await.labels().contains(&"I am here"));
    let end = world.discord.once(&notice, "fewer than two players were left").await;
    end.says(&format!("`–` {} **0 pts**", resting.name));
    world.discord.find(&format!("**{}** wins!", winner.name)).await;
}

#[tokio::test]
async fn someone_who_joined_alone_is_told_that_it_did_not_start() {
    let world = World::new().await;
    gather(&world, &[&world.ada], "name:Cup").await;
    world.wait(15 * MINUTE).await;
    assert_eq!(world.discord.find("🏆 Cup\nIt did not start").await.notified, [world.ada.id]);
}

#[tokio::test]
async fn an_unrated_game_can_be_voided_too() {
    let world = World::new().await;
    let notice = started(&world, &[&world.ada, &world.obi], "games:1 rules:avalanche").await;
    let end = decide(&world, "round 1").await;
    let podium = world.discord.find("**Ada** wins!").await;
    let moderator = world.eze.as_moderator();
    let question =
        moderator.pick(&moderator.run("/mancala-admin void").await, "Obi resigned").await;
    moderator.press(&question, "Yes, void it").await.says("1 result voided");
    world.discord.once(&end, "voided this result").await;
    world.discord.once(&notice, "no winner").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM standings").await, 0);
    moderator.run("/mancala-admin void").await.whispers("no rated result");
    assert!(world.discord.once(&podium, "no winner").await.attachments.is_empty());
}

#[tokio::test]
async fn a_voided_game_scores_nothing_on_its_own_board_or_its_pairings_next() {
    let world = World::new().await;
    let moderator = world.eze.as_moderator();
    started(&world, &[&world.ada, &world.obi], "").await;
    decide(&world, "game 1 of 2").await;
    let second = decide(&world, "game 2 of 2").await;
    let results = moderator.run("/mancala-admin void player:Ada").await;
    let question = moderator.press(&results, "Void all of their results").await;
    let has_both =
        |board: &Message| ["Ada 2–0", "0–2 Ada"].iter().any(|it| board.content.contains(it));
    assert!(has_both(&second));
    moderator.press(&question, "Yes, void them all").await;
    world.discord.once(&second, "voided this result").await;
    world.wait(0).await;
    world.discord.once(&second, "0–0").await;
}

#[tokio::test]
async fn a_long_clock_gives_three_minutes_for_a_first_move_and_keeps_the_rest() {
    let world = World::new().await;
    started(&world, &[&world.ada, &world.obi], "pace:30+0 format:round-robin").await;
    let (first, [south, north]) = board(&world, "game 1 of 2").await;
    south.press(&first, "I am here").await.whispers("pick a bowl");
    world.wait(2 * MINUTE).await;
    let moved = south.press(&first, "A").await;
    assert!(["28:00", "27:5"].iter().any(|it| moved.content.contains(it)), "{}", moved.content);
    world.wait(3 * MINUTE).await;
    world.discord.once(&first, &format!("{} made no move", north.name)).await;
}

#[tokio::test]
async fn someone_who_misses_a_league_game_is_told_how_to_come_back() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let notice = started(&world, &[ada, obi, eze], "format:round-robin games:1 pause:1w").await;
    let (first, [absent, present]) = board(&world, "round 1").await;
    ada.run("/mancala tournament").await.says("You rest in round 1");
    ada.press(&notice, "Pairings").await.says("- Ada · *rests*");
    present.press(&first, "I am here").await;
    world.wait(3 * MINUTE).await;
    let missed = world.discord.find("You missed a game").await;
    assert_eq!(missed.notified, [absent.id]);
    world.discord.once(&notice, &format!("`–` {} · not counted", absent.name)).await;
    absent.press(&missed, "Join").await.whispers("I will ping you");
    world.discord.once(&notice, &format!("`#1` {} **1", present.name)).await;
}
