//! The rules and the lessons.

use crate::support::World;

#[tokio::test]
async fn the_rules_describe_the_game_on_the_board_and_no_other() {
    let world = World::new().await;
    let board = world.game("rules:avalanche bowls=4 extra-turn=off leftovers=other").await;
    let rules = world.eze.press(&board, "Rules").await;
    rules
        .whispers("row of 4 bowls")
        .says("**Relay.**")
        .says("no captures")
        .says("the player who ran out sweeps");
    assert!(!rules.content.contains("Go again") && rules.picture().contains("D 4, large bowl 0"));

    world.ada.run("/mancala rules").await.whispers("even if there are none").says("Go again");
    world.ada.run("/mancala rules rules:oware").await.says("Akan");
    let azigo = world.ada.run("/mancala rules rules:azigo moves=40 bowls:12").await;
    azigo
        .says("Igbo")
        .says("3 bowls of five")
        .says("After 40 moves each")
        .says("move limit, and the reserves are shown");
}

#[tokio::test]
async fn a_lesson_opens_from_a_challenge_and_shows_what_a_wrong_press_did() {
    let World { ada, obi, discord, .. } = &World::new().await;
    let challenge = ada.challenge(obi, "").await;
    let lesson = obi.press(&challenge, "How to play").await;
    assert_eq!(discord.latest(&challenge), challenge);

    let wrong = obi.press(lesson.whispers("Mancala, 1 of 5"), "F").await;
    assert!(
        wrong.says("last seed fell in D of the other row").picture().contains("F 0, large bowl 1")
    );
    assert_eq!(obi.press(&wrong, "Try again").await.picture(), lesson.picture());
    obi.press(&challenge, "Accept").await.says("to move");
}

#[tokio::test]
async fn each_lesson_can_be_played_to_its_end() {
    let World { ada, .. } = &World::new().await;
    for (rules, answers) in
        [("kalah", "A F D E B"), ("azigo", "A G A +4 B"), ("oware", "E F B E F")]
    {
        let mut lesson = ada.run(&format!("/mancala learn rules:{rules}")).await;
        for (step, answer) in answers.split(' ').enumerate() {
            if step > 0 {
                lesson = ada.press(&lesson, "Next").await;
            }
            lesson = ada.play(&lesson, answer).await;
            lesson.whispers("✅");
        }
        lesson.says("You are ready");
    }
}

#[tokio::test]
async fn a_lesson_says_whether_a_sowing_round_the_end_takes_in_the_large_bowl() {
    let World { ada, .. } = &World::new().await;
    for (rules, answers, told) in [
        ("mangala", "A D A", "drops a seed in your large bowl"),
        ("togyzkumalak", "A", "skipping the large bowls"),
    ] {
        let mut lesson = ada.run(&format!("/mancala learn rules:{rules}")).await;
        for answer in answers.split(' ') {
            lesson = ada.press(&ada.play(&lesson, answer).await, "Next").await;
        }
        lesson.says(told);
    }
}
