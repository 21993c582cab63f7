//! A second tap never rewrites what the first one did.

use crate::support::{Message, Person, World};

/// Taps twice, and returns the message as it is left, once the second tap has been answered.
async fn twice(
    world: &World,
    person: &Person,
    message: &Message,
    label: &str,
    excuse: &str,
) -> Message {
    person.press(message, label).await;
    person.press(message, label).await;
    assert_eq!(world.discord.find(excuse).await.only_for, Some(person.id));
    world.discord.latest(message)
}

#[tokio::test]
async fn the_first_outcome_stands_and_the_repeat_is_answered_in_private() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    twice(&world, obi, &ada.challenge(obi, "").await, "Decline", "is closed")
        .await
        .says("declined");

    let board = twice(&world, ada, &world.game("").await, "C", "an earlier board").await;
    let question =
        ada.press(&ada.press(board.says("sowed C and goes"), "More").await, "Resign").await;
    twice(&world, ada, &question, "Yes, resign", "has moved on").await.says("You have resigned");
    ada.press(&question, "Cancel").await.whispers("is over");

    let saved = ada.fill_in(&ada.run("/mancala house-rules").await, "Save", "Ours").await;
    twice(&world, ada, &saved, "Remove", "has been removed").await.says("**Ours** is removed");

    let over = world.resign(ada, &ada.run("/mancala computer").await).await;
    twice(&world, ada, &over, "Rematch", "offered already").await;

    let question = ada.set("Forget me").await;
    twice(&world, ada, &question, "Yes, forget me", "nothing more").await.says("1 game resigned");
}
