//! The reasons for saying no about a challenge.

use crate::common::refusals;

refusals! {
    pub enum ChallengeRefusal {
        ChallengedSelf,
        ChallengedBot,
        OwnChallenge,
        NotYourChallenge,
        NotChallenger,
        OpenToAll,
        /// A button was tapped twice.
        JustChallenged,
        TooManyChallenges(most: i64),
        RematchOffered,
        /// It was asked for away from its channel, where the bot cannot post.
        RematchThere,
    }
}
