//! The study board.

use crate::{
    computer::reply,
    privacy::forget,
    size,
    support::{Answer, DAY, Room, World},
};

/// North's B captures the nine, unless South sows them.
const THREAT: &str = "rules:kalah position:0,1,0,0,0,0/9,0,0,0,3,0 17/18 south";

#[tokio::test]
async fn a_review_opens_a_board_that_steps_through_its_game_across_a_restart() {
    let mut world = World::new().await;
    let ada = world.ada.clone();
    let played = world.play(world.game("bowls:3 seeds:2").await, "A B").await;
    let end = world.resign(&ada, &played).await;
    let start = ada.press(&ada.press(&end, "Review").await, "Study").await;
    start.whispers("Move 1 of 2 · Next: A").says("**Ada to move**").says("- Proven: ");
    assert!(start.picture().starts_with("Top, Obi: A 2, B 2, C 2, large bowl 0. Bottom, Ada: "));
    assert_eq!(start.button("Back")["disabled"], true);

    let first = ada.press(&start, "Forward").await;
    assert_eq!(first.says("Ada sowed A.").id, start.id);
    world.stop().await;
    world.start().await;
    let last = ada.press(&first, "End").await;
    assert!(played.picture().starts_with(last.picture()));
    assert_eq!(ada.press(&last, "Back").await.picture(), first.picture());
    assert_eq!(ada.press(&last, "Start").await.picture(), start.picture());
}

#[tokio::test]
async fn a_mistake_is_explained_and_its_better_line_can_be_followed_and_left() {
    let World { ada, .. } = &World::new().await;
    let board = ada.run(&format!("/mancala study {THREAT} moves:E")).await;
    let mistake = ada.press(&board, "Next mistake").await;
    mistake
        .says("Move 1: **E** cost")
        .says("** lets Top player capture 10 seeds, starting with **B**.");
    let better = ada.press(&mistake, "Better line").await;
    let further = ada
        .press(better.says("Bottom player sowed A").says("leaves the game at move 1"), "Forward")
        .await;
    assert_eq!(
        ada.press(further.says("Move 3,"), "Return to the game").await.picture(),
        mistake.picture()
    );
}

#[tokio::test]
async fn a_price_above_the_games_seeds_is_told_as_two_margins() {
    let World { ada, .. } = &World::new().await;
    let board = ada.run("/mancala study rules:mancala bowls=3 seeds=2 moves:B A B C C").await;
    let before = ada.press(&board, "Back").await;
    before.says("**B** +6").says("**C** -8").says("**C** took the final margin from +6 to −8");
}

#[tokio::test]
async fn either_side_is_tried_and_a_second_tap_changes_nothing_more() {
    let World { ada, .. } = &World::new().await;
    let one = ada.press(&ada.run("/mancala study rules:oware").await, "F").await;
    let two = ada.press(one.says("**Top player to move**").says("- Estimated: "), "f").await;
    assert_eq!(ada.press(&one, "f").await.content, two.content);
    assert_eq!(
        ada.run("/mancala study moves:FfBe").await.says("Study · Oware").labels()[0],
        "A · 6"
    );
}

#[tokio::test]
async fn a_letter_after_a_position_in_owares_notation_is_owares() {
    let World { ada, .. } = &World::new().await;
    let board = ada.run("/mancala study position:4-4-4-4-4-0-5-5-5-5-4-4-0-0-N moves:f").await;
    board.says("Study · Oware").says("Top player sowed f.");
}

#[tokio::test]
async fn a_stored_study_that_is_over_the_limit_of_moves_is_gone() {
    let world = World::new().await;
    let board = world.ada.run("/mancala study rules:oware").await;
    let moves = include_str!("../../core/tests/vectors/endless.txt").trim();
    world.execute(&format!("UPDATE studies SET moves = '{moves} A B'")).await;
    world.ada.press(&board, "A").await.whispers("That study board has");
}

#[tokio::test]
async fn every_game_gives_every_legal_move_a_value() {
    let World { ada, .. } = &World::new().await;
    for preset in size::presets() {
        let first = azigo::engine::Game::new(preset.rules()).legal_moves().next().unwrap();
        let board = ada.run(&format!("/mancala study rules:{preset} moves:{first}")).await;
        let valued = board.content.lines().filter(|line| line.starts_with("- "));
        let valued = Vec::from_iter(
            valued
                .flat_map(|line| line.split("**").skip(1).step_by(2))
                .flat_map(|it| it.split(',')),
        );
        assert!(board.open_bowls().iter().all(|bowl| valued.contains(bowl)), "{}", board.content);
        ada.press(&board, "Back").await.says("Move 1 of 1");
    }
    let azigo = ada.fill_in(&ada.run("/mancala study rules:azigo").await, "Reserve", "3").await;
    let more = ada.press(azigo.says("+10"), "More").await;
    assert_eq!(ada.press(&more, "Show the bowls").await.labels(), azigo.labels());
}

