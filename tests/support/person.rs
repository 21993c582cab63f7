//! Someone in a channel, who types commands and presses buttons as Discord's app would let them.

use serde_json::{Value, json};

use super::{
    Discord, Message,
    message::{items, text},
    room::{EXTERNAL_APPS, MANAGE_SERVER, Room, SEND, SEND_IN_THREADS, VIEW, is_mentionable},
    standin::BOT,
};

#[derive(Clone)]
pub struct Person {
    pub discord: Discord,
    pub id: u64,
    pub name: String,
    pub is_bot: bool,
    pub room: Room,
    pub permissions: u64,
    /// Their Discord's language, and their server's.
    pub locale: &'static str,
    pub server_locale: &'static str,
    /// Changes each of their interactions before it is sent.
    pub quirk: fn(&mut Value),
}

/// What came back.
#[derive(Clone, Debug)]
pub enum Answer {
    Message(Message),
    Form(Value),
    Suggestions(Vec<Value>),
    /// "The application did not respond."
    Nothing,
}

impl Answer {
    #[track_caller]
    pub fn message(self) -> Message {
        match self {
            Answer::Message(message) => message,
            other => panic!("expected a message, got {other:?}"),
        }
    }
}

impl Person {
    pub fn new(discord: &Discord, id: u64, name: &str) -> Person {
        let permissions = VIEW | SEND | SEND_IN_THREADS | EXTERNAL_APPS;
        let person = Person {
            discord: discord.clone(),
            id,
            name: name.into(),
            is_bot: id == BOT,
            room: Room::GENERAL,
            locale: "en-GB",
            server_locale: "en-US",
            quirk: |_| {},
            permissions,
        };
        discord.state().accounts.insert(id, (name.into(), person.is_bot));
        person
    }

    pub fn at(&self, room: Room) -> Person {
        Person { room, ..self.clone() }
    }

    pub fn in_dm(&self) -> Person {
        self.at(Room::dm(self.id))
    }

    /// Uses a command in another member's own menu.
    pub async fn use_on(&self, member: &Person, name: &str) -> Message {
        let is_it = |command: &Value| command["type"] == 2 && command["name"] == name;
        assert!(self.discord.state().commands.iter().any(is_it), "no command {name}");
        let (id, user) =
            (member.id.to_string(), account(member.id, &member.name, member.is_bot, 0).0);
        let resolved = json!({ "users": { &id: user }, "members": { &id: { "nick": member.name, "roles": [] } } });
        let data =
            json!({ "id": "1", "type": 2, "name": name, "target_id": id, "resolved": resolved });
        self.interact(2, data, None).await.message()
    }

    pub fn reading(&self, locale: &'static str) -> Person {
        Person { locale, ..self.clone() }
    }

    pub fn as_moderator(&self) -> Person {
        Person { permissions: self.permissions | MANAGE_SERVER, ..self.clone() }
    }

    pub fn without_external_apps(&self) -> Person {
        Person { permissions: self.permissions & !EXTERNAL_APPS, ..self.clone() }
    }

    /// Runs a command as it would be typed: `/mancala challenge opponent:12 rules:kalah seeds=6`.
    pub async fn run(&self, line: &str) -> Message {
        self.try_run(line).await.unwrap().message()
    }

    /// An error is what Discord's app would refuse to send.
    pub async fn try_run(&self, line: &str) -> Result<Answer, String> {
        Ok(self.interact(2, self.command(line)?, None).await)
    }

    /// The values suggested for the line's last option.
    pub async fn suggestions(&self, line: &str) -> Vec<Value> {
        match self.try_typing(line).await.unwrap() {
            Answer::Suggestions(choices) => choices,
            other => panic!("expected suggestions, got {other:?}"),
        }
    }

    pub async fn try_typing(&self, line: &str) -> Result<Answer, String> {
        let mut data = self.command(line)?;
        let last = data["options"][0]["options"].as_array_mut().and_then(|given| given.last_mut());
        last.ok_or("no option is being typed")?["focused"] = true.into();
        Ok(self.interact(4, data, None).await)
    }

