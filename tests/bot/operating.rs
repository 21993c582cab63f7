//! What an operator uses: health, metrics, logs, `check` and `backup`.

use std::fs;

use crate::support::{World, recorded_game, standin::Signal};

/// Waits until a page says these words, and returns its status.
async fn page(url: &str, words: &str) -> u16 {
    let (client, mut text) =
        (reqwest::Client::builder().no_proxy().build().unwrap(), String::new());
    for _ in 0..600 {
        let response = client.get(url).send().await.unwrap();
        let status = response.status().as_u16();
        text = response.text().await.unwrap();
        if text.contains(words) {
            return status;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("{words:?} never came in:\n{text}");
}

#[tokio::test]
async fn health_follows_the_gateway_and_the_database_and_metrics_count() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[("AZIGO_LISTEN", "127.0.0.1:0"), ("AZIGO_LOG_FORMAT", "json")]).await;
    let line: serde_json::Value = serde_json::from_str(&bot.logs("/healthz").await).unwrap();
    let base = line["message"].as_str().unwrap().rsplit(' ').next().unwrap();
    let (health, metrics) = (format!("{base}/healthz"), format!("{base}/metrics"));
    assert_eq!(page(&health, "gateway: ok\ndatabase: ok\nanswers: ok").await, 200);

    let board = world.play(world.game("").await, "A").await;
    for line in [
        "azigo_interactions_total 3",
        "azigo_answer_seconds_count 3",
        "azigo_panics_total 0",
        "azigo_shards_connected 1",
        "azigo_tables_in_memory 1",
    ] {
        assert_eq!(page(&metrics, &format!("\n{line}\n")).await, 200);
    }

    world.discord.api_is_down(true);
    world.obi.try_press(&board, "A").await;
    assert_eq!(page(&health, "gateway: ok\ndatabase: ok\nanswers: down").await, 503);
    for line in ["azigo_debts 1\n", "azigo_oldest_debt_seconds 1"] {
        page(&metrics, line).await;
    }
    world.discord.api_is_down(false);
    assert_eq!(page(&health, "answers: ok").await, 200);
    page(&metrics, "azigo_debts 0\n").await;

    // It can still be read, and a heartbeat cannot be stored.
    world.execute("ALTER TABLE heartbeats RENAME COLUMN beat_at TO hidden").await;
    assert_eq!(page(&health, "gateway: ok\ndatabase: down").await, 503);
    world.execute("ALTER TABLE heartbeats RENAME COLUMN hidden TO beat_at").await;
    assert_eq!(page(&health, "database: ok").await, 200);

    world.discord.change(|state| {
        state.offline = true;
        state.signal(&Signal::Drop);
    });
    assert_eq!(page(&health, "gateway: down\ndatabase: ok").await, 503);
    assert!(bot.log().lines().all(|line| serde_json::from_str::<serde_json::Value>(line).is_ok()));
}

#[tokio::test]
async fn check_says_what_to_mend_and_joins_nothing() {
    let mut world = World::without_bot().await;
    let report = world.azigo(&["check"], &[]).await.unwrap();
    assert!(
        report.contains("token: ok") && report.contains("to run at the next start"),
        "{report}"
    );
    assert_eq!(world.discord.state().identifies_left, 1000);
    assert_eq!(fs::read_dir(world.folder.path()).unwrap().count(), 0);
    world.start().await;
    assert!(world.azigo(&["check"], &[]).await.unwrap().contains("writable and up to date"));

    let wrong = [
        ("DISCORD_TOKEN", "wrong.secret"),
        ("AZIGO_DATABASE_URL", "sqlite:///no/such/folder/x.db"),
    ];
    let report = world.azigo(&["check"], &wrong).await.unwrap_err();
    assert!(
        ["press Reset Token", "exists and is writable", "2 of 3"]
            .iter()
            .all(|words| report.contains(words)),
        "{report}"
    );
    assert!(!report.contains("secret"));
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut world = World::new().await;
    world.game("").await;
    world.stop().await;
    world.execute("INSERT INTO _sqlx_migrations SELECT 99, description, installed_on, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1").await;
    let before = world.dump().await;
    for arguments in [&[][..], &["check"]] {
        let error = world.azigo(arguments, &[]).await.unwrap_err();
        assert!(error.contains("newer release of Azigo (schema 99)"), "{error}");
    }
    assert_eq!(world.dump().await, before);
}

#[tokio::test]
async fn a_backup_that_is_killed_leaves_nothing_under_its_name() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let killed = tokio::process::Command::new("sh")
        .args(["-c", r#"ulimit -c 0; ulimit -f 32; exec "$0" backup x.db"#])
        .arg(crate::support::Process::binary())
        .env("AZIGO_DATABASE_URL", &world.database_url)
        .current_dir(world.folder.path())
        .status();
    assert_eq!(killed.await.unwrap().code(), None, "the limit on a file's size kills it");
    assert!(!world.folder.path().join("x.db").exists());
    world.azigo(&["backup", "x.db"], &[]).await.unwrap();
    assert!(!world.folder.path().join("x.db.partial").exists());
}

#[tokio::test]
async fn a_backup_taken_during_play_opens_whole_and_overwrites_nothing() {
    let mut world = World::on_sqlite().await;
    let error = world.azigo(&["backup", "early.db"], &[]).await.unwrap_err();
    assert!(error.contains("run this where the bot runs"), "{error}");
    assert_eq!(fs::read_dir(world.folder.path()).unwrap().count(), 0);

    world.start().await;
    world.beat(&world.ada, &world.obi).await;
    let (waiting, busy) = (world.play(world.game("").await, "C").await, world.game("").await);
    let arguments = ["backup", "Ada's cópy.db"];
    let (backup, _) =
        tokio::join!(world.azigo(&arguments, &[]), world.play(busy, recorded_game("mancala").0));
    assert!(backup.unwrap().starts_with("Backed up to Ada's cópy.db"));
    assert!(world.azigo(&arguments, &[]).await.unwrap_err().contains("name a new file"));

    world.stop().await;
    world.database_url = format!("sqlite://{}", world.folder.path().join(arguments[1]).display());
    world.start().await;
    world.ada.press(&waiting, "F").await.says("Ada sowed C, went again and sowed F");
    world.ada.run("/mancala leaderboard").await.says("**Ada** 1662");
}

#[tokio::test]
async fn copy_refuses_beside_a_running_bot() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let target = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let target = format!("postgres://azigo@{}/azigo", target.local_addr().unwrap());
    let error = world.azigo(&["copy", "--to", &target], &[]).await.unwrap_err();
    assert!(error.contains("another Azigo is running on"), "{error}");
}
