//! A table as a row of `games`, in parts: what is set up, what play changes, and the clock.

use serde::{Deserialize, Serialize};
use sqlx::{FromRow, any::AnyRow};

use super::due::COMPUTERS_TURN;
use crate::{
    common::{
        Access, ChannelId, GameId, HouseRulesId, Language, MessageId, PlayerId, Revision, ServerId,
        Span, Time, Venue, Version,
    },
    db::{Connection, Error, Flag, Result, Text, row, stored_as_json, stored_as_text},
    engine::{BySeat, Game, MAX_MOVES, Move, Position, Rules, Seat},
    game::{
        Ending, GameClock, Offers, OwnBoard, Pace, Reason, Series, StoredClock, Table, Terms,
        Unrated, Whereabouts,
    },
    players::{self, Occupant, Player},
    ratings::store::results,
    search::Level,
    tournament::TournamentGame,
};

/// What `channel` holds once it has been forgotten. The column was released as `NOT NULL`.
pub const NO_CHANNEL: ChannelId = ChannelId(0);

stored_as_text!(Access, Language, Pace, Reason, Unrated);
stored_as_json!(Manners, OwnBoard, TournamentGame);

row! {
    /// A challenge has these columns too.
    pub struct TermsRow {
        rules: Text<Rules>,
        saved: Option<HouseRulesId>,
        pace: Pace,
        games: i64,
        start: Option<Text<Position>>,
        unrated: Option<Unrated>,
    }
}

row! {
    pub struct SetUpRow {
        id: GameId,
        server: ServerId,
        number: i64,
        south: Option<PlayerId>,
        north: Option<PlayerId>,
        level: Option<Text<Level>>,
        title: Option<String>,
        billing: Option<TournamentGame>,
        started_at: Time,
    }
}

row! {
    pub struct PlayRow {
        version: Version,
        revision: Revision,
        channel: ChannelId,
        access: Access,
        message: Option<MessageId>,
        south_board: Option<OwnBoard>,
        north_board: Option<OwnBoard>,
        moves: String, is_unaided: Flag, manners: Manners,
        due_at: Option<Time>,
        owed_since: Option<Time>,
        redraw_at: Option<Time>,
    }
}

row! {
    #[derive(Clone, Copy)]
    pub struct ClockRow {
        clock_from: Time,
        deadline: Option<Time>,
        remind_at: Option<Time>,
        unshown: Flag,
    }
}

#[derive(FromRow)]
struct EndingRow {
    ending: Option<Reason>,
    winner: Option<Text<Seat>>,
    ended_at: Option<Time>,
}

/// The column `manners`: one flat JSON object of all that no statement looks into.
#[derive(Serialize, Deserialize)]
struct Manners {
    #[serde(flatten)]
    offers: Offers,
    #[serde(flatten)]
    whereabouts: Whereabouts,
    #[serde(default)]
    replay_shared: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clocks: Option<BySeat<Span>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    series: Option<Series>,
}

impl From<Terms> for TermsRow {
    fn from(Terms { rules, saved, pace, games, start, unrated }: Terms) -> TermsRow {
        TermsRow {
            rules: Text(rules),
            saved,
            pace,
            games: games.into(),
            start: start.map(Text),
            unrated,
        }
    }
}

impl From<TermsRow> for Terms {
    fn from(TermsRow { rules, saved, pace, games, start, unrated }: TermsRow) -> Terms {
        Terms {
            rules: rules.0,
            saved,
            pace,
            games: games as u8,
            start: start.map(|start| start.0),
            unrated,
        }
    }
}

impl SetUpRow {
    pub fn of(table: &Table, number: i64) -> SetUpRow {
        let [south, north] = Seat::BOTH.map(|seat| table.player(seat).map(|player| player.id));
        SetUpRow {
            id: table.id,
            server: table.server,
            number,
            south,
            north,
            level: table.computer().map(Text),
            title: table.title.clone(),
            billing: table.tournament_game.clone(),
            started_at: table.started_at,
        }
    }
}

