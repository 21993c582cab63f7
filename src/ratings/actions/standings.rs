//! Rating a result, and reading the leaderboard.

use crate::{
    buttons::Period,
    club::Club,
    common::{Caller, DAY, PlayerId, Result, SeasonNumber, ServerId, Span, Time, UserId},
    db::{self, Connection, write_alone},
    engine::{BySeat, Preset, Seat},
    game::{Ending, Progress, Reason, Table},
    jobs, players,
    ratings::{
        Ranking, Rated, RatedResult, RatingRefusal,
        store::{
            ladders, live,
            ranks::{self, Excerpt},
            results::{self, Season},
            tallies,
        },
    },
    servers,
};

const PAGE: i64 = 10;
/// A player who has finished no rated game for this long leaves the current table.
pub const IDLE: Span = DAY.times(60);

pub struct Leaderboard {
    pub server: ServerId,
    pub period: Period,
    pub current_season: SeasonNumber,
    /// Counted from 0.
    pub page: i64,
    pub pages: i64,
    pub lines: Vec<Ranking>,
    /// The asker's line, on whichever page it is.
    pub own: Option<Ranking>,
}

impl Leaderboard {
    pub fn season(&self) -> Option<SeasonNumber> {
        match self.period {
            Period::Current => Some(self.current_season),
            Period::Month => None,
            Period::Season(number) => Some(number),
        }
    }

    pub fn own_page(&self) -> u16 {
        self.own.as_ref().map_or(0, |line| ((line.rank - 1) / PAGE) as u16)
    }
}

/// One page of one game's leaderboard, or of the overall one; the first, if the table has
/// shrunk past the one asked for.
pub async fn ranked(
    club: &Club,
    server: ServerId,
    user: Option<UserId>,
    game: Option<Preset>,
    period: Period,
    page: u16,
) -> Result<Leaderboard> {
    // This also keeps a server to one long read at a time.
    let _nothing_half_done = jobs::finish(club, server).await?;
    let (mut db, now) = (club.db.slow_read().await?, club.now());
    let current_season = servers::store::season(&mut db, server).await?;
    let mut page = i64::from(page);
    loop {
        let ranks = page * PAGE + 1..=(page + 1) * PAGE;
        let wanted = Excerpt { ranks: ranks.clone(), user };
        let season = |number| Season { server, number };
        let mut lines = match period {
            Period::Current => {
                ranks::by_rating(&mut db, season(current_season), game, Some(now - IDLE), wanted)
                    .await?
            }
            Period::Month => {
                let since = servers::store::zone(&mut db, server).await?.start_of_month(now);
                ranks::by_points(&mut db, server, since, wanted).await?
            }
            Period::Season(number) if !(SeasonNumber::FIRST..current_season).contains(&number) => {
                return Err(RatingRefusal::NoSuchSeason.into());
            }
            Period::Season(number) => {
                ranks::by_rating(&mut db, season(number), game, None, wanted).await?
            }
        };
        let own = lines.iter().find(|line| user.is_some_and(|user| line.player.is(user))).cloned();
        lines.retain(|line| ranks.contains(&line.rank));
        if page == 0 || !lines.is_empty() {
            let pages = lines.first().map_or(1, |line| (line.out_of + PAGE - 1) / PAGE);
            return Ok(Leaderboard { server, period, current_season, page, pages, lines, own });
        }
        page = 0;
    }
}

/// The whole of a season's table, for a moderator.
pub async fn whole_table(
    club: &Club,
    caller: &Caller,
    game: Option<Preset>,
    number: SeasonNumber,
) -> Result<Vec<Ranking>> {
    let server = caller.moderated()?;
    let _nothing_half_done = jobs::finish(club, server).await?;
    let mut db = club.db.slow_read().await?;
    let active_since =
        (number == servers::store::season(&mut db, server).await?).then(|| club.now() - IDLE);
    let all = Excerpt { ranks: 1..=i64::MAX, user: None };
    Ok(ranks::by_rating(&mut db, Season { server, number }, game, active_since, all).await?)
}

/// A player's overall rating in this season, if they have one.
pub async fn current(club: &Club, server: ServerId, player: PlayerId) -> Result<Option<f64>> {
    let mut db = club.db.read().await?;
    let season = Season { server, number: servers::store::season(&mut db, server).await? };
    Ok(ladders::rating(&mut db, season, None, player).await?.map(|it| it.rating.rating))
}

/// Logs a rated game's result and moves its players' standings, in the caller's transaction.
pub async fn rate(
    db: &mut Connection,
    season: SeasonNumber,
    table: &Table,
    ending: Ending,
) -> db::Result<Option<Rated>> {
    let counts = table.terms.unrated.is_none() && ending.has_result();
    let Some(rated_result) = rated_result(table, ending).filter(|_| counts) else {
        return Ok(None);
    };
    let season = Season { server: table.server, number: season };
    results::append(db, season, table.id, rated_result).await?;
    let rated = climb(db, season, None, rated_result).await?;
    results::set_rated(db, table.id, rated).await?;
    if let Some(preset) = table.terms.rules.preset() {
        let in_game = climb(db, season, Some(preset), rated_result).await?;
        results::set_in_game(db, table.id, in_game).await?;
    }
    live::outdate(db, table.server).await?;
    // Running out of time is no sign that someone is back.
    let was_there = |&seat: &Seat| ending.reason != Reason::TimedOut || ending.winner == Some(seat);
    for seat in Seat::BOTH.into_iter().filter(was_there) {
        let user = table.player(seat).and_then(|player| player.user.as_ref());
        if let Some(user) = user.filter(|_| table.server == ServerId::POOL)
            && players::store::is_barred(db, user.id.into()).await?
        {
            continue;
        }
        players::store::rank_again(db, rated_result.players[seat]).await?;
    }
    Ok(Some(rated))
}

/// `None` against the computer.
pub fn rated_result(
    table: &Table<impl Progress>,
    Ending { winner, at, .. }: Ending,
) -> Option<RatedResult> {
    let players =
        BySeat { south: table.player(Seat::South)?.id, north: table.player(Seat::North)?.id };
    Some(RatedResult { players, winner, at, heeds_absence: true })
}

/// Moves two players on one game's ladder, or on the overall one.
async fn climb(
    db: &mut Connection,
    season: Season,
    game: Option<Preset>,
    rated_result: RatedResult,
) -> db::Result<Rated> {
    let mut ladder = ladders::ladder(db, season, game, rated_result.players).await?;
    let rated = ladder.record(rated_result);
    for seat in Seat::BOTH {
        ladders::save(db, season, game, &ladder, rated_result.players[seat]).await?;
    }
    Ok(rated)
}

/// Deletes the counts that Forget me left, once their day is over.
pub async fn drop_tallies(club: &Club, now: Time) -> Result<()> {
    let any = tallies::any_expired(&mut *club.db.read().await?, now).await?;
    if any {
        write_alone!(club, tallies::drop_expired(now)).await?;
        club.db.scrub().await;
    }
    Ok(())
}
