//! The bot keeps within the limits that Discord tells it of.

use crate::support::{Fault, HOUR, Room, Route, World};

async fn all_is_paid(world: &World) {
    world.until_number("SELECT COUNT(owed_since) FROM games", |owed| owed == 0).await;
    assert_eq!(world.discord.state().traffic.overruns, 0);
}

async fn game_in(world: &World, channel: u64) {
    let room = Room { channel, ..Room::GENERAL };
    world.obi.at(room).press(&world.ada.at(room).challenge(&world.obi, "").await, "Accept").await;
}

#[tokio::test]
async fn a_crowded_channel_is_redrawn_at_its_own_pace_and_holds_up_no_other() {
    let mut world = World::new().await;
    for channel in [600; 18].into_iter().chain(601..604) {
        game_in(&world, channel).await;
    }
    world.stop().await;
    let (observer, seen) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(observer);
    world.skip(HOUR);
    world.start().await;
    all_is_paid(&world).await;
    let channels: Vec<_> = seen.try_iter().map(|message| message.channel).collect();
    assert_eq!(channels[8..], [600; 13], "{channels:?}");
}

#[tokio::test]
async fn a_global_limit_pauses_everything_with_the_bots_token_and_no_move() {
    let mut world = World::new().await;
    for channel in 600..630 {
        game_in(&world, channel).await;
    }
    let board = world.game("").await;
    world.stop().await;
    world.discord.fail(Route::Edit, Fault::GlobalLimit(3.0));
    world.skip(HOUR);
    let _bot = world.launch(&[], world.clock());
    world.discord.faults_met().await;
    world.ada.press(&board, "A").await.says("Ada sowed A");
    world.wait(30).await;
    all_is_paid(&world).await;
}
