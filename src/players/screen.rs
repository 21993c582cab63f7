//! The voice in which a caller is answered.

use crate::{common::Voice, monitor::best_effort, players, ui::context::Context};

impl Context<'_> {
    /// The caller's voice, where their choice has just changed or has not been read.
    pub async fn fresh_voice(&self) -> Voice {
        best_effort(
            "find someone's language",
            players::recall_language(self.club, self.caller.user.id).await,
        );
        players::voice_for(self.club, self.asked)
    }
}
