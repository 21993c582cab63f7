//! Pace, deadlines, and time given back.

use crate::support::{DAY, Fault, HOUR, MINUTE, Route, World, standin::Signal};

#[tokio::test]
async fn running_out_of_time_loses_at_every_pace_and_the_board_stays() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    for (pace, allowance) in [("pace:live", 2 * MINUTE), ("pace:daily", DAY), ("", 7 * DAY)] {
        let board =
            world.play(obi.press(&ada.challenge(obi, pace).await, "Accept").await, "A A").await;
        let late = world.mover(&board).name;
        board.says(&format!("Time runs out <t:{}:R>", world.skip(0) + allowance));
        world.wait(allowance - 20).await;
        discord.latest(&board).says(&format!("{late} to move"));
        world.wait(10).await;
        discord
            .once(&board, &format!("{late} ran out of time"))
            .await
            .says("(provisional)")
            .picture();
    }
}

#[tokio::test]
async fn each_move_restarts_the_clock() {
    let world = World::new().await;
    let mut board = world.game("pace:live").await;
    for mv in ["C", "F", "A"] {
        world.wait(90).await;
        board = world.play(board, mv).await;
    }
    board.says("Obi sowed A");
}

#[tokio::test]
async fn a_live_challenge_lapses_after_ten_minutes() {
    let world = World::new().await;
    let challenge = world.ada.challenge(&world.obi, "pace:live").await;
    world.wait(9 * MINUTE).await;
    assert_eq!(world.discord.latest(&challenge), challenge);
    world.wait(MINUTE).await;
    world.discord.once(&challenge, "lapsed").await;
}

#[tokio::test]
async fn a_move_that_races_its_deadline_has_exactly_one_outcome() {
    let world = World::new().await;
    for lead in [0, 1, 0, 1] {
        let board = world.game("pace:live").await;
        world.skip(2 * MINUTE - lead);
        let (answer, _) = tokio::join!(world.ada.press(&board, "A"), async {
            tokio::task::yield_now().await;
            world.skip(lead)
        });
        world.wait(0).await;
        let now = world.discord.latest(&board);
        assert_eq!(answer.picture(), now.picture());
        assert_ne!(
            now.content.contains("Ada sowed A"),
            now.content.contains("Ada ran out of time"),
            "{now:?}"
        );
    }
}

#[tokio::test]
async fn time_that_the_bot_was_down_is_given_back() {
    let mut world = World::new().await;
    let board = world.game("pace:live").await;
    world.wait(50).await;
    world.stop().await;
    world.skip(3 * HOUR);
    world.start().await;
    world.wait(20).await;
    let deadline = world.number("SELECT deadline FROM games").await;
    assert!((15..=25).contains(&(deadline - world.skip(0))));
    world.discord.once(&board, &format!("Time runs out <t:{deadline}:R>")).await;
    world.wait(20).await;
    world.discord.once(&board, "Ada ran out of time").await;
}

#[tokio::test]
async fn time_that_the_gateway_was_away_is_given_back() {
    let world = World::new().await;
    let board = world.game("pace:live").await;
    world.discord.change(|state| {
        state.offline = true;
        state.signal(&Signal::Send(r#"{"op":7,"d":null}"#.into()));
    });
    world
        .discord
        .until("the bot tries to come back", |state| (state.turned_away > 0).then_some(()))
        .await;
    world.discord.quiet().await;
    world.skip(HOUR);
    world.discord.quiet().await;
    world.discord.change(|state| state.offline = false);
    world.wait(0).await;
    world.ada.press(&board, "A").await.says("Ada sowed A");
}

#[tokio::test]
async fn a_press_shows_a_time_out_whose_edit_was_lost() {
    let world = World::new().await;
    let board = world.game("pace:daily").await;
    (0..4).for_each(|_| world.discord.fail(Route::Edit, Fault::Html));
    world.wait(DAY).await;
    world.discord.faults_met().await;
    world.ada.press(&board, "A").await.says("Ada ran out of time");
}

#[tokio::test]
async fn a_challenge_that_cannot_be_read_stops_no_clock() {
    let world = World::new().await;
    let board = world.game("pace:daily").await;
    world.ada.challenge(&world.eze, "pace:live").await;
    world.execute("UPDATE challenges SET pace = 'unknown'").await;
    world.wait(DAY).await;
    world.discord.once(&board, "Ada ran out of time").await;
}

#[tokio::test]
async fn a_player_who_never_moves_leaves_no_result_and_dodges_no_seat() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let begin = async |options| obi.press(&ada.challenge(obi, options).await, "Accept").await;
    for options in ["pace:live", "pace:live rated:false"] {
        let board = begin(options).await;
        let first = world.mover(&board).id;
        let second = world.mover(&world.play(board.clone(), "A").await);
        world.wait(2 * MINUTE).await;
        let end = discord
            .once(&board, &format!("{} ran out of time without making a move", second.name))
            .await;
        let again = obi.press(&ada.press(&end, "Rematch").await, "Accept").await;
        assert_eq!(world.mover(&again).id, first);
        world.wait(2 * MINUTE).await;
        assert_eq!(world.mover(&begin(options).await).id, first);
        world.wait(DAY).await;
    }
    ada.run("/mancala leaderboard").await.says("No rated games");
    assert!(!ada.run("/mancala profile").await.content.contains("Streak"));
}
