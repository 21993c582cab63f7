//! `azigo` with no command: logs, signals, and the bot.

use std::io::{IsTerminal, stderr};

use anyhow::Result;
use tracing::{Level, level_filters::LevelFilter};
use tracing_subscriber::{Layer, filter::Targets, layer::SubscriberExt, util::SubscriberInitExt};

use crate::bot::{self, Clock, Config, Shutdown};

pub fn run(config: Config, version: &str) -> Result<()> {
    config.token()?;
    start_logging(config.json_logs);
    tracing::info!(
        search_memory_mib = config.search_memory_mib,
        search_threads = config.search_threads,
        "azigo {version}"
    );
    for name in &config.unknown_variables {
        tracing::warn!("{name} is no setting, and is ignored");
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        let shutdown = Shutdown::new();
        stop_on_signals(shutdown.clone())?;
        bot::run(config, Clock::system(), fastrand::u64(..), shutdown).await
    });
    // A search may still be running, and nobody is waiting for it.
    runtime.shutdown_background();
    outcome
}

fn start_logging(json: bool) {
    // serenity logs whole requests at INFO, and whole events when it cannot read one: both hold tokens.
    let filter = Targets::new()
        .with_default(Level::WARN)
        .with_target("azigo", Level::INFO)
        .with_target("serenity::gateway::ws", LevelFilter::OFF);
    let format =
        tracing_subscriber::fmt::layer().with_writer(stderr).with_ansi(stderr().is_terminal());
    let format = if json { format.json().flatten_event(true).boxed() } else { format.boxed() };
    tracing_subscriber::registry().with(format).with(filter).init();
}

/// The first signal finishes the work in hand; a second stops at once.
fn stop_on_signals(shutdown: Shutdown) -> Result<()> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_shutdown()?;
    tokio::spawn(async move {
        loop {
            tokio::select! {
                _ = terminate.recv() => {}
                _ = tokio::signal::ctrl_c() => {}
            }
            if shutdown.is_cancelled() {
                std::process::exit(130);
            }
            shutdown.cancel();
        }
    });
    Ok(())
}
