//! Exercises from one's own games, progress, and shared positions.

use crate::{
    privacy::forget,
    support::{DAY, Message, Person, Room, World},
};

const RULES: &str = "rules:kalah bowls:4 seeds:3 pace:live";

/// Ada gives away seeds early, and the game only later.
const LATE_LOSS: &str = "A D B";

/// Ada misses the one winning first move, B, and resigns.
pub async fn blunder(world: &World) -> Message {
    world.resign(&world.ada, &world.play(world.game(RULES).await, "A").await).await
}

/// Presses a bowl on a shared position, and returns the private answer.
pub async fn answer(world: &World, person: &Person, post: &Message, bowl: &str) -> Message {
    let known = world.discord.state().last_id;
    person.press(post, bowl).await;
    let is_it = |it: &&Message| it.id > known && it.only_for == Some(person.id);
    world
        .discord
        .until("it is answered", |state| state.messages.values().find(is_it).cloned())
        .await
}

#[tokio::test]
async fn a_review_covers_its_answer_and_puts_its_player_back_before_the_mistake() {
    let world = World::new().await;
    let (World { ada, obi, .. }, end) = (&world, blunder(&world).await);
    let theirs = obi.press(&end, "Review").await;
    assert!(!theirs.content.contains("||") && theirs.labels() == ["Study"]);
    assert!(!theirs.content.contains("Accuracy"), "one move says nothing of it");
    let review = ada.press(&end, "Review").await;
    let task = ada.press(review.says("||**B** was better"), "Try it first").await;
    assert!(!task.whispers("Exercise 1").content.contains("**B**") && task.open_bowls().len() == 4);

    let wrong = ada.press(&task, "C").await;
    assert!(!wrong.says("❌ **C**").says("(proven)").content.contains("**B**"));
    ada.press(&task, "B").await.says("❌ **C**");
    let better = ada.press(&wrong, "Better line").await;
    ada.press(better.says("**B** was better").says("Best play: B"), "Study")
        .await
        .says("Move 1 of 1");
    ada.press(&better, "Next").await.says("You solved 0 of 1").says("tomorrow");
}

#[tokio::test]
async fn a_missed_exercise_returns_in_any_server_and_a_game_is_analysed_once() {
    let mut world = World::new().await;
    let ada = &world.ada.at(Room::OTHER_SERVER);
    ada.run("/mancala train").await.whispers("no mistake of yours").says("Practice puzzle");
    blunder(&world).await;
    ada.run("/mancala train rules:oware").await.says("Practice puzzle").says("Oware");
    ada.press(&ada.run("/mancala train").await, "A").await.says("❌");
    world.stop().await;
    world.execute("UPDATE reviews SET accuracy = 77").await;
    world.start().await;
    let posted = world.discord.state().notifying.len();
    for days in [1, 3, 7] {
        world.skip(days * DAY - 600);
        ada.run("/mancala train").await.says("Practice puzzle");
        world.wait(600).await;
        let lobby = ada.press(&ada.run("/mancala play").await, "More").await;
        let right = ada.press(&ada.press(&lobby, "Train").await, "B").await;
        ada.press(right.says("✅"), "Next").await.says("You solved 1 of 1");
    }
    world.wait(30 * DAY).await;
    ada.run("/mancala train").await.says("Practice puzzle");
    assert_eq!(world.number("SELECT accuracy FROM reviews").await, 77);
    assert_eq!(world.discord.state().notifying.len(), posted);
}

#[tokio::test]
async fn a_round_has_five_and_progress_is_private() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    for _ in 0..6 {
        blunder(&world).await;
    }
    let mut task = ada.run("/mancala train").await;
    for number in 1..=5 {
        task = ada
            .press(&ada.press(task.says(&format!("Exercise {number}")), "B").await, "Next")
            .await;
    }
    ada.press(&task, "My progress").await.whispers("a missed extra turn");
    world.execute("UPDATE reviews SET accuracy = 70").await;
    let progress = ada.press(task.says("You solved 5 of 5"), "My progress").await;
    progress.whispers("Your accuracy is").says("a missed extra turn").picture();
    // Only one is still due, and a theme's round takes the others too.
    let mut task = ada.press(&progress, "Train that").await;
    for _ in 0..5 {
        task = ada.press(&ada.press(&task, "B").await, "Next").await;
    }
    task.says("You solved 5 of 5");
    let profile = ada.run("/mancala profile").await;
    assert!(!profile.content.contains("ccuracy"));
    obi.press(&profile, "My progress").await.whispers("Review a game");
}

