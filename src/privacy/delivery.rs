//! Closing the messages that an erasure has left.

use crate::{
    common::Voice,
    outbox::{Address, Delivery, worker::Worker},
    privacy::PrivacyMessage,
    ui::view::View,
};

pub async fn send(
    worker: &Worker,
    PrivacyMessage::Erased(at, language): PrivacyMessage,
) -> Delivery {
    worker.deliver(Address::Edit(at), View::new(Voice::of(language).say("message-erased"))).await
}
