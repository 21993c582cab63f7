//! A field that the bot never reads costs no interaction.

use serde_json::{Value, json};

use crate::support::{Person, World};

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
