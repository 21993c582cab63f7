//! People play a tournament while the process is killed and Discord fails. Some never
//! turn up. Its pairings, boards and standings are then recounted from the games alone.

use std::{
    collections::{BTreeMap, HashSet},
    time::Duration,
};

use fastrand::Rng;
use sqlx::Row;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep},
};

use crate::{
    size::sized,
    support::{Fault, Message, Person, Route, World},
};

/// An odd number in a field of any size here, so that there are byes.
const ABSENT: [u64; 5] = [3, 14, 15, 26, 53];

/// Games of a few moves.
const OPTIONS: &str = "rules:mancala bowls=2 seeds=2 pace:live games:1";

#[tokio::test(flavor = "multi_thread")]
async fn a_swiss_tournament_runs_itself_through_kills_outages_and_no_shows() {
    let (players, boards) = sized((16, 20), (64, 170));
    let (world, standings) = hold("swiss", players, boards).await;
    let _bot = world.spawn(&[]).await;
    audit(&world, &standings, players).await;
}

#[tokio::test(flavor = "multi_thread")]
async fn a_round_robin_and_a_knockout_do_too() {
    let (players, [league, cup]) = sized((8, [16, 0]), (16, [70, 8]));
    for (format, boards) in [("round-robin", league), ("knockout", cup)] {
        let (world, standings) = hold(format, players as u64, boards).await;
        let champion =
            standings.content.split("`#1` ").nth(1).unwrap().split([' ', '\n']).next().unwrap();
        let played = format!(
            "SELECT COUNT(*) FROM games JOIN players ON players.id IN (south, north) WHERE name = '{champion}' AND ending = 'played-out'"
        );
        assert!(world.number(&played).await > 0, "{}", standings.content);
        let pairs = "SELECT COUNT(*) FROM (SELECT DISTINCT round, south + north FROM (SELECT round, south % 1000003 AS south, north % 1000003 AS north FROM fixtures) AS seats) AS pairs";
        let (pairs, games) =
            (world.number(pairs).await, world.number("SELECT COUNT(*) FROM games").await);
        assert!(
            if format == "knockout" {
                (players - 2..players).contains(&pairs)
            } else {
                pairs == players * (players - 1) / 2
            },
            "{pairs}"
        );
        assert_eq!(self::boards(&world).len() as i64, games, "each game has one board");
    }
}

/// Runs one to its end, with the kills spread over so many boards. Returns its last notice.
async fn hold(format: &str, players: u64, spread: usize) -> (World, Message) {
    let (seed, _, kills) = super::size();
    let (world, mut rng) = (World::without_bot().await, Rng::with_seed(seed));
    world.discord.state().traffic.window = Some(Duration::from_millis(250));
    let mut bot = world.spawn(&[]).await;
    let people = Vec::from_iter(
        (0..players).map(|n| Person::new(&world.discord, 1000 + n, &format!("P{n}"))),
    );
    let notice = world
        .ada
        .as_moderator()
        .run(&format!("/mancala-admin tournament {OPTIONS} format:{format}"))
        .await;
    for person in &people {
        person.press(&notice, "Join").await;
    }
    world.ada.as_moderator().start_now(&notice).await;

    let mut storms =
        Vec::from_iter((0..=kills).map(|storm| 5 + spread * (kills - storm) / (kills + 1)));
    let (mut presses, mut pressed, began) = (JoinSet::new(), BTreeMap::new(), Instant::now());
    while !world.discord.state().messages.values().any(|it| {
        it.content.contains("🏆") && it.labels() == ["Whole table"] && !it.attachments.is_empty()
    }) {
        assert!(began.elapsed().as_secs() < 300 + 30 * kills as u64, "it is stuck:\n{}", bot.log());
        let boards = boards(&world);
        if storms.pop_if(|due| *due <= boards.len()).is_some() {
            if storms.len() == 1 {
                world.discord.api_is_down(true);
                sleep(Duration::from_secs(4)).await;
                world.discord.api_is_down(false);
            } else {
                world.discord.fail(Route::Post, Fault::LandsButFails);
                // In a small field, nothing may be left to post until someone moves.
                let _ =
                    tokio::time::timeout(Duration::from_secs(3), world.discord.faults_met()).await;
                bot.kill().await;
                super::read_log(&bot);
                bot = world.spawn(&[]).await;
            }
        }
        for board in boards {
            let named = |form: &str| {
                people.iter().find(|it| board.content.contains(&form.replace("{}", &it.name)))
            };
            let Some(mover) = named("**{} to move").or(named("\n{}, press")).cloned() else {
                continue;
            };
            let is_fresh = |(seen, at): &(String, Instant)| {
                *seen == board.content && at.elapsed().as_secs() < 4
            };
            if pressed.get(&board.id).is_some_and(is_fresh) {
                continue;
            }
            pressed.insert(board.id, (board.content.clone(), Instant::now()));
            if ABSENT.contains(&(mover.id - 1000)) {
                // The process has the real clock, so their two minutes are taken from the record.
                let expire = "UPDATE games SET deadline = 1, due_at = 1, version = version + 1 WHERE ending IS NULL AND unshown = 0 AND id =";
                world.execute(&format!("{expire} {}", board.game().unwrap())).await;
                continue;
            }
            if rng.u8(..60) == 0 {
                let route = rng.choice([Route::Post, Route::Edit, Route::Callback]).unwrap();
                world.discord.fail(
                    route,
                    rng.choice([Fault::ServerError, Fault::LandsButFails, Fault::RateLimit(0.3)])
                        .unwrap(),
                );
            }
            let bowl = rng.choice(board.open_bowls()).unwrap_or("I am here").to_owned();
            presses.spawn(async move { drop(mover.try_press(&board, &bowl).await) });
        }
        sleep(Duration::from_millis(30)).await;
    }
    let standings = world.discord.once(&notice, "final standings").await;
    world
        .until_number("SELECT (SELECT COUNT(*) FROM outbox) + COUNT(owed_since) FROM games", |it| {
            it == 0
        })
        .await;
    super::read_log(&bot);
    bot.kill().await;
    (world, standings)
}

