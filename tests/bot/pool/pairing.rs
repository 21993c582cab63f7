//! Who is never paired.

use super::{find, games, latest, pair, resign, restart_with};
use crate::support::{HOUR, MINUTE, Message, Room, World};

#[tokio::test]
async fn a_quick_game_anywhere_ends_a_quick_search_and_forbids_another() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    for person in [ada, obi] {
        find(person, if person.id == ada.id { "pace:live" } else { "pace:blitz" }).await;
    }
    let board = world.game("pace:live").await;
    find(&eze.at(Room::OTHER_SERVER), "pace:live").await.says("I found nobody yet");
    world.wait(30).await;
    for person in [ada, obi] {
        latest(&world, person, "Look again").await.says("another quick game");
    }
    find(ada, "pace:live").await.whispers("Finish it first");
    find(obi, "pace:daily").await.says("I found nobody yet");
    assert_eq!(games(&world).await, 0);
    world.resign(ada, &world.discord.latest(&board)).await;
    find(ada, "pace:live").await.says("You play **Eze**");
}

#[tokio::test]
async fn playing_the_computer_from_a_quick_search_leaves_it_running() {
    let world = World::new().await;
    let ada = &world.ada;
    ada.press(&find(ada, "pace:live").await, "Play the computer").await.says("beginner");
    find(&world.obi, "pace:live").await.says("You play **Ada**");
}

#[tokio::test]
async fn a_quick_rematch_is_refused_to_someone_in_another_quick_game() {
    let world = World::new().await;
    let [one, other] = pair(&world, "pace:live").await;
    one.press(&resign(&world, &one).await, "Rematch").await;
    let offer = world.discord.find("offers a rematch").await;
    other.at(Room::GENERAL).run("/mancala computer pace:live").await;
    other.press(&offer, "Rematch").await.whispers("Finish it first");
}

#[tokio::test]
async fn two_people_are_paired_again_only_once_their_game_is_over() {
    let world = World::new().await;
    let [one, other] = pair(&world, "").await;
    for person in [&one, &other] {
        find(person, "").await.says("I found nobody yet");
    }
    world.wait(HOUR).await;
    assert_eq!(games(&world).await, 1);
    resign(&world, &one).await;
    world.wait(HOUR).await;
    assert_eq!(games(&world).await, 2);
}

#[tokio::test]
async fn someone_who_avoids_you_is_not_counted_as_waiting_from_either_side() {
    let world = World::new().await;
    let [one, other] = pair(&world, "").await;
    let end = resign(&world, &one).await;
    one.press(&one.press(&end, "Never pair us again").await, "Yes, never again").await;
    let waiting = |panel: Message| panel.options().count();
    find(&one, "rules:oware").await;
    assert_eq!(waiting(find(&other, "rules:kalah").await), 0);
    assert_eq!(waiting(find(&one, "rules:oware").await), 0);
    assert_eq!(waiting(find(&world.eze, "").await), 2);
}

#[tokio::test]
async fn avoiding_someone_who_is_being_asked_parts_the_two() {
    let world = World::new().await;
    let [one, other] = pair(&world, "").await;
    let end = resign(&world, &one).await;
    find(&other, "pace:live").await;
    world.wait(2 * MINUTE).await;
    find(&one, "pace:live").await.says("both still there");
    one.press(&one.press(&end, "Never pair us again").await, "Yes, never again").await;
    let question = latest(&world, &other, "I am here").await;
    other.press(&question, "I am here").await.says("I found nobody yet");
    find(&one, "").await.says("I found nobody yet");
    assert_eq!(games(&world).await, 1);
}

#[tokio::test]
async fn with_the_pool_off_no_old_button_begins_a_game() {
    let mut world = World::new().await;
    let [one, other] = pair(&world, "").await;
    one.press(&resign(&world, &one).await, "Rematch").await;
    let offer = world.discord.find("offers a rematch").await;
    let unanswered = world.eze.run("/mancala find").await;
    find(&other, "pace:live").await;
    world.wait(2 * MINUTE).await;
    let panel = find(&one, "pace:live").await;
    let question = latest(&world, &other, "I am here").await;

    restart_with(&mut world, "pool", "off").await;
    other.press(&question, "I am here").await.says("not looking");
    other.press(&offer, "Rematch").await.whispers("turned off");
    world.eze.press(&unanswered, "Yes").await.whispers("turned off");
    one.press(&panel, "Use a made-up name").await.whispers("turned off");
    world.wait(2 * MINUTE).await;
    assert_eq!(games(&world).await, 1);
    assert_eq!(world.number("SELECT COUNT(*) FROM searches").await, 0);
}

#[tokio::test]
async fn a_late_second_yes_starts_no_search_and_shows_no_name() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    find(obi, "").await;
    let question = ada.run("/mancala find").await;
    let seen = ada.press(&question, "Yes, with a made-up name").await;
    seen.says("You play **Obi**");
    find(eze, "").await;
    let again = ada.press(&question, "Yes").await;
    assert!(!again.says("not looking").content.contains("Ada"), "{}", again.content);
    assert_eq!(games(&world).await, 1);
}
