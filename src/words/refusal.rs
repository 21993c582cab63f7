//! Saying no, and saying that something went wrong.

use super::{capitalised, clip, escape};
use crate::model::{MOST_OFFERS, Refusal};

pub const DATABASE_FAILED: &str =
    "I could not reach my records, so nothing has changed. Please try again in a moment.";
pub const BROKE: &str = "Something went wrong on my side. Your game is safe; please try again.";
pub const WAS_SLOW: &str = "Sorry for the wait. Here it comes.";
pub const TOO_SLOW_FOR_A_FORM: &str = "I was too slow to open the form. Please press again.";

pub fn refusal(refusal: &Refusal) -> String {
    use Refusal::*;
    let fixed = match refusal {
        Unreadable => {
            "I do not recognise that. `/mancala board` brings up your game, and `/mancala help` shows the rest."
        }
        NoSuchGame => "I have no record of that game. `/mancala challenge` starts a new one.",
        Busy => "I am very busy just now, and nothing has changed. Please try again in a moment.",

        ChallengedSelf => {
            "You cannot challenge yourself. Name a friend, leave `opponent` empty for anyone, or try `/mancala computer`."
        }
        ChallengedBot => {
            "Other bots cannot press my buttons. Name a person, or try `/mancala computer`."
        }
        OwnChallenge => "This is your own challenge. Wait for an answer, or press Withdraw.",
        NotYourChallenge => {
            "This challenge is for someone else. `/mancala challenge` makes your own."
        }
        NotChallenger => "Only the challenger can withdraw this.",
        OpenToAll => "This challenge is open to anyone, so there is no need to decline it.",
        Hidden => {
            "Discord would show this to you alone here, so no opponent could see it. Try a channel where you may use external apps, or a direct message with your friend."
        }
        TooManyChallenges(most) => {
            return format!(
                "You have {most} open challenges, which is the limit. Withdraw one first."
            );
        }
        TooManyGames(most) => {
            return format!(
                "You have {most} open games, which is the limit. Finish one first; `/mancala board` lists them."
            );
        }
        ChallengerTooBusy(most) => {
            return format!(
                "The challenger has {most} open games, which is the limit. Try again when one has finished."
            );
        }
        Rules(error) => {
            return format!("{}.", escape(&clip(&capitalised(&error.to_string()), 400)));
        }

        Spectator => "You are watching this game. `/mancala challenge` starts your own.",
        NotYourTurn => "It is not your turn yet.",
        GameOver => "That game is over.",
        GameNotOver => "That is only for finished games.",
        Illegal(why) => return format!("That cannot be played: {why}."),
        NotANumber(text) => {
            return format!(
                "\"{}\" is not a number of seeds. Write one in digits, such as 3.",
                escape(&clip(text, 20))
            );
        }
        NoOpenGames => {
            "You have no open game here. `/mancala challenge` or `/mancala computer` starts one."
        }
        NoHints => "Hints are only for games against the computer.",

        OwnOffer => "That is your own offer. Wait for an answer, or press Decline to withdraw it.",
        OfferPending => "There is an offer on the board already. It needs an answer first.",
        OfferedAlready => {
            "You have made an offer in this position. You can make another after the next move."
        }
        OffersUsedUp => {
            return format!(
                "{MOST_OFFERS} of your offers have gone unaccepted, which is the limit for one game."
            );
        }
        NothingToTakeBack => "You have not moved yet, so there is nothing to take back.",
        RematchOffered => {
            "A rematch has been offered already. Look for it below, or use `/mancala challenge`."
        }
        OpponentGone => {
            "Your opponent is no longer in my records. `/mancala challenge` starts a new game."
        }

        NeedsServer => {
            "That needs a server that has added the bot. You can still play here, unrated."
        }
        NotModerator => "That is for moderators: it needs the Manage Server permission.",
        NotAuthor => "Only its author or a moderator can remove that rule set.",
        BadName(most) => {
            return format!("A name needs 1 to {most} characters. Press Save to try another.");
        }
        NameIsRules => "That name already reads as rules. Press Save to try another.",
        NameTaken => "This server has rules of that name already. Press Save to try another.",
        TooManyHouseRules(most) => {
            return format!(
                "This server has {most} saved rule sets, which is the limit. Remove one first."
            );
        }
        NothingToVoid => "There is no rated result to void.",
        NoSuchSeason => "This server has no such season.",
    };
    fixed.into()
}
