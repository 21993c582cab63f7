//! What a board shows. With its table, that is all that drawing needs, and a board is out of date
//! exactly when what it shows is not what it should.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Board, Place, Showing};
use crate::{
    common::{ChannelId, Language, Revision, Time, UserId},
    engine::{BySeat, Seat},
    game::{News, OpenVote, Series, Table},
    players::Preferences,
    ratings::Rated,
};

/// One that an earlier release stored in another form counts as unknown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub revision: Revision,
    pub news: Option<News>,
    /// A checksum, since only a player's row may hold their name.
    names: u32,
    series: Series,
    ratings: Option<BySeat<[i64; 2]>>,
    is_void: bool,
    #[serde(default)]
    is_late: bool,
    awaited: Option<Seat>,
    vote: Option<OpenVote>,
    pub deadline: Option<Time>,
    pub language: Language,
    /// The seat that has the board to itself.
    pub own: Option<Seat>,
    /// The seat whose row is at the bottom.
    pub bottom: Seat,
    pub form: Form,
    /// The channel that a board by DM links to.
    pub link: Option<ChannelId>,
    /// Whether the mover of a slow game is where the bot cannot remind them.
    pub is_mute: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Text,
    /// With the counts in text as well, or followed by its turn in motion, or both.
    Picture {
        text: bool,
        moves: bool,
    },
}

impl Showing {
    /// What a board should show. It follows the preferences of the players who read it.
    pub fn look(&self, board: &Board, now: Time) -> Look {
        self.look_for(Some(board), now)
    }

    /// The same for a message that may be no board, and then follows nobody's.
    pub fn look_for(&self, board: Option<&Board>, now: Time) -> Look {
        let (table, own) = (&self.table, board.and_then(|it| it.place.seat()));
        let any = |wants: fn(Preferences) -> bool| {
            let readers = Seat::BOTH
                .into_iter()
                .filter(|&seat| board.is_some_and(|it| self.reads(seat, it.place)));
            readers.filter_map(|seat| table.player(seat)).any(|it| wants(it.preferences))
        };
        let form = match any(|it| it.data_saver) {
            true => Form::Text,
            false => Form::Picture {
                text: any(|it| it.text_board),
                moves: any(|it| it.moving_board) && table.terms.pace.increment().is_none(),
            },
        };
        let language = match own {
            Some(seat) => table
                .player(seat)
                .and_then(|it| it.preferences.language)
                .or(board.and_then(|it| it.language)),
            None => table.language,
        };
        let turned = table.mover().filter(|_| any(|it| it.turn_board));
        let is_mute = |seat| self.board_of(seat).is_none_or(|it| it.place.postable().is_none());
        Look {
            revision: table.revision,
            news: table.offers.news,
            names: checksum_of_names(table, own.and_then(|seat| table.account(seat))),
            series: table.series,
            ratings: table.rated.and_then(Rated::shown),
            is_void: table.is_void(),
            is_late: table.origin.is_late(),
            awaited: table.awaited(),
            vote: table.voting().and_then(|it| it.open),
            deadline: table.clock.deadline_to_show(now),
            language: language.unwrap_or(self.language),
            own,
            bottom: table
                .lone_seat()
                .or(turned)
                .or(own)
                .unwrap_or(board.map_or(Seat::South, |it| it.bottom)),
            form,
            link: own
                .filter(|_| board.is_some_and(Board::is_dm))
                .and_then(|seat| self.seats[seat].channel),
            is_mute: table.is_slow() && table.mover().is_some_and(is_mute),
        }
    }

    /// Whether a board shows what it `should`.
    pub fn is_true(&self, board: &Board, should: Look) -> bool {
        board.shows.is_some_and(|shown| {
            shown == Look { deadline: shown.deadline, ..should }
                && !self.table.clock.belies(shown.deadline)
        })
    }

    /// A player reads their channel's board for as long as they have none of their own.
    fn reads(&self, seat: Seat, place: Place) -> bool {
        let is_own = |board: &Board| board.place.seat() == Some(seat);
        match place {
            Place::Channel(venue) => {
                self.is_in(seat, venue.channel) && !self.boards.iter().any(is_own)
            }
            own => own.seat() == Some(seat),
        }
    }
}

fn checksum_of_names(table: &Table, reader: Option<UserId>) -> u32 {
    let mut hash = Sha256::new();
    for player in Seat::BOTH.into_iter().filter_map(|seat| table.player(seat)) {
        for name in player.user.iter().flat_map(|user| [&user.name, &user.username]) {
            hash.update(name);
        }
        hash.update([u8::from(player.has_namesake) + 2 * u8::from(player.is_hidden_from(reader))]);
    }
    let hash = hash.finalize();
    u32::from_be_bytes(std::array::from_fn(|index| hash[index]))
}
