//! The reasons for saying no about a tournament.

use crate::common::refusals;

refusals! {
    pub enum TournamentRefusal {
        LongTournamentName(most: usize),
        TooManyTournaments(most: usize),
        NoTournament,
        TournamentOver,
        TournamentFull(most: usize),
        LastRound,
        FieldClosed,
        KnockedOut,
        RoundsAreFixed,
        ArenaOptions,
        MinutesOfArena,
        CannotMention,
        BotCannotMention,
        NotEntered,
        NoSuchEntrant,
        Removed,
        TooFewToStart,
    }
}
