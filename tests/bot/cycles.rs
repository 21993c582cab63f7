//! Oware's cycles, in open games and in those that ended at any repetition.

use crate::support::{Message, World};

/// A stored game that is one move short of its first position, in which the top row is empty.
async fn nearly_round(world: &mut World) -> Message {
    let board = world.game("rules:oware").await;
    world.stop().await;
    let game = "start = '0,0,0,0,0,0/1,0,0,0,0,1 23/23 south', moves = 'F F A E B D C C D B E'";
    world.execute(&format!("UPDATE games SET {game}")).await;
    board
}

#[tokio::test]
async fn an_open_game_goes_on_until_both_players_have_seeds() {
    let mut world = World::new().await;
    nearly_round(&mut world).await;
    world.start().await;
    let board = world.obi.press(&world.obi.run("/mancala board").await, "f").await;
    let end = world.ada.press(board.says("Ada to move"), "F").await;
    end.says("come round again").says("A draw, 24–24");
}

#[tokio::test]
async fn a_game_that_ended_with_an_empty_row_keeps_its_score_everywhere() {
    let mut world = World::new().await;
    let board = nearly_round(&mut world).await;
    let end = "moves = moves || ' A', revision = 13, ending = 'played-out', winner = 'south',
        ended_at = started_at, deadline = NULL, due_at = NULL";
    world.execute(&format!("UPDATE games SET {end}")).await;
    world.start().await;
    let ada = &world.ada;
    let end = ada.press(&board, "A").await;
    end.says("come round again").says("Ada sweeps 2 seeds").says("Ada wins 25–23");
    ada.press(&end, "Replay").await.says("Ada wins 25–23");
    let record = ada.press(&end, "Download").await;
    assert!(String::from_utf8_lossy(&record.attachments[0].bytes).contains("\"25-23\""));
    let review = ada.press(&end, "Review").await;
    assert!(review.says("Ada wins 25–23").picture().ends_with("+2 +2"), "{}", review.picture());
    let study = ada.press(&review, "Study").await;
    ada.press(&study, "End").await.says("Ada wins 25–23");
}
