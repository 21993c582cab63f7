//! One member asks for all that they can, and one answer in a hundred fails. Everybody else's
//! games, clocks, reminders and tournament go on, on a clock that the test moves.

use std::time::Duration;

use fastrand::Rng;
use futures_util::future::join_all;
use sqlx::Row;
use tokio::{task::JoinSet, time::sleep};

use super::audit;
use crate::support::{Answer, MINUTE, Message, Person, Room, World};

/// The seconds that pass between one look at the boards and the next.
const STEP: i64 = 10;

/// Presses each costly button over and over, and does not wait for the answers.
async fn be_greedy(person: Person, buttons: Vec<(Message, &'static str)>) {
    let mut asked = JoinSet::new();
    for (message, label) in buttons.into_iter().cycle() {
        let (presser, typist) = (person.clone(), person.clone());
        asked.spawn(async move { presser.try_press(&message, label).await });
        asked.spawn(async move { typist.try_run("/mancala challenge").await.unwrap() });
        while let Some(ended) = asked.try_join_next() {
            ended.unwrap();
        }
        sleep(Duration::from_millis(20)).await;
    }
}

async fn costly_buttons(world: &World) -> Vec<(Message, &'static str)> {
    let World { ada, obi, .. } = world;
    let board = ada.run("/mancala computer first:me").await;
    let end = world.resign(obi, &world.play(world.game("").await, "C F A").await).await;
    let settings = ada.run("/mancala settings").await;
    vec![(board, "Hint"), (end.clone(), "Replay"), (end, "Review"), (settings, "A copy of my data")]
}

/// Each of these people who is shown their turn moves, and is not turned away.
async fn play(world: &World, people: &[Person], rng: &mut Rng) {
    let boards = Vec::from_iter(world.discord.state().messages.values().filter_map(|board| {
        let is_mover = |it: &&Person| board.content.contains(&format!("**{} to move", it.name));
        let mover = people.iter().find(is_mover)?;
        Some((mover, board.clone(), rng.choice(board.open_bowls())?.to_owned()))
    }));
    let presses = boards.iter().map(|(mover, board, bowl)| mover.try_press(board, bowl));
    for answer in join_all(presses).await {
        if let Answer::Message(message) = answer {
            assert!(
                message.only_for.is_none() || message.content.contains("an earlier board"),
                "{message:?}"
            );
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_greedy_member_and_failing_answers_hold_up_nobody_else() {
    let (world, mut rng) = (World::new().await, Rng::with_seed(super::size().0));
    let discord = &world.discord;
    let person = |id, room| Person::new(discord, id, &format!("P{id}")).at(room);
    discord.state().traffic.window = Some(Duration::from_millis(200));
    let buttons = costly_buttons(&world).await;

    let entrants = Vec::from_iter((1..=4).map(|id| person(id, Room::GENERAL)));
    let options = "rules:mancala bowls=2 seeds=2 pace:live games:1 starts:in 1 minute";
    let notice =
        world.eze.as_moderator().run(&format!("/mancala-admin tournament {options}")).await;
    for entrant in &entrants {
        entrant.press(&notice, "Join").await;
    }
    let mut idle = Vec::new();
    for (id, room, pace) in [
        (10, Room::GENERAL, "live"),
        (12, Room::OTHER_SERVER, "blitz"),
        (14, Room::THREAD, "daily"),
    ] {
        let [one, other] = [id, id + 1].map(|id| person(id, room));
        let challenge = one.challenge(&other, &format!("pace:{pace} first:me")).await;
        idle.push((other.press(&challenge, "Accept").await, one));
    }
    world.wait(0).await;
    let deadlines =
        "SELECT id, deadline FROM games WHERE pace IN ('live', 'blitz') AND ending IS NULL";
    let deadlines = world.rows(deadlines).await;
    assert_eq!(deadlines.len(), 2);

    discord.state().failing_percent = 1;
    let greed = tokio::spawn(be_greedy(world.ada.clone(), buttons));
    let (began, open) = (world.skip(0), "SELECT COUNT(*) FROM tournaments WHERE ending IS NULL");
    while world.skip(0) < began + 11 * MINUTE
        || world.number(open).await > 0
        || discord.state().failed.len() < 3
    {
        assert!(world.skip(0) < began + 600 * MINUTE && !greed.is_finished(), "it is stuck");
        play(&world, &entrants, &mut rng).await;
        let now = world.skip(STEP);
        world.until_number("SELECT MAX(beat_at) FROM heartbeats", |at| at >= now).await;
    }
    greed.abort();
    audit::everything_gets_done(&world).await;

    discord.once(&notice, "final standings").await;
    let unplayed =
        "SELECT COUNT(*) FROM games WHERE tournament_game IS NOT NULL AND ending <> 'played-out'";
    assert_eq!(world.number(unplayed).await, 0);
    for row in deadlines {
        let ended = format!("SELECT ended_at FROM games WHERE id = {}", row.get::<i64, _>(0));
        let late = world.number(&ended).await - row.get::<i64, _>(1);
        assert!((0..=2 * STEP).contains(&late), "a clock ran out {late} seconds late");
    }
    let (board, mover) = &idle[2];
    assert!(world.pings(mover).iter().any(|reminder| reminder.game() == board.game()));
    discord.find("I am on it").await;
}