    pub async fn challenge(&self, opponent: &Person, options: &str) -> Message {
        self.run(&format!("/mancala challenge opponent:{} {options}", opponent.id)).await
    }

    /// Presses one of the buttons of their settings.
    pub async fn set(&self, label: &str) -> Message {
        let settings = self.run("/mancala settings").await;
        if settings.labels().contains(&label) {
            self.press(&settings, label).await
        } else {
            self.pick(&settings, label).await
        }
    }

    /// Opens the private menus of their challenge.
    pub async fn edit(&self, challenge: &Message) -> Message {
        let known = self.discord.state().last_id;
        self.press(challenge, challenge.labels()[3]).await;
        let is_editor =
            |it: &&Message| it.only_for == Some(self.id) && it.replies_to == Some(challenge.id);
        let opened = |state: &super::standin::State| {
            state.messages.range(known + 1..).map(|it| it.1).find(is_editor).cloned()
        };
        self.discord.until("the editor opens", opened).await
    }

    /// Picks something there, and returns the challenge once it has been redrawn.
    pub async fn amend(&self, challenge: &Message, words: &str) -> Message {
        self.pick(&self.edit(challenge).await, words).await;
        self.discord.quiet().await;
        self.discord.latest(challenge)
    }

    /// Starts a tournament early, and returns its notice once that has been redrawn.
    pub async fn start_now(&self, notice: &Message) -> Message {
        self.press(&self.press(notice, "Start now").await, "Yes, start it").await.says("has begun");
        let has_begun = |it: &&Message| !it.labels().contains(&"Start now");
        self.discord
            .until("it has begun", |state| state.now(notice).filter(has_begun).cloned())
            .await
    }

