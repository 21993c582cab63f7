//! The puzzle's day in a server's own zone. It is Wednesday, 10 March 2027, 09:00 UTC.

use super::{posts, solve};
use crate::support::{DAY, HOUR, World, standin::START};

/// The dates of the posts, once there are so many.
async fn posted(world: &World, count: usize) -> Vec<String> {
    world.until_number("SELECT COUNT(*) FROM outbox", |left| left == 0).await;
    let date = |text: &str| text.split("Puzzle of 2027-").nth(1).unwrap()[..5].to_owned();
    let mut dates = Vec::from_iter(posts(world).iter().map(|post| date(&post.content)));
    dates.sort();
    assert_eq!(dates.len(), count, "{dates:?}");
    dates
}

#[tokio::test]
async fn the_day_turns_at_local_midnight_and_a_new_zone_loses_no_streak() {
    let world = World::new().await;
    let (ada, moderator) = (&world.ada, world.eze.as_moderator());
    moderator.run("/mancala-admin puzzle zone:Los Angeles").await;
    // Wednesday at 15:00 there, and Thursday at 17:00.
    world.wait(14 * HOUR).await;
    solve(&world, ada).await.says(&format!("Next daily puzzle: <t:{}:R>", START + 23 * HOUR));
    world.wait(26 * HOUR).await;
    solve(&world, ada).await.says("Puzzle of 2027-03-11").says("streak: 2 days");

    world.wait(10 * HOUR).await;
    moderator.run("/mancala-admin puzzle zone:Auckland").await;
    ada.run("/mancala profile").await.says("streak: 2 days");
    solve(&world, ada).await.says("Puzzle of 2027-03-13").says("streak: 3 days");
    moderator.run("/mancala-admin puzzle zone:Honolulu").await;
    ada.run("/mancala profile").await.says("streak: 3 days");
}

#[tokio::test]
async fn a_streak_that_was_stored_by_utc_days_goes_on_by_local_ones() {
    let world = World::new().await;
    // Thursday at 08:00 in Tokyo, and Friday at 20:00.
    world.wait(14 * HOUR).await;
    solve(&world, &world.ada).await.says("Puzzle of 2027-03-10");
    world.execute("UPDATE attempts SET closes_at = NULL").await;
    world.execute("UPDATE servers SET zone = 'Asia/Tokyo'").await;
    world.wait(36 * HOUR).await;
    solve(&world, &world.ada).await.says("Puzzle of 2027-03-12").says("streak: 2 days");
}

#[tokio::test]
async fn every_local_day_has_one_post_with_its_own_date_when_the_clocks_change() {
    for (skipped, dates) in [(3, ["03-13", "03-14", "03-15"]), (241, ["11-06", "11-07", "11-08"])] {
        let world = World::new().await;
        world.wait(skipped * DAY).await;
        let moderator = world.eze.as_moderator();
        moderator.run("/mancala-admin puzzle hour:19 zone:new york").await;
        for count in 1..=3 {
            let controls = moderator.run("/mancala-admin puzzle").await.content;
            let next = controls.split("<t:").nth(1).unwrap().split(':').next().unwrap();
            world.wait(next.parse::<i64>().unwrap() - world.skip(0)).await;
            assert_eq!(posted(&world, count).await, dates[..count]);
        }
    }
}

#[tokio::test]
async fn a_new_hour_neither_skips_a_day_nor_promises_a_second_post() {
    let world = World::new().await;
    let moderator = world.eze.as_moderator();
    moderator.run("/mancala-admin puzzle hour:10").await;
    world.wait(HOUR).await;
    let later = moderator.run("/mancala-admin puzzle hour:20").await;
    later.says(&format!("<t:{}:F>", START + DAY + 11 * HOUR));
    posted(&world, 1).await;
    world.wait(DAY).await;
    moderator.run("/mancala-admin puzzle hour:8").await;
    world.wait(1).await;
    assert_eq!(posted(&world, 2).await, ["03-10", "03-11"]);
}

#[tokio::test]
async fn the_solution_is_shown_only_after_a_question() {
    let world = World::new().await;
    let (ada, board) = (&world.ada, world.ada.daily_puzzle("").await);
    let question = ada.press(&board, "Show the solution").await;
    let back = ada.press(question.says("does not keep a streak going"), "Cancel").await;
    assert_eq!(back.picture(), board.picture());
    solve(&world, ada).await.says("Solved at the first try");
}
