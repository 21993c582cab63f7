//! Which way up a board is, and whether it is a picture.

use crate::support::{Room, World};

#[tokio::test]
async fn against_the_computer_my_row_is_at_the_bottom_in_either_seat() {
    let world = World::new().await;
    let board = world.ada.run("/mancala computer rules:oware first:opponent").await;
    let board = world.discord.once(&board, "Ada to move**: bottom row").await;
    assert_eq!(board.open_bowls(), ["a", "b", "c", "d", "e", "f"]);
    let (_, mine) = board.picture().split_once("Bottom, Ada: a ").unwrap();
    assert!(mine.contains(", f ") && mine.contains("Ada to move: bottom row"), "{mine}");
}

#[tokio::test]
async fn a_setting_turns_the_board_to_the_mover_at_once() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "A").await;
    world.obi.set("Text board").await;
    world.obi.set("Turning board").await;
    let turned = world.discord.once(&board, "Obi to move**: bottom row").await;
    turned.says(" [0]  4  5  5  5  5  0 ←\n      F  E  D  C  B  A\n");
    assert_eq!(turned.open_bowls()[0], "F");
    assert!(turned.picture().starts_with("Top, Ada: F 4, E 5, D 5, C 5, B 5, A 0, large bowl 0."));
    let back = world.obi.press(&turned, "A").await;
    assert_eq!(back.says("Ada to move").faces("Ada").open_bowls()[0], "A");
}

#[tokio::test]
async fn the_data_saver_takes_the_picture_off_every_board_in_every_server() {
    let world = World::new().await;
    let board = world.game("").await;
    world.ada.at(Room::OTHER_SERVER).set("Data saver").await;
    let text = world.discord.once(&board, "```").await;
    assert!(text.attachments.is_empty());
    assert!(world.ada.press(&text, "C").await.says("[1]").attachments.is_empty());
}
