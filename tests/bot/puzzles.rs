//! The daily puzzle.

use std::sync::atomic::Ordering::SeqCst;

use azigo::engine::{Game, Move};

mod local_days;

use crate::{
    privacy::forget,
    support::{DAY, Fault, HOUR, Message, Person, Room, Route, World, standin::START},
};

/// The day's puzzle as the command line gives it, played to its end.
async fn todays(world: &World) -> Game {
    let now = jiff::Timestamp::from_second(world.discord.clock.load(SeqCst)).unwrap();
    of_date(world, &now.to_string()[..10]).await
}

async fn of_date(world: &World, date: &str) -> Game {
    of_game(world, "mancala", date).await
}

async fn of_game(world: &World, rules: &str, date: &str) -> Game {
    let printed = world.azigo(&["puzzle", "--rules", rules, "--date", date], &[]).await.unwrap();
    let fields = Vec::from_iter(printed.lines().next().unwrap().split(" | "));
    let mut game =
        Game::from_position(fields[0].parse().unwrap(), fields[1].parse().unwrap()).unwrap();
    Move::parse_list(fields[2]).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
    game
}

pub async fn solve(world: &World, person: &Person) -> Message {
    let mut board = person.daily_puzzle("").await;
    let line = of_date(world, &board.content.split("Puzzle of ").nth(1).unwrap()[..10]).await;
    for played in line.played_since(0).filter(|it| Some(it.mover) == line.start().mover()) {
        board = person.press(&board, &played.mv.to_string()).await;
    }
    board
}

async fn give_up(person: &Person, board: &Message) -> Message {
    let question = person.press(board, "Show the solution").await;
    person.press(question.says("counts as a miss"), "Yes, show it").await
}

async fn wrong_bowl(world: &World, board: &Message) -> String {
    let right = todays(world).await.moves()[0].to_string();
    board.open_bowls().into_iter().find(|bowl| *bowl != right).unwrap().into()
}

#[tokio::test]
async fn a_date_keeps_its_puzzle_in_every_release() {
    let world = World::without_bot().await;
    let printed = world.azigo(&["puzzle", "--date", "2031-03-01"], &[]).await.unwrap();
    assert_eq!(
        printed.lines().next(),
        Some("mancala | 3,0,4,1,2,0/1,1,1,1,1,0 18/15 north | A A C C A B E B D")
    );
    let file = include_str!("../../core/src/search/puzzles/mancala.txt")
        .lines()
        .take(4445)
        .flat_map(str::bytes);
    assert_eq!(
        file.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        1531919642
    );
    let printed = world.azigo(&["puzzle", "--rules", "azigo", "--date", "2026-12-21"], &[]).await;
    assert_eq!(
        printed.unwrap().lines().next(),
        Some(
            "azigo moves=2 | 0,0,0,0,0,0,0,0,0,4,0,1,0,10,1,2,13,0,13,0/0,14,0,0,0,13,10,1,1,2,0,0,0,0,0,0,0,0,0,0 3/4 north | O I L B"
        )
    );
    assert!(
        world.azigo(&["puzzle", "--date", "2031-02-30"], &[]).await.unwrap_err().contains("--date")
    );
}

#[tokio::test]
async fn a_solved_puzzle_is_shared_once_without_its_moves_and_leads_on() {
    let world = World::new().await;
    let (ada, solved) = (&world.ada, solve(&world, &world.ada).await);
    solved.whispers("Solved at the first try").says("Puzzle streak: 1 day");
    assert_eq!(ada.daily_puzzle("").await.content, solved.content);

    world.discord.state().muted.insert(ada.id);
    ada.press(&solved, "Share").await;
    world.discord.find("to you alone").await;
    world.discord.state().muted.clear();
    let shared = ada.press(&solved, "Share").await;
    assert!(
        shared.only_for.is_none()
            && shared.attachments.is_empty()
            && !shared.content.contains("line")
    );
    ada.press(&solved, "Share").await.whispers("shared this result already");
    world.obi.press(shared.says("🟩"), "Solve it").await.whispers("**Obi to move**");
    world.obi.run("/mancala profile player:Ada").await.says("Puzzle streak: 1 day");

    let another = ada.press(&solved, "Another").await;
    assert_eq!(
        ada.press(&solved, "Another").await.content,
        another.says("Practice puzzle 1\n").content
    );
    give_up(ada, &another).await.says("Puzzle streak: 1 day");
    forget(ada).await;
    ada.daily_puzzle("").await.says("Only one move wins");
}

