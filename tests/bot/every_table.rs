//! Whatever is stored must be copied, erased and handed to its owner. These tests read the live
//! schema, so a new table fails them until it is filled here and provided for.

use serde_json::Value;

use crate::{
    privacy::forget,
    support::{MINUTE, Message, Person, Room, Route, World},
};

/// The tables that say nothing of any server or person.
const THE_BOTS_OWN: [&str; 3] = ["heartbeats", "identifies", "lost_days"];
/// It has a row only while a moderator's request is being carried out.
const PASSING: &str = "jobs";
/// These belong to no server.
const THE_POOLS: [&str; 5] = ["searches", "panels", "avoided", "bars", "departed"];

/// Leaves rows in every table, and returns a game that awaits Ada.
async fn fill(world: &World) -> Message {
    let World { ada, obi, eze, .. } = world;
    world.beat(ada, obi).await;
    let board = world.play(world.game("").await, "C").await;
    let workshop = ada.run("/mancala house-rules rules:kalah seeds=6").await;
    ada.fill_in(&workshop, "Save", "Ọ̀kàfọ̀'s \"six\" \\ 🌱").await;
    let leaver = Person::new(&world.discord, 4, "Nkiruka");
    world.beat(obi, &leaver).await;
    forget(&leaver).await;
    eze.run("/mancala computer").await;
    eze.challenge(ada, "").await;
    ada.challenge(eze, "pace:live").await;
    ada.run("/mancala study rules:oware moves:FfBe").await;
    crate::coach::blunder(world).await;
    let solved = ada.press(&ada.run("/mancala train").await, "B").await;
    ada.press(&solved, "Share").await;
    let post =
        obi.press(&obi.run("/mancala study rules:kalah bowls=4 seeds=3").await, "Share").await;
    crate::coach::answer(world, ada, &post, "B").await;
    ada.press(&ada.run("/mancala crowd vote:1d").await, "A").await;
    ada.daily_puzzle("").await;
    for command in ["puzzle", "leaderboard"] {
        ada.as_moderator().run(&format!("/mancala-admin {command}")).await;
    }
    let notice = crate::tournaments::gather(world, &[ada, obi], "pace:relaxed games:1").await;
    eze.as_moderator().start_now(&notice).await;
    world.discord.find("Tournament, round 1").await;
    world.execute("INSERT INTO lost_days VALUES (1, 86400, 87000)").await;
    world.execute("INSERT INTO unranked SELECT id, 0, server FROM players WHERE name = 'Ada' AND server = 8 << 22").await;
    crate::pool::find(ada, "").await;
    world
        .execute("INSERT INTO avoided SELECT player, 5 FROM searches; INSERT INTO bars VALUES (5)")
        .await;
    world.execute("INSERT INTO departed SELECT 5, account, 9000000000 FROM searches").await;
    world.discord.state().outages = vec![Route::Post];
    world.wait(10 * MINUTE).await;
    for (table, rows) in world.dump().await {
        assert!(!rows.is_empty() || table == PASSING, "nothing here fills {table}");
    }
    board
}

#[tokio::test]
async fn erasing_takes_one_servers_rows_from_every_table_and_no_others() {
    let world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::OTHER_SERVER), world.obi.at(Room::OTHER_SERVER));
    world.beat(&ada, &obi).await;
    crate::pool::find(&ada, "").await;
    world.wait(10 * MINUTE).await;
    let servers_rows = async || {
        let mut dump = world.dump().await;
        dump.retain(|table, _| !THE_BOTS_OWN.iter().chain(&THE_POOLS).any(|it| it == table));
        dump.values_mut().for_each(|rows| {
            rows.retain(|row| row.get("server").or(row.get("id")) != Some(&1.into()))
        });
        dump
    };
    let others = servers_rows().await;
    let (board, moderator) = (fill(&world).await, world.eze.as_moderator());
    let question = moderator.run("/mancala-admin erase").await;
    moderator.press(&question, "Yes, erase everything").await.says("is erased");

    world.ada.press(&board, "A").await.whispers("no record of that game");
    assert!(world.discord.once(&board, "has erased").await.rows.is_empty());
    world
        .discord
        .until("nothing offers Join", |state| {
            state.messages.values().all(|message| !message.labels().contains(&"Join")).then_some(())
        })
        .await;
    world.until_number("SELECT COUNT(*) FROM outbox", |left| left == 0).await;
    assert_eq!(servers_rows().await, others);
    ada.run("/mancala leaderboard").await.says("**Ada** 1662");
}