    /// The day's puzzle, which someone's first is not.
    pub async fn daily_puzzle(&self, options: &str) -> Message {
        let opened = self.run(format!("/mancala puzzle {options}").trim()).await;
        let daily = opened.components().find(|it| text(&it["custom_id"]).ends_with(r#""open"]}"#));
        match daily.map(|it| text(&it["custom_id"])) {
            Some(daily) => self.use_component(&opened, daily, None).await.message(),
            None => opened,
        }
    }

    /// Presses a button on a message as it looked when this person saw it, or on the board that has
    /// taken its place.
    pub async fn press(&self, message: &Message, label: &str) -> Message {
        self.try_press(message, label).await.message()
    }

    pub async fn try_press(&self, message: &Message, label: &str) -> Answer {
        let fresh = self.discord.state().now(message).filter(|now| now.id != message.id).cloned();
        let message = fresh.as_ref().unwrap_or(message);
        let button = message.button(label);
        assert_ne!(button["disabled"], true, "{label} is disabled");
        self.use_component(message, text(&button["custom_id"]), None).await
    }

    /// Picks the menu option whose label contains these words.
    pub async fn pick(&self, message: &Message, words: &str) -> Message {
        let found = message.options().find(|(_, option)| text(&option["label"]).contains(words));
        let (menu, option) = found.unwrap_or_else(|| panic!("no option {words} on {message:#?}"));
        self.use_component(message, text(&menu["custom_id"]), Some(text(&option["value"])))
            .await
            .message()
    }

    /// Picks someone from a message's menu of people.
    pub async fn pick_person(&self, message: &Message, person: &Person) -> Message {
        let menu = message.components().find(|menu| menu["type"] == 5).expect("a menu of people");
        self.use_component(message, text(&menu["custom_id"]), Some(&person.id.to_string()))
            .await
            .message()
    }

    pub async fn use_component(
        &self,
        message: &Message,
        custom_id: &str,
        picked: Option<&str>,
    ) -> Answer {
        assert!(
            message.only_for.is_none_or(|reader| reader == self.id),
            "{} cannot see that message",
            self.name
        );
        let is_people =
            message.components().any(|menu| menu["custom_id"] == custom_id && menu["type"] == 5);
        let data = match picked {
            Some(id) if is_people => {
                let (name, is_bot) = self.discord.state().accounts[&id.parse().unwrap()].clone();
                let user = account(id.parse().unwrap(), &name, is_bot, 0).0;
                let resolved = json!({ "users": { id: user }, "members": { id: { "nick": name, "roles": [] } } });
                json!({ "custom_id": custom_id, "component_type": 5, "values": [id], "resolved": resolved })
            }
            Some(value) => {
                json!({ "custom_id": custom_id, "component_type": 3, "values": [value] })
            }
            None => json!({ "custom_id": custom_id, "component_type": 2 }),
        };
        self.interact(3, data, Some(message)).await
    }

    /// Presses a button that opens a form.
    pub async fn open_form(&self, message: &Message, label: &str) -> Value {
        match self.try_press(message, label).await {
            Answer::Form(form) => form,
            other => panic!("expected a form, got {other:?}"),
        }
    }

    pub async fn submit(&self, message: &Message, form: &Value, value: &str) -> Answer {
        let field = json!({ "type": 4, "custom_id": form["components"][0]["components"][0]["custom_id"], "value": value });
        let data = json!({ "custom_id": form["custom_id"], "components": [{ "type": 1, "components": [field] }] });
        self.interact(5, data, Some(message)).await
    }

    pub async fn fill_in(&self, message: &Message, label: &str, value: &str) -> Message {
        self.submit(message, &self.open_form(message, label).await, value).await.message()
    }

    /// Plays a move in notation, by whichever button or form it takes.
    pub async fn play(&self, board: &Message, mv: &str) -> Message {
        match mv.strip_prefix('+') {
            Some(seeds) => self.fill_in(board, "Reserve", seeds).await,
            None => self.press(board, &board.bowl_in(mv)).await,
        }
    }

    async fn interact(&self, kind: u8, data: Value, message: Option<&Message>) -> Answer {
        let Room { server, channel, is_thread, is_private, has_bot, has_commands, bot_permissions } =
            self.room;
        let (user, member) = account(self.id, &self.name, self.is_bot, self.permissions);
        let channel_type = if is_thread {
            11 + u8::from(is_private)
        } else if server.is_some() {
            0
        } else if has_bot {
            1
        } else {
            3
        };
        let owners = if has_bot || has_commands {
            json!({ "0": server.unwrap_or(0).to_string() })
        } else {
            json!({ "1": self.id.to_string() })
        };
        let mut event = json!({
            "application_id": BOT.to_string(), "type": kind, "data": data, "version": 1, "locale": self.locale,
            "channel_id": channel.to_string(), "channel": { "id": channel.to_string(), "type": channel_type },
            "entitlements": [], "attachment_size_limit": 10 << 20, "authorizing_integration_owners": owners,
            "app_permissions": bot_permissions.to_string(),
            "context": if server.is_some() { 0 } else { 2 - u8::from(has_bot) },
        });
        match server {
            Some(server) => {
                event["guild_locale"] = self.server_locale.into();
                (event["guild_id"], event["member"]) = (server.to_string().into(), member)
            }
            None => event["user"] = user,
        }
        if let Some(message) = message {
            event["message"] = message.json();
        }
        (self.quirk)(&mut event);
        self.discord.interact(self, event, message.map(|message| message.id)).await
    }

    /// Reads a typed line against the commands that the bot has registered.
    fn command(&self, line: &str) -> Result<Value, String> {
        let state = self.discord.state();
        let named = |list: &[Value], name: Option<&str>| {
            let names = list.iter().map(|item| text(&item["name"])).collect::<Vec<_>>().join(", ");
            list.iter()
                .find(|item| item["name"].as_str() == name)
                .cloned()
                .ok_or(format!("choose one of: {names}"))
        };
        let mut words = line.trim().trim_start_matches('/').split_whitespace();
        let command = named(&state.commands, words.next())?;
        let subcommand = named(items(&command["options"]), words.next())?;
        let mut typed: Vec<(Value, String)> = Vec::new();
        for word in words {
            let (name, value) = word.split_once(':').unwrap_or(("", ""));
            match (named(items(&subcommand["options"]), Some(name)), typed.last_mut()) {
                (Ok(option), _) => typed.push((option, value.into())),
                (Err(_), Some((_, value))) => *value = format!("{value} {word}").trim().into(),
                (Err(error), None) => return Err(format!("write option:value, and {error}")),
            }
        }
        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (option, value) in typed {
            let wrong = || format!("{} cannot be {value}", option["name"]);
            let choices = items(&option["choices"]);
            let value = match option["type"].as_u64() {
                Some(4) => {
                    let allowed = option["min_value"].as_i64().unwrap_or(i64::MIN)
                        ..=option["max_value"].as_i64().unwrap_or(i64::MAX);
                    value
                        .parse::<i64>()
                        .ok()
                        .filter(|number| allowed.contains(number))
                        .ok_or_else(wrong)?
                        .into()
                }
                Some(5) => value.to_lowercase().parse::<bool>().map_err(|_| wrong())?.into(),
                Some(6) => {
                    let meant = |id: u64, name: &str| {
                        id.to_string() == value
                            || name.to_lowercase() == value.trim_start_matches('@').to_lowercase()
                    };
                    let (&id, (name, is_bot)) = state
                        .accounts
                        .iter()
                        .find(|(id, account)| meant(**id, &account.0))
                        .ok_or_else(wrong)?;
                    resolved["users"][id.to_string()] = account(id, name, *is_bot, 0).0;
                    resolved["members"][id.to_string()] = json!({ "nick": name, "roles": [] });
                    id.to_string().into()
                }
                Some(8) => {
                    let is_mentionable = is_mentionable(value.parse().map_err(|_| wrong())?);
                    resolved["roles"][&value] = json!({ "id": value, "name": "Players", "color": 0, "colors": { "primary_color": 0 }, "hoist": false,
                        "managed": false, "mentionable": is_mentionable, "permissions": "0", "position": 1 });
                    value.into()
                }
                Some(11) => {
                    let (id, size) = (
                        value.clone(),
                        state.uploads.get(&value.parse().unwrap_or(0)).ok_or_else(wrong)?.len(),
                    );
                    let url = format!("{}/attachments/{id}", self.discord.url());
                    resolved["attachments"][&id] = json!({ "id": id, "filename": "game.txt", "size": size, "url": url, "proxy_url": url });
                    id.into()
                }
                _ if value.chars().count() as u64
                    > option["max_length"].as_u64().unwrap_or(6000) =>
                {
                    return Err(format!("{} is too long", option["name"]));
                }
                _ if choices.is_empty()
                    || choices.iter().any(|choice| choice["value"] == value) =>
                {
                    Value::from(value)
                }
                _ => return Err(wrong()),
            };
            options.push(json!({ "name": option["name"], "type": option["type"], "value": value }));
        }
        let is_missing = |option: &&Value| {
            option["required"] == true
                && options.iter().all(|given| given["name"] != option["name"])
        };
        if let Some(option) = items(&subcommand["options"]).iter().find(is_missing) {
            return Err(format!("{} is required", option["name"]));
        }
        let options = json!([{ "name": subcommand["name"], "type": 1, "options": options }]);
        Ok(
            json!({ "id": "1", "type": 1, "name": command["name"], "options": options, "resolved": resolved }),
        )
    }
}

/// A user, and the same user as a member.
fn account(id: u64, name: &str, is_bot: bool, permissions: u64) -> (Value, Value) {
    let user = json!({ "id": id.to_string(), "username": format!("user{id}"), "global_name": name, "bot": is_bot });
    let member = json!({ "user": user, "nick": name, "roles": [], "deaf": false, "mute": false, "flags": 0,
        "permissions": permissions.to_string() });
    (user, member)
}
