//! `/mancala find`.

mod forgotten;
mod names;
mod operator;
mod pairing;
mod table;

use crate::{
    privacy::forget,
    support::{DAY, HOUR, MINUTE, Message, Person, Room, Route, World},
};

/// Searches, agreeing if asked.
pub async fn find(person: &Person, options: &str) -> Message {
    let answer = person.run(&format!("/mancala find {options}")).await;
    if answer.labels().contains(&"Yes") { person.press(&answer, "Yes").await } else { answer }
}

/// The latest message in someone's DMs that has a button.
async fn latest(world: &World, person: &Person, label: &str) -> Message {
    world.discord.quiet().await;
    let is_it =
        |it: &&Message| it.channel == Room::dm(person.id).channel && it.labels().contains(&label);
    world
        .discord
        .state()
        .messages
        .values()
        .rfind(is_it)
        .unwrap_or_else(|| panic!("no {label}"))
        .clone()
}

/// Starts the bot again with one setting changed.
async fn restart_with(world: &mut World, key: &str, value: &str) {
    world.stop().await;
    let mut config = world.config();
    config.set(key, value).unwrap();
    world.start_with(config).await;
}

/// Pairs Ada and Obi from two servers. Returns them in their DMs, the first mover first.
async fn pair(world: &World, options: &str) -> [Person; 2] {
    find(&world.ada, options).await.whispers("I found nobody yet");
    find(&world.obi.at(Room::OTHER_SERVER), options).await.whispers("You play");
    let mut both = [world.ada.in_dm(), world.obi.in_dm()];
    if latest(world, &world.ada, "More").await.open_bowls().is_empty() {
        both.reverse();
    }
    both
}

/// Makes moves in turn, each on its player's own board.
async fn play(world: &World, both: &[Person; 2], moves: &str) {
    for (person, bowl) in both.iter().cycle().zip(moves.split_whitespace()) {
        person.press(&latest(world, person, "More").await, bowl).await.says("sowed");
    }
}

/// Two moves each.
const OPENING: &str = "A A C C";

async fn resign(world: &World, loser: &Person) -> Message {
    world.resign(loser, &latest(world, loser, "More").await).await
}

/// Presses Report, and returns the reference that it gives.
async fn report(reporter: &Person, board: &Message) -> String {
    reporter.press(board, "Report").await.content.split('`').nth(1).unwrap().into()
}

async fn games(world: &World) -> i64 {
    world.number("SELECT COUNT(*) FROM games WHERE server = 1").await
}

#[tokio::test]
async fn strangers_play_by_dm_and_learn_nothing_but_a_name() {
    let world = World::new().await;
    let ada =
        Person { quirk: |event| event["member"]["nick"] = "Secret".into(), ..world.ada.clone() };
    let obi = world.obi.at(Room::OTHER_SERVER);
    let question = ada.run("/mancala find").await;
    question.whispers("display name, **Ada**");
    assert_eq!(world.number("SELECT COUNT(*) FROM players").await, 0, "nothing is stored unasked");
    ada.press(&question, "Yes").await.says("a day a move").button("Play the computer");
    obi.press(&obi.run("/mancala find").await, "Yes, with a made-up name")
        .await
        .says("You play **Ada**");
    let mut both = [world.ada.in_dm(), obi.in_dm()];
    if latest(&world, &ada, "More").await.open_bowls().is_empty() {
        both.reverse();
    }
    play(&world, &both, OPENING).await;
    resign(&world, &both[0]).await.says("1338 (provisional)").button("Never pair us again");
    world.wait(HOUR).await;
    for message in world.discord.state().messages.values() {
        assert!(
            message.only_for.is_some() || message.channel >= Room::dm(0).channel,
            "{message:#?}"
        );
        let is_obis =
            message.only_for == Some(obi.id) || message.channel == Room::dm(obi.id).channel;
        let secrets = if is_obis {
            ["Secret", "7001001", "discord.com"]
        } else {
            ["Obi", "7002002", "discord.com"]
        };
        let all = format!("{} {:?} {:?}", message.content, message.rows, message.attachments);
        let all = all.replace(&format!("discord.com/channels/@me/{}", message.channel), "");
        assert!(secrets.iter().all(|secret| !all.contains(secret)), "{all}");
    }
    world.ada.run("/mancala leaderboard").await.says("No rated games");
    world.ada.in_dm().run("/mancala leaderboard").await.whispers("**Ada**");
    world.ada.in_dm().run("/mancala profile").await.whispers("ranked");
    let game = world.ada.pick(world.ada.run("/mancala history").await.says("The pool"), " ").await;
    assert!(!world.ada.press(&game, "Replay").await.labels().contains(&"Share to the channel"));
    world.eze.run("/mancala history player:Ada").await.says("No finished games");
}

