//! Discord's rules on starting sessions.

use crate::support::{World, standin::Signal};

#[tokio::test]
async fn two_processes_take_turns_to_identify() {
    let world = World::without_bot().await;
    world.discord.state().shards = 2;
    let _first = world.spawn(&[("AZIGO_SHARDS", "0/2")]).await;
    let _second = world.spawn_at_once(&[("AZIGO_SHARDS", "1/2")]).await;
    assert_eq!(world.discord.state().traffic.overruns, 0);
}

#[tokio::test]
async fn a_restart_waits_its_turn_to_identify() {
    let world = World::without_bot().await;
    world.spawn(&[]).await.kill().await;
    let _bot = world.spawn_at_once(&[]).await;
    assert_eq!(world.discord.state().traffic.overruns, 0);
}

#[tokio::test]
#[ignore = "takes a minute"]
async fn a_spell_in_which_discord_starts_no_session_is_waited_out() {
    let world = World::new().await;
    let board = world.game("").await;
    world.discord.change(|state| {
        state.cannot_start_sessions = true;
        state.signal(&Signal::Send(r#"{"op":9,"d":false}"#.into()));
    });
    world
        .discord
        .until("four are refused", |state| (state.identifies_left <= 995).then_some(()))
        .await;
    world.discord.state().cannot_start_sessions = false;
    world.discord.until("one is taken", |state| (state.identifies_left <= 994).then_some(())).await;
    world.ada.press(&board, "A").await.says("Ada sowed A");
}
