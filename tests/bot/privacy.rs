//! Personal settings, a copy of one's data, and being forgotten.

use serde_json::Value;

use crate::support::{DAY, HOUR, Person, Room, World};

pub async fn forget(person: &Person) {
    let question = person.press(&person.run("/mancala settings").await, "Forget me").await;
    person.press(&question, "Yes, forget me").await.whispers("I no longer know you");
}

#[tokio::test]
async fn the_text_board_joins_the_picture_from_the_next_move_in_every_server() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "C").await;
    let obi = world.obi.at(Room::OTHER_SERVER);
    assert!(obi.set("Text board").await.is_on("Text board"));
    let diagram = " [0]  4  4  5  5  5  5 ←\n      A  B  C  D  E  F\n   →  4  4  0  5  5  0 [2]";
    let board = world.ada.press(&board, "F").await;
    assert!(board.says(diagram).picture().starts_with("Top"));
    world.obi.at(Room::GROUP_CHAT).run("/mancala computer").await.says("```");
}

#[tokio::test]
async fn a_copy_of_my_data_has_my_games_and_nothing_of_my_opponents() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    world.beat(ada, obi).await;
    world.play(world.game("").await, "C F A").await;
    world.wait(HOUR).await;
    let copy = ada.press(&ada.run("/mancala settings").await, "A copy of my data").await;
    let text =
        String::from_utf8(copy.whispers("everything").attachments[0].bytes.to_vec()).unwrap();
    let server = &serde_json::from_str::<Value>(&text).unwrap()["servers"][0];
    assert_eq!(
        (&server["name"], &server["games"][0]["moves"], &server["games"][1]["outcome"]),
        (&"Ada".into(), &"C F A".into(), &"win".into())
    );
    assert_eq!(server["last_reminded"][0]["channel"], "500");
    assert!(!text.contains("Obi") && !text.contains(&obi.id.to_string()));
}

#[tokio::test]
async fn forgetting_resigns_and_removes_every_trace_but_keeps_opponents_records() {
    let world = World::new().await;
    let World { ada, obi, discord, .. } = &world;
    let leaver = Person::new(discord, 987_654_321_987, "Nkiruka");
    let finished = world.beat(ada, &leaver).await;
    let open = obi.press(&leaver.challenge(obi, "").await, "Accept").await;
    let challenge = ada.at(Room::OTHER_SERVER).challenge(&leaver, "").await;
    leaver.fill_in(&leaver.run("/mancala house-rules").await, "Save", "Mine").await;
    let before = ada.press(&finished, "Replay").await;
    discord.quiet().await;

    let question = leaver.press(&leaver.run("/mancala settings").await, "Forget me").await;
    assert_eq!(discord.latest(&open), open);
    leaver.press(&question, "Yes, forget me").await.whispers("1 game resigned");
    discord.once(&open, "Former player resigned, so Obi wins").await;
    discord.once(&challenge, "closed").await;

    assert_eq!(
        world
            .number("SELECT COUNT(*) FROM players WHERE user_id = 987654321987 OR name = 'Nkiruka'")
            .await,
        0
    );
    for file in std::fs::read_dir(world.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        for trace in [b"Nkiruka", &b"user987654321987"[..], &leaver.id.to_be_bytes()[2..]] {
            assert!(!bytes.windows(trace.len()).any(|window| window == trace));
        }
    }
    let table = ada.run("/mancala leaderboard").await;
    assert!(!table.says("**Ada** 1662 · 1–0–0").content.contains("Former"));
    assert_ne!(
        ada.press(&finished, "Replay").await.attachments[0].bytes,
        before.attachments[0].bytes
    );
    ada.press(&finished, "Rematch").await.whispers("no longer in my records");
    leaver.run("/mancala history").await.whispers("No finished games");
}

#[tokio::test]
async fn forgetting_that_fails_says_so_and_a_second_try_clears_private_chats_too() {
    let world = World::new().await;
    let ada = world.ada.at(Room::GROUP_CHAT);
    ada.run("/mancala computer").await;
    let question = ada.press(&ada.run("/mancala settings").await, "Forget me").await;
    world.discord.quiet().await;

    let lock = world.lock_games().await;
    ada.try_press(&question, "Yes, forget me").await;
    world.discord.find("only part of that may be done").await;
    drop(lock);
    ada.press(&question, "Yes, forget me").await.whispers("1 game resigned");
    assert_eq!(world.number("SELECT COUNT(channel) FROM games").await, 0);
}

#[tokio::test]
async fn an_opponents_press_does_not_store_a_forgotten_chat_again() {
    let mut world = World::new().await;
    let (ada, obi) = (world.ada.at(Room::GROUP_CHAT), world.obi.at(Room::GROUP_CHAT));
    let challenge = ada.challenge(&obi, "first:opponent").await;
    let board = obi.press(&challenge, "Accept").await;
    world.stop().await;
    world.start().await;
    forget(&ada).await;
    obi.press(&board, "A").await.says("Former player resigned");
    obi.press(&challenge, "Accept").await.says("Former player resigned");
    world.wait(0).await;
    let stored = serde_json::to_string(&world.dump().await).unwrap();
    assert!(!stored.contains(":800,") && !stored.contains(&board.id.to_string()), "{stored}");
}

#[tokio::test]
async fn forgetting_that_fails_at_its_last_step_is_finished_by_a_second_try() {
    let world = World::new().await;
    let ada = world.ada.at(Room::GROUP_CHAT);

    ada.run("/mancala computer").await;
    let question = ada.press(&ada.run("/mancala settings").await, "Forget me").await;
    world.execute("ALTER TABLE reminders RENAME TO hidden").await;
    ada.press(&question, "Yes, forget me").await.whispers("only part of that");
    world.execute("ALTER TABLE hidden RENAME TO reminders").await;
    ada.press(&question, "Yes, forget me").await.whispers("I no longer know you");
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE channel = 800").await, 0);
    assert_eq!(world.number("SELECT COUNT(user_id) FROM players").await, 0);
}

#[tokio::test]
async fn a_past_season_keeps_a_forgotten_players_place() {
    let world = World::new().await;
    let (World { ada, obi, .. }, moderator) = (&world, world.eze.as_moderator());
    world.beat(ada, obi).await;
    moderator.press(&moderator.run("/mancala-admin season").await, "Yes, start a new season").await;
    forget(ada).await;
    let past = obi.press(&obi.run("/mancala leaderboard").await, "Season 1").await;
    past.says("`#1` **Former player** 1662").says("`#2` **Obi** 1338");
}

#[tokio::test]
async fn forgetting_is_no_way_round_the_days_five_rated_games() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    for (games, leaver) in [(2, obi), (2, ada), (1, obi)] {
        for _ in 0..games {
            world.beat(ada, obi).await.says("Rated");
        }
        forget(leaver).await;
    }
    world.beat(ada, obi).await.says("first five rated games");
    world.beat(eze, obi).await.says("Rated");
    world.wait(DAY).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM tallies").await, 0);
    world.beat(ada, obi).await.says("Rated");
}

#[tokio::test]
async fn someone_who_leaves_is_not_pinged_about_the_games_that_it_ends() {
    let world = World::new().await;
    world.game("").await;
    world.wait(20 * 60).await;
    let before = world.discord.state().notices_for(&world.ada).len();
    forget(&world.ada).await;
    world.discord.find("your game is over").await;
    world.wait(0).await;
    assert_eq!(world.discord.state().notices_for(&world.ada).len(), before);
}