#[tokio::test]
async fn closed_dms_unrated_rules_and_the_operator_stop_a_search_before_it_starts() {
    let mut world = World::new().await;
    let ada = &world.ada.clone();
    world.discord.state().closed_dms.insert(ada.id);
    find(ada, "").await.whispers("could not send you a DM");
    world.discord.state().closed_dms.clear();
    ada.run("/mancala find rules:congkak").await.whispers("rated games only");
    let [first, _] = pair(&world, "").await;
    let board = latest(&world, &first, "More").await;
    let report = first.press(&first.press(&board, "More").await, "Report").await;
    let reference = report.says("example.org/help").content.split('`').nth(1).unwrap();
    let barred = if first.id == ada.id { &world.obi } else { ada }.clone();
    assert!(world.azigo(&["bar", reference], &[]).await.unwrap().contains(&barred.id.to_string()));
    forget(&barred).await;
    barred.run("/mancala find").await.whispers("barred you");
    world.azigo(&["bar", "--lift", &barred.id.to_string()], &[]).await.unwrap();
    find(&barred, "").await.says("I found nobody yet");
    restart_with(&mut world, "pool", "off").await;
    world.eze.run("/mancala find").await.whispers("turned off");
    assert!(!ada.run("/mancala play").await.labels().contains(&"Find an opponent"));
    ada.run("/mancala help").await.says("example.org/help");
    world.wait(HOUR).await;
    world.discord.find("turned off finding").await;
    assert_eq!(world.number("SELECT COUNT(*) FROM searches").await, 0);
}

#[tokio::test]
async fn the_nearest_rating_is_paired_and_a_wait_widens_the_search() {
    let world = crate::true_boards::scene::world().await;
    let (ada, obi, eze) = (&world.ada, &world.obi, &world.eze);
    let both = pair(&world, "").await;
    play(&world, &both, OPENING).await;
    let [loser, winner] = both;
    resign(&world, &loser).await;
    for person in [ada, obi] {
        find(person, "").await.says("I found nobody yet");
    }
    world.execute("UPDATE searches SET rating = rating - 20").await;
    find(eze, "").await.says(&format!("You play **{}**", winner.name));
    find(&winner, "").await.says("I found nobody yet");
    world.wait(HOUR).await;
    assert_eq!(games(&world).await, 2, "344 points apart");
    world.wait(HOUR).await;
    assert_eq!(games(&world).await, 3);
    find(eze, "").await;
    world.wait(3 * DAY).await;
    latest(&world, eze, "Look again").await.says("Nobody turned up");
}

#[tokio::test]
async fn a_quick_game_begins_only_when_both_are_there_and_keeps_one_message() {
    let world = World::new().await;
    let (ada, obi, eze) = (&world.ada, &world.obi, &world.eze);
    find(eze, "pace:live").await;
    world.wait(2 * MINUTE).await;
    find(ada, "pace:live").await.says("both still there");
    world.wait(2 * MINUTE).await;
    latest(&world, eze, "Look again").await.says("did not answer");
    find(obi, "pace:live").await.says("both still there");
    assert_eq!(games(&world).await, 0);
    ada.in_dm()
        .press(&latest(&world, ada, "I am here").await, "I am here")
        .await
        .says("You play **Obi**");
    let boards = [latest(&world, ada, "More").await, latest(&world, obi, "More").await];
    let first = usize::from(boards[0].open_bowls().is_empty());
    [ada, obi][first].in_dm().press(&boards[first], "A").await;
    let (second, other) = ([ada, obi][1 - first], &boards[1 - first]);
    assert_eq!(latest(&world, second, "More").await.says("sowed A").id, other.id);
    // A board that is lost comes again, and closing DMs stops no clock.
    world.discord.state().messages.remove(&boards[first].id);
    second.in_dm().press(&world.discord.latest(other), "A").await;
    world.wait(0).await;
    let again = latest(&world, [ada, obi][first], "More").await;
    world.discord.state().messages.remove(&other.id);
    world.discord.state().closed_dms.insert(second.id);
    [ada, obi][first].in_dm().press(&again, "B").await;
    world.wait(0).await;
    world.wait(3 * MINUTE).await;
    world.discord.once(&again, "ran out of time, so").await;
}

