//! Ratings and the table.

use crate::support::{DAY, HOUR, Person, Room, World};

#[tokio::test]
async fn players_are_provisional_and_ranked_below_the_rest_until_their_fifth_game() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    ada.run("/mancala leaderboard").await.says("No rated games");
    for _ in 0..4 {
        world.beat(ada, obi).await;
    }
    world.beat(eze, obi).await;

    let table = eze.run("/mancala leaderboard").await;
    let lines: Vec<_> = table.content.lines().collect();
    assert!(lines[1].starts_with("`#1` **Obi**") && lines[1].ends_with("0–0–5"), "{lines:?}");
    assert!(
        lines[2].starts_with("`#2` **Ada**") && lines[2].ends_with("4–0–0 · *provisional*"),
        "{lines:?}"
    );
    assert!(!table.content.contains("You:") && table.notified.is_empty());
    eze.press(&table, "My place").await.whispers("You: `#3` **Eze**");
    ada.at(Room::OTHER_SERVER).run("/mancala leaderboard").await.says("No rated games");
}

#[tokio::test]
async fn a_long_table_has_pages_that_each_reader_turns_in_private() {
    let world = World::new().await;
    for id in 1..=12 {
        world.beat(&Person::new(&world.discord, id, &format!("Friend{id}")), &world.ada).await;
    }
    let last = Person::new(&world.discord, 12, "Friend12");
    let first_page = last.run("/mancala leaderboard").await;
    first_page.says("`#10`").says("Page 1 of 2");
    last.press(&first_page, "My place").await.whispers("You: `#13` **Friend12**").says("Page 2");
    assert!(!first_page.content.contains("`#11`"));

    let second_page = world.eze.press(&first_page, "Next").await;
    second_page.whispers("`#11`").says("Finish a rated game").says("Page 2 of 2");
    assert_eq!(world.eze.press(&second_page, "Previous").await.says("Page 1").id, second_page.id);
    assert_eq!(world.discord.latest(&first_page), first_page);
}

#[tokio::test]
async fn a_game_after_a_long_absence_counts_for_more_unless_it_was_rated_without_that() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    world.beat(eze, &Person::new(&world.discord, 4, "Nkiruka")).await;
    world.beat(ada, obi).await;
    world.wait(500 * DAY).await;
    world.beat(obi, ada).await.says("Obi: 1617");

    world.execute("UPDATE results SET heeds_absence = 0").await;
    let question = moderator
        .press(&moderator.run("/mancala-admin void player:Eze").await, "Void all of their results")
        .await;
    moderator.press(&question, "Yes, void them all").await;
    ada.run("/mancala leaderboard").await.says("**Obi** 1567");
}

#[tokio::test]
async fn a_void_takes_a_result_from_the_month_and_can_make_a_rating_provisional_again() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    for _ in 0..4 {
        world.beat(ada, obi).await;
    }
    world.beat(ada, eze).await;
    let table = ada.run("/mancala leaderboard").await;
    table.says("5–0–0\n");
    ada.press(&table, "This month").await.says("**Ada** 5 pts").says("**Eze**");

    let list = moderator.run("/mancala-admin void player:Eze").await;
    let question = moderator.press(&list, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;
    ada.run("/mancala leaderboard").await.says("4–0–0 · *provisional*");
    ada.pick(&table, "Mancala").await.says("4–0–0 · *provisional*");
    assert!(!ada.press(&table, "This month").await.says("**Ada** 4 pts").content.contains("Eze"));
}

#[tokio::test]
async fn a_new_zone_brings_its_own_month() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    // To 21:00 on 31 March in UTC, which is April in Tokyo.
    world.skip(21 * DAY + 12 * HOUR);
    world.beat(ada, obi).await;
    world.skip(DAY);
    world.beat(eze, obi).await;
    let table = ada.run("/mancala leaderboard").await;
    ada.press(&table, "This month").await.says("**Obi** 0 pts · 0–0–1");
    ada.as_moderator().run("/mancala-admin puzzle zone:Tokyo").await;
    ada.press(&table, "This month").await.says("**Ada** 1 pt").says("**Obi** 0 pts · 0–0–2");
}

#[tokio::test]
async fn those_who_are_left_out_take_up_no_rank_and_no_page() {
    let world = World::new().await;
    world.ada.run("/mancala computer").await;
    world.add_results(Room::GENERAL.server.unwrap(), 250, 500).await;
    let member = Person::new(&world.discord, 205, "Member 205");
    let table = member.run("/mancala leaderboard").await;
    member.press(&table, "This month").await.says("Page 1 of 25");

    // Ratings are equal, so the order is by id. Twenty go from ahead of 205, and ten from behind.
    for change in [
        "players SET user_id = NULL WHERE id <= 10",
        "players SET is_unranked = 1 WHERE id BETWEEN 101 AND 105 OR id BETWEEN 241 AND 250",
        "standings SET played_at = 0 WHERE player BETWEEN 105 AND 110",
    ] {
        world.execute(&format!("UPDATE {change}")).await;
    }
    member.press(&table, "Next").await.says("`#11` **Member 21**").says("You: `#185`");
    member.press(&table, "My place").await.says("`#181` **Member 201**").says("Page 19 of 22");
    member.press(&table, "This month").await.says("Page 1 of 23");
}
