//! The docs and the posted buttons are promises.

use crate::support::World;

#[tokio::test]
async fn the_manual_lists_exactly_the_commands_and_options_that_are_registered() {
    let world = World::new().await;
    let mut registered = Vec::new();
    for command in &world.discord.state().commands {
        for subcommand in command["options"].as_array().unwrap() {
            let name = |value: &serde_json::Value| value["name"].as_str().unwrap().to_owned();
            let options: Vec<_> = subcommand["options"]
                .as_array()
                .into_iter()
                .flatten()
                .map(|option| format!("`{}` ", name(option)))
                .collect();
            registered.push(format!(
                "| `/{} {}` | {}|",
                name(command),
                name(subcommand),
                options.concat()
            ));
        }
    }
    let rows =
        include_str!("../../docs/commands.md").lines().filter(|line| line.starts_with("| `/"));
    assert_eq!(
        rows.map(|row| row.split_inclusive('|').take(3).collect::<String>()).collect::<Vec<_>>(),
        registered
    );
}

#[tokio::test]
async fn buttons_keep_the_form_in_which_they_were_posted() {
    let world = World::new().await;
    let board = world.game("rules:azigo").await;
    let id = world.number("SELECT id FROM games").await;
    for (custom_id, says) in [
        (r#"{"challenge":[ID,"accept"]}"#, "Ada to move"),
        (r#"{"board":[ID,0,{"do":{"play":"+2"}}]}"#, "Ada sowed 2"),
        (r#"{"board":[ID,1,"more"]}"#, "What would you like"),
        (r#"{"menu":[ID,1,{"do":{"offer":"take-back"}}]}"#, "offer is on the board"),
        (r#"{"menu":[ID,1,{"do":"resign"}]}"#, "You have resigned"),
        (r#"{"replay":ID}"#, "1 move"),
        (r#"{"rematch":ID}"#, "challenges you"),
        (r#"{"bring":ID}"#, "Ada resigned"),
        (r#"{"rules":"kalah seeds=6"}"#, "6 seeds"),
        (r#"{"learn":"oware"}"#, "Oware, 1 of 5"),
        (r#"{"leaderboard":["month",0]}"#, "This month"),
    ] {
        world
            .ada
            .use_component(&board, &custom_id.replace("ID", &id.to_string()), None)
            .await
            .message()
            .says(says);
    }
}