#[tokio::test]
async fn a_rematch_is_offered_once_and_never_to_someone_who_avoids_you() {
    let world = World::new().await;
    let [one, other] = pair(&world, "").await;
    let end = resign(&world, &one).await;
    one.press(&end, "Rematch").await.whispers("offered a rematch");
    one.press(&end, "Rematch").await.whispers("already");
    let offer = world.discord.find("offers a rematch").await;
    other.press(&offer, "Rematch").await.whispers("You play");
    other.press(&offer, "Rematch").await.whispers("begun already");
    assert!(!latest(&world, &other, "More").await.open_bowls().is_empty(), "the seats are swapped");
    let end = resign(&world, &other).await;
    other.press(&other.press(&end, "Never pair us again").await, "Yes, never again").await;
    let end = latest(&world, &one, "Download").await;
    one.press(&end, "Rematch").await.whispers("offered a rematch");
    one.press(&end, "Rematch").await.whispers("already");
    world.wait(0).await;
    forget(&one).await;
    for person in [&one, &other] {
        find(person, "").await.says("I found nobody yet");
    }
    world.wait(DAY).await;
    assert_eq!(games(&world).await, 2);
    assert_eq!(
        world
            .discord
            .state()
            .messages
            .values()
            .filter(|it| it.content.contains("offers a rematch"))
            .count(),
        1
    );
}

#[tokio::test]
async fn whoever_keeps_abandoning_games_waits_longer() {
    let world = World::new().await;
    let [absent, _] = pair(&world, "pace:live").await;
    world.wait(3 * MINUTE).await;
    assert_eq!(pair(&world, "pace:live").await[0].id, absent.id, "one is forgiven");
    world.wait(3 * MINUTE).await;
    find(&absent, "").await.says("left several games unfinished");
    find(&world.eze, "").await.says("I found nobody yet");
    world.wait(10 * MINUTE).await;
    assert_eq!(games(&world).await, 3);
}

