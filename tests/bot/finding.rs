//! Everything can be found from the help.

use crate::support::World;

#[tokio::test]
async fn the_help_links_every_command_that_its_reader_may_use() {
    let world = World::new().await;
    let (plain, moderator) = (world.ada.run("/mancala help").await, world.ada.as_moderator());
    assert!(!plain.labels().contains(&"Moderate"));
    let (mut full, first) = (plain.clone(), moderator.run("/mancala help").await);
    for page in first.labels() {
        full.content += &moderator.press(&first, page).await.content;
    }
    let commands = world.discord.state().commands.clone();
    for (command, id) in commands.iter().zip([109, 115]) {
        for subcommand in
            command["options"].as_array().unwrap().iter().filter(|it| it["name"] != "help")
        {
            full.says(
                &format!("</{} {}:{id}>", command["name"], subcommand["name"]).replace('"', ""),
            );
        }
    }
    world.ada.run("/mancala board").await.whispers("</mancala computer:109> starts one");
}
