//! How these scenes begin, and what can be seen in them.

use std::time::Duration;

use crate::{
    pool::find,
    support::{Message, Person, Room, World},
};

/// A world whose rate limits pass quickly, since they go by real time and its minutes do not.
pub async fn world() -> World {
    let world = World::new().await;
    world.discord.state().traffic.window = Some(Duration::from_millis(200));
    world
}

pub fn dm(person: &Person) -> Room {
    Room::dm(person.id)
}

/// The messages that are still there, private ones too, oldest first.
pub fn messages(world: &World, wanted: impl Fn(&Message) -> bool) -> Vec<Message> {
    world.discord.state().messages.values().filter(|it| wanted(it)).cloned().collect()
}

/// What everyone in a channel sees there.
pub fn posted_in(world: &World, room: Room) -> Vec<Message> {
    messages(world, |it| it.channel == room.channel && it.only_for.is_none())
}

/// The one live board that everyone in a channel sees.
#[track_caller]
pub fn the_board(world: &World, room: Room) -> Message {
    let mut boards = world.live_boards(room);
    assert_eq!(boards.len(), 1, "expected one live board in {:#?}", texts(&posted_in(world, room)));
    boards.remove(0)
}

/// The latest board in a channel that shows a game as over.
#[track_caller]
pub fn finished_board(world: &World, room: Room) -> Message {
    let posted = posted_in(world, room);
    let found = posted.iter().rfind(|it| it.labels().contains(&"Replay"));
    found.unwrap_or_else(|| panic!("expected a finished board in {:#?}", texts(&posted))).clone()
}

pub fn texts(messages: &[Message]) -> Vec<&str> {
    messages.iter().map(|it| it.content.as_str()).collect()
}

#[track_caller]
pub fn nothing_says(world: &World, words: &str) {
    let saying = messages(world, |it| it.content.contains(words));
    assert!(saying.is_empty(), "expected no {words:?} in {:#?}", texts(&saying));
}

#[track_caller]
pub fn nobody_is_called_to_move(world: &World) {
    let calling = messages(world, |it| {
        it.only_for.is_none() && (!it.open_bowls().is_empty() || it.content.contains(" to move"))
    });
    assert!(calling.is_empty(), "these still call for a move: {:#?}", texts(&calling));
}

/// Ada and Obi, who both take boards by DM, begin a game and make a move each there.
/// Returns the channel's board.
pub async fn game_by_dm(world: &World, options: &str) -> Message {
    let World { ada, obi, .. } = world;
    for person in [ada, obi] {
        person.set("Boards by DM").await;
    }
    obi.press(&ada.challenge(obi, options).await, "Accept").await;
    for _ in 0..2 {
        world.wait(0).await;
        let mover = world.mover(&the_board(world, Room::GENERAL));
        mover.in_dm().press(&the_board(world, dm(&mover)), "A").await;
    }
    world.wait(0).await;
    the_board(world, Room::GENERAL)
}

/// Pairs Ada and Obi in the pool. `meanwhile` comes after both have begun to search, when their
/// DMs were seen to work, and before their first boards.
pub async fn pair_in_pool(world: &World, pace: &str, meanwhile: impl FnOnce()) {
    find(&world.ada, &format!("pace:{pace}")).await;
    find(&world.obi, &format!("pace:{pace} rules:oware")).await;
    meanwhile();
    find(&world.obi, &format!("pace:{pace} rules:mancala")).await.says("You play");
    world.discord.quiet().await;
}

/// Presses More, whose menu may be its answer or follow that, and then one of the menu's buttons.
pub async fn from_more(world: &World, person: &Person, board: &Message, label: &str) -> Message {
    person.press(board, "More").await;
    world.discord.quiet().await;
    let is_menu = |it: &Message| it.only_for == Some(person.id) && it.labels().contains(&label);
    person.press(&messages(world, is_menu).pop().expect("a menu behind More"), label).await
}

pub async fn resign(world: &World, loser: &Person, board: &Message) {
    loser.press(&from_more(world, loser, board, "Resign").await, "Yes, resign").await;
    world.discord.quiet().await;
}