fn boards(world: &World) -> Vec<Message> {
    world
        .discord
        .state()
        .messages
        .values()
        .filter(|message| message.content.contains("🟡"))
        .cloned()
        .collect()
}

async fn audit(world: &World, standings: &Message, players: u64) {
    let games = "SELECT one.name, other.name, COALESCE(winner, ''), ending, tournament_game, (SELECT MAX(message) FROM boards WHERE game = games.id) FROM games
        JOIN players AS one ON one.id = south JOIN players AS other ON other.id = north ORDER BY number";
    let (games, mut posted) =
        (world.rows(games).await, HashSet::<_>::from_iter(boards(world).iter().map(|it| it.id)));
    let mut rounds = BTreeMap::<String, BTreeMap<u64, (String, f64)>>::new();
    let (mut met, mut gone, mut firsts) =
        (HashSet::new(), BTreeMap::new(), BTreeMap::<_, i64>::new());
    for game in &games {
        let [south, north, winner, ending, part]: [String; 5] =
            std::array::from_fn(|column| game.get(column));
        let round =
            serde_json::from_str::<serde_json::Value>(&part).unwrap()["round"].as_u64().unwrap();
        assert!(posted.remove(&(game.get::<i64, _>(5) as u64)), "each game has a board of its own");
        assert!(
            !gone.contains_key(&south) && !gone.contains_key(&north),
            "a no-show was paired again"
        );
        assert!(
            met.insert([south.clone().min(north.clone()), south.clone().max(north.clone())]),
            "a rematch"
        );
        let (scores, first) = match (&*ending, &*winner) {
            ("played-out", "") => ([0.5; 2], 1),
            ("played-out" | "no-show", winner) => (
                ["south", "north"].map(|it| f64::from(it == winner)),
                (ending == "played-out").into(),
            ),
            _ => panic!("a game was {ending}"),
        };
        for (own, other, score, first) in
            [(&south, &north, scores[0], first), (&north, &south, scores[1], -first)]
        {
            gone.extend((ending == "no-show" && score == 0.0).then(|| (own.clone(), round)));
            assert!(
                rounds
                    .entry(own.clone())
                    .or_default()
                    .insert(round, (other.clone(), score))
                    .is_none()
            );
            *firsts.entry(own.clone()).or_default() += first;
        }
    }
    assert!(posted.is_empty(), "{} boards were posted twice", posted.len());
    let absent = ABSENT.iter().filter(|&&it| it < players).count();
    assert_eq!((rounds.len(), gone.len()), (players as usize, absent));
    assert!(firsts.values().all(|firsts| firsts.abs() <= 2));

    let points = |name: &String| {
        let byes = gone.get(name).unwrap_or(&players.ilog2().into()) - rounds[name].len() as u64;
        assert!(byes <= 1, "{name} had two byes");
        let byes = if gone.contains_key(name) { 0 } else { byes };
        rounds[name].values().fold(byes as f64, |sum, (_, score)| sum + score)
    };
    let sums = |name: &String| {
        let add = |[own, buchholz, berger]: [f64; 3], (other, score): &(String, f64)| {
            [own, buchholz + points(other), berger + score * points(other)]
        };
        rounds[name].values().fold([points(name), 0.0, 0.0], add)
    };
    let (mut shown, mut page) = (String::new(), world.obi.press(standings, "Whole table").await);
    while page.labels().contains(&"Next") {
        shown += &page.content;
        page = world.obi.press(&page, "Next").await;
    }
    shown += &page.content;
    for name in rounds.keys() {
        let ahead = rounds.keys().filter(|it| !gone.contains_key(*it) && sums(it) > sums(name));
        let place =
            if gone.contains_key(name) { "–".into() } else { format!("#{}", 1 + ahead.count()) };
        let [own, buchholz, berger] = sums(name);
        let line = format!("`{place}` {name} **{own}** · {buchholz} · {berger}");
        assert!(
            shown.contains(&line) && (place != "#1" || standings.content.contains(&line)),
            "{line} is not in\n{shown}"
        );
    }
    println!("{} games audited", games.len());
}
