//! `azigo restore`, which goes back to a backup in all but who is barred.

use std::path::Path;

use anyhow::{Context, Result};
use sqlx::Connection as _;

use crate::{common::Clock, config::Config, db::Restore, players::AccountHash, pool};

#[tokio::main(flavor = "current_thread")]
pub async fn run(config: Config, file: &Path) -> Result<()> {
    let restore = Restore::begin(&config.database_url, file).await?;
    let bars = read_bars(&restore).await;
    if let Some(bars) = bars.as_ref().ok().filter(|bars| !bars.is_empty()) {
        write_bars(&restore, bars)
            .await
            .context("cannot carry the bars over, so nothing was changed")?;
    }
    let database = restore.database.clone();
    let kept = restore.finish()?;
    eprintln!("Restored {} as {}. Start the bot.", file.display(), database.display());
    kept.inspect(|kept| eprintln!("What it replaced is kept as {}.", kept.display()));
    match bars {
        Ok(bars) => eprintln!("Bars from the pool carried over: {}.", bars.len()),
        Err(_) => eprintln!(
            "There were no bars that I could read: repeat any azigo bar since the backup."
        ),
    }
    eprintln!(
        "Anyone who has pressed Forget me since the backup is known again, and so is any server erased since. \
         Tell your players, so that they can ask again."
    );
    Ok(())
}

async fn read_bars(restore: &Restore) -> Result<Vec<AccountHash>> {
    let mut db = restore.outgoing().await?;
    let bars = pool::store::bars(&mut db).await;
    db.close().await?;
    Ok(bars?)
}

async fn write_bars(restore: &Restore, bars: &[AccountHash]) -> Result<()> {
    let mut db = restore.incoming().await?;
    let mut tx = db.begin().await?;
    for account in pool::accounts(&mut tx, bars).await? {
        pool::bar(&mut tx, account, true, Clock::system().now()).await?;
    }
    tx.commit().await?;
    Ok(db.close().await?)
}
