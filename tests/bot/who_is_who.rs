//! Names, and whose line is whose.

use crate::support::{Person, Room, World};

#[tokio::test]
async fn namesakes_show_their_usernames_until_one_of_them_changes_name() {
    let world = World::new().await;
    let [one, other] =
        [(1, "Sam"), (2, "sam")].map(|(id, name)| Person::new(&world.discord, id, name));
    world.beat(&world.ada, &one).await;
    world.beat(&world.ada, &other).await;
    let board = one.press(&other.challenge(&one, "").await, "Accept").await;
    for shown in [
        world.ada.run("/mancala leaderboard").await,
        world.ada.run("/mancala history").await,
        board.clone(),
    ] {
        shown.says(r"Sam \(user1\)").says(r"sam \(user2\)");
    }
    let private = other.at(Room::GROUP_CHAT).challenge(&one, "").await;
    one.at(Room::GROUP_CHAT).press(&private, "Accept").await.says("user1").says("user2");

    Person { name: "Samuel".into(), ..other }.run("/mancala help").await;
    world.discord.once(&board, "**Samuel**").await.says("**Sam**");
    world.ada.run("/mancala leaderboard").await.says("**Sam** ").says("**Samuel** ");
}

#[tokio::test]
async fn someone_taken_off_the_table_leaves_their_opponents_wins_and_comes_back_by_playing() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    world.beat(ada, obi).await;
    let open =
        world.play(obi.press(&ada.challenge(obi, "pace:live").await, "Accept").await, "A A").await;
    let open = if world.mover(&open).id == obi.id { open } else { world.play(open, "F").await };
    let question = moderator.pick(&moderator.run("/mancala-admin unrank").await, "Obi").await;
    eze.press(&question, "Yes, take them off").await.whispers("for moderators");
    moderator.press(&question, "Yes, take them off").await.says("**Obi** is off");
    world.wait(200).await;
    world.discord.once(&open, "Obi ran out of time").await;
    let table = ada.run("/mancala leaderboard").await;
    for shown in [ada.press(&table, "This month").await, table] {
        assert!(!shown.says("2–0–0").content.contains("Obi"));
    }
    moderator.run("/mancala-admin unrank player:Obi").await.says("nobody like that");
    world.beat(obi, eze).await;
    ada.run("/mancala leaderboard").await.says("1–0–2");
}

#[tokio::test]
async fn a_press_out_of_turn_still_brings_a_new_name() {
    let world = World::new().await;
    let board = world.game("").await;
    Person { name: "Obiora".into(), ..world.obi.clone() }
        .press(&board, "A")
        .await
        .whispers("not your turn");
    world.discord.once(&board, "**Obiora**").await;
}
