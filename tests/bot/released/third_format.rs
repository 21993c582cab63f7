//! What format 3 left open goes on.

use super::*;

/// A game as format 3 left it.
struct Game {
    id: i64,
    revision: i64,
    channel: u64,
    shared: Message,
    /// South's and North's.
    own: [Message; 2],
}

/// A bot that has started on format 3. Its games were read beforehand, so that the tests of it
/// know nothing of any later schema.
struct Third {
    world: World,
    games: Vec<Game>,
}

impl Third {
    async fn started() -> Third {
        let mut world = as_released(FORMAT_3).await;
        let mut rows = world.dump().await.remove("games").unwrap();
        rows.sort_by_key(|row| row["number"].as_i64());
        let games = Vec::from_iter(rows.into_iter().map(|row| {
            let at = |at: &Value| Message {
                id: at["message"].as_u64().unwrap_or_default(),
                channel: at["channel"].as_u64().or(row["channel"].as_u64()).unwrap(),
                ..Message::default()
            };
            Game {
                id: row["id"].as_i64().unwrap(),
                revision: row["revision"].as_i64().unwrap(),
                channel: row["channel"].as_u64().unwrap(),
                shared: at(&row.clone().into()),
                own: ["south_board", "north_board"].map(|seat| at(&parsed(&row[seat])["at"])),
            }
        }));
        world.start().await;
        Third { world, games }
    }

    /// The latest game in a channel.
    fn game_in(&self, channel: u64) -> &Game {
        self.games.iter().rfind(|game| game.channel == channel).unwrap()
    }

    /// Someone in a message's channel.
    fn person(&self, name: &str, message: &Message) -> Person {
        let names = ["Ada", "Obi", "Eze", "Kofi", "Ama", "Yaw", "Ngozi"];
        let number = names.iter().position(|&it| it == name).unwrap() as u64 + 1;
        let room = self.world.discord.state().rooms.get(&message.channel).copied();
        Person::new(&self.world.discord, 7_000_000 + 1001 * number, name)
            .at(room.unwrap_or(Room { channel: message.channel, ..Room::GENERAL }))
    }

    /// A message that the release posted, whether or not it kept a note of it.
    fn message(&self, channel: u64, id: u64) -> Message {
        let mut state = self.world.discord.state();
        state.last_id = state.last_id.max(id);
        state.messages.entry(id).or_insert(Message { id, channel, ..Message::default() }).clone()
    }

    async fn press(&self, name: &str, message: &Message, custom_id: Value) -> Message {
        self.person(name, message)
            .use_component(message, &custom_id.to_string(), None)
            .await
            .message()
    }

    /// Does something on one of a game's boards, which must be what answers.
    async fn act(&self, name: &str, game: &Game, board: &Message, action: Value) -> Message {
        let kind =
            if game.own.iter().any(|own| own.id == board.id) { "own-board" } else { "board" };
        let custom_id = json!({ kind: [game.id, game.revision, { "do": action }] });
        let answer = self.press(name, board, custom_id).await;
        assert_eq!(answer.id, board.id, "{answer:#?}");
        answer
    }

    async fn sow(&self, name: &str, game: &Game, board: &Message) -> Message {
        let answer = self.act(name, game, board, json!({ "play": "B" })).await;
        answer.says(&format!("{name} s"));
        answer
    }

    /// That very message, once it says these words.
    async fn once(&self, message: &Message, words: &str) -> Message {
        let look = |state: &State| {
            state.messages.get(&message.id).filter(|now| now.content.contains(words)).cloned()
        };
        self.world.discord.until(words, look).await
    }

    async fn goes(&self, id: u64) {
        let is_gone = |state: &State| (!state.messages.contains_key(&id)).then_some(());
        self.world.discord.until("the message goes", is_gone).await;
    }

    /// The newest message in a channel that says these words, once there is one.
    async fn comes(&self, channel: u64, words: &str) -> Message {
        let is_it = |it: &&Message| it.channel == channel && it.content.contains(words);
        self.world.discord.until(words, |state| state.messages.values().rfind(is_it).cloned()).await
    }
}

