//! The stand-in refuses what Discord would, so that the other tests can fail.

use serde_json::{Value, json};

use crate::support::{
    Discord, Fault, Message, Person, Room, Route,
    standin::{BOT, INTERACTION_TOKEN, TOKEN, check_message},
};

#[test]
fn messages_past_discords_limits_are_refused() {
    let button =
        |id: usize| json!({ "type": 2, "style": 1, "label": "x", "custom_id": id.to_string() });
    let row = |components: Vec<Value>| json!({ "type": 1, "components": components });
    let menu = json!({ "type": 3, "custom_id": "m", "options": [{ "label": "a", "value": "a" }] });
    assert_eq!(
        check_message(
            &json!({ "content": "x", "components": [row(vec![button(1)]), row(vec![menu.clone()])] })
        ),
        Ok(())
    );
    for wrong in [
        json!({ "content": "x".repeat(2001) }),
        json!({ "contnet": "x" }),
        json!({ "components": (0..6).map(|id| row(vec![button(id)])).collect::<Value>() }),
        json!({ "components": [row((0..6).map(button).collect())] }),
        json!({ "components": [row(vec![button(1), button(1)])] }),
        json!({ "components": [row(vec![button(1), menu])] }),
        json!({ "components": [row(vec![json!({ "type": 2, "style": 1, "label": "x" })])] }),
        json!({ "embeds": [{ "description": "x".repeat(3001) }, { "description": "x".repeat(3000) }] }),
        json!({ "allowed_mentions": { "parse": ["users"], "users": ["1"] } }),
    ] {
        assert!(check_message(&wrong).is_err(), "{wrong}");
    }
}

#[tokio::test]
async fn a_text_option_takes_no_more_than_its_length() {
    let discord = Discord::start().await;
    let options =
        json!([{ "name": "short", "type": 3, "max_length": 3 }, { "name": "any", "type": 3 }]);
    discord
        .state()
        .commands
        .push(json!({ "name": "a", "options": [{ "name": "b", "options": options }] }));
    let ada = Person::new(&discord, 1, "Ada");
    for option in ["short:four".into(), format!("any:{}", "x".repeat(6001))] {
        assert!(ada.try_run(&format!("/a b {option}")).await.unwrap_err().contains("too long"));
    }
}

#[tokio::test]
async fn an_interaction_takes_one_answer_in_time_and_mentions_need_leave() {
    let discord = Discord::start().await;
    discord.state().commands.push(json!({ "name": "a", "options": [{ "name": "b" }] }));
    let client = reqwest::Client::new();
    let post = async |path: String, body: Value| {
        let request = client
            .post(format!("{}/api/v10/{path}", discord.url()))
            .header("authorization", format!("Bot {TOKEN}"));
        request.body(body.to_string()).send().await.unwrap().status().as_u16()
    };
    let answer = async |id: u64| {
        let body = json!({ "type": 4, "data": { "content": "<@1> <@2>", "allowed_mentions": { "users": ["2"] } } });
        post(format!("interactions/{id}/{INTERACTION_TOKEN}{id}/callback"), body).await
    };
    let ada = Person::new(&discord, 1, "Ada");
    let first = (1 << 40) + 1;
    let (seen, statuses) =
        tokio::join!(ada.run("/a b"), async { [answer(first).await, answer(first).await] });
    assert_eq!((seen.notified, statuses), (vec![2], [204, 400]));

    ada.try_run("/a b").await.unwrap();
    assert_eq!(answer(first + 2).await, 404);

    let channel = format!("channels/{}/messages", Room::GENERAL.channel);
    assert_eq!(post(channel.clone(), json!({ "content": "@everyone" })).await, 200);
    assert_eq!(discord.find("@everyone").await.notified, [0]);
    assert_eq!(discord.state().violations.len(), 1);
    let only_the_schemas_mind = json!({ "content": "x", "tts": "loud", "allowed_mentions": {} });
    assert_eq!(
        post(channel, only_the_schemas_mind).await,
        if std::env::var_os("DISCORD_OPENAPI").is_some() { 400 } else { 200 }
    );
}

/// Posts as the bot would. Returns the answer's status, and its body if that is JSON.
async fn post(discord: &Discord, path: &str, body: Value) -> (u16, Value) {
    let request = reqwest::Client::new()
        .post(format!("{}/api/v10/{path}", discord.url()))
        .header("authorization", format!("Bot {TOKEN}"));
    let answer = request.body(body.to_string()).send().await.unwrap();
    let status = answer.status().as_u16();
    (status, serde_json::from_slice(&answer.bytes().await.unwrap()).unwrap_or_default())
}

fn hello() -> Value {
    json!({ "content": "Hello", "allowed_mentions": {} })
}

async fn post_in(discord: &Discord, room: Room, body: Value) -> (u16, Value) {
    discord.state().rooms.insert(room.channel, room);
    post(discord, &format!("channels/{}/messages", room.channel), body).await
}

