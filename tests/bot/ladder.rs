//! The computer's ladder.

use azigo::{
    engine::{Game, Move},
    search::{self, Level, Limit, Solver},
};

use crate::support::{Message, Room, World};

/// Plays a game of Mancala out with Ada at `hard`, and returns its last board.
async fn play_well(world: &World, mut board: Message) -> Message {
    let moves = format!("SELECT moves FROM games WHERE id = {}", board.game().unwrap());
    loop {
        world.discord.quiet().await;
        board = world.discord.latest(&board);
        let mut game = Game::new(Default::default());
        for mv in Move::parse_list(sqlx::Row::get(&world.rows(&moves).await[0], 0)).unwrap() {
            game.play(mv).unwrap();
        }
        let Some(mv) = search::choose(&game, Level::Hard, 1, &Solver::new(0, 1), &Limit::none())
        else {
            return board;
        };
        world.ada.press(&board, &mv.to_string()).await;
    }
}

/// `hard` beats `beginner` nearly always, and may try again.
async fn win(world: &World, mut board: Message, hints: bool) -> Message {
    loop {
        if hints {
            world.ada.press(&board, "Hint").await.whispers("Try");
        }
        let end = play_well(world, board).await;
        if end.labels().contains(&"Next") {
            return end;
        }
        board = world.ada.press(&end, "Try again").await;
    }
}

#[tokio::test]
async fn a_win_leads_to_the_next_level_and_shows_on_the_profile_with_whether_it_was_helped() {
    let world = World::new().await;
    let ada = &world.ada;
    let board = ada.press(&ada.run("/mancala play").await, "Play the computer").await;
    let end = win(&world, board, true).await;
    assert!(
        !ada.run("/mancala profile")
            .await
            .says("Mancala: Computer (beginner)")
            .content
            .contains('⭐')
    );
    ada.run("/mancala play").await.says("ladder: **Computer (easy)**");
    world.obi.press(&end, "Next").await.whispers("watching");
    let next = ada.press(end.says("Next level: Computer (easy)"), "Next").await;
    ada.press(&end, "Next").await.whispers("just started");
    let lost = world.resign(ada, next.says("easy")).await;
    ada.press(&lost, "Try again").await.says("easy").says("Ada to move");
    win(&world, ada.run("/mancala computer level:beginner").await, false).await;
    ada.run("/mancala profile").await.says("Mancala: Computer (beginner) ⭐");
    let elsewhere = ada.at(Room::OTHER_SERVER).run("/mancala profile").await;
    elsewhere.says("No rating here").says("Mancala: Computer (beginner) ⭐");
}

#[tokio::test]
async fn perfect_moves_first_only_when_asked_to() {
    let world = World::new().await;
    let mut board = world.ada.run("/mancala computer level:perfect").await;
    for _ in 0..2 {
        board = world.ada.press(&world.resign(&world.ada, &board).await, "Rematch").await;
        assert!(board.picture().contains("Bottom, Ada: A "));
    }
    assert!(
        world
            .ada
            .run("/mancala computer level:perfect first:opponent")
            .await
            .picture()
            .contains("Bottom, Ada: F ")
    );
}

#[tokio::test]
async fn a_win_from_a_study_position_climbs_nothing() {
    let World { ada, .. } = &World::new().await;
    let study = ada.run("/mancala study position:1,0,0,0,0,0/0,0,0,0,0,1 6/40 south").await;
    let board = ada.pick(&ada.press(&study, "Play from here").await, "beginner").await;
    let end = ada.press(&board, "F").await;
    assert!(!end.says("Ada wins").content.contains("Next") && !end.labels().contains(&"Next"));
}
