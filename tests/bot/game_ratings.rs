//! A rating for each game, beside the overall one.

use crate::{
    released::{FORMAT_1, as_released},
    support::{Message, Person, World},
};

async fn beat_at(world: &World, rules: &str, winner: &Person, loser: &Person) {
    let challenge = winner.challenge(loser, &format!("rules:{rules}")).await;
    world.resign(loser, &loser.press(&challenge, "Accept").await).await;
}

async fn table_of(person: &Person, game: &str) -> Message {
    person.pick(&person.run("/mancala leaderboard").await, game).await
}

#[tokio::test]
async fn each_game_has_its_own_table_and_the_overall_one_opens_first() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    beat_at(&world, "oware", ada, obi).await;
    beat_at(&world, "togyzkumalak", obi, ada).await;

    let overall = eze.run("/mancala leaderboard").await;
    overall.says("**Obi** 1567 · 1–0–1");
    let oware = ada.pick(&overall, "Oware").await;
    oware.whispers("Leaderboard · Oware").says("You: `#1` **Ada** 1662 · 1–0–0");
    let togyzkumalak = ada.pick(&oware, "Togyzkumalak").await;
    assert_eq!(togyzkumalak.says("`#1` **Obi** 1662 · 1–0–0").id, oware.id);
    ada.pick(&togyzkumalak, "Mangala").await.says("No rated games");
    ada.pick(&togyzkumalak, "All games").await.says("**Obi** 1567");
    assert_eq!(world.discord.latest(&overall), overall);

    let profile = ada.run("/mancala profile").await;
    profile.says("Rating **1433**").says("Oware **1662**: 1–0–0").says("Togyzkumalak **1338**");
    let oware = eze.pick(&profile, "Oware").await;
    oware.whispers("Ada · Oware").says("Rating **1662** (provisional), ranked **1** of 2");
    assert!(oware.picture().contains("1 rated game") && !oware.content.contains("Togyzkumalak"));
    crate::privacy::forget(ada).await;
    eze.pick(&profile, "Oware").await.whispers("nobody like that");
}

#[tokio::test]
async fn voiding_and_seasons_cover_each_games_table() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    beat_at(&world, "oware", eze, ada).await;
    beat_at(&world, "oware", ada, obi).await;
    let results = moderator.run("/mancala-admin void player:Eze").await;
    let question = moderator.press(&results, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;
    assert!(!table_of(ada, "Oware").await.says("**Ada** 1662 · 1–0–0").content.contains("Eze"));
    ada.run("/mancala profile").await.says("Oware **1662**");

    moderator.press(&moderator.run("/mancala-admin season").await, "Yes, start a new season").await;
    let fresh = table_of(ada, "Oware").await;
    ada.press(fresh.says("No rated games"), "Season 1").await.says("Season 1 · Oware").says("1662");
}

#[tokio::test]
async fn a_releases_results_fill_the_tables_unasked() {
    let mut world = as_released(FORMAT_1).await;
    world.start().await;
    world.until_number("SELECT COUNT(*) FROM jobs", |left| left == 0).await;
    let unrated = "SELECT COUNT(*) FROM results WHERE void = 0 AND south_in_game IS NULL";
    assert_eq!(world.number(unrated).await, 0);
    let games = "SELECT CAST(SUM(wins + draws + losses) AS BIGINT) FROM";
    let overall = world.number(&format!("{games} standings")).await;
    assert_eq!(world.number(&format!("{games} game_standings")).await, overall);
    table_of(&world.ada, "Mancala").await.says("**Ada**");
}