#[tokio::test]
async fn the_position_of_a_game_in_progress_is_neither_shared_nor_answered() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let moves = "A B C D";
    let study = eze.run(&format!("/mancala study rules:kalah bowls=4 seeds=3 moves:{moves}")).await;
    let post = eze.press(&study, "Share").await;
    let own = ada.run(&format!("/mancala study rules:kalah bowls=4 seeds=3 moves:{moves}")).await;
    let live = world.play(world.game(RULES).await, moves).await;
    ada.press(&own, "Share").await.whispers("playing against a person");
    obi.press(&post, post.open_bowls()[0]).await.whispers("playing against a person");
    world.resign(ada, &live).await;
}

#[tokio::test]
async fn an_exercise_waits_while_its_position_is_being_played() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    blunder(&world).await;
    // From a set-up position no move is open book.
    let task = ada.run("/mancala train rules:kalah bowls=4 seeds=3").await;
    let study = ada
        .run("/mancala study rules:kalah bowls=4 seeds=3 position:3,3,3,3/3,3,3,3 0/0 north")
        .await;
    obi.press(
        &ada.press(&ada.press(&study, "Play from here").await, "Challenge anyone").await,
        "Accept",
    )
    .await;
    ada.press(&task, "B").await.whispers("playing against a person");
    ada.run("/mancala train rules:kalah bowls=4 seeds=3").await.says("Practice puzzle");
}

#[tokio::test]
async fn a_shared_position_counts_first_answers_and_spoils_nothing() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let study = ada.run("/mancala study rules:kalah bowls=4 seeds=3").await;
    let post = ada.press(study.says("`3,3,3,3/3,3,3,3 0/0 south`"), "Share").await;
    assert_eq!(post.says("Find the best move").only_for, None);
    ada.press(&study, "Share").await.whispers("already");

    let wrong = answer(&world, obi, &post, "A").await;
    obi.press(wrong.says("❌"), "Better line").await.whispers("**B** was better");
    for person in [obi, eze, ada] {
        answer(&world, person, &post, "B").await.says("✅");
    }
    let now = world.discord.latest(&post);
    assert_eq!((now.says("Solved by 1 of 2").picture(), &now.rows), (post.picture(), &post.rows));

    forget(ada).await;
    obi.press(&post, "B").await.whispers("no longer takes answers");
    assert_eq!(world.number("SELECT COUNT(*) FROM answers").await, 0);
    let level = obi.run("/mancala study rules:oware").await;
    obi.press(&level, "Share").await.whispers("nothing to find");
}

#[tokio::test]
async fn a_shared_position_is_forgotten_even_if_it_is_damaged() {
    let world = World::new().await;
    let ada = &world.ada;
    ada.press(&ada.run("/mancala study rules:kalah bowls=4 seeds=3").await, "Share").await;
    world.execute("UPDATE shares SET drill = 'damaged'").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM shares").await, 1);
    forget(ada).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM shares").await, 0);
}

#[tokio::test]
async fn trying_a_game_begins_at_the_move_that_its_review_shows_and_takes_each_mistake_once() {
    let world = World::new().await;
    let World { ada, .. } = &world;
    let end = world.resign(ada, &world.play(world.game(RULES).await, LATE_LOSS).await).await;
    let review = ada.press(&end, "Review").await;
    let (mut task, mut numbers) = (ada.press(&review, "Try it first").await, Vec::new());
    while let Some(&bowl) = task.open_bowls().first() {
        let number = task.content.split("ove ").last().unwrap().split(' ').next().unwrap();
        numbers.push(number.parse::<u8>().unwrap());
        task = ada.press(&ada.press(&task, bowl).await, "Next").await;
    }
    review.says(&format!("ove {}", numbers[0]));
    assert!(numbers[0] > numbers[1] && numbers[1..].is_sorted_by(|a, b| a < b), "{numbers:?}");
}

#[tokio::test]
async fn a_review_of_the_other_players_mistake_does_not_offer_to_try_that_one() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let end = world.resign(obi, &world.play(world.game(RULES).await, "A D").await).await;
    let review = ada.press(&end, "Review").await;
    assert_eq!(review.says("when Obi played D").labels(), ["Train", "Study"]);
    ada.press(&review, "Train").await.says("Move 1 of a game");
    obi.press(&end, "Review").await.button("Try it first");
}

#[tokio::test]
async fn a_second_review_analyses_nothing_again_and_exercises_go_with_their_review() {
    let world = World::new().await;
    let (ada, end) = (&world.ada, blunder(&world).await);
    ada.run("/mancala train").await.says("Exercise 1");
    ada.press(&end, "Review").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM reviews WHERE unchecked = '[]'").await, 1);

    let later =
        "WITH RECURSIVE later (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM later WHERE n < 99)
        INSERT INTO reviews (player, game, server, ended_at, unchecked)
        SELECT player, n, server, ended_at + n, unchecked FROM reviews, later";
    world.execute(later).await;
    ada.press(&blunder(&world).await, "Review").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM reviews").await, 100);
    assert_eq!(world.number("SELECT COUNT(*) FROM exercises").await, 0);
}
