//! Settings: from `config.toml`, overridden by `.env`, and that by the environment.

use std::{fs, net::SocketAddr, path::Path, str::FromStr};

use anyhow::{Context, Result, anyhow, bail, ensure};
use strum::VariantArray;

use crate::{
    common::{DAY, Shards, Span},
    machine::{cores, memory_mib},
};

pub const FILE: &str = "config.toml";
const VARIABLES_FILE: &str = ".env";
const PREFIX: &str = "AZIGO_";

/// A key of the file.
#[derive(Clone, Copy, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Key {
    DiscordToken,
    DatabaseUrl,
    ApiUrl,
    Shards,
    Listen,
    LogFormat,
    SearchMemoryMib,
    SearchThreads,
    EraseAfterDays,
    Contact,
    Pool,
}

impl Key {
    fn named(name: &str) -> Result<Key> {
        name.parse().map_err(|_| match Key::spelt_like(name) {
            Some(near) => anyhow!("there is no such setting; did you mean {near}?"),
            None => {
                let all = Vec::from_iter(Key::VARIANTS.iter().map(Key::to_string));
                anyhow!("there is no such setting; there are {}", all.join(", "))
            }
        })
    }

    /// The key that a name may be a slip for.
    fn spelt_like(name: &str) -> Option<Key> {
        let likeness = |key: Key| strsim::jaro(&name.to_lowercase(), &key.to_string());
        let all = Key::VARIANTS.iter().map(|&key| (key, likeness(key)));
        all.max_by(|a, b| a.1.total_cmp(&b.1)).filter(|best| best.1 >= 0.8).map(|best| best.0)
    }

    /// The variable that overrides it.
    fn variable(self) -> String {
        let prefix = if matches!(self, Key::DiscordToken) { "" } else { PREFIX };
        format!("{prefix}{self}").to_uppercase()
    }
}

/// The bot's settings. It has no `Debug`, because of the token and the database's password.
#[derive(Clone)]
pub struct Config {
    token: Option<String>,
    pub(crate) database_url: String,
    pub(crate) api_url: Option<String>,
    pub(crate) shards: Option<Shards>,
    pub(crate) listen: Option<SocketAddr>,
    pub(crate) json_logs: bool,
    pub(crate) search_memory_mib: usize,
    pub(crate) search_threads: usize,
    pub(crate) erase_after: Option<Span>,
    pub(crate) operator: Operator,
    /// Variables with our prefix that are no setting's.
    pub(crate) unknown_variables: Vec<String>,
}

/// What players are told of whoever runs the bot, and what that person offers them.
#[derive(Clone)]
pub struct Operator {
    pub contact: Option<String>,
    pub has_pool: bool,
}

impl Config {
    /// Reads `file`, or `config.toml` if there is one, and then `.env` and the environment. It sets
    /// variables, so call it before any thread is started.
    pub fn load(file: Option<&Path>) -> Result<Config> {
        Config::of(file.or(Some(Path::new(FILE)).filter(|path| path.exists())))
    }

    /// The settings of the environment, over those of this file and no other.
    pub(crate) fn of(file: Option<&Path>) -> Result<Config> {
        let mut config = Config::default();
        if let Some(path) = file {
            config.read(path).with_context(|| format!("cannot use {}", path.display()))?;
        }
        if Path::new(VARIABLES_FILE).is_file() {
            set_variables(VARIABLES_FILE.as_ref())
                .context(format!("cannot use {VARIABLES_FILE}"))?;
        }
        for key in Key::VARIANTS {
            if let Some(value) = std::env::var_os(key.variable()) {
                config.set(&key.to_string(), &value.to_string_lossy()).context(key.variable())?;
            }
        }
        config.unknown_variables = unknown_variables()?;
        Ok(config)
    }

