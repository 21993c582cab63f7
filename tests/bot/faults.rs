//! Discord's REST API at its worst.

use std::time::{Duration, Instant};

use crate::support::{
    Answer, DAY, Fault, MINUTE, Room, Route, World,
    standin::{INTERACTION_TOKEN, TOKEN},
};

const PASSING: [Fault; 5] =
    [Fault::RateLimit(0.2), Fault::ServerError, Fault::Html, Fault::Silence, Fault::LandsButFails];

fn count(world: &World, words: &str) -> usize {
    world
        .discord
        .state()
        .messages
        .values()
        .filter(|message| message.content.contains(words))
        .count()
}

#[tokio::test]
async fn an_answer_gets_through_every_passing_fault_and_is_posted_once() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    let mut board = world.game("").await;
    for (done, (fault, mv)) in (1..).zip(PASSING.into_iter().zip(["C", "F", "A", "A", "B"])) {
        world.discord.fail(Route::Callback, fault);
        board = world.play(board, mv).await;
        world.discord.quiet().await;
        world.discord.fail(Route::Callback, fault);
        world.eze.run("/mancala leaderboard").await;
        world.discord.quiet().await;
        assert_eq!(
            (count(&world, "No rated games"), world.number("SELECT revision FROM games").await),
            (done, done as i64),
            "{fault:?}"
        );
    }

    // An error that is logged came from an address with a token in it.
    (0..4).for_each(|_| world.discord.fail(Route::Callback, Fault::Silence));
    world.eze.try_run("/mancala help").await.unwrap();
    bot.logs("could not answer").await;
    assert!(!bot.log().contains(INTERACTION_TOKEN) && !bot.log().contains(TOKEN), "{}", bot.log());
}

#[tokio::test]
async fn a_rate_limit_is_waited_out_and_holds_up_no_other_game() {
    let world = World::new().await;
    let (limited, other) = (world.game("").await, world.game("").await);
    world.discord.fail(Route::Callback, Fault::RateLimit(1.5));
    let began = Instant::now();
    tokio::join!(world.ada.press(&limited, "A"), async {
        world.discord.faults_met().await;
        world.ada.press(&other, "A").await;
        assert_eq!(world.discord.latest(&limited), limited);
    });
    assert!(
        began.elapsed() >= Duration::from_millis(1500),
        "it tried again sooner than it was told to"
    );
}

#[tokio::test]
async fn a_move_whose_answer_is_too_late_is_shown_by_an_edit_or_else_at_the_next_press() {
    let world = World::new().await;
    let board = world.game("").await;
    world.discord.fail(Route::Callback, Fault::RateLimit(30.0));
    assert!(matches!(world.ada.try_press(&board, "C").await, Answer::Nothing));
    let board = world.discord.once(&board, "Ada sowed C").await;

    let ada = world.ada.at(Room::GROUP_CHAT);
    let private = world
        .obi
        .at(Room::GROUP_CHAT)
        .press(&ada.challenge(&world.obi, "first:me").await, "Accept")
        .await;
    world.discord.fail(Route::Callback, Fault::RateLimit(30.0));
    world.discord.fail(Route::EditOriginal, Fault::RateLimit(3000.0));
    ada.try_press(&private, "A").await;
    assert_eq!(world.discord.latest(&private), private);
    ada.press(&private, "B").await.says("Ada sowed A");
    world.ada.press(&board, "F").await.says("went again and sowed F");
}

#[tokio::test]
async fn a_notice_that_may_have_landed_is_never_posted_twice() {
    let world = World::new().await;
    for (room, route, tries) in
        [(Room::GENERAL, Route::Post, 2), (Room::GROUP_CHAT, Route::FollowUp, 1)]
    {
        let (ada, obi) = (world.ada.at(room), world.obi.at(room));
        let challenge = ada.challenge(&obi, "pace:live").await;
        world.wait(MINUTE).await;
        world.discord.fail(route, Fault::LandsButFails);
        obi.press(&challenge, "Accept").await;
        world.wait(0).await;
        let state = world.discord.state();
        let here =
            state.notices_for(&ada).iter().filter(|notice| notice.channel == room.channel).count();
        assert_eq!((here, state.requests[&route]), (1, tries));
    }
}

#[tokio::test]
async fn a_game_outlives_a_channel_that_is_gone_locked_or_forbidden() {
    let world = World::new().await;
    for refusal in
        [(404, 10003), (404, 10008), (403, 50001), (403, 50013), (400, 50083), (403, 160_005)]
    {
        let board = world.game("").await;
        let posts = world.discord.state().requests.get(&Route::Post).copied().unwrap_or(0);
        world.discord.state().shut.insert(board.channel, refusal);
        world.wait(DAY / 12).await;
        world
            .discord
            .until("a reminder is tried", |state| {
                (state.requests.get(&Route::Post) > Some(&posts)).then_some(())
            })
            .await;

        let [ada, obi] = [&world.ada, &world.obi].map(|person| person.at(Room::OTHER_CHANNEL));
        let moved = obi.pick(&obi.run("/mancala board").await, "Ada").await;
        let end = world.resign(&obi, ada.press(&moved, "A").await.says("Ada sowed A")).await;
        ada.press(&end, "Download").await;
        // Missing permissions may mean files alone, so the board is tried as text too.
        let tries = 1 + usize::from(refusal.1 == 50013);
        assert_eq!(
            world.discord.state().requests[&Route::Post],
            posts + tries,
            "{refusal:?} is final"
        );
    }
}

#[tokio::test]
async fn past_its_capacity_the_bot_says_that_it_is_busy() {
    let world = World::new().await;
    let board = world.game("").await;
    let lock = world.lock_games().await;
    let mut presses = tokio::task::JoinSet::new();
    for number in 0..300 {
        let watcher = crate::support::Person::new(&world.discord, 1000 + number, "Watcher");
        let (person, board) =
            (if number == 0 { world.ada.clone() } else { watcher }, board.clone());
        presses.spawn(async move { person.try_press(&board, "A").await });
    }
    world.discord.find("I am very busy").await;
    drop(lock);
    presses.join_all().await;
    // The bot may still have in hand a press whose three seconds are over.
    world.discord.quiet().await;
    world.ada.press(&board, "A").await.says("Ada sowed A");
    assert_eq!(world.number("SELECT revision FROM games").await, 1);
}

/// A revision that cannot rise overflows, which panics in a test build.
#[cfg(debug_assertions)]
#[tokio::test]
async fn a_panic_costs_one_answer() {
    let mut world = World::new().await;
    let board = world.game("").await;
    world.stop().await;
    world.execute(&format!("UPDATE games SET revision = {}", i64::MAX)).await;
    world.start().await;
    let doomed = world.ada.press(&board, "A").await;
    world.ada.press(&doomed, "A").await.whispers("Your game is safe");

    world.execute("UPDATE games SET revision = 0").await;
    world.ada.press(&board, "B").await.says("Ada sowed B.");
}
