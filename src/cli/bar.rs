//! `azigo bar`: keeps an account out of the pool. It works beside a running bot.

use std::io::Write;

use anyhow::{Context, Result};

use crate::{
    common::{Clock, PlayerId, UserId},
    config::Config,
    db::{self, Db},
    players, pool,
};

#[derive(clap::Args)]
pub struct Bar {
    /// A Discord account's id, or the reference from a report, such as pool-123
    who: String,
    /// Let the account back in
    #[arg(long)]
    lift: bool,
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
        let mut tx = db.begin().await?;
        let user = if who.starts_with("pool-") {
            let player = db::readable(players::store::load(&mut tx, PlayerId(number)).await)?;
            let player = player.context("no player has that reference")?;
            player
                .user
                .context("that player has pressed Forget me, so their account is not known")?
                .id
        } else {
            UserId(number)
        };
        let is_news = pool::bar(&mut tx, user, !self.lift, Clock::system().now()).await?;
        tx.commit().await?;
        db.close().await;
        let state = if self.lift { "may use the pool" } else { "is barred from the pool" };
        Ok(writeln!(out, "Account {user} {state}{}.", if is_news { "" } else { ", as before" })?)
    }
}
