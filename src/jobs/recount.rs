//! Folds a season's log again, in steps, and stores whatever comes out differently. A result that
//! is logged meanwhile is folded too, since the last step reads to the log's end.

use std::collections::{HashMap, HashSet};

use crate::{
    boards::{self, store::Games},
    buttons::Voiding,
    club::Club,
    common::{DAY, GameId, PlayerId, Result, ServerId, Span, Time},
    db::Connection,
    engine::Preset,
    ratings::{
        Ladder, Rated, RatedResult, count_month,
        store::{
            ladders, live, ranks,
            results::{self, Logged, Season},
        },
    },
    servers,
};

/// Results or standings in one transaction.
const STEP: usize = 120;
/// An older board is not redrawn only because a recount has changed its ratings.
const STILL_READ: Span = DAY.times(7);

/// Which results to void, from up to a time.
type Void = (Voiding, Time);

/// The ladders so far: each game's, and under `None` the overall one.
#[derive(Default)]
struct Count {
    ladders: HashMap<Option<Preset>, Ladder>,
    unsaved: HashSet<(Option<Preset>, PlayerId)>,
    /// Whether the fold has come to a result that is being voided. All before that stands as it is stored.
    has_changed: bool,
}

/// With nothing to void, the overall ratings are left exactly as they are stored.
pub async fn recount(club: &Club, season: Season, void: Option<Void>) -> Result<()> {
    let (mut count, mut reached) = (Count::default(), 0);
    loop {
        let mut tx = club.db.begin().await?;
        servers::store::lock(&mut tx, season.server).await?;
        let results = results::log(&mut tx, season, reached, STEP).await?;
        for result in &results {
            reached = result.number;
            fold(club, &mut tx, season.server, &mut count, result, void).await?;
        }
        let Count { ladders, unsaved, .. } = &mut count;
        for (game, player) in
            Vec::from_iter(unsaved.extract_if(|_| true).take(STEP - results.len()))
        {
            ladders::save(&mut tx, season, game, ladders.entry(game).or_default(), player).await?;
            ranks::classify(&mut tx, season, player).await?;
        }
        live::outdate(&mut tx, season.server).await?;
        tx.commit().await?;
        if unsaved.is_empty() && results.len() < STEP {
            return Ok(());
        }
    }
}

async fn fold(
    club: &Club,
    db: &mut Connection,
    server: ServerId,
    Count { ladders, unsaved, has_changed }: &mut Count,
    &Logged { game, preset, rated_result, rated, .. }: &Logged,
    void: Option<Void>,
) -> Result<()> {
    *has_changed |= void.is_none_or(|(voiding, _)| voiding.covers(game, rated_result));
    if !*has_changed {
        for ladder in
            [Some(None), preset.map(Some)].into_iter().flatten().filter(|_| rated != Rated::Void)
        {
            ladders.entry(ladder).or_default().record(rated_result);
        }
        return Ok(());
    }
    for ladder in [void.map(|_| None), preset.map(Some)].into_iter().flatten() {
        unsaved
            .extend([(ladder, rated_result.players.south), (ladder, rated_result.players.north)]);
    }
    if rated == Rated::Void {
        return Ok(());
    }
    if let Some((voiding, until)) = void {
        if voiding.covers(game, rated_result) && rated_result.at <= until {
            boards::store::void(db, game, club.now()).await?;
            return Ok(count_month(db, server, rated_result.players, club.now()).await?);
        }
        let recounted = ladders.entry(None).or_default().record(rated_result);
        if recounted != rated {
            results::set_rated(db, game, recounted).await?;
        }
        if recounted.shown() != rated.shown() && until - rated_result.at < STILL_READ {
            boards::store::outdate(db, Games::One(game), club.now()).await?;
        }
    }
    if preset.is_some() {
        let in_game = ladders.entry(preset).or_default().record(rated_result);
        results::set_in_game(db, game, in_game).await?;
    }
    Ok(())
}

impl Voiding {
    fn covers(self, game: GameId, RatedResult { players, .. }: RatedResult) -> bool {
        match self {
            Voiding::Game(voided) => game == voided,
            Voiding::AllOf(player) => [players.south, players.north].contains(&player),
        }
    }
}
