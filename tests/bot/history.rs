//! Profiles, old games, and the leaderboard over time.

use crate::{
    command_line::azigo,
    support::{DAY, Room, World},
};

#[tokio::test]
async fn a_profile_has_rating_graph_rank_records_and_streak() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    assert!(ada.run("/mancala profile").await.says("No rating here").attachments.is_empty());
    world.beat(obi, ada).await;
    world.beat(ada, eze).await;
    world.skip(1);
    world.resign(obi, &world.game("rules:oware").await).await;
    world.resign(ada, &ada.run("/mancala computer").await).await;

    let profile = obi.run(&format!("/mancala profile player:{}", ada.id)).await;
    profile
        .says("(provisional), ranked **2** of 3")
        .says("won the last 2 games")
        .says("- Mancala **1503**: 1–0–1\n- Oware: 1–0–0");
    profile.says("Against you: 1–0–1").says("Against the computer: 0–0–1");
    assert!(profile.picture().contains("2 rated games") && profile.notified.is_empty());
    obi.at(Room::GROUP_CHAT)
        .run(&format!("/mancala profile player:{}", ada.id))
        .await
        .whispers("needs a server");
}

#[tokio::test]
async fn history_pages_and_opens_a_game_whose_moves_the_command_line_replays() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    ada.run("/mancala history").await.whispers("No finished games");
    world.resign(obi, &world.play(world.game("rules:kalah seeds=6").await, "A F").await).await;
    for _ in 0..10 {
        world.beat(eze, ada).await;
    }
    let newest = ada.run("/mancala history").await;
    assert_eq!(newest.whispers("Lost to Eze").options().count(), 10);
    let game = ada.pick(&ada.press(&newest, "Older").await, "Beat Obi").await;
    assert_eq!(game.labels(), ["Replay", "Review", "Download"]);

    let moves = game.says("Kalah (6 seeds in each bowl)").content.split("```").nth(1).unwrap();
    let position = azigo(&["replay", "--rules", "kalah seeds=6", moves], "").await.unwrap();
    assert!(position.starts_with("7,7,7,7,7,7/0,7,7,7,7,0 0/2 north"), "{position}");
}

#[tokio::test]
async fn the_month_counts_its_own_results_and_idle_players_leave_the_table() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    world.beat(ada, obi).await;
    // From 10 March to 1 April.
    world.skip(22 * DAY);
    world.beat(eze, obi).await;
    let month = ada.press(&ada.run("/mancala leaderboard").await, "This month").await;
    assert!(
        !month
            .says("`#1` **Eze** 1 pt · 1–0–0")
            .says("`#2` **Obi** 0 pts · 0–0–1")
            .content
            .contains("Ada")
    );

    world.skip(38 * DAY + 1);
    assert!(!obi.run("/mancala leaderboard").await.says("`#1` **Eze**").content.contains("Ada"));
    ada.run("/mancala profile").await.says("**1662**, and off the table");
    world.beat(ada, obi).await;
    ada.run("/mancala leaderboard").await.says("`#1` **Ada**").says("2–0–0");
}

#[tokio::test]
async fn a_history_says_whose_it_is_and_each_record_what_it_counts() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    world.beat(ada, obi).await;
    world.resign(obi, &world.play(world.game("").await, "C").await).await;
    let history = eze.run("/mancala history player:Ada").await;
    history.says("### Ada · Finished games").says("Beat Obi 1–0, by resignation");
    ada.run("/mancala profile").await.says("2–0–0").says("with unrated games");
    ada.run("/mancala leaderboard").await.says("1–0–0").says("Rated games only");
}
