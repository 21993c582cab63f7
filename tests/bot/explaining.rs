//! A board that explains itself.

use crate::support::{Message, Person, World};

/// Each signed bowl's name, sign and style.
fn signs(board: &Message) -> Vec<String> {
    let signed = board.components().filter(|button| !button["emoji"].is_null());
    let told = |it: &serde_json::Value| {
        format!(
            "{}{} {}",
            &it["label"].as_str().unwrap()[..1],
            it["emoji"]["name"].as_str().unwrap(),
            it["style"]
        )
    };
    signed.map(told).collect()
}

async fn play_from(person: &Person, position: &str) -> Message {
    person
        .press(&person.run(&format!("/mancala study position:{position}")).await, "Play from here")
        .await
}

#[tokio::test]
async fn bowls_are_signed_for_a_learner_and_nobody_else() {
    let world = World::new().await;
    let ada = &world.ada;
    let position = "4,4,4,4,4,4/1,0,4,4,4,4 0/7 south";
    let board = ada.pick(&play_from(ada, position).await, "easy").await;
    assert_eq!(signs(board.says("🔁 goes again · 🎯 captures")), ["A🎯 4", "C🔁 3"]);
    let mut step = ada.run("/mancala learn").await;
    for exercise in &azigo::search::exercises(Default::default())[..2] {
        step = ada.press(&ada.play(&step, &exercise.answer.to_string()).await, "Next").await;
    }
    assert_eq!(
        signs(step.says("Go again").says("🔁 goes again")).concat().matches('🔁').count(),
        1
    );
    for board in [ada.pick(&play_from(ada, position).await, "medium").await, world.game("").await] {
        assert!(signs(&board).is_empty() && !board.content.contains('🔁'));
    }
}

#[tokio::test]
async fn a_capture_is_still_told_after_the_computers_reply() {
    let world = World::new().await;
    let ada = &world.ada;
    let board = ada.pick(&play_from(ada, "4,4,4,4,4,4/1,0,4,4,4,4 0/7 south").await, "easy").await;
    let thinking = ada.press(&board, "A").await;
    assert!(thinking.open_bowls().is_empty() && thinking.labels().starts_with(&["A · 0", "B · 0"]));
    let replied = world.discord.once(&board, "**Ada to move**.").await;
    replied.says("Ada sowed A and captured 5.").says(r"\(easy\) sowed");
    assert!(!replied.content.contains("Unrated"));
}

#[tokio::test]
async fn a_hint_replaces_the_last_one() {
    let world = World::new().await;
    let board = world.ada.run("/mancala computer bowls:3").await;
    let first = world.ada.press(&board, "Hint").await;
    world.discord.quiet().await;
    world.ada.press(&board, "Hint").await.whispers("Try");
    world.discord.goes(&first).await;
}

#[tokio::test]
async fn a_lead_that_cannot_be_lost_is_told_once_and_either_seat_may_concede_to_it() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    for (position, first, rest) in [("12/24 south", "F", "A F C"), ("24/12 north", "A", "F A D")] {
        let question = play_from(ada, &format!("1,1,1,1,1,1/1,1,1,1,1,1 {position}")).await;
        let board = obi.press(&ada.pick_person(&question, obi).await, "Accept").await;
        assert!(!board.labels().contains(&"Concede"));
        let board = world.play(board, first).await;
        let board =
            world.play(board.says("Ada has more than half of the seeds").clone(), rest).await;
        assert!(!board.content.contains("more than half"), "{}", board.content);
        assert!(board.labels().ends_with(&["Last turn", "My side", "Rules", "More", "Concede"]));
        ada.press(&board, "Concede").await.whispers("can no longer catch up");
        eze.press(&board, "Concede").await.whispers("watching");
        obi.press(&board, "Concede").await.says("Obi resigned, so Ada wins");
    }
}

#[tokio::test]
async fn a_rating_shows_its_swing_from_the_fifth_game() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let first = world.beat(ada, obi).await;
    assert!(
        !first
            .says("Ada: 1662 (provisional)")
            .says("Obi: 1338 (provisional)")
            .content
            .contains('→')
    );
    for _ in 0..3 {
        assert!(!world.beat(ada, obi).await.content.contains('→'));
    }
    let fifth = world.beat(ada, eze).await;
    assert_eq!(fifth.says(" (provisional)").says(" (+").content.matches('→').count(), 1);
}

#[tokio::test]
async fn azigo_has_buttons_only_for_the_bowls_that_can_be_sown() {
    let board = World::new().await.game("rules:azigo").await;
    let bowls = board.labels().into_iter().filter(|label| label.contains(" · ")).count();
    assert!(bowls == board.open_bowls().len() && (1..20).contains(&bowls), "{board:#?}");
}

#[tokio::test]
async fn a_first_puzzle_is_an_easy_one_in_the_usual_game_with_the_days_a_tap_away() {
    let World { ada, .. } = &World::new().await;
    ada.pick(&ada.press(&ada.run("/mancala play").await, "Game and pace").await, "Oware").await;
    let first = ada.run("/mancala puzzle").await;
    first.says("Practice puzzle").says("Oware").says("★☆");
    ada.press(&first, "Daily puzzle").await.says("Puzzle of");
    ada.run("/mancala puzzle").await.says("Puzzle of");
}