#[tokio::test]
async fn a_puzzle_of_kalah_is_shared_as_kalah() {
    let world = World::new().await;
    while todays(&world).await.rules().to_string() != "kalah" {
        world.skip(24 * 3600);
    }
    let solved = solve(&world, &world.ada).await;
    world.ada.press(&solved, "Share").await.says("🟩 · Kalah");
}

#[tokio::test]
async fn a_wrong_move_is_refuted_once_and_no_other_server_gives_a_new_first_try() {
    let world = World::new().await;
    let (ada, board) = (&world.ada, world.ada.daily_puzzle("").await);
    let wrong = wrong_bowl(&world, &board).await;
    let refuted = ada.press(&board, &wrong).await;
    refuted.says("does not win").says("With best play from here");
    assert_ne!(refuted.picture(), board.picture());
    assert_eq!(ada.press(&board, &wrong).await.content, refuted.content);
    assert_eq!(ada.press(&refuted, "Try again").await.picture(), board.picture());
    solve(&world, &ada.at(Room::OTHER_SERVER)).await.says("Solved at try 2").says("streak: 0 days");
    ada.daily_puzzle("").await.says("Solved at try 2");
}

#[tokio::test]
async fn study_gives_nothing_away_until_the_puzzle_is_over() {
    let world = World::new().await;
    let (ada, line) = (&world.ada, todays(&world).await);
    for position in line.history() {
        let study = format!("/mancala study rules:{} position:{position}", line.rules());
        ada.run(&study).await.whispers("a puzzle that you have not finished");
    }
    let opened = world.obi.daily_puzzle("").await;
    let over = give_up(ada, &ada.daily_puzzle("").await).await;
    ada.press(&over, "Study").await.says(&format!("Proven: **{}** +", line.moves()[0]));

    world.wait(DAY).await;
    let study = format!("/mancala study rules:{} position:{}", line.rules(), line.start());
    world.eze.run(&study).await.whispers("a puzzle that you have not finished");
    world.wait(DAY).await;
    world.eze.run(&study).await.says("Proven");
    world.obi.run(&study).await.says("Proven");
    world.obi.press(&opened, &line.moves()[0].to_string()).await.says("where the solution ends");
}

#[tokio::test]
async fn a_streak_stands_until_all_of_the_days_puzzles_are_missed() {
    let world = World::new().await;
    let ada = &world.ada;
    solve(&world, ada).await;
    world.wait(DAY).await;
    for (game, streak) in
        [("mancala", "1 day"), ("oware", "1 day"), ("togyzkumalak", "1 day"), ("azigo", "0 days")]
    {
        let puzzle = ada.run(&format!("/mancala puzzle rules:{game}")).await;
        give_up(ada, &puzzle).await.says(&format!("streak: {streak}"));
    }
}

#[tokio::test]
async fn a_streak_outlasts_our_outage_but_not_a_day_off() {
    let mut world = World::new().await;
    let ada = world.ada.clone();
    solve(&world, &ada).await;
    world.stop().await;
    world.skip(3 * DAY);
    world.start().await;
    solve(&world, &ada).await.says("streak: 2 days");
    world.wait(DAY).await;
    ada.run("/mancala profile").await.says("streak: 2 days");
    world.wait(DAY).await;
    solve(&world, &ada).await.says("streak: 1 day");
}

fn posts(world: &World) -> Vec<Message> {
    let is_post = |message: &&Message| message.content.contains("This server's streak");
    world.discord.state().messages.values().filter(is_post).cloned().collect()
}

#[tokio::test]
async fn the_post_comes_once_a_day_at_the_local_hour_and_once_after_downtime() {
    let mut world = World::new().await;
    let moderator = world.eze.as_moderator();
    assert_eq!(
        moderator.suggestions("/mancala-admin puzzle zone:lagos").await[0]["value"],
        "Africa/Lagos"
    );
    moderator.run("/mancala-admin puzzle zone:Narnia").await.whispers("no time zone");
    moderator.at(Room::NO_FILES).run("/mancala-admin puzzle").await.whispers("Attach Files");
    world.ada.run("/mancala-admin puzzle").await.whispers("for moderators");
    // It is 04:00 there, on the Wednesday before the clocks go forward.
    let controls = moderator.run("/mancala-admin puzzle hour:6 zone:new york").await;
    controls.whispers(&format!("<t:{}:F>", START + 2 * HOUR));
    solve(&world, &world.ada).await;
    world.wait(2 * HOUR - 60).await;
    assert_eq!(posts(&world), []);
    world.discord.fail(Route::Post, Fault::LandsButFails);
    world.wait(60).await;
    world.discord.find("server's streak: 1 day").await;
    world.until_number("SELECT COUNT(*) FROM outbox", |left| left == 0).await;
    world.wait(DAY).await;
    let second = world.discord.find("at the first try: Ada").await;
    assert!(second.notified.is_empty() && second.labels() == ["Solve it"]);

    world.stop().await;
    world.skip(5 * DAY - 3 * HOUR);
    world.start().await;
    world.discord.find("Puzzle of 2027-03-16").await.says("server's streak: 1 day");
    // The day's own hour is still to come, but its puzzle has been posted.
    moderator.run("/mancala-admin puzzle").await.says(&format!("<t:{}:F>", START + 7 * DAY + HOUR));
    world.wait(3 * HOUR).await;
    assert_eq!(posts(&world).len(), 3);
    moderator.press(&controls, "Turn it off").await.says("is off");
    world.wait(DAY).await;
    assert_eq!(posts(&world).len(), 3);
}

