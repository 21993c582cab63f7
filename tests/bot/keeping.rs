//! Games outlast the process and the database's bad moments.

use sqlx::Executor;

use crate::support::{Answer, Fault, Route, World};

#[tokio::test]
async fn posted_buttons_work_after_a_kill() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.play(world.game("").await, "C").await;
    let challenge = world.ada.challenge(&world.eze, "").await;
    bot.kill().await;

    let _bot = world.spawn(&[]).await;
    world.ada.press(&board, "F").await.says("Ada sowed C, went again and sowed F");
    world.eze.press(&challenge, "Accept").await.picture();
}

#[tokio::test]
async fn a_move_committed_but_never_shown_appears_at_the_next_press() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.game("").await;
    world.discord.fail(Route::Callback, Fault::Silence);
    let kill = async {
        world
            .discord
            .until("the answer is on its way", |state| state.faults.is_empty().then_some(()))
            .await;
        bot.kill().await;
    };
    let (answer, ()) = tokio::join!(world.ada.try_press(&board, "A"), kill);
    assert!(matches!(answer, Answer::Nothing));
    assert_eq!(world.discord.latest(&board), board);

    let _bot = world.spawn(&[]).await;
    world.obi.press(&board, "B").await.says("Ada sowed A").says("Obi to move");
}

#[tokio::test]
async fn a_locked_database_costs_the_move_and_says_so() {
    let world = World::new().await;
    let board = world.game("").await;
    let mut rival = world.connect().await;
    let lock = if world.is_sqlite() {
        "BEGIN IMMEDIATE"
    } else {
        "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"
    };
    rival.execute(lock).await.unwrap();
    world.ada.press(&board, "A").await.whispers("nothing has changed");
    assert_eq!(world.discord.latest(&board), board);

    rival.execute("ROLLBACK").await.unwrap();
    world.ada.press(&board, "B").await.says("Ada sowed B.");
    assert_eq!(world.number("SELECT revision FROM games").await, 1);
}

#[tokio::test]
async fn a_result_and_its_ratings_are_stored_together_or_not_at_all() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let board = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    let question = obi.press(&obi.press(&board, "More").await, "Resign").await;
    world.execute("ALTER TABLE standings RENAME TO hidden").await;
    obi.press(&question, "Yes, resign").await.whispers("nothing has changed");
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE ending IS NULL").await, 1);

    world.execute("ALTER TABLE hidden RENAME TO standings").await;
    tokio::join!(obi.press(&question, "Yes, resign"), obi.press(&question, "Yes, resign"));
    ada.run("/mancala leaderboard").await.says("**Ada** 1662 · 1–0–0");
}
