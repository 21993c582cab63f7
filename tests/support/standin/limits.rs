//! Discord's limits, including those that its schemas let through.

use std::{collections::HashSet, ops::RangeInclusive};

use serde_json::Value;

use crate::support::message::{items, text};

type Verdict = Result<(), String>;

fn require(holds: bool, rule: &str, value: &Value) -> Verdict {
    if holds { Ok(()) } else { Err(format!("{rule}: {value}")) }
}

fn length(value: &Value, key: &str, allowed: RangeInclusive<usize>) -> Verdict {
    let length = value[key].as_array().map_or_else(|| text(&value[key]).chars().count(), Vec::len);
    require(allowed.contains(&length), &format!("{key} must be {allowed:?} long"), value)
}

fn keys(value: &Value, known: &str) -> Verdict {
    let mut keys = value.as_object().into_iter().flatten();
    require(
        keys.all(|(key, _)| known.split(' ').any(|known| known == key)),
        "a key is misspelt",
        value,
    )
}

fn distinct<'a>(values: impl IntoIterator<Item = &'a Value>, key: &str) -> Verdict {
    let mut seen = HashSet::new();
    let mut keyed = values.into_iter().filter(|value| value.get(key).is_some());
    keyed.try_for_each(|value| {
        require(seen.insert(value[key].to_string()), &format!("{key} is repeated"), value)
    })
}

fn translations<'a>(
    value: &'a Value,
    key: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    value[format!("{key}_localizations")].as_object().into_iter().flatten()
}

fn check_translations(value: &Value, key: &str) -> Verdict {
    let known = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";
    translations(value, key).try_for_each(|(locale, words)| {
        require(known.split(' ').any(|it| it == locale), "Discord has no such locale", value)?;
        require(
            (1..=100).contains(&text(words).chars().count()),
            "a translation is 1 to 100 long",
            words,
        )
    })
}

/// The characters in every string under these keys, each in its longest language.
fn characters(value: &Value, counted: &[&str]) -> usize {
    match value {
        Value::Array(values) => values.iter().map(|value| characters(value, counted)).sum(),
        Value::Object(fields) => {
            let longest = |key| {
                translations(value, key)
                    .map(|(_, words)| words)
                    .chain([&value[key]])
                    .map(|words| text(words).chars().count())
                    .max()
            };
            let own = counted.iter().filter_map(|key| longest(*key));
            own.chain(fields.values().map(|value| characters(value, counted))).sum()
        }
        _ => 0,
    }
}

pub fn check_message(message: &Value) -> Verdict {
    keys(
        message,
        "content components attachments embeds allowed_mentions flags tts nonce enforce_nonce",
    )?;
    for (key, most) in
        [("content", 2000), ("components", 5), ("embeds", 10), ("attachments", 10), ("nonce", 25)]
    {
        length(message, key, 0..=most)?;
    }
    let embedded =
        characters(&message["embeds"], &["title", "description", "name", "value", "text"]);
    require(embedded <= 6000, "embeds hold 6000 characters at most", &message["embeds"])?;
    items(&message["attachments"])
        .iter()
        .try_for_each(|file| length(file, "description", 0..=1024))?;
    let mentions = &message["allowed_mentions"];
    keys(mentions, "parse users roles replied_user")?;
    require(
        items(&mentions["parse"]).iter().all(|kind| items(&mentions[text(kind)]).is_empty()),
        "parse clashes with a list",
        mentions,
    )?;

    let rows = items(&message["components"]);
    distinct(rows.iter().flat_map(|row| items(&row["components"])), "custom_id")?;
    rows.iter().try_for_each(|row| {
        let components = items(&row["components"]);
        length(
            row,
            "components",
            if components.iter().all(|button| button["type"] == 2) { 1..=5 } else { 1..=1 },
        )?;
        components.iter().try_for_each(check_component)
    })
}

fn check_component(component: &Value) -> Verdict {
    if component["type"] == 2 {
        keys(component, "type style label emoji custom_id url disabled")?;
        length(component, "label", 1..=80)?;
        return length(
            component,
            "custom_id",
            if component["style"] == 5 { 0..=0 } else { 1..=100 },
        );
    }
    length(component, "custom_id", 1..=100)?;
    length(component, "placeholder", 0..=150)?;
    length(component, "options", if component["type"] == 5 { 0..=0 } else { 1..=25 })?;
    distinct(items(&component["options"]), "value")?;
    items(&component["options"]).iter().try_for_each(|option| {
        length(option, "label", 1..=100).and(length(option, "value", 1..=100)).and(length(
            option,
            "description",
            0..=100,
        ))
    })
}

pub fn check_thread(thread: &Value) -> Verdict {
    keys(thread, "name auto_archive_duration").and(length(thread, "name", 1..=100))
}

pub fn check_form(form: &Value) -> Verdict {
    length(form, "custom_id", 1..=100).and(length(form, "title", 1..=45)).and(length(
        form,
        "components",
        1..=5,
    ))?;
    let mut fields = items(&form["components"]).iter().flat_map(|row| items(&row["components"]));
    fields.try_for_each(|field| {
        length(field, "label", 1..=45).and(length(field, "custom_id", 1..=100))
    })
}

pub fn check_choices(choices: &Value) -> Verdict {
    require(items(choices).len() <= 25, "25 choices at most", choices)?;
    items(choices).iter().try_for_each(|choice| {
        check_translations(choice, "name")?;
        length(choice, "name", 1..=100).and(length(choice, "value", 0..=100))
    })
}

pub fn check_commands(commands: &Value) -> Verdict {
    distinct(items(commands), "name")?;
    items(commands).iter().try_for_each(|command| {
        require(
            characters(command, &["name", "description", "value"]) <= 8000,
            "8000 characters at most",
            command,
        )?;
        if command["type"] != 2 {
            return check_option(command);
        }
        // One in a member's menu has a name in any case, and nothing else.
        let names = &command["name_localizations"];
        let mut locales = names.as_object().into_iter().flatten();
        locales.try_for_each(|(locale, _)| length(names, locale, 1..=32))?;
        length(command, "name", 1..=32).and(length(command, "description", 0..=0)).and(length(
            command,
            "options",
            0..=0,
        ))
    })
}

fn check_option(option: &Value) -> Verdict {
    let allowed = |c: char| c.is_lowercase() || c.is_ascii_digit() || "-_'".contains(c);
    require(text(&option["name"]).chars().all(allowed), "names are lower case", option)?;
    length(option, "name", 1..=32).and(length(option, "description", 1..=100)).and(length(
        option,
        "options",
        0..=25,
    ))?;
    require(
        option["autocomplete"] != true || items(&option["choices"]).is_empty(),
        "choices with autocomplete",
        option,
    )?;
    check_translations(option, "description")?;
    let inner = items(&option["options"]);
    require(
        inner.is_sorted_by_key(|inner| inner["required"] != true),
        "required options come first",
        option,
    )?;
    check_choices(&option["choices"]).and(distinct(inner, "name"))?;
    inner.iter().try_for_each(check_option)
}
