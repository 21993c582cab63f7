//! `azigo check`: tries the settings, the token and the database, without joining the gateway.

use std::io::Write;

use anyhow::{Result, ensure};

use crate::{config::Config, db, discord};

#[tokio::main(flavor = "current_thread")]
pub async fn run(config: Config, out: &mut impl Write) -> Result<()> {
    writeln!(out, "settings: ok")?;
    for name in &config.unknown_variables {
        eprintln!("warning: {name} is no setting, and is ignored");
    }
    if config.operator.contact.is_none() {
        eprintln!(
            "warning: set contact, so that players have a way to report; until then the pool shows only made-up names"
        );
    }
    let (token, database) = tokio::join!(token(&config), database(&config));
    let mut faults = 0;
    for (part, finding) in [("token", token), ("database", database)] {
        match finding {
            Ok(detail) => writeln!(out, "{part}: ok ({detail})")?,
            Err(error) => {
                faults += 1;
                eprintln!("{part}: {error:#}");
            }
        }
    }
    ensure!(faults == 0, "{faults} of 3 checks failed");
    Ok(())
}

async fn token(config: &Config) -> Result<String> {
    let (application, gateway) = discord::look_up(&discord::Rest::new(config)?).await?;
    application.advice().inspect(|advice| eprintln!("warning: {advice}"));
    let faults = application.faults();
    ensure!(faults.is_empty(), "it works, but {}", faults.join("; and "));
    let (shards, limit) = (gateway.shards, gateway.session_start_limit);
    Ok(format!(
        "shards recommended: {shards}; identifies left today: {} of {}; invite the bot with {}",
        limit.remaining,
        limit.total,
        application.invitation()
    ))
}

async fn database(config: &Config) -> Result<String> {
    Ok(match db::check(&config.database_url).await? {
        (kind, 0) => format!("{kind}, writable and up to date"),
        (kind, pending) => {
            format!("{kind}, writable; migrations to run at the next start: {pending}")
        }
    })
}
