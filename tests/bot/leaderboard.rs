//! Ratings and the table.

use crate::support::{DAY, Person, Room, World};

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
    world.beat(obi, ada).await.says("Obi 1338 → 1617");

    world.execute("UPDATE results SET heeds_absence = 0").await;
    let question = moderator
        .press(&moderator.run("/mancala-admin void player:Eze").await, "Void all of their results")
        .await;
    moderator.press(&question, "Yes, void them all").await;
    ada.run("/mancala leaderboard").await.says("**Obi** 1567");
}
