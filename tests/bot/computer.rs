//! Playing the computer, and taking its advice.

use std::iter::repeat_with;

use azigo::{
    engine::{Game, Move},
    search::{Limit, Solver, review},
};

use crate::support::{Message, Person, Room, World, standin::BOT};

/// The board, once the computer has finished its turn.
pub async fn reply(world: &World, board: &Message) -> Message {
    let is_ready = |now: &&Message| !now.content.contains("thinking");
    world
        .discord
        .until("the computer has moved", |state| {
            state.messages.get(&board.id).filter(is_ready).cloned()
        })
        .await
}

async fn play_out(world: &World, person: &Person, mut board: Message) -> Message {
    loop {
        board = reply(world, &board).await;
        if board.labels().contains(&"Replay") {
            return board;
        }
        // In Azigo, a player whose row is empty still has the reserve.
        person.play(&board, board.open_bowls().first().unwrap_or(&"+1")).await;
    }
}

#[tokio::test]
async fn the_persons_move_shows_at_once_and_the_computers_follow_one_by_one() {
    let world = World::new().await;
    let board = world.ada.run("/mancala computer level:perfect").await;
    board
        .says(r"**Ada** 0 – 0 **Computer \(perfect\)**")
        .says("-# Mancala · Time")
        .says("**Ada to move");
    world.until_number("SELECT COUNT(message) FROM boards", |noted| noted == 1).await;
    let (observer, seen) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(observer);

    let thinking = world.ada.press(&board, "A").await;
    assert!(thinking.says("Ada sowed A").says("thinking").open_bowls().is_empty());
    reply(&world, &board).await.says("sowed D, went again and sowed").says("**Ada to move");
    let seen: Vec<_> = seen.try_iter().map(|message| message.content).collect();
    assert!(seen.len() == 3 && seen[1].contains("sowed D and goes again"), "{seen:#?}");
}

#[tokio::test]
async fn challenging_the_bot_starts_an_easy_game_that_leaves_no_rating() {
    let world = World::new().await;
    let board =
        world.ada.challenge(&Person::new(&world.discord, BOT, "Azigo"), "bowls:3 seeds:2").await;
    let end = play_out(&world, &world.ada, board.says(r"Computer \(easy\)").clone()).await;
    assert!(end.labels().contains(&"Review"));
    world.ada.run("/mancala leaderboard").await.says("No rated games");
}

#[tokio::test]
async fn the_computer_plays_every_family_and_can_move_first_without_the_bot_in_the_chat() {
    let world = World::new().await;
    let ada = world.ada.at(Room::GROUP_CHAT);
    for rules in ["oware bowls=3 seeds=2", "azigo moves=10", "avalanche bowls=3"] {
        let board =
            ada.run(&format!("/mancala computer first:opponent level:medium rules:{rules}")).await;
        assert!(play_out(&world, &ada, board).await.labels().contains(&"Review"), "{rules}");
    }
    ada.run("/mancala computer level:perfect rules:oware").await.says(r"Computer \(strongest\)");
}

#[tokio::test]
async fn a_kill_while_it_thinks_does_not_strand_the_game() {
    let world = World::without_bot().await;
    let mut bot = world.spawn(&[]).await;
    let board = world.ada.press(&world.ada.run("/mancala computer").await, "A").await;
    bot.kill().await;
    world.discord.latest(&board).says("thinking");
    let _bot = world.spawn(&[]).await;
    reply(&world, &board).await.says("**Ada to move");
}

#[tokio::test]
async fn people_and_quick_levels_do_not_wait_behind_twenty_slow_games() {
    let mut world = World::new().await;
    let mut slow = Vec::new();
    for _ in 0..20 {
        slow.push(world.eze.run("/mancala computer level:perfect rules:long first:opponent").await);
    }
    world.play(world.game("").await, "C F A").await.says("Obi sowed A");
    reply(&world, &world.ada.run("/mancala computer first:opponent").await).await;
    world.discord.latest(&slow[19]).says("0 – 0").says("thinking");
    world.stop().await;
}

