//! Making a challenge, and the ways in which it ends.

use super::{Change, Club, Result, Ticket, enrol, new_id};
use crate::{
    db::{self, Connection},
    model::{
        Challenge, Closure, First, GameId, MessageId, Player, Post, Refusal, Response, Terms, User,
        UserId, Visit,
    },
};

/// For each person in each server.
const MOST_CHALLENGES: i64 = 25;
const MOST_GAMES: i64 = 50;

/// What came of pressing a challenge's button.
pub enum Answered {
    /// The game has begun; with the challenger, if they have waited long enough to need telling.
    Started(Change, Option<UserId>),
    /// The game had begun already.
    Playing(Change),
    Closed(Box<Challenge>, Closure),
    /// It closed some time ago.
    Gone,
}

impl Club {
    pub async fn challenge(
        &self,
        visit: &Visit,
        opponent: Option<&User>,
        mut terms: Terms,
        first: First,
    ) -> Result<Challenge> {
        let (venue, now) = (visit.venue, self.now());
        visit.check_seen()?;
        if opponent.is_some_and(|opponent| opponent.id == visit.user.id) {
            return Err(Refusal::ChallengedSelf.into());
        }
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, venue.server).await?;
        let challenger = enrol(&mut tx, venue.server, &visit.user).await?;
        check_room(&mut tx, &challenger, Refusal::TooManyGames).await?;
        if db::challenges::count_by(&mut tx, challenger.id).await? >= MOST_CHALLENGES {
            return Err(Refusal::TooManyChallenges(MOST_CHALLENGES).into());
        }
        let opponent = match opponent {
            Some(user) => Some(enrol(&mut tx, venue.server, user).await?),
            None => None,
        };
        if let Some(opponent) = &opponent {
            terms.unrated =
                db::games::pair(&mut tx, challenger.id, opponent.id, now).await?.unrated(terms);
        }
        let (id, lapses_at) = (GameId(new_id()), now + terms.pace.challenge_life());
        let challenge = Challenge {
            id,
            venue,
            message: None,
            challenger,
            opponent,
            terms,
            first,
            made_at: now,
            lapses_at,
        };
        db::challenges::insert(&mut tx, &challenge).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    /// Notes the message that shows a challenge, so that it can be marked when it lapses.
    pub async fn challenge_posted(&self, id: GameId, message: MessageId) -> Result<()> {
        Ok(db::challenges::set_message(&mut *self.db.write().await?, id, message).await?)
    }

    /// Accepts or turns down the challenge that `message` shows.
    pub async fn answer(
        &self,
        visit: &Visit,
        id: GameId,
        message: MessageId,
        response: Response,
    ) -> Result<Answered> {
        let (Visit { user, venue, .. }, now) = (visit, self.now());
        let slot = self.sessions.lock(id).await;
        let mut tx = self.db.begin().await?;
        db::servers::lock(&mut tx, venue.server).await?;
        let Some(mut challenge) = db::challenges::load(&mut tx, id).await? else {
            let began = db::games::load(&mut tx, id).await?.is_some();
            drop((tx, slot));
            let post = Post { venue: *venue, message };
            return Ok(if began {
                Answered::Playing(self.board_posted(id, post).await?)
            } else {
                Answered::Gone
            });
        };
        if !db::challenges::delete(&mut tx, id).await? {
            return Ok(Answered::Gone);
        }
        if let Some(closure) = challenge.respond(user.id, response)? {
            tx.commit().await?;
            return Ok(Answered::Closed(Box::new(challenge), closure));
        }

        challenge.message = Some(message);
        let opponent = enrol(&mut tx, venue.server, user).await?;
        check_room(&mut tx, &opponent, Refusal::TooManyGames).await?;
        check_room(&mut tx, &challenge.challenger, Refusal::ChallengerTooBusy).await?;
        let pair = db::games::pair(&mut tx, challenge.challenger.id, opponent.id, now).await?;
        let table = challenge.seat(opponent, pair, self.toss(), now);
        db::games::insert(&mut tx, &table).await?;
        tx.commit().await?;
        let late = now - challenge.made_at >= challenge.terms.pace.attention_span();
        let change = Change { table, ended: false, left: None, ticket: Ticket::take(slot) };
        Ok(Answered::Started(
            change,
            challenge.challenger.user.filter(|_| late).map(|user| user.id),
        ))
    }

    /// Closes a challenge that nobody has answered, unless somebody just did.
    pub(super) async fn lapse(&self, id: GameId) -> Result<Option<Challenge>> {
        let _slot = self.sessions.lock(id).await;
        let mut db = self.db.write().await?;
        let challenge = db::challenges::load(&mut db, id).await?;
        Ok(if db::challenges::delete(&mut db, id).await? { challenge } else { None })
    }
}

/// Refuses if a player has as many open games as anyone may.
pub(super) async fn check_room(
    db: &mut Connection,
    player: &Player,
    refusal: fn(i64) -> Refusal,
) -> Result<()> {
    let has_room = db::games::count_open(db, player.id).await? < MOST_GAMES;
    if has_room { Ok(()) } else { Err(refusal(MOST_GAMES).into()) }
}
