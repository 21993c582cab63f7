//! Someone who takes no DMs can still play.

use super::scene::{pair_in_pool, posted_in, resign, the_board, world};
use crate::support::{MINUTE, Message, Person, Room, World};

/// Ada and Obi close their DMs while they search, and are then paired.
async fn paired_behind_closed_dms(pace: &str) -> World {
    let world = world().await;
    let close = || world.discord.state().closed_dms.extend([world.ada.id, world.obi.id]);
    pair_in_pool(&world, pace, close).await;
    world
}

/// `/mancala board`, which may first ask which game.
async fn ask_for_board(person: &Person) -> Message {
    let mut answer = person.run("/mancala board").await;
    if answer.options().next().is_some() {
        answer = person.pick(&answer, ": ").await;
    }
    answer.whispers(" to move");
    answer
}

/// Each asks for their board. The mover comes first.
async fn private_boards(people: [Person; 2]) -> Vec<(Person, Message)> {
    let mut boards = Vec::new();
    for person in people {
        let board = ask_for_board(&person).await;
        boards.push((person, board));
    }
    boards.sort_by_key(|(_, board)| board.open_bowls().is_empty());
    boards
}

async fn one_moves_and_the_other_resigns(world: &World, people: [Person; 2]) {
    let boards = private_boards(people).await;
    let [(mover, board), (other, _)] = &boards[..] else { unreachable!() };
    mover.press(board, "A").await.whispers("sowed A");
    resign(world, other, &ask_for_board(other).await).await;
    mover.run("/mancala history").await.says(&format!("Beat {}", other.name));
    assert_eq!(posted_in(world, Room::GENERAL), []);
}

#[tokio::test]
async fn the_board_command_gives_a_pool_player_a_private_board_in_a_server() {
    let world = paired_behind_closed_dms("daily").await;
    one_moves_and_the_other_resigns(&world, [world.ada.clone(), world.obi.clone()]).await;
}

#[tokio::test]
async fn the_board_command_gives_a_pool_player_a_private_board_in_the_bots_dm() {
    let world = paired_behind_closed_dms("daily").await;
    one_moves_and_the_other_resigns(&world, [world.ada.in_dm(), world.obi.in_dm()]).await;
}

#[tokio::test]
async fn closing_dms_stops_no_clock() {
    let world = paired_behind_closed_dms("live").await;
    world.wait(80).await;
    let boards = private_boards([world.ada.clone(), world.obi.clone()]).await;
    let [(mover, _), (other, _)] = &boards[..] else { unreachable!() };
    other.run("/mancala history").await.says("No finished games");
    world.wait(MINUTE).await;
    other.run("/mancala history").await.says(&format!("Stopped against {}", mover.name));
}

#[tokio::test]
async fn the_lobby_gives_a_pool_player_a_private_board() {
    let world = paired_behind_closed_dms("daily").await;
    for person in [&world.ada, &world.obi] {
        let lobby = person.run("/mancala play").await;
        if lobby.options().next().is_some() {
            let board = person.pick(&lobby, "Your move").await;
            person.press(board.whispers(" to move"), "A").await.whispers("sowed A");
            return assert_eq!(posted_in(&world, Room::GENERAL), []);
        }
    }
    panic!("neither lobby lists the game");
}

#[tokio::test]
async fn having_no_server_in_common_counts_as_closed_dms() {
    let world = world().await;
    let World { ada, obi, discord, .. } = &world;
    obi.set("Boards by DM").await;
    let board = world.game("").await;
    discord.quiet().await;
    discord.state().no_common_server.insert(obi.id);
    ada.press(&board, "A").await;
    world.wait(0).await;
    assert!(!obi.run("/mancala settings").await.is_on("Boards by DM"));
    obi.press(&the_board(&world, Room::GENERAL), "A").await.says("Obi sowed A");
}
