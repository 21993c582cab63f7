//! The manual is a promise.

use crate::support::World;

#[tokio::test]
async fn the_manual_lists_exactly_the_commands_and_options_that_are_registered() {
    let world = World::new().await;
    let mut registered = Vec::new();
    for command in &world.discord.state().commands {
        for subcommand in command["options"].as_array().into_iter().flatten() {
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
