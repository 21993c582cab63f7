//! Every reason for saying no. Each has a sentence in `locales/`, under its own name.

use crate::{
    common::Pace,
    engine::{IllegalMove, RulesError},
    times::{Doubt, Start},
};

#[derive(Clone, Debug, PartialEq, Eq, strum::AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// A button, menu, form or command that this release does not know.
    Unreadable,
    NoSuchGame,
    Damaged,
    Busy,
    /// The gate's limits for one person.
    TooMuchAtOnce,
    TooManyFiles,
    /// The same press is being answered already.
    InHand,

    ChallengedSelf,
    ChallengedBot,
    OwnChallenge,
    NotYourChallenge,
    NotChallenger,
    OpenToAll,
    /// A button was tapped twice.
    JustChallenged,
    JustStarted,
    /// Discord would show the challenge to its maker alone.
    Hidden,
    TooManyChallenges(i64),
    TooManyGames(i64),
    ChallengerTooBusy(i64),
    Rules(RulesError),

    Spectator,
    NotYourTurn,
    YourMove,
    Forfeited,
    GameOver,
    /// A menu's button is from before the game's latest change.
    MovedOn,
    GameNotOver,
    Illegal(IllegalMove),
    NotANumber(String),
    NoOpenGames,
    BroughtAlready,
    NoHints,
    NoMovesYet,

    OwnOffer,
    OfferPending,
    OfferedAlready,
    OffersUsedUp,
    NothingToTakeBack,
    TooLateToLeave,
    RematchOffered,
    RematchBegun,
    /// It was asked for away from its channel, where the bot cannot post.
    RematchThere,
    SharedAlready,
    OpponentGone,

    NeedsServer,
    DmFailed,
    DmsClosed,
    PoolDmsClosed,
    PoolOff,
    PoolPrivate,
    Barred,
    NotRated,
    Avoided,
    InQuickGame,
    RematchAsked,
    /// The server has the commands without the bot, which this link adds.
    BotMissing(String),
    NotModerator,
    NotAuthor,
    DefaultRules,
    RulesRemoved,
    BadName(usize),
    NameIsRules,
    NameTaken,
    TooManyHouseRules(usize),
    NothingToVoid,
    NobodyRanked,
    /// A job is stored, and the database failed part-way through it.
    Unfinished,
    NoSuchSeason,
    StudyGone,
    /// The position is from a game that its asker is playing against a person.
    StillPlaying,
    /// The position is from a puzzle that its asker has not finished.
    StillPuzzling,
    OtherLine,
    NoPuzzles,
    NoMorePuzzles,
    PuzzleShared,
    CardShared,
    NoSuchPace(String),
    /// A number without a unit, and the clocks that it may be.
    WhichPace(String, Vec<Pace>),
    NoSuchZone(String),
    /// With the names of the zones that it may be.
    WhichZone(String, Vec<String>),
    /// The bot may not post pictures unasked in this channel.
    CannotPost,
    NoSuchTime(String),
    /// With the readings that are still to come.
    WhichTime(Doubt, Vec<Start>),
    /// It is over so many days away.
    TimeTooFar(i64),
    LongTournamentName(usize),
    TooManyTournaments(usize),
    NoTournament,
    TournamentOver,
    TournamentFull(usize),
    LastRound,
    FieldClosed,
    KnockedOut,
    RoundsAreFixed,
    CannotMention,
    BotCannotMention,
    NotEntered,
    TooFewToStart,
    NoTakeBacks,
}
