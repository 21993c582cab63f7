//! Tournaments that run themselves.

mod absences;
mod hosts;
mod rounds;
mod starts;
mod voids;

use std::time::Duration;

use crate::support::{Message, Person, World};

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
    people[0].as_moderator().start_now(&gather(world, people, options).await).await
}

/// The board that a round's small print names, with its mover and the other player.
async fn board(world: &World, heading: &str) -> (Message, [Person; 2]) {
    let board = world.discord.find_board(heading).await;
    world.discord.quiet().await;
    let room = world.discord.state().rooms[&board.channel];
    let seated = [0, 1].map(|seat| {
        [&world.ada, &world.obi, &world.eze].into_iter().find(|it| it.id == board.notified[seat])
    });
    (board, seated.map(|person| person.unwrap().at(room)))
}

/// Has everyone lose to Ada, and Eze to Obi, once the winner has come.
async fn decide(world: &World, heading: &str) -> Message {
    let (board, [south, north]) = board(world, heading).await;
    let (winner, loser, sign) =
        if south.id < north.id { (south, north, "A") } else { (north, south, "I am here") };
    if board.labels().contains(&"I am here") {
        winner.press(&board, sign).await;
    }
    world.resign(&loser, &world.discord.latest(&board)).await
}
