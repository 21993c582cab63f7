//! `starts`, `zone` and `pace`, and dates in a zone. It is Wednesday, 10 March 2027, 09:00 UTC.

use serde_json::Value;

use crate::support::{DAY, HOUR, World, standin::START};

fn starts(seconds: i64) -> String {
    format!("Starts <t:{}:F>", START + seconds)
}

fn field(suggestions: &[Value], name: &str) -> Vec<String> {
    suggestions.iter().map(|it| it[name].as_str().unwrap().into()).collect()
}

#[tokio::test]
async fn a_clear_start_is_posted_and_an_unclear_one_is_asked_about() {
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let make = async |typed: &str| {
        moderator.run(&format!("/mancala-admin tournament zone:Paris starts:{typed}")).await
    };
    make("20h")
        .await
        .whispers("a wait, or a time of day")
        .says("`in 20h`")
        .says("`2027-03-10 20:00`");
    make("saturday").await.whispers("At what hour");
    make("today 9:00").await.whispers("is past");
    for typed in ["(".repeat(100), "18446744073709551615s 999999999ns 1ns".into()] {
        make(&typed).await.whispers("cannot read");
    }
    moderator.run("/mancala-admin tournament zone:IST").await.whispers("`Asia/Kolkata`");
    moderator.run("/mancala tournament").await.whispers("no tournament");

    make("saturday 20h").await.says(&starts(3 * DAY + 10 * HOUR)).button("Join");
    make("tous les vendredis à 20h").await.says(&starts(2 * DAY + 10 * HOUR)).says("very week");
}

#[tokio::test]
async fn suggestions_show_what_they_mean() {
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let line = |options: &str| format!("/mancala-admin tournament {options}");
    let zones = moderator.suggestions(&line("zone:GMT+1")).await;
    assert_eq!(field(&zones, "name")[..2], ["UTC+1 — 10:00", "Europe/Paris — 10:00"]);
    let by_clock = moderator.suggestions("/mancala-admin puzzle zone:2:31pm").await;
    assert_eq!(field(&by_clock, "value")[0], "Asia/Kolkata");

    let clear = moderator.suggestions(&line("zone:WAT starts:noon")).await;
    let label = "noon — Wednesday 2027-03-10 12:00 (Africa/Lagos)";
    assert_eq!(field(&clear, "name"), [label]);
    moderator
        .run(&line(&format!("zone:UTC+1 — 10:00 starts:{label}")))
        .await
        .says(&starts(2 * HOUR));
    let both = field(&moderator.suggestions(&line("starts:friday at 8")).await, "value");
    for (value, hours) in both.iter().zip([46, 58]) {
        moderator.run(&line(&format!("starts:{value}"))).await.says(&starts(hours * HOUR));
    }
    assert_eq!(both.len(), 2);
}

#[tokio::test]
async fn a_tournaments_zone_leaves_the_daily_post_alone() {
    let world = World::new().await;
    let moderator = world.ada.as_moderator();
    let before = moderator.run("/mancala-admin puzzle zone:Lagos").await;
    let notice = moderator.run("/mancala-admin tournament starts:21:00 zone:new york").await;
    notice.says(&starts(17 * HOUR));
    assert_eq!(moderator.run("/mancala-admin puzzle").await.content, before.content);

    // It is the next day in Lagos by then.
    moderator.run("/mancala-admin tournament").await;
    let menu = moderator.run("/mancala tournament").await;
    assert!(menu.options().all(|(_, option)| option["description"] == "2027-03-10"));
    assert_eq!(menu.options().count(), 1);
}

#[tokio::test]
async fn a_game_bears_the_date_of_its_servers_zone() {
    let world = World::new().await;
    world.ada.as_moderator().run("/mancala-admin puzzle zone:Honolulu").await;
    world.beat(&world.ada, &world.obi).await;
    world.ada.run("/mancala history").await.says("2027-03-09");
}

#[tokio::test]
async fn a_clock_is_taken_in_words_and_a_number_alone_is_asked_about() {
    let world = World::new().await;
    let line = |typed: &str| format!("/mancala challenge pace:{typed}");
    let question = world.ada.run(&line("10")).await;
    question.whispers("minutes or days").says("`10+0` (10 minutes each) or `10d` (10 days a move)");
    assert_eq!(field(&world.ada.suggestions(&line("10")).await, "value"), ["10+0", "10d", "10+5"]);
    world.ada.run(&line("5 minutes a move")).await.whispers("as a clock");
    world.ada.run(&line("3 jours")).await.says("3 days a move").button("Accept");
    world.obi.run(&line("10 min")).await.says("10 minutes each").button("Accept");
}
