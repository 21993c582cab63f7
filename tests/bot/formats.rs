//! Round robins and knockouts; following a tournament, and taking its results away.

use crate::{
    support::{DAY, Fault, MINUTE, Message, Person, Room, Route, World},
    tournaments::gather,
};

/// Has every open game resigned by its mover. Returns how many there were.
async fn finish_games(world: &World, people: &[Person]) -> usize {
    world.wait(0).await;
    let boards = Vec::from_iter(
        world.discord.state().messages.values().filter(|it| !it.open_bowls().is_empty()).cloned(),
    );
    for board in &boards {
        let is_mover = |it: &&Person| board.picture().contains(&format!("Bottom, {}:", it.name));
        world.resign(people.iter().find(is_mover).unwrap(), board).await;
    }
    boards.len()
}

async fn start(world: &World, people: &[Person], options: &str) -> Message {
    let notice = gather(world, &Vec::from_iter(people), options).await;
    world.ada.as_moderator().start_now(&notice).await
}

#[tokio::test]
async fn a_weekly_league_waits_is_followed_and_is_downloaded() {
    let world = World::new().await;
    let people =
        [world.ada.clone(), world.obi.clone(), Person::new(&world.discord, 5, "=1+1, \"Ọ\"")];
    let notice =
        start(&world, &people, "format:round-robin games:1 pace:3d pause:1w rules:oware").await;
    assert!(notice.picture().contains("cross-table") && !notice.content.contains("Buchholz"));
    world.eze.press(&notice, "Join").await.whispers("no new players");
    world.wait(0).await;
    world
        .eze
        .press(&notice, "Pairings")
        .await
        .whispers("**0–0**")
        .says("[board](https://discord.com/channels/");
    for _ in 0..3 {
        assert_eq!(
            [finish_games(&world, &people).await, finish_games(&world, &people).await],
            [1, 0]
        );
        world.wait(7 * DAY).await;
    }
    world.discord.once(&notice, "final standings").await;
    let table = world.eze.press(&world.eze.run("/mancala tournament").await, "Download").await;
    let csv = String::from_utf8(table.attachments[0].bytes.to_vec()).unwrap();
    assert!(
        csv.starts_with("\u{feff}Place,Name,Points")
            && csv.contains("1,\"'=1+1, \"\"Ọ\"\"\",1,2,1,\r\n"),
        "{csv}"
    );
    let games = world.discord.find("as records").await.attachments[0].bytes.clone();
    let read = azigo::records::read(str::from_utf8(&games).unwrap(), Default::default());
    let tags = Vec::from_iter(read.map(|record| record.unwrap().tags));
    assert_eq!(tags.len(), 3);
    for (round, tags) in (1..).zip(tags) {
        assert!(tags.contains(&("Event".into(), "Tournament".into())), "{tags:?}");
        assert!(tags.contains(&("Round".into(), format!("{round}"))), "{tags:?}");
    }
}

#[tokio::test]
async fn a_knockout_is_seeded_by_rating_and_its_games_stay_rated() {
    let world = World::new().await;
    let people = [world.ada.clone(), world.obi.clone(), world.eze.clone()];
    for _ in 0..5 {
        world.beat(&world.eze, &world.ada).await;
    }
    let notice = start(&world, &people, "format:knockout").await;
    assert!(notice.picture().contains("bracket"));
    world.ada.press(&notice, "Pairings").await.says("Eze · *bye*");
    let mut games = 0;
    while let played @ 1.. = finish_games(&world, &people).await {
        games += played;
    }
    assert_eq!((games, world.number("SELECT COUNT(unrated) FROM games").await), (8, 0));
    world.discord.find("**Eze** wins!").await;
    world.discord.find("game 3 of 4").await;
    world.discord.find_board("game 4 of 4").await.says("2–2");
    world
        .ada
        .as_moderator()
        .run("/mancala-admin tournament format:knockout rounds:3")
        .await
        .whispers("for Swiss");
}

