//! `azigo bar`: keeps an account out of the pool. It works beside a running bot.

use std::io::Write;

use anyhow::{Context, Result};

use crate::{
    common::{Clock, PlayerId, UserId},
    config::Config,
    db::{self, Connection, Db},
    players,
    pool::{self, Account},
};

#[derive(clap::Args)]
pub struct Bar {
    /// A Discord account's id, or the reference from a report, such as pool-123
    who: String,
    /// Let the account back in
    #[arg(long)]
    lift: bool,
    /// Also void its results in the pool, for good, and recount the ratings
    #[arg(long, conflicts_with = "lift")]
    void: bool,
}

impl Bar {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self, config: Config, out: &mut impl Write) -> Result<()> {
        let who = self.who.trim().trim_matches(['`', '<', '@', '>']).to_lowercase();
        let number = who.trim_start_matches("pool-").parse::<i64>();
        let number = number.with_context(|| {
            format!("write an account's id or a report's reference, not \"{who}\"")
        })?;
        let db = Db::open_existing(&config.database_url).await?;
        let (account, name) = match who.starts_with("pool-") {
            true => reported(&mut *db.read().await?, PlayerId(number)).await?,
            false => named(UserId(number)),
        };
        let mut tx = db.begin().await?;
        let is_news = pool::bar(&mut tx, account, !self.lift, Clock::system().now()).await?;
        let voided = if self.void { Some(pool::void(&mut tx, account).await?) } else { None };
        tx.commit().await?;
        db.close().await;
        let state = if self.lift { "may use the pool" } else { "is barred from the pool" };
        writeln!(out, "{name} {state}{}.", if is_news { "" } else { ", as before" })?;
        match voided {
            None => {}
            Some(0) => writeln!(out, "It has no results to void.")?,
            Some(results) => writeln!(
                out,
                "Results to void: {results}. The bot recounts the ratings now, or when it starts."
            )?,
        }
        Ok(())
    }
}

fn named(user: UserId) -> (Account, String) {
    (user.into(), format!("Account {user}"))
}

/// The account that a reference stands for. One that has been forgotten is not spelt out.
async fn reported(db: &mut Connection, id: PlayerId) -> Result<(Account, String)> {
    let player = db::readable(players::store::load(db, id).await)?;
    let player = player.context("no player has that reference")?;
    if let Some(user) = player.user {
        return Ok(named(user.id));
    }
    let hash = pool::store::account_of(db, &player).await?.context(
        "that player pressed Forget me too long ago, so their account is no longer known",
    )?;
    Ok((pool::accounts(db, &[hash]).await?[0], format!("The account behind pool-{id}")))
}
