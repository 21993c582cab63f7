//! Every word that a player reads comes from the language file.

use std::{collections::BTreeSet, fs, path::Path};

use azigo::engine::Preset;
use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement},
    parser,
};
use serde_json::Value;

use crate::{
    languages,
    support::{Answer, DAY, HOUR, Message, Person, World, recorded_game},
};

const ENGLISH: &str = include_str!("../../locales/en.ftl");

const RUSSIAN: &str = include_str!("../../locales/ru.ftl");

/// The words that a language file has outside its ids, variables and comments.
fn prose(file: &str) -> String {
    fn of(pattern: &Pattern<&str>) -> String {
        let text = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => format!("{value} "),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().map(|variant| of(&variant.value)).collect()
            }
            PatternElement::Placeable { .. } => String::new(),
        };
        pattern.elements.iter().map(text).collect()
    }
    let messages = parser::parse(file).unwrap().body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    });
    let parts =
        messages.flat_map(|it| it.attributes.into_iter().map(|part| part.value).chain(it.value));
    parts.map(|pattern| of(&pattern)).collect()
}

/// The Latin words in some text, apart from notation, addresses and the players' names.
fn english_in(text: &str) -> Vec<String> {
    let mut typed = Vec::from(["ada", "obi", "eze", "utc", "variant"].map(String::from));
    for preset in Preset::ALL {
        typed.push(preset.to_string());
        typed.extend(
            preset
                .other_names()
                .iter()
                .flat_map(|name| name.split(|c: char| !c.is_ascii_alphabetic()))
                .map(String::from),
        );
        for (setting, choices) in preset.rules().settings() {
            typed.extend(choices.all().into_iter().chain([setting.to_string()]));
        }
    }
    let prose = text.split("```").step_by(2).flat_map(str::split_whitespace);
    let prose = Vec::from_iter(prose.chain([""]));
    // A made-up name in the pool is a word and four digits.
    let is_made_up = |next: &str| next.chars().take_while(char::is_ascii_digit).count() == 4;
    let prose = prose.array_windows().filter_map(|&[word, next]| {
        (!word.contains("https://") && !is_made_up(next)).then_some(word)
    });
    let words = prose.flat_map(|word| word.split(|c: char| !c.is_ascii_alphabetic() && c != '-'));
    let words = words.map(|word| word.trim_matches('-').to_lowercase());
    let is_code = |word: &String| {
        word == "az" || word.trim_start_matches("az-").chars().all(|c| c.is_ascii_hexdigit())
    };
    words.filter(|word| word.len() > 1 && !typed.contains(word) && !is_code(word)).collect()
}

/// Every string that Discord would show, in some components or a form.
fn shown(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(values) => values.iter().flat_map(shown).collect(),
        Value::Object(fields) => {
            // The menu of languages gives each its own name.
            let is_translated = |key| {
                key != "label"
                    || !Path::new(&format!(
                        "locales/{}.ftl",
                        value["value"].as_str().unwrap_or_default()
                    ))
                    .exists()
            };
            let own = ["label", "description", "placeholder", "title"]
                .map(|key| value[key].as_str().filter(|_| is_translated(key)));
            own.into_iter().flatten().chain(fields.values().flat_map(shown)).collect()
        }
        _ => Vec::new(),
    }
}

/// Presses whatever can be pressed, and then on what that opens, but nothing that does the same twice.
/// Returns the words of the forms that it met.
pub async fn explore(
    person: &Person,
    start: Message,
    pressed: &mut BTreeSet<String>,
) -> Vec<String> {
    let (mut messages, mut forms) = (vec![start], Vec::new());
    while let Some(message) = messages.pop() {
        for part in message.components().filter(|part| part["disabled"] != true) {
            let Some(id) = part["custom_id"].as_str() else { continue };
            let is_final = [":\"forget\"", ":\"erase\"", "\"review\"", "language\"", "\"assess\""]
                .iter()
                .any(|word| id.contains(word));
            if is_final
                || !pressed.insert(id.replace(
                    |c: char| (c.is_ascii_digit() || c.is_uppercase()) && !id.contains("lesson"),
                    "",
                ))
            {
                continue;
            }
            match person.use_component(&message, id, part["options"][0]["value"].as_str()).await {
                Answer::Message(next) => messages.push(next),
                Answer::Form(form) => {
                    forms.push(shown(&form).join(" "));
                    for written in ["?", "4"] {
                        messages.push(person.submit(&message, &form, written).await.message());
                    }
                }
                other => panic!("{id} got {other:?}"),
            }
        }
    }
    forms
}