#[tokio::test]
async fn a_role_is_mentioned_once_and_only_by_someone_who_could() {
    let world = World::new().await;
    let ada = world.ada.as_moderator();
    for role in [43, ada.room.server.unwrap()] {
        ada.run(&format!("/mancala-admin tournament role:{role}"))
            .await
            .whispers("could not mention");
    }
    let notice = ada.run("/mancala-admin tournament role:42").await;
    world.discord.quiet().await;
    world.discord.state().messages.remove(&notice.id);
    world.obi.press(&world.obi.run("/mancala tournament").await, "Join").await;
    world.discord.find("Players (1)").await;
    assert_eq!(world.discord.state().notifying.iter().filter(|it| it.notified == [42]).count(), 1);
    let allowed = Person { permissions: ada.permissions | 1 << 17, ..ada.at(Room::ANNOUNCEMENTS) };
    allowed
        .at(Room::GENERAL)
        .run("/mancala-admin tournament role:43")
        .await
        .whispers("could not ping");
    assert_eq!(allowed.run("/mancala-admin tournament role:43").await.notified, [43]);
}

#[tokio::test]
async fn a_posted_leaderboard_follows_results_once_a_minute_until_it_is_deleted() {
    let world = World::new().await;
    let (ada, obi) = (&world.ada.as_moderator(), &world.obi);
    ada.run("/mancala-admin leaderboard").await;
    let posted = world.discord.find("Kept up to date").await;
    world.beat(ada, obi).await;
    world.wait(0).await;
    world.discord.latest(&posted).says("No rated games");
    world.wait(MINUTE).await;
    world.discord.latest(&posted).says("**Ada** 1662");
    let file = ada.press(&ada.press(&posted, "My place").await, "Download").await;
    assert!(file.attachments[0].bytes.ends_with(b"1,Ada,1662,1,0,0\r\n2,Obi,1338,0,0,1\r\n"));
    assert!(!obi.press(&posted, "My place").await.labels().contains(&"Download"));
    ada.press(&ada.run("/mancala-admin season").await, "Yes, start a new season").await;
    world.wait(MINUTE).await;
    world.discord.latest(&posted).says("No rated games");
    world.discord.state().messages.remove(&posted.id);
    world.beat(ada, obi).await;
    world.wait(MINUTE).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM live_leaderboards").await, 0);
}

#[tokio::test]
async fn a_leaderboard_whose_post_was_in_doubt_catches_up() {
    let world = World::new().await;
    (0..99).for_each(|_| world.discord.fail(Route::Post, Fault::LandsButFails));
    world.ada.as_moderator().run("/mancala-admin leaderboard").await;
    let posted = world.discord.find("No rated games").await;
    world.beat(&world.ada, &world.obi).await;
    world.wait(MINUTE).await;
    world.discord.change(|state| state.faults.clear());
    world.wait(MINUTE).await;
    world.discord.once(&posted, "**Ada** 1662").await;
}

#[tokio::test]
async fn someone_knocked_out_is_told_so_and_not_asked_to_join() {
    let world = World::new().await;
    let people = [world.ada.clone(), world.obi.clone(), world.eze.clone()];
    let notice = start(&world, &people, "format:knockout games:1 pause:1h").await;
    world.wait(0).await;
    let board = world.discord.find("round 1").await;
    let absent =
        people.iter().find(|it| board.content.contains(&format!("**{} to move", it.name))).unwrap();
    let waiter = people.iter().find(|it| it.id == board.notified[1]).unwrap();
    waiter.press(&board, "I am here").await;
    world.wait(6 * MINUTE).await;
    assert!(
        !absent.run("/mancala tournament").await.says("You are out").labels().contains(&"Join")
    );
    absent.press(&notice, "Join").await.whispers("You are out");
    let table = absent.press(&absent.run("/mancala tournament").await, "Download").await;
    let csv = str::from_utf8(&table.attachments[0].bytes).unwrap();
    assert!(csv.contains(&format!("\n,{},1,0,1,no-show\r\n", absent.name)), "{csv}");
}