#[tokio::test]
async fn a_record_comes_from_a_form_or_a_file() {
    let world = World::new().await;
    let (ada, record) = (
        &world.ada,
        "[White \"@everyone\"]\r\n\r\n1. 87(10) 87(10) 2. 22 99(22) 3. 23 12(24) 4. 68х",
    );
    let opening = ada.run("/mancala study rules:oware").await;
    let pasted = ada.fill_in(&opening, "Paste a record", record).await;
    ada.fill_in(&opening, "Paste a record", "F A").await.says("Study · Oware");
    let attach = async |bytes: Vec<u8>| {
        ada.run(&format!("/mancala study file:{}", world.discord.upload(bytes))).await
    };
    assert_eq!(attach(record.into()).await.picture(), pasted.whispers("4 moves").picture());
    attach([record; 2].join("\n").into()).await;
    world.discord.find("more than one game").await;
    attach(vec![b'A'; 2 << 20]).await.whispers("over 10000 moves");
    attach(format!("[{} \"\"]", "n".repeat(1 << 20)).into())
        .await
        .whispers("over 10000 characters");
    attach(vec![b' '; 3 << 20]).await.whispers("over 2 MiB");
    assert!(
        matches!(ada.try_press(&pasted, "Paste a record").await, Answer::Form(form) if form["components"][0]["components"][0]["style"] == 2)
    );
}

