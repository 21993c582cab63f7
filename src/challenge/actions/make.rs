//! Making a challenge, and closing one that nobody answers.

use crate::{
    boards::{self, Place, Showing},
    challenge::{Challenge, ChallengeRefusal, Closure, Party, store},
    club::Club,
    common::{
        Caller, ChannelId, EntryId, GameId, Post, Result, Revision, Shard, Time, User, new_id,
    },
    db::{Connection, write_alone},
    game::{First, GameRefusal, Prompt, RATED_GAMES_A_DAY, SECOND_TAP, Terms, check_room, pair},
    outbox, players, servers, workshop,
};

/// For each person in each server.
const MOST_CHALLENGES: i64 = 25;

pub async fn make(
    club: &Club,
    party: &Party,
    opponent: Option<&User>,
    terms: Terms,
    first: First,
    prompt: Prompt,
) -> Result<Challenge> {
    let (venue, now) = (party.venue, club.now());
    if opponent.is_some_and(|opponent| opponent.id == party.user.id) {
        return Err(ChallengeRefusal::ChallengedSelf.into());
    }
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, venue.server).await?;
    let id = prompt.id();
    prompt.check_unused(&mut tx).await?;
    if prompt.follows().is_some() && store::load(&mut tx, id).await?.is_some() {
        return Err(ChallengeRefusal::RematchOffered.into());
    }
    let challenger = players::enrol(&mut tx, venue.server, &party.user).await?;
    check_room(&mut tx, &challenger, GameRefusal::TooManyGames).await?;
    if store::count_by(&mut tx, challenger.id).await? >= MOST_CHALLENGES {
        return Err(ChallengeRefusal::TooManyChallenges(MOST_CHALLENGES).into());
    }
    let opponent = match opponent {
        Some(user) => Some(players::enrol(&mut tx, venue.server, user).await?),
        None => None,
    };
    let lapses_at = now + terms.pace.challenge_life();
    let mut challenge = Challenge {
        id,
        venue,
        message: None,
        challenger,
        opponent,
        terms,
        first,
        follows: prompt.follows(),
        title: None,

        // All offers of one rematch have one id, so their revisions tell them apart.
        revision: Revision(prompt.follows().map_or(0, |_| new_id() >> 24)),
        made_at: now,
        lapses_at,
        language: party.language,
    };
    fill_in(&mut tx, &mut challenge, now).await?;
    if prompt == Prompt::Button {
        let is_twin = |it: &Challenge| {
            (&it.challenger, &it.opponent, it.terms, it.venue)
                == (&challenge.challenger, &challenge.opponent, challenge.terms, venue)
                && now - it.made_at < SECOND_TAP
        };
        if store::involving(&mut tx, challenge.challenger.id).await?.iter().any(is_twin) {
            return Err(ChallengeRefusal::JustChallenged.into());
        }
    }
    store::insert(&mut tx, &challenge).await?;
    tx.commit().await?;
    Ok(challenge)
}

/// Notes the message that shows a challenge, so that it can be marked when it lapses. If its game
/// has begun meanwhile, the message is one of that game's.
pub async fn posted(club: &Club, id: GameId, Post { venue, message }: Post) -> Result<()> {
    if write_alone!(club, store::set_message(id, message)).await? {
        return Ok(());
    }
    let adopt = |showing: &mut Showing, _| {
        showing.found(Place::Channel(venue), message);
        Ok(())
    };
    match boards::change_unseen(club, id, adopt).await {
        Err(error) if !error.is(GameRefusal::NoSuchGame) => Err(error),
        _ => Ok(()),
    }
}

/// Closes a challenge that was due by `contact`, unless somebody has just answered or renewed it.
pub async fn lapse(club: &Club, id: GameId, contact: Time) -> Result<()> {
    let mut tx = club.db.begin().await?;
    let challenge = store::load(&mut tx, id).await?;
    if store::delete_if_due(&mut tx, id, contact).await?
        && let Some(challenge) = challenge
    {
        owe_closing(club, &mut tx, &challenge, Closure::Lapsed).await?;
    }
    Ok(tx.commit().await?)
}

pub async fn owe_closing(
    club: &Club,
    db: &mut Connection,
    challenge: &Challenge,
    closure: Closure,
) -> Result<Option<EntryId>> {
    if let Some(news) = challenge.bad_news(closure) {
        outbox::add(club, db, challenge.venue.server, challenge.id, news).await?;
    }
    let Some(outgoing) = challenge.closing(closure) else { return Ok(None) };
    outbox::add(club, db, challenge.venue.server, challenge.id, outgoing).await.map(Some)
}

/// Adds what the server's records mean for a challenge's terms.
pub async fn fill_in(db: &mut Connection, challenge: &mut Challenge, now: Time) -> Result<()> {
    let Challenge { venue, challenger, opponent, terms, title, .. } = challenge;
    *title = workshop::store::title(db, venue.server, terms.chosen()).await?;
    if let Some(opponent) = opponent {
        terms.unrated = pair(db, venue.server, [challenger, opponent], now).await?.unrated(*terms);
    }
    Ok(())
}

/// Closes the challenges that nobody had answered by `contact`.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let due = store::due(&mut *club.db.read().await?, shard, contact).await?;
    let mut outcome = Ok(());
    for id in due {
        outcome = outcome.and(lapse(club, id, contact).await);
    }
    outcome
}

/// How many games of a match would be rated if all were played today, where that is not all.
pub async fn rated_games(
    club: &Club,
    Challenge { venue, challenger, opponent, terms, .. }: &Challenge,
) -> Result<Option<i64>> {
    let mut left = RATED_GAMES_A_DAY;
    if let Some(opponent) = opponent.as_ref().filter(|_| terms.games > 1) {
        left -= pair(&mut *club.db.read().await?, venue.server, [challenger, opponent], club.now())
            .await?
            .games_today;
    }
    Ok((terms.unrated.is_none() && left < terms.games.into()).then_some(left))
}

/// Someone else's challenge to anyone, on the same terms.
pub async fn equal_challenge(
    club: &Club,
    caller: &Caller,
    terms: Terms,
    can_see: impl Fn(ChannelId) -> bool,
) -> Result<Option<Challenge>> {
    let mut db = club.db.slow_read().await?;
    for (id, channel) in store::open_with(&mut db, caller.venue.server, terms).await? {
        if can_see(channel)
            && let Some(open) = store::load(&mut db, id).await?
            && (open.terms, open.first) == (terms, First::Random)
            && !open.challenger.is(caller.user.id)
        {
            return Ok(Some(open));
        }
    }
    Ok(None)
}
