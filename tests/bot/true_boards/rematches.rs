//! Playing again, from any board, and only on the terms that were seen.

use super::scene::{dm, finished_board, game_by_dm, messages, resign, texts, the_board, world};
use crate::support::{Fault, Message, Person, Room, Route, World};

fn open_challenges(world: &World) -> Vec<Message> {
    messages(world, |it| {
        it.components().any(|button| button["label"] == "Accept" && button["disabled"] != true)
    })
}

#[tokio::test]
async fn rematch_on_a_finished_board_by_dm_posts_the_challenge_in_the_games_channel() {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    resign(&world, obi, &game_by_dm(&world, "").await).await;
    ada.in_dm().press(&finished_board(&world, dm(ada)), "Rematch").await;
    world.wait(0).await;

    let [challenge] = &open_challenges(&world)[..] else { panic!("expected one challenge") };
    assert_eq!((challenge.channel, challenge.only_for), (Room::GENERAL.channel, None));
    assert_eq!(challenge.notified, [obi.id]);
    obi.press(challenge, "Accept").await.says(" to move").says("Rated");
}

#[tokio::test]
async fn a_finished_board_by_dm_has_next_game_in_a_match() {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    resign(&world, obi, &game_by_dm(&world, "games:3").await).await;
    world.wait(0).await;
    ada.in_dm().press(&finished_board(&world, dm(ada)), "Next game").await;
    world.wait(0).await;
    for room in [dm(ada), Room::GENERAL] {
        the_board(&world, room).says("Game 2 of 3");
    }
}

/// Obi's lobby shows a rematch at Oware, which is closed. Ada then offers one at Kalah.
async fn an_old_lobby_accepts_nothing(world: &World, closer: &Person, label: &str) {
    let World { ada, obi, .. } = world;
    let end = world.beat(ada, obi).await;
    let first = ada.amend(&ada.press(&end, "Rematch").await, "Oware").await;
    let lobby = obi.run("/mancala play").await;
    closer.press(&if label == "Withdraw" { closer.edit(&first).await } else { first }, label).await;
    let second = ada.amend(&ada.press(&end, "Rematch").await, "Kalah").await;

    obi.pick(&lobby, "Accept Ada: Oware").await;
    world.wait(0).await;
    let begun = world.live_boards(Room::GENERAL);
    assert!(begun.is_empty(), "a game has begun: {:#?}", texts(&begun));
    obi.press(&second, "Accept").await.says(" to move").says("Kalah");
}

#[tokio::test]
async fn a_lobby_opened_for_a_withdrawn_rematch_cannot_accept_the_next() {
    let world = world().await;
    an_old_lobby_accepts_nothing(&world, &world.ada, "Withdraw").await;
}

#[tokio::test]
async fn a_lobby_opened_for_a_declined_rematch_cannot_accept_the_next() {
    let world = world().await;
    an_old_lobby_accepts_nothing(&world, &world.obi, "Decline").await;
}

#[tokio::test]
async fn rematch_pressed_by_both_at_once_gives_one_game_and_leaves_no_challenge() {
    let world = world().await;
    let World { ada, obi, discord, .. } = &world;
    let end = world.beat(ada, obi).await;
    discord.quiet().await;
    // His press comes while the answer to hers is on its way.
    discord.fail(Route::Callback, Fault::Slow(700));
    tokio::join!(ada.press(&end, "Rematch"), async {
        discord.faults_met().await;
        obi.press(&end, "Rematch").await
    });
    world.wait(30).await;
    the_board(&world, Room::GENERAL);
    let open = open_challenges(&world);
    assert!(open.is_empty(), "these can still be accepted: {:#?}", texts(&open));
}
