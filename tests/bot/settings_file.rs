//! Starting up: the settings, and what the operator is told when they are wrong.

use std::fs;

use crate::support::{Process, World, standin::TOKEN};

const EXAMPLE: &str = include_str!("../../config.example.toml");

#[tokio::test]
async fn a_bad_setting_stops_the_bot_with_what_to_do() {
    let world = World::without_bot().await;
    for (variable, value, advice) in [
        ("DISCORD_TOKEN", "", "no token: run azigo setup"),
        ("DISCORD_TOKEN", "wrong.secret", "press Reset Token"),
        ("DISCORD_TOKEN", "a secret", "a token has no spaces"),
        (
            "AZIGO_DATABASE_URL",
            "mysql://user:secret@127.0.0.1/x",
            "AZIGO_DATABASE_URL: write sqlite://PATH or postgres://",
        ),
        ("AZIGO_DATABASE_URL", "sqlite:///no/such/folder/x.db", "exists and is writable"),
        ("AZIGO_DATABASE_URL", "sqlite://azigo.db # games", "ends in a # comment"),
        ("AZIGO_DATABASE_URL", "sqlite://", "write sqlite://PATH"),
        ("AZIGO_DATABASE_URL", "sqlite:?mode=rwc", "write sqlite://PATH"),
        ("AZIGO_API_URL", "127.0.0.1:3000", "AZIGO_API_URL: write an address such as"),
        (
            "AZIGO_DATABSE_URL",
            "secret",
            "AZIGO_DATABSE_URL: there is no such setting; did you mean AZIGO_DATABASE_URL?",
        ),
        ("AZIGO_DISCORD_TOKEN", "secret", "did you mean DISCORD_TOKEN?"),
        ("AZIGO_POLL", "off", "did you mean AZIGO_POOL?"),
        ("AZIGO_SHARDS", "8/8", "such as 3/8 or 0-3/8"),
        ("AZIGO_LISTEN", "9100", "AZIGO_LISTEN: write an address and port"),
    ] {
        let error = world.azigo(&[], &[(variable, value)]).await.unwrap_err();
        assert!(error.contains(advice) && !error.contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn a_mistake_in_the_file_is_named_without_quoting_the_token() {
    let world = World::without_bot().await;
    for (text, advice) in [
        ("databse_url = 'x'", "databse_url: there is no such setting; did you mean database_url?"),
        ("prefix = '!'", "prefix: there is no such setting; there are discord_token, database_url"),
        ("\ndiscord_token = secret.token", "config.toml: line 2"),
        ("[bot]\ndiscord_token = 'secret'", "under no [heading]"),
    ] {
        fs::write(world.folder.path().join("config.toml"), text).unwrap();
        let error = world.azigo(&[], &[]).await.unwrap_err();
        assert!(error.contains(advice) && !error.contains("secret"), "{error}");
    }
}

#[tokio::test]
async fn the_example_loads_as_it_is_switched_on_and_copied_from_a_web_page() {
    let world = World::without_bot().await;
    let switched_on: Vec<_> = EXAMPLE
        .lines()
        .map(|line| line.strip_prefix("# ").filter(|line| line.contains(" = ")).unwrap_or(line))
        .collect();
    assert_eq!(
        switched_on.iter().filter(|line| !line.starts_with('#') && line.contains(" = ")).count(),
        11
    );
    for text in [EXAMPLE, &switched_on.join("\n"), &EXAMPLE.replace(' ', "\u{a0}")] {
        fs::write(world.folder.path().join("config.toml"), text).unwrap();
        let overridden = [("DISCORD_TOKEN", "wrong"), ("AZIGO_LISTEN", "127.0.0.1:0")];
        assert!(world.azigo(&[], &overridden).await.unwrap_err().contains("rejected the token"));
    }
}

#[tokio::test]
async fn the_file_reads_the_same_however_windows_saves_it() {
    let world = World::without_bot().await;
    let text =
        format!("\u{feff}discord_token = \"{TOKEN}\"\r\ndatabase_url = 'sqlite://my gàmes.db'\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("other.toml"), bytes).unwrap();
        let mut command = Process::command();
        command
            .current_dir(folder.path())
            .args(["--config", "other.toml"])
            .env("AZIGO_API_URL", world.discord.url());
        Process::start(command, folder.path().join("log")).logs("invite the bot").await;
        assert!(folder.path().join("my gàmes.db").exists());
    }
}

#[tokio::test]
async fn a_path_in_an_old_code_page_is_refused_and_not_misread() {
    let world = World::without_bot().await;
    let text = b"# Caf\xe9\r\ndatabase_url = 'sqlite://g\xe0mes.db'";
    fs::write(world.folder.path().join("config.toml"), text).unwrap();
    let error = world.azigo(&["check"], &[]).await.unwrap_err();
    assert!(error.contains("database_url: this has letters that are not in UTF-8"), "{error}");
}

#[tokio::test]
async fn a_dot_env_file_overrides_the_settings_file_and_yields_to_the_environment() {
    let world = World::without_bot().await;
    let text = format!(
        "\u{feff}# Mine\r\nexport DISCORD_TOKEN = \"{TOKEN}\"\r\n\r\nPOSTGRES_PASSWORD='a $b'\r\n\
         AZIGO_DATABASE_URL=sqlite://dot.db # games\r\nAZIGO_API_URL=overridden"
    );
    for bytes in
        [text.clone().into_bytes(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".env"), bytes).unwrap();
        fs::write(folder.path().join("config.toml"), "database_url = 'sqlite://toml.db'").unwrap();
        let mut command = Process::command();
        command.current_dir(folder.path()).arg("check").env("AZIGO_API_URL", world.discord.url());
        let report = Process::finish(&mut command, "").await.unwrap();
        assert!(report.contains("token: ok") && report.contains("/dot.db,"), "{report}");
    }
}

#[tokio::test]
async fn a_mistake_in_a_dot_env_file_is_placed_without_quoting_the_token() {
    let world = World::without_bot().await;
    for line in ["DISCORD_TOKEN: secret", "DISCORD_TOKEN=a secret", "DISCORD_TOKEN='secret"] {
        fs::write(world.folder.path().join(".env"), format!("A=1\n\n{line}\nB=2\n")).unwrap();
        let error = world.azigo(&["check"], &[]).await.unwrap_err();
        assert!(
            error.contains(".env: line 3: write NAME=") && !error.contains("secret"),
            "{error}"
        );
    }
}

#[tokio::test]
async fn a_variable_that_is_like_no_setting_is_named_and_the_bot_starts() {
    let world = World::without_bot().await;
    let names = ["AZIGO_PORT", "AZIGO_SERVICE_HOST", "AZIGO_SERVICE_PORT", "AZIGO_TEST_POSTGRES"];
    let log = world.spawn(&names.map(|name| (name, "secret"))).await.log();
    for name in names {
        assert!(log.contains(&format!("{name} is no setting")) && !log.contains("secret"), "{log}");
    }
}

#[tokio::test]
async fn the_log_says_which_file_is_opened_and_whether_it_is_new() {
    let world = World::without_bot().await;
    let file = world.folder.path().canonicalize().unwrap().join("games.db");
    for end in [", which is new\n", "\n"] {
        let mut bot = world.spawn(&[("AZIGO_DATABASE_URL", "sqlite://games.db")]).await;
        let line = format!("opened the database {}{end}", file.display());
        assert!(bot.log().contains(&line), "{}", bot.log());
        bot.kill().await;
    }
}
