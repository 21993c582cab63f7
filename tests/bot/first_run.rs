//! The first run works, or says why.

use serde_json::json;

use crate::support::{Process, Room, Route, World};

#[tokio::test]
async fn commands_name_only_the_installation_types_that_are_ticked() {
    for (ticked, commands, invite) in [("0", 3, "scope=bot+"), ("1", 2, "integration_type=1")] {
        let world = World::without_bot().await;
        world.discord.state().application["integration_types_config"] = json!({ ticked: {} });
        let bot = world.spawn(&[]).await;
        assert!(bot.log().lines().nth(2).unwrap().contains(invite), "{}", bot.log());
        let state = world.discord.state();
        assert_eq!(state.commands.len(), commands);
        assert_eq!(state.commands[0]["integration_types"].to_string(), format!("[{ticked}]"));
    }
}

#[tokio::test]
async fn settings_in_the_portal_that_would_silence_the_bot_are_named() {
    let world = World::without_bot().await;
    world.discord.change(|state| {
        state.application["interactions_endpoint_url"] = "https://old.example/hook".into();
        state.application["bot_require_code_grant"] = true.into();
    });
    let report = world.azigo(&["check"], &[]).await.unwrap_err();
    let bot = world.spawn(&[]).await;
    for advice in ["empty Interactions Endpoint URL", "turn off Requires OAuth2 Code Grant"] {
        assert!(report.contains(advice) && bot.log().contains(advice), "{report}");
    }
}

#[tokio::test]
async fn commands_that_discord_refuses_are_logged_with_the_field_after_the_invite_link() {
    let world = World::without_bot().await;
    world.discord.state().refuse_commands = true;
    let bot = Process::start(world.command(), world.folder.path().join("log"));
    bot.logs("0.integration_types: is not supported").await;
    assert!(bot.log().contains("invite the bot"));
    world.discord.state().violations.clear();
}

#[tokio::test]
async fn check_warns_of_default_scopes_that_leave_the_bot_out() {
    let world = World::without_bot().await;
    for (scopes, warns) in
        [(json!(["applications.commands"]), true), (json!(["applications.commands", "bot"]), false)]
    {
        world.discord.state().application["integration_types_config"]["0"] =
            json!({ "oauth2_install_params": { "scopes": scopes, "permissions": "0" } });
        let output = world.command().arg("check").output().await.unwrap();
        let warning = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{warning}");
        assert_eq!(warning.contains("add bot to the scopes of Guild Install"), warns);
    }
}

#[tokio::test]
async fn the_invite_links_permissions_give_a_tournament_its_thread() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    let link = bot.logs("invite the bot").await;
    let bot_permissions = link.rsplit_once("permissions=").unwrap().1.parse().unwrap();
    let room = Room { bot_permissions, ..Room::GENERAL };
    let (ada, obi) = (world.ada.at(room).as_moderator(), world.obi.at(room));
    let notice = ada.run("/mancala-admin tournament").await;
    world.until_number("SELECT COUNT(thread) FROM tournaments", |threads| threads == 1).await;
    ada.start_now(&obi.press(&ada.press(&notice, "Join").await, "Join").await).await;
    let board = world.discord.find("Tournament, round 1").await;
    assert!(world.discord.state().rooms[&board.channel].is_thread);
}

#[tokio::test]
async fn an_activitys_entry_point_is_named_as_what_keeps_the_commands_out() {
    let world = World::without_bot().await;
    world.discord.state().has_entry_point = true;
    let bot = Process::start(world.command(), world.folder.path().join("log"));
    assert!(bot.logs("could not register").await.contains("turn off Enable Activities"));
    assert_eq!(world.discord.state().requests[&Route::Commands], 1);
}
