//! Delivering the daily post.

use crate::{
    common::Result,
    outbox::{Address, Debt, Delivery, worker::Worker},
    screens::puzzle_post,
    ui::voice::Voice,
};

pub async fn post(worker: &Worker, voice: &Voice, debt: &Debt) -> Result<Delivery> {
    let bulletin = worker.club.bulletin(debt.server).await?;
    let post = bulletin.and_then(|it| Some((it.channel, puzzle_post::view(voice, &it)?)));
    let Some((channel, view)) = post else { return Ok(Delivery::Never) };
    let delivery = worker.post_once(debt, &[Address::Post(channel, debt.id.0)], view).await?;
    if delivery == Delivery::Never {
        worker.club.puzzle_post_refused(debt.server, channel).await?;
    }
    Ok(delivery)
}
