//! Every board shows how its game ended, and what became of that.

use std::time::Duration;

use super::scene::{
    dm, finished_board, from_more, game_by_dm, nobody_is_called_to_move, pair_in_pool, posted_in,
    resign, the_board, world,
};
use crate::{
    support::{Fault, HOUR, MINUTE, Room, Route, World},
    tournaments::gather,
};

/// Ada offers a draw and moves. Obi, whose board moves, accepts in `room` while its GIF is on its
/// way by `route`.
async fn a_draw_overtakes_the_gif(world: &World, room: Room, route: Route) {
    let World { ada, obi, discord, .. } = world;
    let board = world.play(world.game("").await, "A").await;
    obi.press(&obi.press(&board, "Last turn").await, "Make every board move").await;
    let board = obi.press(&board, "A").await;
    from_more(world, ada, &board, "Offer a draw").await;
    discord.quiet().await;

    discord.fail(route, Fault::Slow(1500));
    ada.press(&board, "B").await;
    discord.faults_met().await;
    obi.at(room).press(&the_board(world, room), "Accept draw").await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    world.wait(MINUTE).await;
    nobody_is_called_to_move(world);
    finished_board(world, room).says("A draw, by agreement");
}

#[tokio::test]
async fn a_gif_that_lands_after_a_draw_does_not_cover_it_by_dm() {
    let world = world().await;
    world.obi.set("Boards by DM").await;
    a_draw_overtakes_the_gif(&world, dm(&world.obi), Route::Edit).await;
}

#[tokio::test]
async fn a_gif_that_lands_after_a_draw_does_not_cover_it_in_the_channel() {
    a_draw_overtakes_the_gif(&world().await, Room::GENERAL, Route::EditOriginal).await;
}

#[tokio::test]
async fn a_fresh_board_that_landed_despite_an_error_shows_the_ending() {
    let world = world().await;
    let World { ada, discord, .. } = &world;
    let board = world.game("").await;
    world.wait(HOUR).await;
    discord.fail(Route::FollowUp, Fault::LandsButFails);
    discord.keep_failing(Route::Post, Room::GENERAL, Fault::LandsButFails);
    ada.press(&board, "A").await;
    discord.quiet().await;
    discord.recover();
    world.wait(30).await;

    resign(&world, ada, &world.live_boards(Room::GENERAL)[0]).await;
    world.wait(MINUTE).await;
    nobody_is_called_to_move(&world);
}

#[tokio::test]
async fn a_dm_that_landed_despite_an_error_shows_an_ending_that_came_before_the_next_try() {
    let world = world().await;
    let World { ada, obi, discord, .. } = &world;
    obi.set("Boards by DM").await;
    let board = world.game("").await;
    discord.keep_failing(Route::Post, dm(obi), Fault::LandsButFails);
    let board = ada.press(&board, "A").await;
    discord.quiet().await;
    the_board(&world, dm(obi)).says("Obi to move");

    resign(&world, ada, &board).await;
    discord.recover();
    world.wait(MINUTE).await;
    nobody_is_called_to_move(&world);
}

async fn void_adas_results(world: &World) {
    let moderator = world.eze.as_moderator();
    let results = moderator.run("/mancala-admin void player:Ada").await;
    let question = moderator.press(&results, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;
    world.wait(MINUTE).await;
}

#[tokio::test]
async fn a_void_redraws_finished_boards_by_dm() {
    let world = world().await;
    resign(&world, &world.obi, &game_by_dm(&world, "").await).await;
    finished_board(&world, dm(&world.ada)).says("Ada wins");
    void_adas_results(&world).await;
    for room in [Room::GENERAL, dm(&world.ada), dm(&world.obi)] {
        assert!(!finished_board(&world, room).says("voided this").content.contains("Ada wins"));
    }
}

#[tokio::test]
async fn a_void_takes_its_score_off_open_boards_by_dm() {
    let world = world().await;
    let World { ada, obi, .. } = &world;
    for person in [ada, obi] {
        person.set("Boards by DM").await;
    }
    ada.as_moderator().start_now(&gather(&world, &[ada, obi], "pace:daily").await).await;
    world.wait(0).await;
    resign(&world, obi, &the_board(&world, Room::GENERAL)).await;
    for _ in 0..2 {
        world.wait(MINUTE).await;
        world.play(the_board(&world, Room::GENERAL), "A").await.says("game 2 of 2");
    }
    world.wait(0).await;
    let has_the_win = |room| {
        let board = the_board(&world, room);
        ["Ada 1–0", "0–1 Ada"].iter().any(|score| board.content.contains(score))
    };
    let rooms = [Room::GENERAL, dm(ada), dm(obi)];
    assert_eq!(rooms.map(has_the_win), [true; 3]);
    void_adas_results(&world).await;
    finished_board(&world, Room::GENERAL).says("voided this");
    assert_eq!(rooms.map(has_the_win), [false; 3]);
}

async fn barring_ada_takes_her_name_off_obis_board(world: &World) {
    let names_ada = || {
        let boards = posted_in(world, dm(&world.obi));
        let board = boards.iter().rfind(|it| !it.attachments.is_empty()).expect("a board");
        board.content.contains("Ada") || board.picture().contains("Ada")
    };
    assert!(names_ada());
    world.azigo(&["bar", &world.ada.id.to_string()], &[]).await.unwrap();
    world.wait(MINUTE).await;
    assert!(!names_ada(), "the barred name is still there");
}

#[tokio::test]
async fn a_bar_takes_the_name_off_an_open_board() {
    let world = world().await;
    pair_in_pool(&world, "daily", || ()).await;
    barring_ada_takes_her_name_off_obis_board(&world).await;
}

#[tokio::test]
async fn a_bar_takes_the_name_off_a_finished_board() {
    let world = world().await;
    pair_in_pool(&world, "daily", || ()).await;
    resign(&world, &world.obi.in_dm(), &the_board(&world, dm(&world.obi))).await;
    barring_ada_takes_her_name_off_obis_board(&world).await;
}

#[tokio::test]
async fn a_board_by_dm_that_is_still_owed_its_ending_goes_when_its_reader_is_forgotten() {
    let world = world().await;
    let World { ada, obi, discord, .. } = &world;
    game_by_dm(&world, "").await;
    let own = the_board(&world, dm(obi));
    let shared = the_board(&world, Room::GENERAL);
    discord.state().lasting_faults.insert((Route::Edit, own.channel), Fault::Unavailable);
    world.resign(ada, &shared).await;
    assert_eq!(discord.latest(&own), own);
    obi.press(&obi.set("Forget me").await, "Yes, forget me").await;
    discord.goes(&own).await;
}