#[tokio::test]
async fn what_is_impossible_is_refused_with_the_cause() {
    let world = World::new().await;
    for (options, cause) in [
        ("position:4,4,4,4,4,4/4,4,4,4,4,3 0/0 south", "has 47, and Mancala always has 48"),
        ("position:4,4/4,4 0/0 south", "has 2, and these rules have 6"),
        ("position:4,4,4,4,4,X/4,4,4,4,4,4 0/4 south", "these rules have none"),
        ("position:**hello**", "A position is its rows"),
        ("moves:C C", "Move 2, \"C\": That cannot be played: bowl C is empty."),
        ("rules:oware moves:Ffbe", "Which do you mean?"),
        ("moves:Ffbe", "Which do you mean?"),
        ("moves:1. 64 64", "fit Oware"),
        ("moves:1. g2d2", "in the other player's row"),
        ("moves:1. 88", "by the rules it falls in bowl 7"),
    ] {
        world.ada.run(&format!("/mancala study {options}")).await.whispers(cause);
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM studies").await, 0);
}

#[tokio::test]
async fn a_position_is_played_on_against_the_computer_or_a_friend() {
    let mut world = World::new().await;
    let (ada, obi) = (world.ada.clone(), world.obi.clone());
    let study = ada.run("/mancala study rules:oware moves:F").await;
    let question = ada.press(&study, "Play from here").await;
    let alone = ada.pick(question.whispers("as **Top player**"), "easy").await;
    reply(&world, &ada.press(alone.says("**Ada to move**"), "f").await)
        .await
        .says("**Ada to move**");

    let challenge = ada.pick_person(&question, &obi).await;
    assert_eq!(challenge.says("Unrated: from a study board").picture(), study.picture());
    let board = obi.press(&challenge, "Accept").await;
    assert!(board.says("**Ada to move**").picture().contains("Bottom, Ada: a 5, b 5, c 5"));
    world.stop().await;
    world.start().await;
    let end = world.resign(&obi, &world.play(board, "A B").await).await;
    let record = ada.press(&end, "Download").await.attachments[0].bytes.clone();
    assert!(String::from_utf8_lossy(&record).contains("[FEN \"4-4-4-4-4-0-5-5-5-5-4-4-0-0-N\"]"));
    let rematch = ada.press(&obi.press(&end, "Rematch").await, "Accept").await;
    assert!(rematch.says("**Obi to move**").picture().contains("Bottom, Obi: a 5, b 5, c 5"));
}

#[tokio::test]
async fn it_is_no_oracle_for_a_game_in_progress() {
    let world = World::new().await;
    let (ada, study) = (world.ada.at(Room::OTHER_SERVER), "/mancala study rules:oware");
    let board = world.play(world.game("rules:oware").await, "F A").await;
    let early = ada.run(&format!("{study} moves:F A B")).await;
    let board = world.play(board, "B B").await;
    ada.press(&early, "e").await.whispers("you are playing against a person");
    for options in ["moves:FfBe", "moves:F A B B C", "position:6-5-5-5-0-1-6-1-7-6-5-1-0-0-N"] {
        ada.run(&format!("{study} {options}")).await.whispers("you are playing against a person");
    }
    world.eze.run(&format!("{study} moves:FfBe")).await.says("Estimated");
    let (whole_game, _) = crate::support::recorded_game("mancala");
    world.play(world.game("").await, &whole_game[..whole_game.len() - 2]).await;
    ada.run("/mancala study position:0,0,0,0,0,0/0,0,0,0,0,0 20/28 over").await.says("wins 28–20");
    world.resign(&world.ada, &board).await;
    ada.press(&early, "e").await.says("Estimated");
}

#[tokio::test]
async fn a_study_goes_after_a_week_unused_or_with_its_owner() {
    let world = World::new().await;
    let boards =
        [&world.ada, &world.obi, &world.eze].map(|person| person.run("/mancala study rules:oware"));
    let [idle, used, _] = <[_; 3]>::try_from(futures_util::future::join_all(boards).await).unwrap();
    forget(&world.eze).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM studies").await, 2);
    world.wait(4 * DAY).await;
    world.obi.press(&used, "A").await;
    world.wait(4 * DAY).await;
    world.ada.press(&idle, "A").await.whispers("has expired");
    world.obi.press(&used, "A").await.says("sowed A");
}

#[tokio::test]
async fn a_reviews_study_opens_at_the_losing_move_from_my_side_and_a_record_keeps_its_names() {
    let world = World::new().await;
    let mut board = world.game("rules:kalah bowls=4 seeds=3").await;
    while let Some(bowl) = board.open_bowls().first().map(|it| it.to_string()) {
        board = world.play(board, &bowl).await;
    }
    let review = world.obi.press(&board, "Review").await;
    let number = review.content.split("lost at move ").nth(1).unwrap().split(',').next().unwrap();
    let study = world.obi.press(&review, "Study").await;
    study.says("🚩").says(&format!("Move {number}: ")).says(&format!("Move {number} of"));
    assert_eq!(study.labels()[0].split(' ').next(), Some("D"), "North's row is at the bottom");
    world.obi.press(&study, "Play from here").await.says("You play as **Obi**");
    let record = world
        .ada
        .fill_in(
            &world.ada.run("/mancala study").await,
            "Paste a record",
            "[White \"*Aigul*\"] [Black \"Dana\"] 1. 76",
        )
        .await;
    record.says(r"\*Aigul\* sowed 7").says("Dana to move");
}

#[tokio::test]
async fn an_old_question_does_not_play_on_from_a_later_line() {
    let World { ada, .. } = &World::new().await;
    let study = ada.press(&ada.run("/mancala study").await, "C").await;
    let question = ada.press(&study, "Play from here").await;
    ada.press(&ada.press(&study, "Back").await, "A").await;
    ada.pick(&question, "easy").await.whispers("another line");
}

#[tokio::test]
async fn playing_on_from_the_opening_keeps_my_side_against_perfect() {
    let world = World::new().await;
    let end = world.resign(&world.obi, &world.play(world.game("").await, "A A").await).await;
    let study = world.obi.press(&world.obi.press(&end, "Review").await, "Study").await;
    let start = world.obi.press(&world.obi.press(&study, "End").await, "Start").await;
    let question = world.obi.press(&start, "Play from here").await;
    let board = world.obi.pick(question.says("You play as **Obi**"), "perfect").await;
    assert!(board.picture().contains("Bottom, Obi: F "), "{}", board.picture());
}

#[tokio::test]
async fn a_losing_move_that_the_review_only_estimates_is_no_fact_in_the_study() {
    let world = World::new().await;
    let mut board = world.game("rules:oware").await;
    for _ in 0..16 {
        let bowl = board.open_bowls()[0].to_string();
        board = world.play(board, &bowl).await;
    }
    let review = world.obi.press(&world.resign(&world.obi, &board).await, "Review").await;
    world.obi.press(review.says("probably lost"), "Study").await.says("🚩 This is probably");
}

#[tokio::test]
async fn a_review_looks_for_a_losing_move_only_in_a_lost_game_and_says_how_sure_it_is() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    for (rules, told) in
        [("bowls:4 seeds:3", "\nNo one move"), ("rules:oware", "Probably no one move")]
    {
        let board = world.play(world.game(rules).await, "A").await;
        ada.press(&world.resign(obi, &board).await, "Review").await.says(told);
    }

    let board = world.play(world.game("bowls:4 seeds:3").await, "A").await;
    let moderator = world.eze.as_moderator();
    let question = moderator.pick(&moderator.run("/mancala-admin abort").await, "Ada v Obi").await;
    moderator.press(&question, "Yes, stop it").await;
    let review = ada.press(&world.discord.once(&board, "no result").await, "Review").await;
    assert!(!review.says("was better").content.contains("lost"), "{review:#?}");
}

/// The world fails a test in which a task holds its worker.
#[tokio::test]
async fn the_longest_studies_and_games_keep_nobody_else_waiting() {
    let world = World::new().await;
    let rules = "mancala bowls=20 seeds=12 large-bowl=skipped capture=never relay=on start-bowl=keeps-one empty-row=passes";
    let (ada, moves) = (&world.ada, "A ".repeat(9990));
    for _ in 0..3 {
        let file = world.discord.upload(moves.clone().into_bytes());
        let study = ada.run(&format!("/mancala study rules:{rules} file:{file}")).await;
        assert!(study.content.replace(',', "").contains("9990"), "{}", study.content);
    }
    let board = world.game(&format!("rules:{rules}")).await;
    let ended = world.resign(&world.obi, &board).await;
    world.execute(&format!("UPDATE games SET moves = '{}'", moves.trim())).await;
    let history = ada.run("/mancala history").await;
    history.says("0 moves");
    ada.pick(&history, "Obi").await.button("Download");
    assert_eq!(ada.press(&ended, "Download").await.attachments.len(), 1);
    let copy = ada.press(&ada.run("/mancala settings").await, "A copy of my data").await;
    assert!(copy.attachments[0].bytes.len() > 4 * 9990);
}
