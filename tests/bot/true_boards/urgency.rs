//! What somebody is waiting for goes before what nobody is.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::{
    scene::{dm, the_board, world},
    searches::with_eze_waiting,
};
use crate::{
    pool::find,
    support::{Fault, HOUR, MINUTE, Message, Room, Route, World, standin::State},
};

/// Several times what the bot sends at once.
const BACKLOG: u64 = 96;
const SLOW: Fault = Fault::Slow(1000);

fn channels() -> impl Iterator<Item = Room> {
    (1000..1000 + BACKLOG).map(|channel| Room { channel, ..Room::GENERAL })
}

/// How many of those channels have a message with these words.
fn done(state: &State, words: &str) -> u64 {
    let is_done = |it: &&Message| {
        let is_theirs = channels().any(|room| room.channel == it.channel);
        is_theirs && it.only_for.is_none() && it.content.contains(words)
    };
    state.messages.values().filter(is_done).count() as u64
}

async fn backlog_begins(world: &World, words: &str) {
    world.discord.until("the backlog begins", |state| (done(state, words) > 0).then_some(())).await;
    world.skip(1);
}

/// Waits for a DM with this button, which must come while much of the backlog is still to go.
async fn overtakes_backlog(world: &World, dm: Room, label: &str, words: &str) {
    let is_it = |it: &Message| it.channel == dm.channel && it.labels().contains(&label);
    let arrived = |state: &State| state.messages.values().any(is_it).then(|| done(state, words));
    let before = world.discord.until("the DM arrives", arrived).await;
    assert!(before <= BACKLOG * 3 / 4, "it came after {before} of {BACKLOG}");
}

#[tokio::test]
async fn are_you_still_there_goes_before_leaderboards() {
    let world = world().await;
    for room in channels() {
        world.eze.as_moderator().at(room).run("/mancala-admin leaderboard").await;
        world.discord.keep_failing(Route::Edit, room, SLOW);
    }
    let world = with_eze_waiting(world).await;
    world.beat(&world.ada, &world.obi).await;
    world.step(MINUTE + 5).await;
    backlog_begins(&world, "Ada").await;

    find(&world.ada, "pace:live").await.says("both still there");
    overtakes_backlog(&world, dm(&world.eze), "I am here", "Ada").await;
}

#[tokio::test]
async fn a_quick_games_first_boards_go_before_daily_posts() {
    let world = world().await;
    for room in channels() {
        let room = Room { server: Some(room.channel << 22), ..room };
        world.eze.as_moderator().at(room).run("/mancala-admin puzzle hour:10").await;
        world.discord.keep_failing(Route::Post, room, SLOW);
    }
    world.wait(HOUR - 30).await;
    find(&world.ada, "pace:blitz").await;
    find(&world.obi, "pace:blitz rules:oware").await;
    world.step(30).await;
    backlog_begins(&world, "puzzle").await;

    find(&world.obi, "pace:blitz rules:mancala").await.says("You play");
    overtakes_backlog(&world, dm(&world.ada), "More", "puzzle").await;
}

#[tokio::test]
async fn a_long_wait_to_edit_one_old_message_holds_up_no_other() {
    let world = world().await;
    let World { ada, obi, eze, discord, .. } = &world;
    obi.set("Boards by DM").await;
    eze.as_moderator().at(Room::OTHER_CHANNEL).run("/mancala-admin leaderboard").await;
    discord.keep_failing(Route::Edit, Room::OTHER_CHANNEL, Fault::TooManyEdits(1200.0));
    let board = world.game("").await;
    world.beat(ada, eze).await;
    let edits = |state: &State| state.requests.get(&Route::Edit).copied();
    discord.quiet().await;
    let before = edits(&discord.state());
    world.step(MINUTE + 5).await;
    discord.until("the leaderboard is edited", |it| (edits(it) > before).then_some(())).await;
    // The bot does not come to rest while it waits, so real time has to serve.
    sleep(Duration::from_millis(300)).await;

    ada.press(&board, "A").await;
    // Well short of the half minute for which a limit closes a queue.
    _ = timeout(Duration::from_secs(20), discord.find("Obi to move**: bottom row")).await;
    the_board(&world, dm(obi)).says("Obi to move");
}
