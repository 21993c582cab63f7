//! Every game is whole. These go by the list of presets, so they name what a new one lacks.

use azigo::engine::{Event, Game, Move, Preset, Setting};

use crate::{size, support::World};

#[tokio::test]
async fn every_preset_has_its_page_its_lesson_its_settings_and_a_computer() {
    let world = World::new().await;
    let ada = &world.ada;
    for preset in Preset::ALL {
        let page = ada.run(&format!("/mancala rules rules:{preset}")).await;
        // Bao's needs a second message.
        let last =
            if *preset == Preset::Bao { &world.discord.find("Zanzibar").await } else { &page };
        let is_told_of = [Preset::Mancala, Preset::Kalah, Preset::Avalanche, Preset::Long]
            .contains(preset)
            || last.content.contains("-# ");
        assert!(is_told_of && !page.content.ends_with('…'), "{preset}: {}", page.content);
        assert!(!ada.press(&page, "How to play").await.says("1 of").labels().is_empty());
        ada.run(&format!("/mancala challenge rules:{preset}")).await.says("would like a game");
        let workshop = ada.run(&format!("/mancala house-rules rules:{preset}")).await;
        let extras = [Setting::Count, Setting::Chain, Setting::Fours, Setting::Tuzdik];
        let rules = preset.rules();
        let listed =
            rules.values().filter(|(part, value)| value != "off" || !extras.contains(part));
        assert_eq!(workshop.content.matches("\n- ").count(), listed.count(), "{preset}");

        let board = ada.run(&format!("/mancala computer rules:{preset} first:opponent")).await;
        let board = world.discord.once(&board, "**Ada to move").await;
        if size::presets().any(|it| it == preset) {
            ada.press(&board, "Hint").await.whispers("Try **");
        }
    }
}

#[tokio::test]
async fn a_tuzdik_is_told_described_and_written_in_the_text_board() {
    let world = World::new().await;
    world.ada.set("Text board").await;
    let board = world.play(world.game("rules:Toguz Korgool").await, "H B B A B I F").await;
    board.says("is now Ada's tuzdik").says("X").says("#9").says("#1");
    assert!(board.picture().contains(" 0 (tuzdik), "), "{}", board.picture());
}

#[tokio::test]
async fn congkak_says_why_it_is_unrated() {
    let World { ada, obi, .. } = &World::new().await;
    ada.challenge(obi, "rules:sungka").await.says("Unrated: one side has much");
    ada.run("/mancala rules rules:congkak").await.says("so it is unrated");
}

/// A random game of Ayoayo, up to a relay that never ends.
fn until_an_endless_relay() -> Game {
    let (mut game, mut rng) = (Game::new(Preset::Ayoayo.rules()), fastrand::Rng::with_seed(1));
    loop {
        let mut is_cut = false;
        match rng.choice(Vec::from_iter(game.legal_moves())) {
            Some(mv) => game.play_watched(mv, |event| is_cut |= event == Event::CutShort).unwrap(),
            None => game = Game::new(game.rules()),
        }
        if is_cut {
            return game;
        }
    }
}

#[tokio::test]
async fn five_hundred_laps_swamp_no_message_gif_or_review() {
    let world = World::new().await;
    let moves = Move::write_list(until_an_endless_relay().moves());
    let board = world.play(world.game("rules:ayoayo").await, &moves).await;
    assert!(board.says("a relay of 500 laps").says("lie as they fell").content.len() < 400);
    let turn = world.ada.press(&board, "Last turn").await;
    assert!(turn.attachments[0].bytes.len() < 500_000);
    let board = world.resign(&world.ada, &board).await;
    assert!(world.ada.press(&board, "Replay").await.attachments[0].bytes.len() < 500_000);
    world.ada.press(&board, "Review").await.says("Positions proven");
}

#[tokio::test]
async fn oware_and_togyzkumalak_go_by_their_players_names() {
    let world = World::new().await;
    let board = world.ada.press(&world.game("rules:togyzkumalak").await, "7").await;
    assert_eq!(board.says("Ada sowed 7 and captured 10").open_bowls()[..2], ["9", "8"]);
    assert!(board.picture().contains("#7 1, ") && board.picture().contains("Ada sowed 7"));
    assert!(board.picture().starts_with("Top, Obi: #9 9, #8 9, #7 9, #6 0, "));
    let board = world.ada.press(&world.game("rules:oware").await, "F").await;
    let end =
        world.resign(&world.ada, world.obi.press(&board, "f").await.says("Obi sowed f")).await;
    assert!(
        String::from_utf8_lossy(&world.ada.press(&end, "Download").await.attachments[0].bytes)
            .contains("1. F f")
    );
    let study = world.ada.run("/mancala study rules:togyzkumalak moves:76 76 99 12").await;
    world.ada.press(study.says("sowed 1"), "Back").await.says("Move 2 of 2 · Next: 1");
}

#[tokio::test]
async fn a_replay_of_oware_gives_a_move_and_its_reply_one_number() {
    let world = World::new().await;
    let board = world.play(world.game("rules:oware").await, "F A B B").await;
    let end = world.resign(&world.obi, &board).await;
    world.ada.press(&end, "Replay").await.says("2 moves.");
}
