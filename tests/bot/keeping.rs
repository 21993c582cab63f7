//! Games outlast the process and the database's bad moments.

use std::time::Duration;

use sqlx::Executor;

use crate::support::{Answer, Fault, Process, Route, World, recorded_game};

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
async fn a_move_committed_but_never_shown_appears_after_the_restart() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.game("").await;
    world.discord.fail(Route::Callback, Fault::Silence);
    let kill = async {
        world.discord.faults_met().await;
        bot.kill().await;
    };
    let (answer, ()) = tokio::join!(world.ada.try_press(&board, "A"), kill);
    assert!(matches!(answer, Answer::Nothing));
    assert_eq!(world.discord.latest(&board), board);

    let _bot = world.spawn(&[]).await;
    world.discord.once(&board, "Ada sowed A").await.says("Obi to move");
}

#[tokio::test]
async fn a_locked_database_costs_the_move_and_says_so() {
    let world = World::new().await;
    let board = world.game("").await;
    let mut rival = world.lock_games().await;
    world.ada.press(&board, "A").await.whispers("nothing has changed");
    assert_eq!(world.discord.latest(&board), board);

    rival.execute("ROLLBACK").await.unwrap();
    world.ada.press(&board, "B").await.says("Ada sowed B.");
    assert_eq!(world.number("SELECT revision FROM games").await, 1);
}

/// Only an update's deferral leaves the answer free to change the menu's own message.
#[tokio::test]
async fn a_slow_pick_from_a_menu_of_people_is_deferred_like_a_press() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let lobby = world.ada.run("/mancala play").await;
    let _lock = world.lock_games().await;
    world.ada.pick_person(&lobby, &world.obi).await.whispers("nothing has changed");
    assert_eq!(world.discord.state().requests.get(&Route::FollowUp), Some(&1));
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

#[tokio::test]
async fn a_full_disk_costs_the_move_and_leaves_the_game_as_it_was_shown() {
    let world = World::on_sqlite().await;
    world.spawn(&[]).await.kill().await;
    world.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    // No file may grow past 200 KiB, which the database's log soon reaches.
    let (usual, mut command) = (world.command(), tokio::process::Command::new("sh"));
    command
        .args(["-c", "trap '' XFSZ; ulimit -f 400; exec \"$0\""])
        .arg(usual.as_std().get_program());
    command.envs(usual.as_std().get_envs().filter_map(|(key, value)| Some((key, value?))));
    command.kill_on_drop(true);
    let mut bot = Process::start(command, world.folder.path().join("log"));
    bot.logs("registered the commands").await;

    let (mut board, mut moves) = (world.game("").await, recorded_game("mancala").0.split(' '));
    // Writes differ in size, so a move that did not fit once may yet.
    let refused = 'game: loop {
        let mv = moves.next().expect("the disk fills before the game ends");
        for _ in 0..2 {
            let answer = world.mover(&board).press(&board, mv).await;
            if answer.id == board.id {
                board = answer;
                continue 'game;
            }
            answer.whispers("nothing has changed");
        }
        break mv;
    };

    bot.kill().await;
    let _bot = world.spawn(&[]).await;
    let rest = moves.fold(refused.to_owned(), |rest, mv| rest + " " + mv);
    world.play(board, &rest).await.says("wins 30–18");
}

#[tokio::test]
async fn moves_that_share_a_commit_fail_one_by_one() {
    // The first waits for the lock alone, and the others queue behind it.
    const BOWLS: [&str; 8] = ["B", "A", "B", "A", "A", "B", "A", "A"];
    let world = World::on_sqlite().await;
    let mut bot = world.spawn(&[]).await;
    let mut boards = Vec::new();
    for _ in BOWLS {
        boards.push(world.game("").await);
    }
    // B always fails. Each A refers to the fifth, so none is stored unless all five share a commit.
    world
        .execute(
            "CREATE TRIGGER fault AFTER UPDATE ON games WHEN NEW.moves = 'B' BEGIN SELECT RAISE(ABORT, 'no'); END;
            CREATE TABLE sown (number INTEGER PRIMARY KEY, last REFERENCES sown DEFERRABLE INITIALLY DEFERRED);
            CREATE TRIGGER together AFTER UPDATE ON games WHEN NEW.moves = 'A' AND OLD.moves = ''
            BEGIN INSERT INTO sown (last) VALUES (5); END",
        )
        .await;

    // Nothing shows that a move has joined the queue, so a try that was too quick is made again.
    for tries in 1.. {
        assert!(tries < 30, "the moves were never stored together");
        let lock = world.lock_games().await;
        let mut presses = tokio::task::JoinSet::new();
        for (board, bowl) in boards.iter().cloned().zip(BOWLS) {
            let ada = world.ada.clone();
            presses.spawn(async move { (bowl, ada.press(&board, bowl).await) });
            tokio::time::sleep(Duration::from_millis(10 * tries)).await;
        }
        drop(lock);
        let answers = presses.join_all().await;
        let went_together = world.number("SELECT COUNT(*) FROM sown").await > 0;
        for (bowl, answer) in answers {
            let is_stored = went_together && bowl == "A";
            answer.says(if is_stored { "Ada sowed A" } else { "nothing has changed" });
        }
        if went_together {
            break;
        }
    }
    bot.kill().await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE moves = 'A'").await, 5);
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE moves = ''").await, 3);
}
