//! A table as a row of `games`, in parts: what is set up, what play changes, and the clock.

use serde::{Deserialize, Serialize};
use sqlx::{
    Any, FromRow, Row,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    Connection, Result, due::COMPUTERS_TURN, from_json, game, json, parsed, parsed_if_any, players,
    results, terms, text, venue,
};
use crate::{
    engine::{BySeat, Move, Seat},
    model::{
        Access, ChannelId, Ending, GameClock, GameId, Language, MessageId, Offers, Pace, PlayerId,
        Revision, ServerId, Sitter, Span, StoredClock, Table, Time, Version, Whereabouts,
    },
};

/// What `channel` holds once it has been forgotten. The column was released as `NOT NULL`.
pub(super) const NO_CHANNEL: ChannelId = ChannelId(0);

type Statement = Query<'static, Any, AnyArguments>;

/// Structs whose fields are columns, which are named, bound and read from that one list.
macro_rules! rows {
    ($($name:ident { $($column:ident: $kind:ty,)* })*) => {$(
        #[derive(FromRow)]
        pub(super) struct $name {
            $($column: $kind,)*
        }

        impl $name {
            pub(super) const COLUMNS: &[&str] = &[$(stringify!($column)),*];

            pub(super) fn bind(self, statement: Statement) -> Statement {
                statement$(.bind(self.$column))*
            }
        }
    )*};
}

rows! {
    SetUpRow {
        id: GameId,
        server: ServerId,
        south: Option<PlayerId>,
        north: Option<PlayerId>,
        level: Option<String>,
        rules: String,
        pace: String,
        unrated: Option<String>,
        start: Option<String>,
        title: Option<String>,
        billing: Option<String>,
        started_at: Time,
    }
    PlayRow {
        version: Version,
        revision: Revision,
        channel: ChannelId,
        access: String,
        message: Option<MessageId>,
        moves: String,
        manners: String,
        due_at: Option<Time>,
        owed_since: Option<Time>,
        redraw_at: Option<Time>,
    }
    ClockRow {
        clock_from: Time,
        deadline: Option<Time>,
        remind_at: Option<Time>,
        unshown: i64,
    }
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
}

impl SetUpRow {
    pub(super) fn of(table: &Table) -> Result<SetUpRow> {
        let [south, north] = Seat::BOTH.map(|seat| table.player(seat).map(|player| player.id));
        Ok(SetUpRow {
            id: table.id,
            server: table.server,
            south,
            north,
            level: text(table.computer()),
            rules: table.terms.rules.spelt_out(),
            pace: table.terms.pace.to_string(),
            unrated: text(table.terms.unrated),
            start: text(table.terms.start),
            title: table.title.clone(),
            billing: table.billing.as_ref().map(json).transpose()?,
            started_at: table.started_at,
        })
    }
}

impl PlayRow {
    pub(super) fn of(table: &Table) -> Result<PlayRow> {
        let manners = Manners {
            offers: table.offers.clone(),
            whereabouts: table.whereabouts.clone(),
            replay_shared: table.replay_shared,
            language: table.language,
            clocks: table.clock.stored().carried,
        };
        Ok(PlayRow {
            version: table.version,
            revision: table.revision,
            channel: table.venue.map_or(NO_CHANNEL, |venue| venue.channel),
            access: table.venue.map_or(Access::Guest, |venue| venue.access).to_string(),
            message: table.message,
            moves: Move::write_list(table.game.moves()),
            manners: json(&manners)?,
            due_at: table.computer_to_move().map(|_| COMPUTERS_TURN).or(table.clock.due_at()),
            owed_since: table.owed_since,
            redraw_at: table.owed_since,
        })
    }
}

impl ClockRow {
    pub(super) fn of(clock: GameClock) -> ClockRow {
        let StoredClock { counted_from, deadline, remind_at, unshown, .. } = clock.stored();
        ClockRow { clock_from: counted_from, deadline, remind_at, unshown: unshown.into() }
    }

    pub(super) fn clock(self, pace: Pace, carried: Option<BySeat<Span>>) -> GameClock {
        let ClockRow { clock_from: counted_from, deadline, remind_at, unshown } = self;
        let unshown = unshown != 0;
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
pub(super) async fn table(db: &mut Connection, row: &AnyRow) -> Result<Table> {
    let SetUpRow { id, server, south, north, title, started_at, .. } = FromRow::from_row(row)?;
    let PlayRow { version, revision, message, owed_since, .. } = FromRow::from_row(row)?;
    let Manners { offers, whereabouts, replay_shared, language, clocks } =
        from_json(row, "manners")?;
    let (terms, ending) = (terms(row)?, ending(row)?);
    Ok(Table {
        id,
        server,
        venue: Some(venue(row)?).filter(|venue| venue.channel != NO_CHANNEL),
        message,
        seats: BySeat {
            south: sitter(db, row, south).await?,
            north: sitter(db, row, north).await?,
        },
        terms,
        title,
        billing: from_json(row, "billing")?,
        game: game(row, "moves")?,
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

fn ending(row: &AnyRow) -> Result<Option<Ending>> {
    let Some(reason) = parsed_if_any(row, "ending")? else { return Ok(None) };
    Ok(Some(Ending { reason, winner: parsed_if_any(row, "winner")?, at: row.try_get("ended_at")? }))
}

async fn sitter(db: &mut Connection, row: &AnyRow, player: Option<PlayerId>) -> Result<Sitter> {
    match player {
        Some(player) => players::load(db, player).await.map(Sitter::Person),
        None => parsed(row, "level").map(Sitter::Computer),
    }
}
