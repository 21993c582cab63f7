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
        .says("whose row is empty sweeps the other");
    assert!(!rules.content.contains("Go again") && rules.picture().contains("D 4, large bowl 0"));

    world.ada.run("/mancala rules").await.whispers("even if there are none").says("Go again");
    world.ada.run("/mancala rules rules:oware").await.says("Akan");
    let azigo = world.ada.run("/mancala rules rules:azigo moves=40 bowls:12").await;
    azigo
        .says("Igbo")
        .says("3 bowls of 5 seeds")
        .says("After 40 moves each")
        .says("move limit, and the reserves are shown");
}

#[tokio::test]
async fn a_lesson_opens_from_a_challenge_and_shows_what_a_wrong_press_did() {
    let World { ada, obi, discord, .. } = &World::new().await;
    let challenge = ada.challenge(obi, "").await;
    let lesson = obi.press(&challenge, "How to play").await;
    assert_eq!(discord.latest(&challenge), challenge);

    let is_wrong = |bowl: &&str| !lesson.content.contains(&format!("Press {bowl}."));
    let bowl = lesson.open_bowls().into_iter().find(is_wrong).unwrap();
    let wrong = obi.press(lesson.whispers("Mancala, 1 of 5"), bowl).await;
    assert_ne!(wrong.says("the last seed fell in").picture(), lesson.picture());
    assert_eq!(obi.press(&wrong, "Try again").await.picture(), lesson.picture());
    obi.press(&challenge, "Accept").await.says("to move");
}

#[tokio::test]
async fn each_lesson_can_be_played_to_its_end_and_leads_to_a_game() {
    let World { ada, .. } = &World::new().await;
    for rules in ["kalah", "azigo", "oware", "vai-lung-thlan", "pallanguzhi tuzdik=on chain=on"] {
        let found = azigo::search::exercises(rules.parse().unwrap());
        let answers = Vec::from_iter(found.iter().map(|it| it.answer.to_string())).join(" ");
        let mut lesson = ada.run(&format!("/mancala learn rules:{rules}")).await;
        for (step, answer) in
            if rules == "azigo" { "A G A +4 B" } else { &answers }.split(' ').enumerate()
        {
            if step > 0 {
                lesson = ada.press(&lesson, "Next").await;
            }
            lesson = ada.play(&lesson, answer).await;
            lesson.whispers("✅");
        }
        ada.press(lesson.says("You are ready"), "Play Computer (beginner)")
            .await
            .says("Ada to move");
    }
}

#[tokio::test]
async fn azigos_lesson_offers_a_short_game_and_a_variants_teaches_its_own_captures() {
    let World { ada, .. } = &World::new().await;
    let learn = async |rules: &str| {
        let (mut lesson, mut told) =
            (ada.run(&format!("/mancala learn rules:{rules}")).await, String::new());
        for answer in ["A", "G", "A", "+4"] {
            told += &lesson.content;
            lesson = ada.press(ada.play(&lesson, answer).await.says("✅"), "Next").await;
        }
        (ada.play(&lesson, "B").await, told)
    };
    let (end, told) = learn("azigo takes=2-or-4 chain=off").await;
    assert!(told.contains("holds 2 or 4") && !told.contains("So do those"), "{told}");
    assert!(!end.says("You win").content.contains("short form"));

    let (end, told) = learn("azigo").await;
    assert!(told.contains("holds 1, 3 or 5") && told.contains("So do those"), "{told}");
    let board = ada.press(end.says("8 bowls a side and 20 moves each"), "Play a short game").await;
    board.says("Azigo (8 bowls a side and 20 moves each)").says("beginner").says("Ada to move");
}

#[tokio::test]
async fn the_mix_with_the_most_parts_is_told_whole_and_a_clockwise_one_is_mirrored() {
    let World { ada, discord, .. } = &World::new().await;
    let most = "pallanguzhi leftovers=last-four tuzdik=on direction=clockwise start-bowl=skipped count=2-4-or-6 count-in=both chain=on empty-row=spared row=12,1,12,1,12";
    for locale in ["fr", "ru", "en-GB"] {
        let page = ada.reading(locale).run(&format!("/mancala rules rules:{most}")).await;
        assert!(!page.content.ends_with('…'));
    }
    discord.find("the fuller large bowl wins").await;
    ada.set("Text board").await;
    let board = ada.run("/mancala computer rules:vai-lung-thlan").await;
    board.says("bottom row, sowing leftwards").says(" [0]  5  5  5  5  5  5 ←");
}
