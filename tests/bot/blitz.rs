//! A clock for the whole game.

use crate::support::{Fault, MINUTE, Route, World};

#[tokio::test]
async fn time_carries_over_grows_with_each_move_and_runs_out() {
    let mut world = World::new().await;
    let board = world.game("pace:blitz").await;
    board.says("Ada 5:00 · Obi 5:00");
    world.wait(50).await;
    let again = world.play(board, "C").await;
    again.says("Ada 4:05 · Obi 5:00");
    let board = world.play(again, "F A").await;
    board.says("Ada 4:10 · Obi 5:05");

    world.wait(0).await;
    world.stop().await;
    world.skip(60 * MINUTE);
    world.start().await;
    world.wait(3 * MINUTE + 30).await;
    world.discord.latest(&board).says("**Ada to move**");
    world.wait(30).await;
    world.discord.once(&board, "Ada ran out of time").await;
}

#[tokio::test]
async fn even_a_short_delay_in_showing_a_move_is_on_nobodys_clock() {
    let world = World::new().await;
    let board = world.game("pace:blitz").await;
    world.discord.quiet().await;
    world.discord.fail(Route::Callback, Fault::Slow(500));
    let (board, _) = tokio::join!(world.play(board, "A"), async {
        world.discord.faults_met().await;
        world.skip(2)
    });
    world.wait(0).await;
    assert_eq!(world.discord.latest(&board), board, "two seconds are not worth a redraw");
    world.play(board, "A").await.says("Ada 5:05 · Obi 4:55");
}

#[tokio::test]
async fn any_clock_may_be_typed_and_quick_or_slow_follows_from_it() {
    let world = World::new().await;
    let ada = &world.ada;
    ada.run("/mancala challenge pace:200").await.whispers("`1+0` to `180+180`");
    assert_eq!(ada.suggestions("/mancala challenge pace:7 + 3").await[0]["value"], "7+3");
    ada.run("/mancala challenge pace:blitz: 5 minutes each, plus 5 seconds a move")
        .await
        .says("Anyone may accept");
    let quick = world.play(world.game("pace:7+3").await, "A").await;
    quick.says("Ada 7:03 · Obi 7:00").button("My side");
    let slow = world.play(world.game("pace:3d").await, "A A").await;
    world.wait(2 * crate::support::DAY).await;
    world.discord.once(&quick, "ran out of time").await;
    assert!(world.pings(ada).last().unwrap().content.contains("your move"));
    ada.press(&slow, "B").await.says("Ada sowed B");
}
