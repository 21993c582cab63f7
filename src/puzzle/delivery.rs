//! Delivering the daily post.

use super::screen::daily_post;
use crate::{
    common::{Result, Voice},
    outbox::{Address, Delivery, OutboxEntry, worker::Worker},
    puzzle,
};

pub async fn post(worker: &Worker, voice: &Voice, entry: &OutboxEntry) -> Result<Delivery> {
    let daily_post = puzzle::daily_post(&worker.club, entry.server).await?;
    let post = daily_post.and_then(|it| Some((it.channel, daily_post::view(voice, &it)?)));
    let Some((channel, view)) = post else { return Ok(Delivery::Never) };
    let delivery = worker.post_once(entry, &[Address::Post(channel, entry.id.0)], view).await?;
    if delivery == Delivery::Never {
        puzzle::post_refused(&worker.club, entry.server, channel).await?;
    }
    Ok(delivery)
}