#[tokio::test]
async fn the_post_stops_and_says_why_when_its_channel_is_gone() {
    let world = World::new().await;
    let moderator = world.eze.as_moderator();
    moderator.at(Room::OTHER_CHANNEL).run("/mancala-admin puzzle").await;
    world.discord.state().shut.insert(Room::OTHER_CHANNEL.channel, (404, 10003));
    world.wait(DAY).await;
    world.until_number("SELECT was_refused FROM puzzle_posts", |it| it == 1).await;
    let controls = moderator.run("/mancala-admin puzzle").await;
    moderator.press(controls.whispers("has stopped: <#501> is gone"), "Post it here").await;
    world.wait(DAY).await;
    assert_eq!(world.discord.find("server's streak").await.channel, Room::GENERAL.channel);
}

#[tokio::test]
async fn oware_and_togyzkumalak_have_their_own_and_any_keeps_the_streak() {
    use azigo::{
        engine::{Game, Move},
        search::may_win_later,
    };
    let world = World::new().await;
    let (ada, mut slower) = (&world.ada, 0);
    ada.run("/mancala puzzle rules:congkak")
        .await
        .whispers("Mancala, Oware, Togyzkumalak and Azigo");
    for (day, rules) in (1..).zip(["oware", "togyzkumalak", "oware", "togyzkumalak"]) {
        let mut board = ada.daily_puzzle(&format!("rules:{rules}")).await;
        let date =
            &board.says("only one move wins so soon").content.split("Puzzle of ").nth(1).unwrap()
                [..10]
                .to_owned();
        let printed =
            world.azigo(&["puzzle", "--rules", rules, "--date", date], &[]).await.unwrap();
        let [_, start, line] = Vec::from_iter(printed.lines().next().unwrap().split(" | "))[..]
        else {
            panic!("{printed}")
        };
        let game = Game::from_position(rules.parse().unwrap(), start.parse().unwrap()).unwrap();
        let line = Move::parse_list(line).unwrap();
        for mv in game.legal_moves().filter(|&mv| mv != line[0] && may_win_later(&game, mv)) {
            ada.play(&board, &mv.to_string()).await.says("there is a quicker way");
            slower += 1;
        }
        for mv in line.iter().step_by(2) {
            board = ada.play(&board, &mv.to_string()).await;
        }
        board.says("Solved at the first try").says(&format!("streak: {day} day"));
        world.wait(DAY).await;
    }
    assert!(slower > 0);
    ada.as_moderator().run("/mancala-admin rules rules:oware").await;
    ada.as_moderator().run("/mancala-admin puzzle").await;
    world.wait(DAY).await;
    world.discord.find("This server's streak").await.says("Oware");
}

#[tokio::test]
async fn azigos_are_solved_from_bowls_and_reserve_and_a_wrong_move_is_refuted() {
    let world = World::new().await;
    let (ada, obi, mut played) = (&world.ada, &world.obi, Vec::new());
    for day in 1..=7 {
        let mut board = ada.daily_puzzle("rules:azigo").await;
        let date = board.says("when the moves run out").content.split("Puzzle of ").nth(1).unwrap();
        let line = of_game(&world, "azigo", &date[..10]).await;
        let wrong =
            line.rewound(0).legal_moves().filter(|&mv| mv != line.moves()[0]).last().unwrap();
        let missed = obi.play(&obi.daily_puzzle("rules:azigo").await, &wrong.to_string()).await;
        missed.says(&format!("**{wrong}** does not win")).says("With best play");
        assert!(!missed.content.contains("by -"), "{}", missed.content);
        for &mv in line.moves().iter().step_by(2) {
            board = ada.play(&board, &mv.to_string()).await;
            played.push(matches!(mv, Move::Reserve(_)));
        }
        board.says("Solved at the first try").says("Ada sowed").says(&format!("streak: {day} day"));
        world.wait(DAY).await;
    }
    assert!(played.contains(&true) && played.contains(&false));
}
