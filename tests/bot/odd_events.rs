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
