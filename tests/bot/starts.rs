//! Random and level starts, and handicaps.

use azigo::engine::Seat;

use crate::{
    matches::game,
    support::{Message, Person, World},
    tournaments::gather,
};

/// A board's counts from the first mover's side, without its players.
fn counts(board: &Message) -> Vec<u16> {
    let rows =
        board.picture().split(": ").skip(1).take(2).map(|row| row.split('.').next().unwrap());
    rows.flat_map(|row| row.split(", ").map(|it| it.rsplit(' ').next().unwrap().parse().unwrap()))
        .collect()
}

fn store_of(board: &Message, person: &Person) -> u16 {
    let seat = if board.picture().starts_with(&format!("Top, {}", person.name)) {
        Seat::North
    } else {
        Seat::South
    };
    counts(board)[if seat == Seat::North { 6 } else { 13 }]
}

const STANDARD: [u16; 14] = [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0];

#[tokio::test]
async fn a_level_game_is_rated_and_its_start_survives_a_restart_a_download_and_a_rematch() {
    let mut world = World::new().await;
    let (ada, obi) = (&world.ada.clone(), &world.obi.clone());
    let challenge = ada.challenge(obi, "start:level").await;
    let board = obi.press(challenge.says("Level start"), "Accept").await;
    let (dealt, opener) = (counts(board.says("a proven draw").says("Rated")), world.mover(&board));
    assert_ne!(dealt, STANDARD);
    world.stop().await;
    world.start().await;
    let end = world.resign(obi, &world.play(board, "A").await).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM results").await, 1);

    let record = ada.press(&end, "Download").await.attachments[0].bytes.clone();
    let study = ada.run("/mancala study").await;
    let pasted = ada.fill_in(&study, "Paste a record", str::from_utf8(&record).unwrap()).await;
    assert_eq!(counts(&ada.press(&pasted, "Start").await), dealt);

    let again = obi.press(&ada.press(&end, "Rematch").await, "Accept").await;
    assert_eq!(counts(&again), dealt);
    assert_ne!(world.mover(&again).id, opener.id);
    let third = ada.press(&world.resign(ada, &again).await, "Rematch").await;
    assert!(third.says("Level start").attachments.is_empty(), "its board is still to be dealt");
}

#[tokio::test]
async fn a_match_and_a_pairing_play_each_random_board_from_both_seats() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let first =
        obi.press(&ada.challenge(obi, "games:4 rules:long start:random").await, "Accept").await;
    let mut boards = vec![first];
    for (loser, next) in [(ada, "Game 2 of"), (obi, "Game 3 of"), (ada, "Game 4 of")] {
        world.resign(loser, boards.last().unwrap()).await;
        boards.push(game(&world, next).await);
    }
    let dealt = Vec::from_iter(boards.iter().map(counts));
    assert!(dealt[0] == dealt[1] && dealt[1] != dealt[2] && dealt[2] == dealt[3], "{dealt:?}");

    let notice = gather(&world, &[ada, eze], "start:random rounds:1 pace:live").await;
    ada.as_moderator().start_now(notice.says("Random start")).await;
    let first = game(&world, "game 1 of 2").await;
    world.resign(ada, &first).await;
    world.wait(0).await;
    assert_ne!(counts(&first), STANDARD);
    assert_eq!(counts(&game(&world, "game 2 of 2").await), counts(&first));
}

#[tokio::test]
async fn a_servers_start_and_a_persons_own_hold_wherever_they_suit_the_game() {
    let World { ada, obi, .. } = &World::new().await;
    ada.as_moderator().run("/mancala-admin rules start:level").await.says("Level start");
    ada.challenge(obi, "rules:kalah").await.says("Level start");
    for options in ["rules:oware", "start:standard", "seeds:5"] {
        assert!(!ada.challenge(obi, options).await.content.contains(" start"), "{options}");
    }
    let terms =
        ada.press(ada.run("/mancala play").await.says("Level start"), "Game and pace").await;
    let terms = ada.pick(&ada.pick(&terms, "Random start").await, "Oware").await;
    let board = ada.press(&ada.press(&terms, "Done").await, "Play the computer").await;
    assert_ne!(counts(board.says("Oware").says("Random start")), STANDARD);
    ada.amend(&ada.challenge(obi, "pace:live").await, "Random start").await.says("Random start");

    ada.challenge(obi, "rules:azigo start:random").await.whispers("no random start");
    ada.challenge(obi, "rules:oware start:level").await.whispers("only for `mancala` and `kalah`");
}

