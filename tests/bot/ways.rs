//! Bao and Ô ăn quan, whose moves have a direction.

use crate::{
    pool::find,
    support::{Message, Person, Room, World},
    tournaments::gather,
};

/// Makes some legal move, from a button or else from the menu.
async fn any_move(person: &Person, board: &Message, rng: &mut fastrand::Rng) -> Message {
    let buttons = board.labels().into_iter().filter(|it| it.contains(['←', '→']));
    match rng.choice(Vec::from_iter(buttons)) {
        Some(label) => person.press(board, label).await,
        None => {
            let (_, option) = board.options().next().unwrap();
            person.pick(board, option["label"].as_str().unwrap()).await
        }
    }
}

#[tokio::test]
async fn a_move_says_its_way_as_the_picture_shows_it_from_either_seat() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let board = world.game("rules:bao").await;
    assert_eq!(board.labels()[..4], ["A6 ← left", "A6 → right", "A7 ← left", "A7 → right"]);
    eze.press(board.says("add a seed"), "A7 ← left").await.whispers("watching");
    let next = ada.press(&board, "A7 ← left").await;
    assert_eq!(
        next.says(r"Ada sowed A7<\*").labels()[..2],
        ["a5 ← left end (a5>)", "a5 → right end (a5<)"]
    );
    assert!(next.attachments[0].description.contains("Houses: A5, a5"));
    ada.press(&board, "A6 ← left").await;
    let own = obi.press(&next, "My side").await;
    obi.press(&own, "a5 → right end").await.says("captured 1").says("Obi sowed a5>");
    ada.run("/mancala challenge rules:bao handicap:2").await.whispers("no `handicap`");
    ada.run("/mancala rules rules:bao bowls:6").await.whispers("no settings");
}

#[tokio::test]
async fn only_a_game_with_reserves_tells_of_them() {
    let World { ada, .. } = &World::new().await;
    for (rules, has_reserves) in [("bao", true), ("kujifunza", false)] {
        let board = ada.run(&format!("/mancala computer rules:{rules} first:me")).await;
        assert_eq!(board.picture().contains("large bowl"), has_reserves, "{}", board.picture());
    }
}

#[tokio::test]
async fn many_moves_go_in_a_menu_that_only_the_mover_can_use() {
    let world = World::new().await;
    let board = world.game("rules:kujifunza").await;
    let buttons = board.labels().iter().filter(|it| it.contains(['←', '→'])).count();
    assert_eq!(buttons + board.options().count(), 16);
    world.obi.pick(&board, "A3 → right").await.whispers("not your turn");
    world.ada.pick(&board, "A3 → right").await.says("Ada sowed A3>").says("**Obi to move**");
    world.ada.pick(&board, "A3 ← left").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM games WHERE moves = 'A3>'").await, 1);
}

#[tokio::test]
async fn a_whole_game_is_rated_replayed_reviewed_and_downloaded_for_study() {
    for rules in ["bao", "o-an-quan"] {
        let (world, mut rng) = (World::new().await, fastrand::Rng::with_seed(1));
        let World { ada, obi, .. } = &world;
        let mut board =
            obi.press(&ada.challenge(obi, &format!("rules:{rules}")).await, "Accept").await;
        while !board.labels().contains(&"Replay") {
            let mover = if board.content.contains("**Ada to move") { ada } else { obi };
            board = any_move(mover, &board, &mut rng).await;
        }
        board.says(" wins ").picture();
        assert_eq!(world.number("SELECT COUNT(*) FROM results").await, 1);
        assert!(ada.press(&board, "Replay").await.attachments[0].bytes.starts_with(b"GIF"));
        ada.press(&board, "Review").await.whispers("Accuracy");
        let record = ada.press(&board, "Download").await.attachments.remove(0).bytes;
        let file = world.discord.upload(String::from_utf8(record.to_vec()).unwrap());
        ada.run(&format!("/mancala study file:{file}")).await.says(" wins ");
    }
}

#[tokio::test]
async fn each_can_be_printed_and_is_assessed_for_what_it_is() {
    let World { ada, .. } = &World::new().await;
    for rules in ["bao", "kujifunza", "o-an-quan"] {
        let page = ada.run(&format!("/mancala rules rules:{rules}")).await;
        assert!(ada.press(&page, "Print").await.attachments[0].bytes.starts_with(b"%PDF"));
    }
    let workshop = ada.run("/mancala house-rules rules:kujifunza").await;
    assert!(!workshop.content.contains("four questions"));
    ada.press(&workshop, "Is it fair?").await.says("favours the first mover");
}

#[tokio::test]
async fn a_crowd_votes_on_a_way_and_the_lesson_goes_by_way_of_kujifunza() {
    let World { ada, .. } = &World::new().await;
    let board = ada.run("/mancala crowd rules:Ô ăn quan").await;
    ada.press(&board, "C → right").await.whispers("**C → right**");
    let step = ada.run("/mancala learn rules:bao").await;
    ada.press(step.says("1 of 9"), "A3 → right").await.says("another try");
    let next = ada.press(ada.press(&step, "A3 ← left").await.says("A star means"), "Next").await;
    assert!(!next.says("2 of 9").attachments[0].description.contains("House"));
    ada.press(&ada.press(&next, "A4 → right").await, "Next").await.says("3 of 9").says("🎯");
}

#[tokio::test]
async fn a_tournament_and_the_pool_play_them() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let notice = gather(&world, &[ada, obi], "rules:o-an-quan games:1").await;
    ada.as_moderator().start_now(&notice).await;
    let board = world.discord.find("round 1").await;
    world.discord.quiet().await;
    let mover = world.mover(&board);
    world.resign(&mover, mover.press(&board, "C → right").await.says("sowed C>")).await;

    find(ada, "rules:bao").await;
    find(obi, "rules:bao").await.says("You play");
    world.discord.quiet().await;
    let has_moves = |it: &&Message| it.labels().contains(&"A7 ← left");
    let own = world.discord.state().messages.values().find(has_moves).cloned().unwrap();
    let mover = if own.channel == Room::dm(ada.id).channel { ada } else { obi };
    mover.in_dm().press(&own, "A7 ← left").await.says("The pool").says("sowed A7");
}
