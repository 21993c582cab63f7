//! Draws, take-backs and rematches.

use crate::{
    computer::reply,
    support::{Message, Person, World},
};

async fn offer(person: &Person, board: &Message, what: &str) -> Message {
    person.press(&person.press(board, "More").await, what).await
}

#[tokio::test]
async fn a_draw_is_offered_on_the_board_and_accepted_by_the_other_player() {
    let world = World::new().await;
    let World { ada, obi, eze, discord, .. } = &world;
    let board = obi.press(&ada.challenge(obi, "rules:azigo").await, "Accept").await;
    offer(ada, &board, "Offer a draw").await.whispers("on the board");
    let offered = discord.once(&board, "Ada offers a draw").await;
    ada.press(&offered, "Accept draw").await.whispers("your own offer");
    eze.press(&offered, "Accept draw").await.whispers("watching");
    obi.press(&offered, "Accept draw").await.says("A draw, by agreement");
    ada.run("/mancala leaderboard").await.says("1500 · 0–1–0");
}

#[tokio::test]
async fn offers_cannot_be_used_to_pester() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let mut board = world.game("").await;
    for (number, mv) in (1..).zip(["A", "A", "B"]) {
        offer(obi, &board, "Offer a draw").await;
        let offered = discord.once(&board, "offers a draw").await;
        offer(obi, &board, "Offer a draw").await.whispers("already");
        ada.press(&offered, "Decline").await.says("Ada declined the draw");
        offer(obi, &board, "Offer a draw").await.whispers(if number < 3 {
            "after the next move"
        } else {
            "the limit"
        });
        board = world.play(board, mv).await;
    }
    offer(obi, &board, "Offer a draw").await.whispers("the limit for one game");
    assert_eq!(discord.state().notices_for(ada), []);
}

#[tokio::test]
async fn a_take_back_rewinds_to_the_askers_last_move_and_old_buttons_never_act() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let start = world.game("").await;
    let board = world.play(start.clone(), "A F").await;
    offer(ada, &board, "Take back").await;
    let asked = discord.once(&board, "asks to take back").await;
    let rewound = obi.press(&asked, "Allow take-back").await;
    assert_eq!(
        rewound.says("Ada took back their last move and all since: 2 moves").picture(),
        start.picture()
    );

    for (presser, old, label) in
        [(ada, &start, "B"), (ada, &board, "B"), (obi, &asked, "Allow take-back")]
    {
        assert_eq!(presser.press(old, label).await.picture(), start.picture());
    }
    ada.press(&rewound, "C").await.says("Ada sowed C");
}

#[tokio::test]
async fn a_move_answers_an_offer() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "A").await;
    offer(&world.ada, &board, "Take back").await;
    let asked = world.discord.once(&board, "asks to take back").await;
    assert!(!world.obi.press(&board, "F").await.content.contains("take back"));
    world.obi.press(&asked, "Allow take-back").await.says("Obi sowed F");
}

#[tokio::test]
async fn the_computer_always_allows_a_take_back_and_a_rematch() {
    let world = World::new().await;
    let start = world.ada.run("/mancala computer level:medium").await;
    let board = reply(&world, &world.ada.press(&start, "A").await).await;
    offer(&world.ada, &board, "Take back").await.whispers("all since: 2 moves");
    let board = world.discord.once(&board, "took back").await;
    assert_eq!(board.picture(), start.picture());

    let end = world.resign(&world.ada, &board).await;
    world.ada.press(&end, "Rematch").await.says(r"**Computer \(medium\)** 0 – 0 **Ada**");
}

#[tokio::test]
async fn a_rematch_keeps_the_terms_swaps_the_seats_and_is_offered_once() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    for options in ["rules:oware pace:daily", "rules:kalah seeds=6 pace:daily"] {
        let board = obi.press(&ada.challenge(obi, options).await, "Accept").await;
        let end = world.resign(obi, &board).await;
        eze.press(&end, "Rematch").await.whispers("watching");
        let challenge = obi.press(&end, "Rematch").await;
        assert_eq!(challenge.says("A day a move").notified, [ada.id]);
        obi.press(&end, "Rematch").await.whispers("offered already");

        let again = ada.press(&challenge, "Accept").await;
        assert_ne!(world.mover(&again).id, world.mover(&board).id);
        assert_eq!(again.content.lines().last(), board.content.lines().last());
    }
}

#[tokio::test]
async fn a_take_back_says_how_many_moves_it_undoes() {
    let world = World::new().await;
    let (World { ada, obi, .. }, board) = (&world, world.play(world.game("").await, "A A").await);
    ada.press(&ada.press(&board, "More").await, "Take back").await;
    let asked = world
        .discord
        .once(&board, "asks to take back their last move and all since: 2 moves")
        .await;
    obi.press(&asked, "Allow take-back")
        .await
        .says("took back their last move and all since: 2 moves");
}