    /// Changes one setting, by its key in the file. A blank value changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<()> {
        // Docker's --env-file passes on quotes that a shell would have taken off.
        let value = value.trim().trim_matches(['"', '\'']);
        let key = Key::named(key)?;
        ensure!(
            !value.contains(char::REPLACEMENT_CHARACTER),
            "this has letters that are not in UTF-8: save it as UTF-8"
        );
        // Docker and systemd pass on a comment after a value. A contact may name a #channel.
        let has_comment = match key {
            Key::Contact => value.contains(" # "),
            _ => value.contains('#') && value.contains(char::is_whitespace),
        };
        ensure!(!has_comment, "this ends in a # comment: put that on a line of its own");
        if value.is_empty() {
            return Ok(());
        }
        match key {
            Key::DiscordToken => {
                let token = value.trim_start_matches("Bot ").trim();
                ensure!(
                    token.chars().all(|c| c.is_ascii_graphic()),
                    "a token has no spaces or accents: copy it again from the Bot page of the developer portal"
                );
                self.token = Some(token.into());
            }
            Key::DatabaseUrl => self.database_url = database_url(value)?,
            Key::ApiUrl => {
                let url = reqwest::Url::parse(value)
                    .ok()
                    .filter(|url| matches!(url.scheme(), "http" | "https"));
                url.context("write an address such as http://127.0.0.1:3000")?;
                self.api_url = Some(value.trim_end_matches('/').into());
            }
            Key::Shards => {
                self.shards =
                    Some(value.parse().map_err(|advice| anyhow!("{advice}, not \"{value}\""))?)
            }
            Key::Listen => {
                let address = parse(
                    &value.replace("localhost", "127.0.0.1"),
                    |_| true,
                    "an address and port, such as 127.0.0.1:9100",
                );
                self.listen = Some(address?);
            }
            Key::LogFormat => {
                let known = |format: &String| format == "text" || format == "json";
                self.json_logs = parse(&value.to_lowercase(), known, "text or json")? == "json";
            }
            Key::SearchMemoryMib => {
                self.search_memory_mib =
                    parse(value, |mib| (16..=65536).contains(mib), "a number from 16 to 65536")?
            }
            Key::EraseAfterDays if ["never", "off", "0"].contains(&&*value.to_lowercase()) => {
                self.erase_after = None
            }
            Key::EraseAfterDays => {
                let days =
                    parse(value, |days| (1..=36500).contains(days), "a number of days, or never")?;
                self.erase_after = Some(DAY * days);
            }
            Key::Contact => {
                let is_short = |text: &String| text.chars().count() <= 200;
                self.operator.contact = Some(parse(value, is_short, "up to 200 characters")?);
            }
            Key::Pool => {
                self.operator.has_pool = match &*value.to_lowercase() {
                    "on" | "true" | "yes" => true,
                    "off" | "false" | "no" => false,
                    _ => bail!("write on or off, not \"{value}\""),
                }
            }
            Key::SearchThreads => {
                self.search_threads =
                    parse(value, |threads| (1..=256).contains(threads), "a number from 1 to 256")?
            }
        }
        Ok(())
    }

    pub(crate) fn token(&self) -> Result<&str> {
        self.token.as_deref().context(
            "no token: run azigo setup; or copy one from the Bot page at \
             https://discord.com/developers/applications, and set DISCORD_TOKEN, or discord_token in config.toml",
        )
    }

    fn read(&mut self, path: &Path) -> Result<()> {
        // A line that is copied from a web page may have no-break spaces, which nobody can see.
        let text = read_text(path)?.replace('\u{a0}', " ");
        // The parser's own report quotes the line, which may hold the token.
        let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
            let line = text
                .bytes()
                .take(error.span().map_or(0, |span| span.start))
                .filter(|&byte| byte == b'\n')
                .count()
                + 1;
            anyhow!(
                "line {line}: {}; each setting is written key = \"value\"",
                error.message().trim()
            )
        })?;
        for (key, value) in table {
            let value = match value {
                toml::Value::String(text) => text,
                toml::Value::Integer(number) => number.to_string(),
                toml::Value::Boolean(flag) => flag.to_string(),
                _ => bail!("{key}: each setting is written key = \"value\", under no [heading]"),
            };
            self.set(&key, &value).context(key)?;
        }
        Ok(())
    }
}