#[tokio::test]
async fn the_third_formats_boards_by_dm_go_on() {
    let third = Third::started().await;
    let game = third.game_in(510);
    assert!(third.sow("Obi", game, &game.own[1]).await.open_bowls().is_empty());
    let shared = third.once(&game.shared, "Obi sowed B").await;
    third.person("Ada", &shared).press(&shared, "B").await;
    third.comes(game.own[1].channel, "Ada sowed B").await.says("Obi to move").faces("Obi");
    third.goes(game.own[1].id).await;

    let game = third.game_in(536);
    third.sow("Obi", game, &game.shared).await;
    third.once(&game.own[1], "Obi sowed B").await;
}

#[tokio::test]
async fn the_third_formats_quick_game_keeps_its_clocks_and_my_side() {
    let third = Third::started().await;
    let game = third.game_in(511);
    let own = Message { only_for: Some(third.world.ada.id), ..game.own[1].clone() };
    third.world.discord.state().messages.insert(own.id, own.clone());
    // She had used ten seconds, the start takes ten, and the move gives five.
    third.sow("Ada", game, &own).await.whispers("Eze 4:35 · Ada 4:45");
    let shared = third.once(&game.shared, "Ada sowed B").await;
    third.person("Eze", &shared).press(shared.says("Eze 4:35 · Ada 4:45"), "B").await;
    third.once(&own, "Eze sowed B").await;
}

#[tokio::test]
async fn the_third_formats_match_and_rematches_keep_their_scores() {
    let third = Third::started().await;
    let game = third.game_in(512);
    let board = third.sow("Ada", game, &game.shared).await;
    board.says("Game 2 of 3 · Score: Ada 1–0 Eze");
    third.world.resign(&third.person("Eze", &board), &board).await.says("**Ada** wins the match");

    let game = third.game_in(513);
    third.sow("Kofi", game, &game.shared).await.says("Score: Kofi 2–0 Yaw");
    let challenge = third.message(520, 1_099_511_628_395);
    let accept = json!({ "accept": [1_113_355_522_662_440_919_i64, 0] });
    let begun = third.press("Yaw", &challenge, accept).await;
    assert_eq!(begun.says("Score: Yaw 0–1 Ama").id, challenge.id);
}

#[tokio::test]
async fn the_third_formats_pool_goes_on() {
    let third = Third::started().await;
    let game = third.games.iter().find(|game| game.id == 2_626_463_301_816_540_008).unwrap();
    let [adas, ezes] = &game.own;
    third.sow("Eze", game, ezes).await.says("The pool");
    let turn = third.comes(adas.channel, "Eze sowed B").await;
    third.goes(adas.id).await;
    third.person("Ada", &turn).press(&turn, "B").await.says("Ada sowed B");

    let newcomer = Person::new(&third.world.discord, 7_010_010, "Zoé");
    crate::pool::find(&newcomer, "pace:relaxed").await.says("You play **Yaw**");
}

#[tokio::test]
async fn the_third_formats_tournaments_and_leaderboard_go_on() {
    let third = Third::started().await;
    let (knockout, swiss, league) = (1_099_511_628_160, 532, 533);
    for (channel, loser, next) in [
        (knockout, "Ama", "Rains Cup, round 2"),
        (swiss, "Ada", "Market Swiss, round 1, game 2 of 2"),
        (league, "Ama", "Yam League, round 2"),
    ] {
        let game =
            third.games.iter().rfind(|it| it.channel == channel && it.revision == 0).unwrap();
        let board = third.sow(loser, game, &game.shared).await;
        third.world.resign(&third.person(loser, &board), &board).await;
        third.world.wait(0).await;
        third.comes(channel, next).await.says("to move");
    }
    third.once(&third.message(507, knockout), "Round 2 of 2").await;
    third.once(&third.message(league, 1_099_511_628_198), "Round 2 of 3").await;
    third.world.wait(MINUTE).await;
    third.once(&third.message(500, 1_099_511_627_800), "**Yaw**").await;

    let table = json!({ "tournament": [198_798_818_751_840_688_i64, "open"] });
    let podium = third.message(530, 1_099_511_627_882);
    third
        .press("Ada", &podium, table)
        .await
        .says("Harmattan Cup")
        .says("`#3` Kofi · Round 1 · **0–1** · *no-show*");
}