impl PlayRow {
    pub fn of(table: &Table) -> PlayRow {
        let manners = Manners {
            offers: table.offers.clone(),
            whereabouts: table.whereabouts.clone(),
            replay_shared: table.replay_shared,
            language: table.language,
            clocks: table.clock.stored().carried,
            series: Some(table.series).filter(|it| it.played > 0),
        };
        PlayRow {
            version: table.version,
            revision: table.revision,
            channel: table.venue.map_or(NO_CHANNEL, |venue| venue.channel),
            access: table.venue.map_or(Access::Guest, |venue| venue.access),
            message: table.message,
            south_board: table.own_boards.south,
            north_board: table.own_boards.north,
            moves: Move::write_list(table.game.moves()),
            is_unaided: Flag(table.is_unaided),
            manners,
            due_at: table.computer_to_move().map(|_| COMPUTERS_TURN).or(table.clock.due_at()),
            owed_since: table.owed_since,
            redraw_at: table.owed_since,
        }
    }
}

impl ClockRow {
    pub fn of(clock: GameClock) -> ClockRow {
        let StoredClock { counted_from, deadline, remind_at, unshown, .. } = clock.stored();
        ClockRow { clock_from: counted_from, deadline, remind_at, unshown: Flag(unshown) }
    }

    pub fn clock(self, pace: Pace, carried: Option<BySeat<Span>>) -> GameClock {
        let ClockRow { clock_from: counted_from, deadline, remind_at, unshown: Flag(unshown) } =
            self;
        GameClock::restore(StoredClock {
            pace,
            counted_from,
            deadline,
            remind_at,
            unshown,
            carried,
        })
    }
}

/// The table in a whole row, with its players and its ratings.
pub async fn table(db: &mut Connection, row: &AnyRow) -> Result<Table> {
    let SetUpRow { id, server, south, north, level, title, billing, started_at, .. } =
        FromRow::from_row(row)?;
    let PlayRow {
        version,
        revision,
        channel,
        access,
        message,
        south_board,
        north_board,
        moves,
        is_unaided,
        manners,
        owed_since,
        ..
    } = FromRow::from_row(row)?;
    let Manners { offers, whereabouts, replay_shared, language, clocks, series } = manners;
    let (terms, EndingRow { ending, winner, ended_at }) =
        (Terms::from(TermsRow::from_row(row)?), FromRow::from_row(row)?);
    let ending = ending.zip(ended_at).map(|(reason, at)| Ending {
        reason,
        winner: winner.map(|seat| seat.0),
        at,
    });
    let occupant = |player: Option<Player>| {
        player
            .map(Occupant::Person)
            .or(level.map(|level| Occupant::Computer(level.0)))
            .ok_or(Error::RowNotFound)
    };
    Ok(Table {
        id,
        server,
        venue: (channel != NO_CHANNEL).then_some(Venue { server, channel, access }),
        message,
        own_boards: BySeat { south: south_board, north: north_board },
        seats: BySeat {
            south: occupant(players::store::load_if_any(db, south).await?)?,
            north: occupant(players::store::load_if_any(db, north).await?)?,
        },
        terms,
        title,
        tournament_game: billing,
        series: series.unwrap_or_default(),
        game: replayed(terms.rules, terms.start, &moves)?,
        is_unaided: is_unaided.0,
        revision,
        version,
        started_at,
        clock: ClockRow::from_row(row)?.clock(terms.pace, clocks),
        owed_since,
        offers,
        whereabouts,
        language,
        replay_shared,
        ending,
        rated: if ending.is_some() { results::of_game(db, id).await? } else { None },
    })
}

/// A stored game, from its rules, its start and its moves.
pub fn replayed(rules: Rules, start: Option<Position>, moves: &str) -> Result<Game> {
    let mut game =
        Game::from_position(rules, start.unwrap_or(rules.opening())).map_err(Error::decode)?;
    // An earlier release had no limit, and stored whatever record a study was given.
    for mv in Move::parse_list(moves).map_err(Error::decode)?.into_iter().take(MAX_MOVES) {
        game.play(mv).map_err(Error::decode)?;
    }
    Ok(game)
}
