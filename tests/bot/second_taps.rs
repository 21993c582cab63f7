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
    twice(&world, ada, &question, "Yes, resign", "game is over").await.says("You have resigned");
    ada.press(&question, "Cancel").await.whispers("is over");

    let saved = ada.fill_in(&ada.run("/mancala house-rules").await, "Save", "Ours").await;
    let question = ada.press(&saved, "Remove").await;
    twice(&world, ada, &question, "Yes, remove it", "has been removed")
        .await
        .says("**Ours** is removed");

    let over = world.resign(ada, &ada.run("/mancala computer").await).await;
    twice(&world, ada, &over, "Rematch", "has begun already").await;

    let lobby = obi.run("/mancala play").await;
    twice(&world, obi, &lobby, "Challenge anyone", "just made that challenge").await;
    twice(&world, obi, &lobby, "Play the computer", "just started that game").await;

    let question = ada.set("Forget me").await;
    twice(&world, ada, &question, "Yes, forget me", "nothing more").await.says("1 game resigned");
}

#[tokio::test]
async fn a_rematch_can_be_offered_again_once_closed_and_the_others_rematch_accepts_it() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let end = world.beat(ada, obi).await;
    obi.press(&ada.press(&end, "Rematch").await, "Decline").await;
    ada.press(&end, "Rematch").await.says("challenges you");
    world.wait(7 * crate::support::DAY).await;
    let offer = obi.press(&end, "Rematch").await;
    obi.press(&end, "Rematch").await.whispers("offered already");
    assert_eq!(ada.press(&end, "Rematch").await.says("to move").only_for, None);
    world.discord.goes(&offer).await;
    obi.press(&end, "Rematch").await.whispers("has begun already");
}

#[tokio::test]
async fn an_answer_that_comes_too_late_is_told_what_happened() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let challenge = ada.run("/mancala challenge").await;
    let board = obi.press(&challenge, "Accept").await;
    for (late, label) in [(eze, "Accept"), (ada, "Withdraw")] {
        late.press(&challenge, label).await;
        let is_told =
            |it: &Message| it.only_for == Some(late.id) && it.content.contains("had been accepted");
        world
            .discord
            .until("they are told", |state| state.messages.values().any(is_told).then_some(()))
            .await;
    }
    ada.press(&ada.press(&board, "More").await, "Offer a draw").await;
    let offered = world.discord.once(&board, "offers a draw").await;
    ada.press(&offered, "Decline").await;
    obi.press(&offered, "Accept draw").await.says("to move");
    assert_eq!(world.discord.find("no longer open").await.only_for, Some(obi.id));
}

#[tokio::test]
async fn a_resignation_survives_the_opponents_move() {
    let world = World::new().await;
    let (obi, board) = (&world.obi, world.game("").await);
    let menu = obi.press(&board, "More").await;
    let board = world.play(board, "C").await;
    let question = obi.press(&menu, "Resign").await;
    world.play(board, "A").await;
    obi.press(&question, "Yes, resign").await.whispers("You have resigned");
}