#[tokio::test]
async fn a_handicap_stays_with_its_player_from_either_seat_and_is_never_rated() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let challenge = ada.challenge(obi, "handicap:5 games:2").await;
    let first = obi.press(challenge.says("Head start for Obi: 5").says("Unrated"), "Accept").await;
    world.resign(ada, &first).await;
    let second = game(&world, "Game 2 of 2").await;
    let third =
        ada.press(&obi.press(&world.resign(obi, &second).await, "Rematch").await, "Accept").await;
    for board in [first, second, third] {
        assert_eq!([ada, obi].map(|it| store_of(&board, it)), [0, 5]);
    }
    assert_eq!(world.number("SELECT COUNT(*) FROM results").await, 0);

    assert_eq!(store_of(&ada.run("/mancala computer handicap:-3").await, ada), 3);
    let given = ada.run("/mancala computer level:beginner handicap:3 first:opponent").await;
    assert_eq!(store_of(given.says("Head start for Computer"), ada), 0);
    for handicap in ["25", "-25", "9007199254740991"] {
        ada.run(&format!("/mancala computer handicap:{handicap}")).await.whispers("is 24");
    }
}

#[tokio::test]
async fn after_three_wins_in_a_row_a_rematch_offers_half_of_the_middle_margin() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let offers = || {
        world
            .discord
            .state()
            .messages
            .values()
            .filter(|it| it.content.contains("three in a row"))
            .count()
    };
    let mut end = Message::default();
    // Ada is ahead by 1, 8 and 7 when Obi resigns.
    for moves in ["C", "E F A", "C F D A"] {
        end = world.resign(obi, &world.play(world.game("").await, moves).await).await;
        assert_eq!(offers(), 0);
        if moves != "C F D A" {
            let rematch = obi.press(&end, "Rematch").await;
            ada.press(&rematch, "Decline").await;
        }
    }
    let rematch = obi.press(&end, "Rematch").await;
    let offer = world.discord.find("**Ada** has won three in a row").await;
    obi.press(offer.whispers("Head start for Obi: 3"), "Yes, even it out").await;
    ada.press(&end, "Rematch").await.whispers("offered already");
    let board =
        ada.press(&world.discord.once(&rematch, "Head start for Obi").await, "Accept").await;
    assert_eq!([ada, obi].map(|it| store_of(&board, it)), [0, 3]);
}

#[tokio::test]
async fn a_handicap_is_all_that_the_large_bowls_start_with_and_the_board_is_not_called_level() {
    let world = World::new().await;
    for _ in 0..6 {
        let board = world.ada.run("/mancala computer start:level handicap:-3 first:me").await;
        board.says("**Ada** 3 – 0").says("Random start, since a head start");
    }
}

#[tokio::test]
async fn a_handicap_that_has_been_sown_from_its_store_can_be_studied() {
    let World { ada, .. } = &World::new().await;
    let study = "/mancala study rules:o-an-quan position:5,5,5,5,5/5,5,5,5,9 0/0 0M/0M south";
    ada.run(study).await.says("Study").says("to move");
}

#[tokio::test]
async fn a_level_board_names_the_seeds_that_it_gives() {
    let World { ada, .. } = &World::new().await;
    let mut gifts = 0;
    for _ in 0..12 {
        let board = ada.run("/mancala computer start:level first:me").await;
        match counts(&board)[6] {
            0 => assert!(!board.content.contains("starts with"), "{}", board.content),
            seeds => {
                board.says(&format!(r"level, Computer \(easy\) starts with {seeds}"));
                gifts += 1;
            }
        }
    }
    assert!(gifts > 0);
}
