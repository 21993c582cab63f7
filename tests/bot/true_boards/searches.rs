//! "Are you still there?" is fair to the one who waits.

use super::scene::{dm, messages, nothing_says, texts, world};
use crate::{
    pool::find,
    support::{Fault, MINUTE, Message, Route, World},
};

/// Eze has been looking for a quick game for long enough to be asked.
pub async fn with_eze_waiting(world: World) -> World {
    find(&world.eze, "pace:live").await;
    world.wait(2 * MINUTE).await;
    world
}

#[track_caller]
fn question(world: &World) -> Message {
    let is_it =
        |it: &Message| it.channel == dm(&world.eze).channel && it.labels().contains(&"I am here");
    messages(world, is_it).pop().expect("Eze should have been asked")
}

async fn eze_answers_in_time(world: &World) {
    nothing_says(world, "did not answer");
    let answer = world.eze.in_dm().press(&question(world), "I am here").await;
    // Ada may have to be asked in her turn.
    let goes_on = ["You play **Ada**", "both still there"];
    assert!(goes_on.iter().any(|it| answer.content.contains(it)), "{}", answer.content);
}

#[tokio::test]
async fn a_question_that_meets_503s_comes_later_and_the_search_goes_on() {
    let world = with_eze_waiting(world().await).await;
    world.discord.keep_failing(Route::Post, dm(&world.eze), Fault::Unavailable);
    find(&world.ada, "pace:live").await.says("both still there");
    world.wait(2 * MINUTE).await;
    world.discord.recover();
    world.wait(30).await;
    eze_answers_in_time(&world).await;
}

#[tokio::test]
async fn the_ninety_seconds_count_from_when_the_question_arrived() {
    let world = with_eze_waiting(world().await).await;
    world.discord.keep_failing(Route::Post, dm(&world.eze), Fault::Unavailable);
    find(&world.ada, "pace:live").await;
    world.wait(20).await;
    world.discord.recover();
    world.wait(30).await;
    question(&world);
    world.wait(40).await;
    nothing_says(&world, "did not answer");
    world.wait(MINUTE).await;
    assert_eq!(messages(&world, |it| it.content.contains("did not answer")).len(), 1);
}

#[tokio::test]
async fn time_in_which_the_bot_was_away_does_not_count_against_the_answer() {
    let mut world = with_eze_waiting(world().await).await;
    find(&world.ada, "pace:live").await;
    world.discord.quiet().await;
    question(&world);
    world.stop().await;
    world.skip(2 * MINUTE);
    world.start().await;
    eze_answers_in_time(&world).await;
}

#[tokio::test]
async fn a_stranger_who_starts_and_stops_fifteen_searches_causes_two_dms_at_most() {
    let world = with_eze_waiting(world().await).await;
    let before = world.pings(&world.eze).len();
    for _ in 0..15 {
        let search = find(&world.ada, "pace:live").await;
        world.discord.quiet().await;
        world.ada.press(&search, "Stop looking").await;
    }
    world.wait(0).await;
    let sent = world.pings(&world.eze).split_off(before);
    assert!(sent.len() <= 2, "{} DMs, such as {:?}", sent.len(), texts(&sent)[0]);
}

#[tokio::test]
async fn a_question_that_lapses_loses_its_buttons() {
    let world = with_eze_waiting(world().await).await;
    find(&world.ada, "pace:live").await;
    world.discord.quiet().await;
    let question = question(&world);
    world.wait(2 * MINUTE).await;
    assert!(world.discord.once(&question, "not looking").await.rows.is_empty());
}

#[tokio::test]
async fn the_first_searchers_messages_stop_looking_once_the_game_begins() {
    let world = with_eze_waiting(world().await).await;
    let panels = [find(&world.obi, "").await, find(&world.obi, "").await];
    find(&world.ada, "").await.says("You play **Obi**");
    find(&world.ada, "pace:live").await.says("both still there");
    world.discord.quiet().await;
    let answered = world.eze.in_dm().press(&question(&world), "I am here").await;
    world.wait(0).await;
    for panel in &panels {
        assert!(world.discord.once(panel, "not looking").await.rows.is_empty());
    }
    nothing_says(&world, "I found nobody yet");
    nothing_says(&world, "both still there");
    world.discord.latest(&answered).says("You play **Ada**");
}
