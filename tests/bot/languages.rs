//! Every file of `locales/`, and who reads which.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    fs,
};

use azigo::{engine::Preset, picture::Name};
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use unicode_normalization::UnicodeNormalization;

use crate::{
    size::sized,
    support::{HOUR, Message, Person, Process, Room, World, recorded_game},
    words::explore,
};

/// Each language's tag and file.
fn files() -> BTreeMap<String, String> {
    let paths = fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| {
            (path.file_stem().unwrap().to_str().unwrap().into(), fs::read_to_string(path).unwrap())
        })
        .collect()
}

/// A message that is one plain line.
pub fn words<'a>(file: &'a str, id: &str) -> &'a str {
    file.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap()
}

/// What each message and attribute must keep: its variables, the words that select, and what is typed.
fn shapes(file: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut patterns = BTreeMap::new();
    for entry in parser::parse(file).unwrap_or_else(|(_, faults)| panic!("{faults:?}")).body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        patterns.extend(
            message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value)),
        );
        patterns.extend(message.value.map(|value| (id.into(), value)));
    }
    patterns.iter().map(|(id, pattern)| (id.clone(), shape(pattern, &patterns))).collect()
}

fn shape(pattern: &Pattern<&str>, all: &BTreeMap<String, Pattern<&str>>) -> BTreeSet<String> {
    let inline = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => [format!("${}", id.name)].into(),
        InlineExpression::MessageReference { id, .. } => shape(&all[id.name], all),
        _ => BTreeSet::new(),
    };
    let mut kept = BTreeSet::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => {
                kept.extend(value.split('`').skip(1).step_by(2).map(String::from))
            }
            PatternElement::Placeable { expression: Expression::Inline(expression) } => {
                kept.extend(inline(expression))
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                kept.extend(inline(selector));
                for variant in variants {
                    kept.extend(shape(&variant.value, all));
                    if let VariantKey::Identifier { name } = variant.key
                        && !["zero", "one", "two", "few", "many", "other"].contains(&name)
                    {
                        kept.insert(format!("[{name}]"));
                    }
                }
            }
        }
    }
    kept
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let files = files();
    let english = shapes(&files["en"]);
    for (tag, file) in &files {
        let own = shapes(file);
        for id in english.keys().chain(own.keys()) {
            assert_eq!(own.get(id), english.get(id), "{id} in {tag}, and in English");
        }
    }
    assert!(
        ["fr", "pt-BR", "es", "tr", "id", "ru", "kk", "ig", "sw", "vi"]
            .iter()
            .all(|tag| files.contains_key(*tag))
    );
}

#[test]
fn no_mark_of_punctuation_can_wrap_to_the_start_of_a_line() {
    for (tag, file) in files() {
        let may_wrap =
            |line: &&str| [" :", " ;", " ?", " !", " »"].iter().any(|it| line.contains(it));
        assert_eq!(file.lines().filter(|it| !it.starts_with('#')).find(may_wrap), None, "{tag}");
    }
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    for (tag, file) in files() {
        let letters =
            file.chars().filter(|c| c.is_alphabetic()).flat_map(|c| c.to_uppercase().chain([c]));
        for letter in BTreeSet::from_iter(letters) {
            let plain = String::from_iter([letter].into_iter().nfkc());
            assert_eq!(Name::new(&plain, "?").as_str(), plain, "in {tag}");
        }
    }
}

/// Plays moves, each by whichever of two people is not refused.
pub async fn play(people: [&Person; 2], mut board: Message, moves: &str) -> Message {
    for mv in moves.split(' ') {
        let tried = people[0].play(&board, mv).await;
        board = if tried.only_for.is_some() { people[1].play(&board, mv).await } else { tried };
    }
    board
}

#[tokio::test]
async fn a_whole_game_and_every_screen_fit_in_each_language_with_the_longest_names() {
    let mut files = Vec::from_iter(files());
    files.sort_by_key(|(_, file)| Reverse(file.chars().count()));
    for (tag, file) in files.into_iter().take(sized(1, usize::MAX)) {
        tour(tag.leak(), file).await;
    }
}