#[tokio::test]
async fn the_third_formats_board_that_one_player_took_elsewhere_serves_both() {
    let third = Third::started().await;
    let (game, left) = (third.game_in(515), third.message(514, 1_099_511_628_322));
    third.sow("Eze", game, &left).await;
    let taken = third.once(&game.shared, "Eze sowed B").await;
    third.person("Ada", &taken).press(&taken, "B").await;
    third.once(&left, "Ada sowed B").await;
}

#[tokio::test]
async fn the_third_formats_offer_ping_language_and_computer_go_on() {
    let third = Third::started().await;
    let game = third.game_in(516);
    let old = json!({ "board": [game.id, 0, { "do": { "play": "B" } }] });
    let board = third.press("Eze", &game.shared, old).await;
    assert_eq!(board.says("Ada offers a draw").id, game.shared.id);
    third.act("Eze", game, &board, json!({ "accept": "draw" })).await.says("A draw, by agreement");

    let (game, ping) = (third.game_in(517), 1_099_511_628_352);
    third.sow("Ngozi", game, &game.shared).await;
    third.goes(ping).await;

    let game = third.game_in(Room::GROUP_CHAT.channel);
    third.sow("Eze", game, &game.shared).await.says("Eze sème B");
    let game = third.game_in(518);
    third.act("Eze", game, &game.shared, json!({ "play": "B" })).await;
    third.once(&game.shared, r"Computer \(easy\) sowed").await;
}

#[tokio::test]
async fn the_third_formats_finished_games_are_as_they_ended() {
    let third = Third::started().await;
    let game = third.game_in(521);
    let share = json!({ "share-replay": game.id });
    third.press("Kofi", &game.shared, share).await.whispers("shared already");

    // Each ended on a repeated position in which one row was empty.
    for (channel, result) in [(526, "Ada wins 13–11"), (527, "Eze wins 26–22")] {
        let game = third.game_in(channel);
        let old = json!({ "board": [game.id, 0, { "do": { "play": "B" } }] });
        third.press("Ada", &game.shared, old).await.says("come round again").says(result);
    }
}

#[tokio::test]
async fn what_the_third_format_owed_is_done() {
    let third = Third::started().await;
    let [obi, ngozi] = [7_002_002, 7_007_007].map(|user| Room::dm(user).channel);
    third.once(&third.game_in(534).shared, "Obi sowed A").await;
    third.once(&third.game_in(535).shared, "Ama resigned").await;
    third.comes(obi, "Kofi sowed A").await;
    third.comes(obi, "Ngozi to move**: top row").await;
    third.comes(ngozi, "Ngozi to move**: bottom row").await;
    third.goes(1_099_511_628_469).await;
    third.goes(1_099_511_628_484).await;

    third.world.wait(10 * MINUTE).await;
    assert_eq!(third.comes(519, "your game is over").await.notified, [7_004_004]);
    // Ada had seen this one end.
    assert!(third.world.pings(&third.world.ada).iter().all(|ping| ping.channel != 521));
    let ada = third.world.ada.at(Room::OTHER_SERVER);
    ada.run("/mancala leaderboard").await.says("No rated games");
}

#[tokio::test]
async fn every_button_that_the_third_format_added_still_does_its_job() {
    let third = Third::started().await;
    let lines = include_str!("../../released/buttons-3.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let fields: Vec<_> = line.split('|').map(str::trim).collect();
        let [who, at, custom_id, value, says] = fields[..] else { panic!("{line}") };
        let (channel, id) = at.split_once('/').unwrap();
        let message = third.message(channel.parse().unwrap(), id.parse().unwrap());
        let answer = answer(&third.person(who, &message), &message, custom_id, value).await;
        assert!(answer.contains(says), "{line}\n{answer}");
    }
}