#[tokio::test]
async fn a_stop_between_pairing_and_posting_and_a_servers_erase_lose_nothing() {
    let mut world = World::new().await;
    find(&world.ada, "").await;
    find(&world.obi, "rules:oware")
        .await
        .options()
        .find(|(_, it)| it["label"] == "Mancala · a day a move")
        .unwrap();
    world.discord.state().outages = vec![Route::Post];
    find(&world.obi, "rules:mancala").await.says("You play");
    let moderator = world.eze.as_moderator();
    moderator.press(&moderator.run("/mancala-admin erase").await, "Yes, erase everything").await;
    world.stop().await;
    world.discord.state().outages.clear();
    world.start().await;
    world.wait(MINUTE).await;
    for person in [&world.ada, &world.obi] {
        latest(&world, person, "More").await.says("The pool");
    }
    world.ada.run("/mancala board").await.whispers("The pool");
    world.discord.quiet().await;
    assert_eq!(world.live_boards(Room::dm(world.ada.id)).len(), 1);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_processes_never_pair_anyone_twice() {
    let world = World::without_bot().await;
    world.discord.state().shards = 2;
    let _bots = [
        world.spawn(&[("AZIGO_SHARDS", "0/2")]).await,
        world.spawn(&[("AZIGO_SHARDS", "1/2")]).await,
    ];
    let mut searches = tokio::task::JoinSet::new();
    for id in 0..12 {
        let person = Person::new(&world.discord, 100 + id, "Guest")
            .at([Room::GENERAL, Room::OTHER_SERVER][id as usize % 2]);
        searches.spawn(async move { find(&person, "").await });
    }
    searches.join_all().await;
    let seated =
        "SELECT COUNT(*) FROM (SELECT south FROM games UNION SELECT north FROM games) AS seated";
    assert_eq!((games(&world).await, world.number(seated).await), (6, 12));
}

#[tokio::test]
async fn in_one_server_an_equal_challenge_is_offered_and_a_lapsed_one_leads_on() {
    let world = World::new().await;
    let (ada, obi, eze) = (&world.ada, &world.obi, &world.eze);
    world.beat(ada, obi).await;
    let anyone = async |person: &Person| {
        person.press(&person.run("/mancala play").await, "Challenge anyone").await
    };
    anyone(ada).await.says("Ada: Rating 1662 (provisional)");
    let offer = anyone(eze).await;
    let second =
        eze.press(offer.whispers("**Ada** has an open challenge"), "Post mine anyway").await;
    obi.press(&anyone(obi).await, "Accept").await.says("to move");
    world.wait(7 * DAY).await;
    let lapsed = world.discord.once(&second, "lapsed").await;
    eze.press(&lapsed, "Find an opponent").await.whispers("from any server");
    eze.press(&lapsed, "Play the computer").await.says("beginner");
}

#[tokio::test]
async fn an_old_button_stops_no_later_search_and_a_name_is_shown_only_after_a_question() {
    let world = World::new().await;
    let ada = &world.ada;
    let old = ada.press(&ada.run("/mancala find").await, "Yes, with a made-up name").await;
    find(ada, "rules:oware").await;
    let current = ada.press(&old, "Stop looking").await;
    let question = ada.press(current.says("**Oware**"), "Use my display name").await;
    ada.press(question.says("past games too"), "Use my display name")
        .await
        .says("see you as **Ada**");
}

#[tokio::test]
async fn someone_without_a_display_name_is_never_shown_by_their_username() {
    let world = World::new().await;
    let nameless = |person: &Person| Person {
        quirk: |event| event["member"]["user"]["global_name"] = serde_json::Value::Null,
        ..person.clone()
    };
    let (ada, obi) = (nameless(&world.ada), nameless(&world.obi));
    let question = ada.run("/mancala find").await;
    assert_eq!(question.says("no display name").labels(), ["Yes, with a made-up name", "Cancel"]);
    let waiting = ada.press(&question, "Yes, with a made-up name").await;
    assert!(!waiting.labels().contains(&"Use my display name"));

    find(&world.obi, "rules:oware").await.says("see you as **Obi**");
    find(&obi, "rules:mancala").await.says("You play");
    let shown = "SELECT COUNT(*) FROM players WHERE server = 1 AND name <> username";
    assert_eq!(world.number(shown).await, 0);
}

#[tokio::test]
async fn someone_barred_stays_off_the_table_when_their_open_game_ends() {
    let world = World::new().await;
    let both = pair(&world, "").await;
    play(&world, &both, OPENING).await;
    let [barred, other] = both;
    world.azigo(&["bar", &barred.id.to_string()], &[]).await.unwrap();
    resign(&world, &other).await;
    let table = other.run("/mancala leaderboard").await;
    assert!(!table.says("1338").content.contains("1662"), "{}", table.content);
}

#[tokio::test]
async fn a_quick_rematch_ends_the_quick_search_that_was_begun_while_waiting_for_it() {
    let world = World::new().await;
    let [one, other] = pair(&world, "pace:live").await;
    one.press(&resign(&world, &one).await, "Rematch").await;
    find(&one, "pace:live").await.says("I found nobody yet");
    other.press(&world.discord.find("offers a rematch").await, "Rematch").await.says("You play");
    find(&world.eze, "pace:live").await.says("I found nobody yet");
}

#[tokio::test]
async fn a_quick_rematch_does_not_begin_for_someone_who_has_found_another_quick_game() {
    let world = World::new().await;
    let [one, other] = pair(&world, "pace:live").await;
    one.press(&resign(&world, &one).await, "Rematch").await;
    find(&world.eze, "pace:live").await;
    find(&one, "pace:live").await.says("You play **Eze**");
    other
        .press(&world.discord.find("offers a rematch").await, "Rematch")
        .await
        .says("I have offered");
    assert_eq!(games(&world).await, 2);
}
