//! A field that the bot never reads costs no interaction.

use serde_json::{Value, json};

use crate::support::{HOUR, Person, Room, World, standin::layout};

fn odd_account(user: &mut Value) {
    user["avatar_decoration_data"] = json!({ "asset": "no hash", "sku_id": null });
    user["flags"] = (1_u64 << 50).into();
}

fn odd(event: &mut Value) {
    odd_account(&mut event["member"]["user"]);
    event["member"]["joined_at"] = "never".into();
    event["entitlements"] = json!([{}]);
    event["channel"]["permissions"] = false.into();
    if let Some(message) = event.get_mut("message") {
        message["interaction_metadata"] = json!({ "id": "1", "type": 2 });
    }
    if let Some(Value::Object(users)) = event.pointer_mut("/data/resolved/users") {
        users.values_mut().for_each(odd_account);
    }
    if let Some(Value::Object(roles)) = event.pointer_mut("/data/resolved/roles") {
        roles.values_mut().for_each(|role| role["icon"] = "no hash".into());
    }
}

#[tokio::test]
async fn someone_whose_account_serenity_cannot_parse_plays_like_anyone() {
    let world = World::new().await;
    let [ada, obi] = [&world.ada, &world.obi].map(|person| Person { quirk: odd, ..person.clone() });
    let board = obi.press(&ada.challenge(&obi, "first:me rules:azigo").await, "Accept").await;
    obi.press(&ada.play(&board, "+3").await, "T").await.says("Obi sowed T");
    assert_eq!(ada.suggestions("/mancala rules rules:igbo").await.len(), 1);
    let moderator = ada.as_moderator();
    moderator
        .pick(&moderator.run("/mancala-admin abort").await, "Ada v Obi")
        .await
        .says("Stop the game");
}

#[tokio::test]
async fn a_command_that_serenity_cannot_parse_keeps_its_role() {
    let world = World::new().await;
    let ada = Person { quirk: odd, ..world.ada.as_moderator() };
    ada.run("/mancala-admin tournament role:43").await.whispers("could not mention that role");
    assert_eq!(ada.run("/mancala-admin tournament role:42").await.notified, [42]);
}

#[tokio::test]
async fn an_interaction_that_cannot_be_read_is_logged_with_the_field_and_without_its_value() {
    let world = World::without_bot().await;
    let bot = world.spawn(&[]).await;
    let send = async |quirk: fn(&mut Value), field: &str| {
        Person { quirk, ..world.ada.clone() }.try_run("/mancala help").await.unwrap();
        bot.logs(&format!("could not read an interaction from Discord field={field:?}")).await;
    };
    tokio::join!(
        send(|event| event["channel_id"] = "secret".into(), "channel_id"),
        send(|event| event["member"]["user"]["id"] = "secret".into(), "member.user"),
        send(|event| event["member"]["roles"] = "secret".into(), "member"),
        send(|event| event["data"]["options"][0]["type"] = "secret".into(), "data.options"),
    );
    assert!(!bot.log().contains("secret"), "{}", bot.log());
}

/// Whether someone's lobby lists Ada's challenge.
async fn is_listed(person: &Person) -> bool {
    person.discord.quiet().await;
    person.run("/mancala play").await.options().any(|(_, it)| it["label"] == "Accept Ada: Mancala")
}

#[tokio::test]
async fn a_server_that_serenity_cannot_parse_is_read_all_the_same_or_else_logged() {
    let world = World::without_bot().await;
    let (bot, there) = (world.spawn(&[]).await, Room::OTHER_CHANNEL);
    world.ada.at(there).run("/mancala challenge").await;
    let mut server = layout::server(there.server.unwrap(), &[Room::GENERAL, there]);
    server["channels"][0]["position"] = 70_000.into();
    world.discord.state().add_server(server.clone());
    assert!(is_listed(&world.obi).await);

    server["roles"] = false.into();
    world.discord.state().add_server(server);
    assert!(bot.logs("could not read who sees").await.contains("GUILD_CREATE"));
    assert!(!is_listed(&world.obi).await);
}

#[tokio::test]
async fn a_challenge_in_a_channel_hidden_from_the_bot_is_listed_to_those_seen_there() {
    let world = World::new().await;
    world.discord.state().describe_server(&[Room::GENERAL, Room::UNSEEN]);
    world.ada.at(Room::UNSEEN).run("/mancala challenge pace:daily").await;
    let obi =
        Person { quirk: |event| event["member"]["roles"] = json!(["5"]), ..world.obi.clone() };
    obi.at(Room::UNSEEN).run("/mancala help").await;
    assert!(is_listed(&obi).await);
    assert!(!is_listed(&world.eze).await);
    assert!(!is_listed(&world.obi).await, "he has lost a role since");
    world.wait(HOUR).await;
    assert_eq!(world.number("SELECT COUNT(*) FROM challenges").await, 1);
    assert!(!is_listed(&obi).await);
}