async fn tour(tag: &'static str, file: String) {
    let mut world = World::without_bot().await;
    let mut config = world.config();
    config.set("search_memory_mib", "16").unwrap();
    world.start_with(config).await;
    let (observer, seen) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(observer);
    // Namesakes are shown with their usernames, and each of these letters needs an escape.
    let person = |id: u64| Person {
        server_locale: tag,
        ..Person::new(&world.discord, (1_u64 << 62) + id, &"_".repeat(32)).reading(tag)
    };
    let (one, other) = (&person(1).as_moderator(), &person(2));
    let begin = async |options| {
        let challenge = one.challenge(other, options).await;
        assert_eq!(challenge.labels()[0], words(&file, "accept"));
        other.press(&challenge, words(&file, "accept")).await
    };
    // A study board is opened below. Each press on one is a search, and says nothing new.
    let mut pressed =
        BTreeSet::from([r#"{"puzzle":[,"study"]}"#.to_owned(), r#"{"puzzle":[-,"study"]}"#.into()]);
    let settings = one.run("/mancala settings").await;
    // The text board makes every board longer.
    one.pick(&settings, words(&file, "switch-text-board")).await;
    let end = play([one, other], begin("").await, recorded_game("mancala").0).await;
    assert!(end.says("30").labels().contains(&words(&file, "rematch")), "{tag}");
    let short = play([one, other], begin("bowls:2 seeds:1").await, "B A").await;
    one.press(&one.press(&short, words(&file, "review")).await, words(&file, "study")).await;
    play([one, other], begin("rules:azigo pace:blitz").await, "A T").await;
    for preset in Preset::ALL {
        one.run(&format!("/mancala rules rules:{preset}")).await;
        one.challenge(other, &format!("rules:{preset}")).await;
    }
    let crowd = Vec::from_iter((2..24).map(person));
    let notice = one
        .run(&format!("/mancala-admin tournament weekly:true games:1 name:{}", "_".repeat(60)))
        .await;
    world.discord.state().traffic.window = Some(std::time::Duration::from_millis(200));
    for entrant in crowd.iter().chain([one]) {
        entrant.press(&notice, words(&file, "join")).await;
    }
    let question = one.press(&notice, words(&file, "start-now")).await;
    one.press(&question, words(&file, "start-now-yes")).await;
    world.until_number("SELECT COUNT(owed_since) FROM games", |owed| owed == 0).await;
    let lines = "play,find,board,crowd,train,puzzle,puzzle rules:azigo,house-rules rules:azigo takes=2-or-4,tournament,leaderboard,profile,history,study rules:kalah bowls=3 moves:A,learn,house-rules,settings,help";
    let lines = lines.split(',').map(|line| format!("/mancala {line}"));
    for line in
        lines.chain(["puzzle", "void", "language"].map(|line| format!("/mancala-admin {line}")))
    {
        explore(one, one.run(&line).await, &mut pressed).await;
    }
    for message in seen.try_iter() {
        // A longer one would have been cut to the limit.
        assert!(message.content.chars().count() < 2000, "in {tag}: {}", message.content);
        let is_mark = |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let descriptions = message.attachments.iter().map(|file| &file.description);
        assert!(
            descriptions.chain([&message.content]).all(|text| !text.contains(is_mark)),
            "in {tag}"
        );
    }
}

#[tokio::test]
async fn a_private_answer_is_in_its_readers_language_and_a_shared_one_in_the_servers() {
    let (mut world, files) = (World::new().await, files());
    let said = |tag: &str, id| words(&files[tag], id);
    for (locale, tag) in [("es-419", "es"), ("es-ES", "es"), ("pt-BR", "pt-BR"), ("zxx", "en")] {
        world
            .eze
            .reading(locale)
            .run("/mancala board")
            .await
            .whispers(&said(tag, "refusal-no-open-games")[..12]);
    }
    let (ada, obi) = (world.ada.reading("fr").as_moderator(), world.obi.reading("tr"));
    let board = obi.press(&ada.challenge(&obi, "first:me").await, "Accept").await;
    obi.press(board.says("Ada to move"), "A").await.whispers(said("tr", "refusal-not-your-turn"));

    let settings = obi.pick(&obi.run("/mancala settings").await, said("ig", "language-name")).await;
    settings.says(said("ig", "language-caveat"));
    ada.pick(
        ada.run("/mancala-admin language").await.says(said("fr", "language-caveat")),
        said("kk", "language-name"),
    )
    .await;
    world.stop().await;
    world.start().await;
    obi.press(&board, "A").await.whispers(said("ig", "refusal-not-your-turn"));
    ada.press(&board, "A").await.button(said("kk", "rules"));
    world.wait(HOUR).await;
    assert!(world.discord.state().notices_for(&obi).last().unwrap().content.contains('ы'));
    obi.pick(&settings, said("ig", "language-automatic")).await.says(said("tr", "language-caveat"));
    ada.run("/mancala rules rules:тоғызқұмалақ").await.says("Togyzkumalak");
    ada.run(&format!("/mancala rules rules:{}", said("kk", "game-avalanche")))
        .await
        .says("Avalanche");
}

#[tokio::test]
async fn what_is_posted_unasked_follows_discords_word_or_whoever_began_a_private_game() {
    let (mut world, files) = (World::new().await, files());
    let ada = Person { server_locale: "ru", ..world.ada.clone() };
    let notice = ada.as_moderator().run("/mancala-admin tournament").await;
    let alone = world.obi.at(Room::GROUP_CHAT).reading("id");
    let board = alone.press(&alone.run("/mancala computer").await, "A").await;
    let reply = world.discord.until("the computer moves", |state| {
        Some(state.messages[&board.id].clone()).filter(|now| !now.open_bowls().is_empty())
    });
    reply.await.button(words(&files["id"], "hint"));
    world.stop().await;
    world.start().await;
    world.wait(HOUR).await;
    let ended = world.discord.until("it ends", |state| {
        Some(state.messages[&notice.id].clone()).filter(|it| it.rows.is_empty())
    });
    ended.await.says(words(&files["ru"], "tournament"));
}

#[tokio::test]
async fn commands_are_described_in_discords_languages_and_keep_their_names() {
    let (world, files) = (World::new().await, files());
    let command = world.discord.state().commands[0].clone();
    let described = command["description_localizations"].as_object().unwrap();
    assert!(
        ["es-419", "es-ES", "fr", "id", "pt-BR", "ru", "tr", "vi"]
            .iter()
            .all(|locale| described.contains_key(*locale))
    );
    assert_eq!(described["es-ES"], words(&files["es"], "command-mancala"));
    assert!(command["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
    let first = command["options"][1]["options"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["name"] == "first")
        .unwrap();
    assert_eq!(first["choices"][0]["name_localizations"]["ru"], "я");
}

#[tokio::test]
async fn the_binary_carries_its_languages_outside_the_checkout() {
    let world = World::without_bot().await;
    let _bot = world.spawn(&[]).await;
    let [ada, obi] =
        [&world.ada, &world.obi].map(|it| Person { server_locale: "fr", ..it.clone() });
    let board = obi.press(&ada.challenge(&obi, "").await, "Accepter").await;
    play([&ada, &obi], board, recorded_game("mancala").0).await.button("Revanche");
    ada.daily_puzzle("").await.picture();
    let told =
        Process::finish(world.command().args(["play", "--language", "TR"]), "C\n").await.unwrap();
    assert!(told.contains("Mankala") && !told.contains("sowed"), "{told}");
}

#[tokio::test]
async fn a_private_challenge_keeps_its_language_from_its_paces_to_its_lapse() {
    let world = World::new().await;
    let ada = world.ada.at(Room::GROUP_CHAT).reading("fr");
    let challenge = ada.challenge(&world.obi, "pace:live").await;
    let editor = ada.edit(&challenge).await;
    let labels = Vec::from_iter(editor.options().map(|(_, it)| it["label"].as_str().unwrap()));
    assert!(labels.iter().any(|label| label.starts_with("tranquille")), "{labels:?}");
    world.wait(10 * 60).await;
    let lapsed = world.discord.until("it lapses", |state| {
        Some(state.messages[&challenge.id].clone()).filter(|it| it.rows.len() == 1)
    });
    lapsed.await.says("a expiré sans réponse");
}

#[tokio::test]
async fn a_moderator_is_told_once_that_their_server_can_speak_their_language() {
    let world = World::new().await;
    let ada = world.ada.reading("fr").as_moderator();
    let settled = Person { server_locale: "es-ES", ..ada.at(Room::OTHER_SERVER) };
    for person in [&world.obi.reading("fr"), &world.eze.as_moderator(), &settled, &ada, &ada] {
        person.run("/mancala leaderboard").await;
    }
    let hint = world.discord.find("Tu peux choisir sa langue").await;
    assert_eq!((hint.only_for, hint.channel), (Some(ada.id), Room::GENERAL.channel));
    world.discord.quiet().await;
    let is_hint = |message: &&Message| message.content.contains("/mancala-admin language");
    assert_eq!(world.discord.state().messages.values().filter(is_hint).count(), 1);
}
