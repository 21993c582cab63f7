//! At the board.

use crate::support::{Fault, Person, Room, Route, World, recorded_game};

#[tokio::test]
async fn two_friends_play_a_whole_game_on_the_real_binary_and_reach_the_leaderboard() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    bot.logs("https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands&permissions=309237746688").await;
    let World { ada, obi, .. } = &world;

    let board = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    let (south, north) =
        if world.mover(&board).id == ada.id { ("Ada", "Obi") } else { ("Obi", "Ada") };
    let (moves, end) = recorded_game("mancala");
    assert_eq!(end, "0,0,0,0,0,0/0,0,0,0,0,0 30/18 over");
    let last = world.play(board.clone(), moves).await;

    assert_eq!(last.id, board.id);
    last.says(&format!("**{north} wins 30–18.**")).says("sweeps");
    last.says(&format!("{south}: 1338 (provisional) · {north}: 1662 (provisional)"));
    let rows = "A 0, B 0, C 0, D 0, E 0, F 0";
    assert!(last.picture().starts_with(&format!(
        "Top, {north}: {rows}, large bowl 30. Bottom, {south}: {rows}, large bowl 18."
    )));
    assert!(last.open_bowls().is_empty());
    ada.run("/mancala leaderboard")
        .await
        .says(&format!("`#1` **{north}** 1662 · 1–0–0"))
        .says(&format!("`#2` **{south}** 1338 · 0–0–1"));
}

#[tokio::test]
async fn each_press_tells_the_whole_turn_and_redraws_the_picture() {
    let world = World::new().await;
    let start = world.game("").await;
    let board = world.ada.press(&start, "C").await;
    assert_eq!(
        board.picture(),
        "Top, Obi: A 4, B 4, C 4, D 4, E 4, F 4, large bowl 0. Bottom, Ada: A 4, B 4, C 0, D 5, E 5, F 5, large bowl 1. \
         Ada sowed C and goes again. Ada to move."
    );
    assert_eq!(board.labels()[..6], ["A · 4", "B · 4", "C · 0", "D · 5", "E · 5", "F · 5"]);
    assert_eq!(board.open_bowls(), ["A", "B", "D", "E", "F"]);
    assert_ne!(board.attachments[0].bytes, start.attachments[0].bytes);
    assert_eq!(image::load_from_memory(&board.attachments[0].bytes).unwrap().width(), 840);

    let board = world.ada.press(&board, "F").await;
    board
        .says("**Ada** 2 – 0 **Obi**")
        .says("Ada sowed C, went again and sowed F.")
        .says("**Obi to move**: top row, sowing leftwards.");
}

#[tokio::test]
async fn nobody_but_the_mover_moves_a_seed() {
    let world = World::new().await;
    let World { ada, obi, eze, discord, .. } = &world;
    let board = world.game("").await;
    obi.press(&board, "A").await.whispers("not your turn");
    eze.press(&board, "A").await.whispers("watching");
    eze.press(&board, "More").await.whispers("watching");
    let real = board.button("A")["custom_id"].as_str().unwrap();
    for malformed in
        ["x", "{}", &real[..real.len() - 1], &format!("{real}x"), &real.replace("\"A\"", "\"Z\"")]
    {
        ada.use_component(&board, malformed, None).await.message().whispers("do not recognise");
    }
    ada.use_component(&board, &real.replace("\"A\"", "\"T\""), None)
        .await
        .message()
        .whispers("no bowl T");
    assert_eq!(discord.latest(&board), board);
    assert_eq!(world.number("SELECT revision FROM games").await, 0);
}

#[tokio::test]
async fn a_double_tap_or_an_old_button_redraws_the_true_board() {
    let world = World::new().await;
    let start = world.game("").await;
    let (one, other) = tokio::join!(world.ada.press(&start, "C"), world.ada.press(&start, "C"));
    assert_eq!(one.picture(), other.picture());
    for presser in [&world.ada, &world.obi, &world.eze] {
        assert_eq!(presser.press(&start, "A").await.picture(), one.picture());
    }
    assert_eq!(world.number("SELECT revision FROM games").await, 1);
}

#[tokio::test]
async fn updates_to_one_board_arrive_in_order() {
    let world = World::new().await;
    let start = world.game("").await;
    let board = world.ada.press(&start, "C").await;
    world.discord.fail(Route::Callback, Fault::Slow(400));
    let redraw = world.eze.press(&start, "A");
    let next_move = async {
        world
            .discord
            .until("the redraw is under way", |state| state.faults.is_empty().then_some(()))
            .await;
        world.ada.press(&board, "F").await
    };
    tokio::join!(redraw, next_move);
    world.discord.latest(&board).says("Obi to move");
}

#[tokio::test]
async fn resigning_asks_first_and_is_a_loss() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let board = obi.press(&ada.challenge(obi, "").await, "Accept").await;
    let question = obi.press(&obi.press(&board, "More").await, "Resign").await;
    obi.press(question.whispers("rated loss"), "Cancel").await.whispers("goes on");
    assert_eq!(world.discord.latest(&board), board);

    world.resign(obi, &board).await.says("**Obi resigned, so Ada wins.**").says("Obi: 1338");
    obi.press(&question, "Yes, resign").await.whispers("game is over");
    assert_eq!(world.number("SELECT COUNT(*) FROM results").await, 1);
}