#[tokio::test]
async fn hints_are_private_and_only_against_the_computer() {
    let world = World::new().await;
    let board = world.ada.run("/mancala computer").await;
    world
        .ada
        .press(&board, "Hint")
        .await
        .whispers("Try **C**. The last seed falls in your large bowl")
        .says("it wins by 10 (proven)");
    world.obi.press(&board, "Hint").await.whispers("watching");

    let between_people = world.game("").await;
    assert!(!between_people.labels().iter().any(|label| ["Hint", "Review"].contains(label)));
    let more = between_people.button("More")["custom_id"].as_str().unwrap();
    world
        .ada
        .use_component(&between_people, &more.replace("more", "hint"), None)
        .await
        .message()
        .whispers("only for games against");
    let id = world.number("SELECT id FROM games WHERE level IS NULL").await;
    world
        .ada
        .use_component(&between_people, &format!("{{\"review\":{id}}}"), None)
        .await
        .message()
        .whispers("only for finished");
}

#[tokio::test]
async fn a_review_tells_proofs_from_estimates() {
    let world = World::new().await;
    // The recorded values are +10 at the start, and -14 after A.
    let end = world.resign(&world.ada, &world.play(world.game("").await, "A").await).await;
    let review = world.eze.press(&end, "Review").await;
    review
        .whispers("The game was lost at move 1, when Ada played A.")
        .says("**C** was better. Little is lost at once");
    assert!(review.says("proven: 2 of 2").picture().ends_with("+10 -14"));

    let end =
        world.resign(&world.ada, &world.play(world.game("rules:oware").await, "A F").await).await;
    world.ada.press(&end, "Review").await.whispers("proven: 0 of 3");
}

#[tokio::test]
async fn the_move_that_lost_the_game_is_listed_however_little_it_cost() {
    let (world, solver) = (World::new().await, Solver::new(1 << 22, 1));
    let mut rng = fastrand::Rng::with_seed(1);
    let is_outranked = |game: &Game| {
        let (review, loser) = (review(game, &solver, &Limit::none()), game.leader()?.other());
        let lost = review.losing_move(loser)?;
        let costlier = review.mistakes.iter().filter(|it| it.seat == loser && it.cost > lost.cost);
        (costlier.count() >= 3).then(|| (Move::write_list(game.moves()), lost.index + 1))
    };
    let random_game = || {
        let mut game = Game::new("mancala bowls=4 seeds=3".parse().unwrap());
        while let Some(mv) = rng.choice(Vec::from_iter(game.legal_moves())) {
            game.play(mv).unwrap();
        }
        game
    };
    let (moves, number) = repeat_with(random_game).find_map(|game| is_outranked(&game)).unwrap();
    let end = world.play(world.game("bowls:4 seeds:3").await, &moves).await;
    let review = world.ada.press(&end, "Review").await;
    review.says(&format!("lost at move {number},")).says("was better");
}

#[tokio::test]
async fn a_long_chain_of_extra_turns_is_shown_in_a_few_boards() {
    let world = World::new().await;
    let (seen, boards) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(seen);
    // The computer's choices differ from game to game, so this looks for a long chain.
    for _ in 0..40 {
        let board = world
            .ada
            .run("/mancala computer level:medium rules:avalanche bowls:12 first:opponent")
            .await;
        let is_done = |now: &&Message| !now.content.contains("thinking");
        let end = world
            .discord
            .until("the turn ends", |state| state.messages.get(&board.id).filter(is_done).cloned())
            .await;
        let moves = world.number("SELECT revision FROM games ORDER BY number DESC LIMIT 1").await;
        let boards = boards.try_iter().filter(|shown| shown.id == board.id).count() as i64;
        if moves >= 10 {
            assert!(boards < moves, "{moves} moves in {boards} boards");
            end.says("went again each time");
            return;
        }
    }
    panic!("no chain was long");
}
