//! One megabit a second.

use tokio::task::JoinSet;

use crate::support::{World, recorded_game};

#[tokio::test(flavor = "multi_thread")]
async fn every_press_is_acknowledged_and_every_file_arrives_and_a_gif_holds_up_no_board() {
    let world = World::new().await;
    let moves = recorded_game("mancala").0;
    let end = world.play(world.game("").await, moves).await;
    let gif = world.ada.press(&end, "Replay").await.attachments[0].bytes.clone();
    let mut boards = Vec::new();
    for _ in 0..8 {
        boards.push(world.game("").await);
    }

    world.discord.state().traffic.uplink = Some(125_000);
    let replays =
        async { tokio::join!(world.eze.press(&end, "Replay"), world.obi.press(&end, "Replay")) };
    let playing = async {
        let mut presses = JoinSet::new();
        for board in boards {
            let ada = world.ada.clone();
            presses.spawn(async move { ada.press(&ada.press(&board, "C").await, "F").await });
        }
        for board in presses.join_all().await {
            board.says("went again and sowed F").picture();
        }
        let state = world.discord.state();
        state
            .messages
            .values()
            .filter(|message| message.attachments.iter().any(|file| file.bytes == gif))
            .count()
    };
    let ((one, other), gifs_by_then) = tokio::join!(replays, playing);
    assert!(one.attachments[0].bytes == gif && other.attachments[0].bytes == gif);
    assert!(gifs_by_then < 3, "the boards waited for both GIFs");
}