#[tokio::test]
async fn nothing_is_english_where_everyone_reads_russian() {
    let world = World::new().await;
    let (observer, seen) = std::sync::mpsc::channel();
    world.discord.state().observer = Some(observer);
    let russian = |person: &Person| Person { server_locale: "ru", ..person.reading("ru") };
    let (ada, obi) = (&russian(&world.ada.as_moderator()), &russian(&world.obi));
    let label = |id| languages::words(RUSSIAN, id);
    let begin =
        async |options: &str| obi.press(&ada.challenge(obi, options).await, label("accept")).await;
    let play = async |board, moves| languages::play([ada, obi], board, moves).await;

    let (mut pressed, mut texts) = (BTreeSet::new(), Vec::new());
    explore(ada, play(begin("").await, recorded_game("mancala").0).await, &mut pressed).await;
    for rules in ["oware", "avalanche"] {
        play(begin(&format!("rules:{rules}")).await, recorded_game(rules).0).await;
    }
    let short = play(begin("bowls:2 seeds:1").await, "B A").await;
    ada.press(&short, label("review")).await;
    play(begin("pace:daily").await, "A A").await;
    ada.challenge(obi, "rules:azigo").await;
    for wait in [HOUR, DAY] {
        world.wait(wait).await;
    }
    begin("").await;
    for line in [
        "challenge opponent:Ada",
        "rules rules:?",
        "rules rules:kalah bowls=?",
        "rules rules:azigo relay=on",
        "rules rules:azigo",
        "rules rules:oware",
        "computer",
        "find",
        "board",
        "puzzle",
        "leaderboard",
        "profile",
        "history",
        "study rules:oware moves:A A B",
        "learn",
        "train",
        "play",
        "crowd teams:true",
        "computer start:level handicap:2",
        "house-rules",
        "settings",
        "help",
    ] {
        texts.extend(explore(ada, ada.run(&format!("/mancala {line}")).await, &mut pressed).await);
    }
    let notice = ada.run("/mancala-admin tournament starts:20:00 weekly:true").await;
    for person in [ada, obi] {
        person.press(&notice, label("join")).await;
    }
    ada.press(&ada.press(&notice, label("start-now")).await, label("start-now-yes")).await;
    world.discord.quiet().await;
    explore(ada, ada.run("/mancala tournament").await, &mut pressed).await;
    world.wait(HOUR).await;
    ada.run("/mancala profile").await;
    begin("").await;
    for line in ["puzzle", "abort", "void player:Obi", "season", "rules", "language", "erase"] {
        explore(ada, ada.run(&format!("/mancala-admin {line}")).await, &mut pressed).await;
    }
    let suggestions = ada.suggestions("/mancala rules rules:").await;
    world.discord.quiet().await;

    texts.extend(suggestions.iter().map(|it| it["name"].as_str().unwrap().into()));
    // Discord's own words stand in a message while its answer is deferred.
    for message in seen.try_iter().filter(|message| message.content != "*Azigo is thinking…*") {
        texts.extend(message.rows.iter().flat_map(shown).map(String::from));
        texts.extend(message.attachments.into_iter().map(|file| file.description));
        texts.push(message.content);
    }
    assert!(texts.len() > 2000, "{}", texts.len());
    // Commands, and such names as GIF, stay as they are.
    let kept = [english_in(&prose(RUSSIAN)), vec!["settings".into()]].concat();
    texts.retain(|text| english_in(text).iter().any(|word| !kept.contains(word)));
    assert!(texts.is_empty(), "{texts:#?}");
}

#[tokio::test]
async fn a_picture_takes_its_labels_from_the_language() {
    let world = World::new().await;
    let picture = async |server_locale| {
        let [ada, obi] = [&world.ada, &world.obi].map(|it| Person { server_locale, ..it.clone() });
        let challenge = ada.challenge(&obi, "first:me").await;
        obi.press(&challenge, challenge.labels()[0]).await.attachments[0].bytes.clone()
    };
    let english = picture("en-US").await;
    assert!(picture("ru").await != english && picture("en-GB").await == english);
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => sources(path),
        Some(kind) if kind == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// The ids of the reasons that `refusals!` defines.
fn refusals(code: &str) -> BTreeSet<String> {
    let lists = code.split("\nrefusals! {").skip(1).filter_map(|rest| rest.split("\n}").next());
    let names = lists.flat_map(str::lines).filter_map(|line| line.trim().split(['(', ',']).next());
    let word = |c: char| if c.is_uppercase() { format!("-{c}").to_lowercase() } else { c.into() };
    let id = |name: &str| format!("refusal{}", String::from_iter(name.chars().map(word)));
    names.filter(|name| name.starts_with(char::is_uppercase)).map(id).collect()
}

#[test]
fn the_code_and_the_english_file_name_the_same_messages() {
    let code = sources(Path::new("src")) + &sources(Path::new("core/src"));
    let file = parser::parse(ENGLISH).unwrap();
    let ids = file.body.iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    });
    let (ids, literals) = (BTreeSet::from_iter(ids), BTreeSet::from_iter(code.split('"')));
    let refusals = refusals(&code);
    assert!(refusals.len() > 80);
    for id in &refusals {
        assert!(ids.contains(&id[..]), "{id} is not in the file");
    }
    for id in ids.iter().filter(|id| !refusals.contains(**id)) {
        // Some are found by a name, as in "switch-{}".
        let family = format!("\"{}-{{", id.split('-').next().unwrap());
        let parent = format!("\"{}-{{", id.rsplit_once('-').map_or(*id, |it| it.0));
        let uses = [family, parent, format!("\"{id}.{{")];
        let is_used = literals.contains(id)
            || uses.iter().any(|it| code.contains(it))
            || ENGLISH.contains(&format!("{{ {id} }}"));
        assert!(is_used, "{id} is never said");
    }
    for call in [".say(\"", ".note(\"", "say!(self, \"", "say!(voice, \"", "say!(cx.voice, \""] {
        for id in code.split(call).skip(1).filter_map(|rest| rest.split(['"', '.']).next()) {
            assert!(ids.contains(id), "{id} is not in the file");
        }
    }
}
