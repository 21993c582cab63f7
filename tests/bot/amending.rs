//! Changing a posted challenge.

use crate::support::{HOUR, Room, World};

#[tokio::test]
async fn an_accept_of_older_terms_starts_nothing_and_shows_the_new_ones() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let first = ada.challenge(obi, "").await;
    obi.press(&first, "Edit").await.whispers("Only the challenger");
    let second = ada.amend(&first, "Avalanche").await;
    ada.amend(second.says("Unrated"), "Oware").await.says("Rated");
    let last = ada.amend(&second, "live").await;
    for old in [&first, &second] {
        assert_eq!(obi.press(old, "Accept").await, last);
    }
    world.discord.find("terms have changed").await.whispers("no game has begun");
    let editor = ada.edit(&last).await;
    let board = obi.press(last.says("**Oware**").says("2 minutes"), "Accept").await;
    ada.pick(&editor, "Kalah").await.whispers("had been accepted");
    assert_eq!(world.discord.latest(&board).content, board.content);
}

#[tokio::test]
async fn a_challenge_that_is_renewed_as_it_falls_due_stays_open() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    for _ in 0..2 {
        world.ada.run("/mancala challenge pace:live").await;
    }
    // Whichever lapses first renews the other, which has been found due by then.
    let renew = "UPDATE challenges SET lapses_at = lapses_at + 3600";
    world
        .execute(&format!("CREATE TRIGGER renew AFTER DELETE ON challenges BEGIN {renew}; END"))
        .await;
    world.wait(600).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM challenges").await, 1);
}

#[tokio::test]
async fn nobody_chose_the_first_mover_of_a_rematch_whose_game_is_changed() {
    let world = World::new().await;
    let end = world.resign(&world.ada, &world.game("rules:avalanche").await).await;
    let offer = world.ada.press(&end, "Rematch").await;
    world.ada.amend(offer.says("Unrated"), "Oware").await.says("Rated");
}

#[tokio::test]
async fn the_editor_reaches_a_challenge_where_the_bot_can_only_answer_and_withdraws_it() {
    let world = World::new().await;
    let ada = world.ada.at(Room::GROUP_CHAT);
    let challenge = ada.challenge(&world.obi, "").await;
    world.wait(HOUR).await;
    let editor = ada.pick(&ada.edit(&challenge).await, "More games").await;
    ada.pick(&editor, "Endodoi")
        .await
        .whispers("Your challenge is for **Endodoi**")
        .says("Unrated")
        .says("Lapses");
    world.discord.once(&challenge, "**Endodoi**").await;
    ada.press(&editor, "Withdraw").await.whispers("withdrew");
    assert!(world.discord.once(&challenge, "withdrew").await.rows.is_empty());
    ada.press(&editor, "Withdraw").await.whispers("is closed");
}