#[tokio::test]
async fn a_copy_of_my_data_draws_on_every_table() {
    let world = World::new().await;
    fill(&world).await;
    let ada = &world.ada;
    let copy = ada.press(&ada.run("/mancala settings").await, "A copy of my data").await;
    let copy: Value = serde_json::from_slice(&copy.attachments[0].bytes).unwrap();
    for table in world.dump().await.keys().filter(|table| !THE_BOTS_OWN.contains(&table.as_str())) {
        let place = match table.as_str() {
            "servers" => "/server",
            "players" => "/name",
            "challenges" => "/open_challenges/0",
            "games" => "/games/0/moves",
            "boards" => "/games/0/shown/boards/0/channel",
            "results" | "standings" => "/games/3/rating_after",
            "game_standings" => "/games/3/rating_in_this_game_after",
            "month_standings" => "/latest_month/wins",
            "studies" => "/studies/0/moves",
            "reviews" => "/reviews/0",
            "exercises" => "/coach/exercises/0/theme",
            "shares" => "/coach/positions_shared/0/start",
            "answers" => "/coach/answers_were_right/0",
            "polls" => "/crowds/games_started",
            "voters" | "votes" => "/crowds/votes/0/side",
            "attempts" => "/puzzles/0/stage",
            "tournaments" | "entrants" => "/tournaments/0/presence",
            "fixtures" => "/tournaments/0/games/0/round",
            "unranked" => "/left_out_of_seasons/0",
            "house_rules" => "/saved_rules/0",
            // A tally cannot be looked up by one person, and a daily post or a posted table stores none.
            "tallies" | "puzzle_posts" | "live_leaderboards" | PASSING => continue,
            "searches" => "/pool/search",
            "panels" => "/pool/messages_that_show_it/0",
            "avoided" => "/pool/people_avoided",
            "departed" => "/pool/hash_kept_after_forget_me_until",
            "bars" => "/pool/barred",
            "outbox" => "/messages_owed/0",
            "reminders" => "/last_reminded/0",
            _ => panic!("say where the copy shows {table}"),
        };
        assert!(
            copy["servers"][usize::from(!THE_POOLS.contains(&table.as_str()))]
                .pointer(place)
                .is_some_and(|it| !it.is_null()),
            "{table}: {copy:#}"
        );
    }
}

#[tokio::test]
#[ignore = "needs AZIGO_TEST_POSTGRES"]
async fn copy_moves_every_value_and_refuses_a_database_that_is_not_empty() {
    let mut world = World::on_sqlite().await;
    world.start().await;
    let board = fill(&world).await;
    world.stop().await;
    world.execute("WITH RECURSIVE many (id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM many LIMIT 4499) INSERT INTO servers (id, season) SELECT id, 1 FROM many").await;
    world.execute("INSERT INTO jobs VALUES (2, '\"erase\"')").await;

    let (target, before) = (World::new_postgres().await.unwrap(), world.dump().await);
    let report = world.azigo(&["copy", "--to", &target], &[]).await.unwrap();
    assert!(report.contains("games: 7 rows") && report.contains("servers: 4501 rows"), "{report}");
    assert!(!report.contains(": 0 rows"), "every table is tried: {report}");
    let error = world.azigo(&["copy", "--to", &target], &[]).await.unwrap_err();
    assert!(error.contains("not empty"), "{error}");

    world.database_url = target;
    assert_eq!(world.dump().await, before);
    world.start().await;
    world.ada.press(&board, "F").await.says("Ada sowed C, went again and sowed F");
    assert!(world.azigo(&["backup", "x.db"], &[]).await.unwrap_err().contains("use pg_dump"));
}