#[tokio::test]
async fn opening_dms_too_fast_is_an_ordinary_refusal_that_passes() {
    let discord = Discord::start().await;
    let ada = Person::new(&discord, 1, "Ada");
    let recipient = json!({ "recipient_id": ada.id.to_string() });
    let open = || post(&discord, "users/@me/channels", recipient.clone());
    discord.fail(Route::OpenDm, Fault::DMS_TOO_FAST);
    discord.fail(Route::OpenDm, Fault::Unavailable);
    let (status, body) = open().await;
    assert_eq!((status, &body["code"], body.get("retry_after")), (400, &json!(40003), None));
    assert_eq!(open().await, (503, Value::Null));
    assert_eq!(open().await.0, 200);
}

#[tokio::test]
async fn a_dm_is_refused_for_good_in_two_ways() {
    let discord = Discord::start().await;
    discord.change(|state| (state.closed_dms.insert(1), state.no_common_server.insert(2)));
    for (user, code) in [(1, 50007), (2, 50278)] {
        assert_eq!(post_in(&discord, Room::dm(user), hello()).await.1["code"], code);
    }
}

#[tokio::test]
async fn the_limit_on_old_edits_has_a_code_and_no_scope() {
    let discord = Discord::start().await;
    discord.fail(Route::Post, Fault::TooManyEdits(1200.0));
    let (status, body) = post_in(&discord, Room::GENERAL, hello()).await;
    assert_eq!((status, &body["code"], body.get("global")), (429, &json!(30046), None));
    assert_eq!(post_in(&discord, Room::GENERAL, hello()).await.0, 200, "nothing else waits");
}

#[tokio::test]
async fn a_lasting_fault_keeps_to_its_channel() {
    let discord = Discord::start().await;
    let status = async |room| post_in(&discord, room, hello()).await.0;
    discord.keep_failing(Route::Post, Room::dm(1), Fault::Html);
    for (room, expected) in [(Room::dm(1), 502), (Room::GENERAL, 200), (Room::dm(1), 502)] {
        assert_eq!(status(room).await, expected);
    }
    discord.recover();
    assert_eq!(status(Room::dm(1)).await, 200);
}

/// Has someone press a new message, which is updated. Returns it, and the path for follow-ups.
async fn pressed_in(discord: &Discord, room: Room) -> (Message, String) {
    let message = Message { id: 1, channel: room.channel, ..Message::default() };
    discord.state().messages.insert(message.id, message.clone());
    let (ada, id) = (Person::new(discord, 1, "Ada").at(room), discord.state().last_id + 1);
    let callback = format!("interactions/{id}/{INTERACTION_TOKEN}{id}/callback");
    let update = post(discord, &callback, json!({ "type": 7, "data": hello() }));
    let (seen, _) = tokio::join!(ada.use_component(&message, "x", None), update);
    (seen.message(), format!("webhooks/{BOT}/{INTERACTION_TOKEN}{id}"))
}

#[tokio::test]
async fn a_follow_up_replies_to_the_message_that_was_pressed() {
    let discord = Discord::start().await;
    let (pressed, webhook) = pressed_in(&discord, Room::GENERAL).await;
    post(&discord, &webhook, hello()).await;
    let follow_up = discord.find("Hello").await;
    assert_eq!((pressed.replies_to, follow_up.replies_to), (None, Some(pressed.id)));
    assert!(!discord.state().replies_to_deleted(&follow_up));
    discord.state().messages.remove(&pressed.id);
    assert!(discord.state().replies_to_deleted(&follow_up));
}

#[tokio::test]
async fn a_persons_own_install_allows_five_follow_ups() {
    for (room, sixth) in [(Room::GROUP_CHAT, json!(40094)), (Room::GENERAL, Value::Null)] {
        let discord = Discord::start().await;
        discord.state().traffic.window = Some(std::time::Duration::ZERO);
        let (_, webhook) = pressed_in(&discord, room).await;
        for _ in 0..5 {
            assert_eq!(post(&discord, &webhook, hello()).await.0, 200);
        }
        assert_eq!(post(&discord, &webhook, hello()).await.1["code"], sixth);
    }
}

#[tokio::test]
async fn a_role_is_pinged_only_if_it_is_mentionable_or_the_bot_may_mention_everyone() {
    let discord = Discord::start().await;
    let both = json!({ "content": "<@&42> <@&43>", "allowed_mentions": { "roles": ["42", "43"] } });
    for (room, pinged) in [(Room::GENERAL, &[42][..]), (Room::ANNOUNCEMENTS, &[42, 43])] {
        post_in(&discord, room, both.clone()).await;
        assert_eq!(discord.find("<@&42>").await.notified, pinged);
    }
}

#[tokio::test]
async fn a_nonce_stops_a_second_post_for_a_few_minutes_only() {
    let discord = Discord::start().await;
    let mut body = hello();
    (body["nonce"], body["enforce_nonce"]) = ("1".into(), true.into());
    for (seconds_later, messages) in [(0, 1), (2 * 60, 1), (2 * 60, 2)] {
        discord.clock.fetch_add(seconds_later, std::sync::atomic::Ordering::SeqCst);
        assert_eq!(post_in(&discord, Room::GENERAL, body.clone()).await.0, 200);
        assert_eq!(discord.state().messages.len(), messages);
    }
}
