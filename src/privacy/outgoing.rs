//! Its kinds of outbox entry.

use serde::{Deserialize, Serialize};

use crate::{
    common::{Editable, Language},
    outbox::Outgoing,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PrivacyMessage {
    /// Close a message whose game, challenge or tournament has been erased with its server's data.
    Erased(Editable, Language),
}

impl Outgoing for PrivacyMessage {}
