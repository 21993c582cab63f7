//! Hosts, who have Manage Events and nothing more.

use super::{decide, gather};
use crate::support::{MINUTE, Person, World};

fn host(person: &Person) -> Person {
    Person { permissions: person.permissions | 1 << 33, ..person.clone() }
}

#[tokio::test]
async fn a_host_runs_tournaments_and_nothing_else() {
    let world = World::new().await;
    let (host, ada) = (&host(&world.eze), &world.ada);
    ada.run("/mancala-admin tournament").await.whispers("Manage Events");
    for command in "leaderboard puzzle abort void unrank season rules language erase".split(' ') {
        host.run(&format!("/mancala-admin {command}")).await.whispers("for moderators");
    }
    let notice = host.run("/mancala-admin tournament zone:Lagos").await;
    assert_eq!(world.number("SELECT COUNT(zone) FROM servers").await, 0);
    for person in [ada, &world.obi] {
        person.press(&notice, "Join").await;
    }
    let question = host.press(&notice, "Start now").await;
    host.press(question.whispers("Players so far: 2"), "Cancel").await.says("Starts");
    world.eze.press(&question, "Yes, start it").await.whispers("Manage Events");
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, 0);
    host.start_now(&notice).await.says("Round 1");
    host.press(&notice, "Start now").await.whispers("has begun");
    host.press(&host.press(&notice, "Cancel the tournament").await, "Yes, cancel it")
        .await
        .says("cancelled");
}

#[tokio::test]
async fn someone_who_is_removed_stays_out_in_every_format() {
    for format in ["swiss", "round-robin", "knockout"] {
        let world = World::new().await;
        let World { ada, obi, eze, .. } = &world;
        let notice = gather(&world, &[ada, obi, eze], &format!("format:{format}")).await;
        assert!(!ada.run("/mancala tournament").await.labels().contains(&"Remove a player"));
        let host = host(ada);
        let whom = host.press(&host.run("/mancala tournament").await, "Remove a player").await;
        ada.pick_person(&whom, eze).await.whispers("Manage Events");
        let question = host.pick_person(&whom, eze).await;
        question.says("### 🏆 Tournament").says("Starts");
        host.press(question.says("Remove **Eze**?"), "Cancel").await.says("Players (3)");
        ada.press(&question, "Yes, remove them").await.whispers("Manage Events");
        host.press(&question, "Yes, remove them").await.says("**Eze** is out");
        assert_eq!(world.discord.find("has removed you").await.notified, [eze.id]);
        assert!(host.pick_person(&whom, eze).await.says("**Eze** is out").rows.is_empty());
        for label in ["Leave", "Join"] {
            eze.press(&notice, label).await.whispers("has removed you");
        }
        eze.run("/mancala tournament").await.says("has removed you");
        assert!(!host.start_now(&notice).await.says("Round 1 of 1").content.contains("Eze"));
        host.press(&host.pick_person(&whom, obi).await, "Yes, remove them").await;
        world.discord.once(&notice, "*removed*").await;
        assert_eq!(world.discord.find("Your game against Ada is on").await.notified, [obi.id]);
        obi.press(&notice, "Join").await.whispers("has removed you");
    }
}

#[tokio::test]
async fn a_latecomer_who_wins_a_place_and_is_removed_is_still_one_of_the_field() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let host = host(eze);
    let notice = host.run("/mancala-admin tournament format:arena minutes:2 name:Late").await;
    assert!(!host.start_now(&notice).await.labels().contains(&"Pairings"), "there are none yet");
    for person in [ada, obi] {
        person.press(&notice, "Join").await;
    }
    decide(&world, "🏆 Late ·").await;
    let whom = host.press(&host.run("/mancala tournament").await, "Remove a player").await;
    host.press(&host.pick_person(&whom, ada).await, "Yes, remove them").await;
    world.wait(2 * MINUTE).await;
    ada.run("/mancala profile").await.says("place 1 of 2");
}

#[tokio::test]
async fn someone_who_has_paused_is_told_of_their_removal_too_and_only_once() {
    let world = World::new().await;
    let (host, ada) = (host(&world.eze), &world.ada);
    let notice = host.start_now(&gather(&world, &[ada], "format:arena").await).await;
    ada.press(&notice, "Pause").await;
    let whom = host.press(&host.run("/mancala tournament").await, "Remove a player").await;
    let question = host.pick_person(&whom, ada).await;
    for _ in 0..2 {
        host.press(question.says("I will ping them"), "Yes, remove them").await;
        world.wait(0).await;
    }
    world.discord.find("has removed you").await;
    assert_eq!(world.pings(ada).len(), 1);
}
