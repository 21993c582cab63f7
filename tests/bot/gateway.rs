//! Losing the gateway, and leaving it.

use std::time::Duration;

use crate::support::{Fault, Process, Route, World, standin::Signal};

fn op(code: u8) -> Signal {
    Signal::Send(format!(r#"{{"op":{code},"d":false}}"#))
}

#[tokio::test]
async fn the_bot_comes_back_however_the_gateway_goes() {
    let test = async |signal: Signal, resumes: bool| {
        let world = World::new().await;
        let board = world.game("").await;
        world.discord.state().signal(&signal);
        world
            .discord
            .until("the bot is back", |state| {
                (state.resumes > 0 || state.identifies_left < 999).then_some(())
            })
            .await;
        world.ada.press(&board, "A").await.says("Ada sowed A");
        let state = world.discord.state();
        assert_eq!((state.resumes > 0, state.registrations), (resumes, 1), "{signal:?}");
    };
    tokio::join!(
        test(Signal::Drop, true),
        test(Signal::Close(4000), true),
        test(op(7), true),
        test(op(9), false),
        test(Signal::Close(4003), false),
        test(Signal::Close(4009), false)
    );
}

#[tokio::test]
async fn an_event_that_comes_twice_acts_once() {
    let world = World::new().await;
    world.ada.challenge(&world.obi, "").await;
    world.discord.state().replay_latest();
    world.ada.run("/mancala help").await;
    world.discord.quiet().await;
    assert_eq!(world.discord.state().requests[&Route::Callback], 2);
    assert_eq!(world.number("SELECT COUNT(*) FROM challenges").await, 1);
}

#[tokio::test]
async fn heartbeats_name_the_latest_event_across_a_repeat_and_a_resume() {
    let world = World::new().await;
    let board = world.game("").await;
    world.discord.state().replay_latest();
    world.discord.state().signal(&op(7));
    world.discord.until("it resumes", |state| (state.resumes > 0).then_some(())).await;
    world.ada.press(&board, "A").await;
    let beats = format!("SELECT COUNT(*) FROM heartbeats WHERE beat_at = {}", world.skip(5));
    world.until_number(&beats, |beats| beats == 1).await;
    let state = world.discord.state();
    assert!(state.heartbeats_are_current() && state.resumes == 1);
}

#[tokio::test]
async fn a_clean_stop_says_goodbye_and_logs_no_warning() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    world.game("").await;
    bot.terminate().await;
    assert!(bot.exit().await.success() && !bot.log().contains("WARN"), "{}", bot.log());
    world.discord.until("a goodbye", |state| (state.goodbyes == [1000]).then_some(())).await;
}

#[tokio::test]
async fn a_fatal_close_ends_the_bot_with_the_reason() {
    for (code, reason) in [(4004, "press Reset Token"), (4014, "intents")] {
        let mut world = World::new().await;
        world.discord.state().signal(&Signal::Close(code));
        let error = world.outcome().await.unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[tokio::test]
#[ignore = "takes half a minute"]
async fn a_shard_that_discord_refuses_ends_the_bot() {
    let world = World::without_bot().await;
    world.discord.state().refuse_identify = Some(4011);
    let outcome = tokio::time::timeout(Duration::from_secs(300), world.azigo(&[], &[])).await;
    assert!(outcome.unwrap().unwrap_err().contains("will not open shard 0: check AZIGO_SHARDS"));
    assert!(world.discord.state().identifies_left > 990);
}

#[tokio::test]
async fn neither_a_crash_loop_nor_a_flapping_gateway_uses_up_the_identifies() {
    let mut world = World::new().await;
    world.discord.state().identifies_left = 50;
    world.discord.state().signal(&op(9));
    assert!(
        world.outcome().await.unwrap_err().to_string().contains("only 49 of today's identifies")
    );

    let mut again = Process::start(world.command(), world.folder.path().join("log"));
    assert!(again.logs("so waiting").await.contains("seconds=3600"));
    again.terminate().await;
    assert!(again.exit().await.success());
    assert_eq!(world.discord.state().identifies_left, 49);
}

#[tokio::test]
async fn sigterm_finishes_the_move_in_hand_and_exits_cleanly() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.game("").await;
    // The answer must be sent again, so only a bot that stays can show it.
    world.discord.fail(Route::Callback, Fault::RateLimit(1.0));
    let (shown, ()) = tokio::join!(world.ada.press(&board, "A"), async {
        world.discord.faults_met().await;
        bot.terminate().await;
    });
    shown.says("Ada sowed A");
    assert_eq!(bot.exit().await.code(), Some(0), "{}", bot.log());
}

#[tokio::test]
#[ignore = "takes half a minute"]
async fn a_resume_that_hangs_is_given_up() {
    let world = World::new().await;
    world.game("pace:live").await;
    world.discord.state().stall_next = true;
    world.discord.state().signal(&op(7));
    world.discord.until("a new session", |state| (state.identifies_left < 999).then_some(())).await;
    world.ada.run("/mancala board").await.says("Ada to move");
}

#[tokio::test]
async fn sigterm_does_not_wait_for_a_database_that_never_answers() {
    let world = World::on_sqlite().await;
    let silent = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut command = world.command();
    command.env(
        "AZIGO_DATABASE_URL",
        format!("postgres://azigo@{}/azigo", silent.local_addr().unwrap()),
    );
    let mut bot = Process::start(command, world.folder.path().join("log"));
    let _connection = silent.accept().await.unwrap();
    bot.terminate().await;
    assert_eq!(bot.exit().await.code(), Some(0), "{}", bot.log());
}