impl Default for Config {
    fn default() -> Config {
        Config {
            token: None,
            database_url: "sqlite://azigo.db".into(),
            api_url: None,
            shards: None,
            listen: None,
            json_logs: false,
            search_memory_mib: search_memory_for(memory_mib()),
            search_threads: (cores() / 2).clamp(1, 4),
            erase_after: Some(DAY * 30),
            operator: Operator { contact: None, has_pool: true },
            unknown_variables: Vec::new(),
        }
    }
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into())
}

/// Adds a file's variables to the environment, whose own are kept.
fn set_variables(path: &Path) -> Result<()> {
    let text = read_text(path)?;
    dotenvy::from_read(text.as_bytes()).map_err(|error| match error {
        // The parser's own report quotes the line, which may hold the token.
        dotenvy::Error::LineParse(faulty, _) => {
            let faulty = faulty.lines().next().unwrap_or_default();
            let is_faulty = |line: &str| !line.starts_with('#') && line.contains(faulty);
            let line = text.lines().take_while(|line| !is_faulty(line)).count() + 1;
            anyhow!(
                "line {line}: write NAME=value, or NAME='value' if it has spaces or backslashes"
            )
        }
        error => error.into(),
    })
}

/// A slip for a setting is an error. The rest may be another program's, as Kubernetes makes
/// `AZIGO_PORT` for a service of that name.
fn unknown_variables() -> Result<Vec<String>> {
    let mut unknown = Vec::new();
    for (name, _) in std::env::vars_os() {
        let name = name.to_string_lossy();
        let Some(rest) = name.strip_prefix(PREFIX) else { continue };
        match Key::spelt_like(rest).map(Key::variable) {
            Some(near) => {
                ensure!(near == name, "{name}: there is no such setting; did you mean {near}?")
            }
            None => unknown.push(name.into()),
        }
    }
    Ok(unknown)
}

/// A quarter leaves room for the rest of the bot, and for the system.
fn search_memory_for(memory_mib: usize) -> usize {
    (memory_mib / 4).clamp(16, 256)
}

/// Checks that a URL names a kind of database that the bot can keep its games in.
fn database_url(url: &str) -> Result<String> {
    let known =
        ["sqlite:", "postgres://", "postgresql://"].iter().any(|scheme| url.starts_with(scheme));
    // SQLite would take these, and keep the games only until the bot stops.
    let path = url.strip_prefix("sqlite:").map(|rest| rest.trim_start_matches('/'));
    let has_no_file = path.is_some_and(|path| {
        path.is_empty()
            || path.starts_with('?')
            || path.contains(":memory:")
            || path.contains("mode=memory")
    });
    ensure!(known && !has_no_file, "write sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE");
    Ok(url.into())
}

fn parse<T: FromStr>(value: &str, allowed: impl Fn(&T) -> bool, expected: &str) -> Result<T> {
    value.parse().ok().filter(allowed).with_context(|| format!("write {expected}, not \"{value}\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_is_no_part_of_a_value() {
        for (key, value) in [
            ("database_url", "sqlite://azigo.db # games"),
            ("database_url", "\"sqlite://azigo.db\"\t#games"),
            ("database_url", "postgres://azigo@127.0.0.1/azigo# games"),
            ("api_url", "http://127.0.0.1:3000/ # proxy"),
            ("contact", "ada@example.org # me"),
        ] {
            let error = Config::default().set(key, value).unwrap_err();
            assert!(error.to_string().contains("# comment"), "{value}: {error}");
        }
        let mut config = Config::default();
        config.set("contact", "ask in #help").unwrap();
        assert_eq!(config.operator.contact.as_deref(), Some("ask in #help"));
    }

    #[test]
    fn search_takes_a_quarter_of_a_small_machine() {
        assert_eq!([32, 256, 512, 1024, 65536].map(search_memory_for), [16, 64, 128, 256, 256]);
    }
}
