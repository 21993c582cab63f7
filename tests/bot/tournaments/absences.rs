//! Players who stay away, leave or are forgotten.

use super::{board, gather, started};
use crate::{
    privacy::forget,
    support::{MINUTE, Person, World},
};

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
        .ada
        .run("/mancala history")
        .await
        .says("Won by forfeit against Obi")
        .says("Stopped against Obi");
    world.obi.run("/mancala history").await.says("Forfeited against Ada");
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
        .start_now(&world.discord.once(&notice, "Players (2): Ada and Obi").await)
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

#[tokio::test]
async fn someone_who_played_and_then_missed_a_game_is_no_no_show_on_the_podium() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let notice = started(&world, &[ada, obi], "rounds:1").await;
    super::decide(&world, "game 1 of 2").await;
    let (second, [south, _]) = board(&world, "game 2 of 2").await;
    ada.press(&second, if south.id == ada.id { "A" } else { "I am here" }).await;
    world.wait(3 * MINUTE).await;
    let podium = world.discord.find("wins!").await;
    assert!(podium.content.ends_with("`#2` Obi **0 pts**"), "{}", podium.content);
    obi.press(&notice, "Pairings").await.says("forfeit 1/2");
}
