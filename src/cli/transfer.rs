//! `azigo backup` and `azigo copy`.

use std::{fs, io::Write, path::Path};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use tempfile::TempPath;

use crate::{
    config::Config,
    db::transfer::{self, Progress},
};

#[tokio::main(flavor = "current_thread")]
pub async fn backup(config: Config, file: &str, out: &mut impl Write) -> Result<()> {
    let cannot_write = || format!("cannot write {file}: name a new file in a folder that exists");
    ensure!(!Path::new(file).exists(), cannot_write());
    // Until it is whole it must not pass for a backup, even if this process is killed.
    let partial = format!("{file}.partial");
    let created = fs::File::create(&partial).with_context(cannot_write)?;
    let unfinished = TempPath::try_from_path(&partial)?;
    transfer::backup(&config.database_url, &partial).await?;
    created.sync_all()?;
    unfinished.persist_noclobber(file).with_context(cannot_write)?;
    Ok(writeln!(out, "Backed up to {file} ({} bytes).", created.metadata()?.len())?)
}

#[tokio::main(flavor = "current_thread")]
pub async fn copy(config: Config, to: &str, out: &mut impl Write) -> Result<()> {
    let style = ProgressStyle::with_template("{msg:14} {bar:30} {human_pos} of {human_len} rows")?;
    let bar = ProgressBar::new(0).with_style(style);
    let report = |Progress { table, copied, rows }: Progress| {
        let table = table.trim_matches('"');
        bar.set_message(table.to_owned());
        bar.set_length(rows);
        bar.set_position(copied);
        if copied == rows {
            // The copy goes on, whether or not anyone is reading.
            let _ = bar.suspend(|| writeln!(out, "{table}: {rows} rows"));
        }
    };
    let copied = transfer::copy(&config.database_url, to, report).await;
    bar.finish_and_clear();
    copied?;
    Ok(writeln!(
        out,
        "Every count matches. Set AZIGO_DATABASE_URL to the new database, and start the bot."
    )?)
}
