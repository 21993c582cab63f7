//! Where a database is, in words that are fit for a log.

use sqlx::postgres::PgConnectOptions;

use super::open::sqlite_file;

/// It never holds the password.
pub fn place(url: &str) -> String {
    if let Some(file) = sqlite_file(url) {
        let new = if file.exists() { "" } else { ", which is new" };
        return format!("{}{new}", file.display());
    }
    let on_server = |it: PgConnectOptions| {
        let name = it.get_database().unwrap_or(it.get_username());
        format!("{name} on {}:{}", it.get_host(), it.get_port())
    };
    url.parse().map(on_server).unwrap_or_default()
}

#[test]
fn a_password_is_left_out() {
    for url in [
        "postgres://ada:secret@127.0.0.1:6543/games",
        "postgres://127.0.0.1:6543/games?user=ada&password=secret",
    ] {
        assert_eq!(place(url), "games on 127.0.0.1:6543");
    }
}
