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