#[tokio::test]
async fn several_games_share_a_channel_and_a_player() {
    let world = World::new().await;
    let (ada, obi, eze) =
        (world.ada.at(Room::THREAD), world.obi.at(Room::THREAD), world.eze.at(Room::THREAD));
    let with_obi = obi.press(&ada.challenge(&obi, "first:me").await, "Accept").await;
    let with_eze = eze.press(&ada.challenge(&eze, "first:me").await, "Accept").await;
    ada.press(&with_obi, "A").await.says("Obi to move");
    ada.press(&with_eze, "C").await.says("Ada to move");

    let question = ada.run("/mancala board").await;
    let labels: Vec<_> =
        question.whispers("Which game").options().map(|(_, option)| &option["label"]).collect();
    assert_eq!(labels, ["Your move: Eze", "Waiting: Obi"]);
    assert!(ada.pick(&question, "Obi").await.says("Obi to move").only_for.is_none());
}

#[tokio::test]
async fn the_one_game_here_is_posted_and_those_elsewhere_are_listed() {
    let world = World::new().await;
    let (ada, eze) = (world.ada.at(Room::OTHER_CHANNEL), world.eze.at(Room::OTHER_CHANNEL));
    world.game("").await;
    eze.press(&ada.challenge(&eze, "first:me").await, "Accept").await;
    ada.run("/mancala board").await.says("Eze");
    let others = world.discord.find("other channels").await;
    ada.pick(others.whispers("bring it here"), "Your move: Obi").await.says("Obi");
}

#[tokio::test]
async fn a_game_that_is_resigned_in_mid_turn_promises_no_more_moves() {
    let world = World::new().await;
    let board = world.play(world.game("").await, "C").await;
    world.resign(&world.obi, &board).await.says("Ada sowed C and earned another move.");
}

#[tokio::test]
async fn a_buried_board_comes_back_and_its_old_message_goes() {
    let world = World::new().await;
    let World { ada, obi, eze, discord, .. } = &world;
    eze.run("/mancala board").await.whispers("no open game");
    let old = world.game("").await;
    let new = ada.run("/mancala board").await;
    assert_eq!(new.picture(), old.picture());
    discord.goes(&old).await;

    let board = ada.press(&new, "A").await;
    discord.state().messages.remove(&board.id);
    obi.press(&obi.run("/mancala board").await, "F").await.says("Obi sowed F");
}

#[tokio::test]
async fn a_board_whose_new_message_went_unnoted_is_adopted_at_its_first_press() {
    let world = World::new().await;
    let old = world.game("").await;
    world.discord.fail(Route::Callback, Fault::LandsButFails);
    (0..4).for_each(|_| world.discord.fail(Route::GetOriginal, Fault::ServerError));
    let new = world.ada.run("/mancala board").await;
    world.ada.press(&new, "A").await.says("Obi to move");
    world.discord.goes(&old).await;
}

#[tokio::test]
async fn names_stay_text() {
    let world = World::new().await;
    for (id, name, shown) in [
        (1, "@everyone", r"\@everyone"),
        (2, "[x](https://a.example)", r"\[x\]\(https\:\/\/a\.example\)"),
        (3, "Chịọma", "Chịọma"),
        (4, "𝓐𝓭𝓪 🌱", "𝓐𝓭𝓪 🌱"),
        (5, "<@7001001> **`||", r"\<\@7001001\> \*\*\`\|\|"),
        (6, "'); DROP TABLE games; --", r"'\); DROP TABLE games; \-\-"),
    ] {
        let person = Person::new(&world.discord, id, name);
        let challenge = person.challenge(&world.obi, "").await;
        assert_eq!(challenge.says(shown).notified, [world.obi.id]);
        let board = world.obi.press(&challenge, "Accept").await;
        assert!(board.says(shown).picture().contains(&format!(", {name}: A 4")));
        world.resign(&world.obi, &board).await.says(&format!("so {shown} wins"));
        assert!(person.run("/mancala leaderboard").await.says(shown).notified.is_empty());
    }
}

#[tokio::test]
async fn a_new_nickname_shows_from_the_next_move_and_stays_in_its_server() {
    let world = World::new().await;
    let board = world.game("").await;
    let renamed = Person { name: "Adaeze".into(), ..world.ada.clone() };
    renamed.at(Room::OTHER_SERVER).run("/mancala challenge").await.says("Adaeze");
    world.obi.run("/mancala board").await.says("**Ada to move");
    let board = world
        .discord
        .until("the board moves", |state| {
            state
                .messages
                .values()
                .rfind(|new| new.id > board.id && !new.attachments.is_empty())
                .cloned()
        })
        .await;
    renamed.press(&board, "A").await.says("Adaeze sowed A");
    world.obi.run("/mancala board").await.says("Adaeze sowed A");
}

#[tokio::test]
async fn help_fits_a_phones_screen() {
    let world = World::new().await;
    let help = world.ada.run("/mancala help").await;
    assert!(help.whispers("bowls").says("</mancala play:").content.lines().count() <= 6);
}
