//! Making a challenge, and the ways in which it ends.

use super::{Change, Club, Result, Ticket, enrol, new_id};
use crate::{
    db::{self, Connection},
    model::{
        Challenge, Closure, DebtId, Errand, First, GameId, MessageId, Notice, Pair, Player, Post,
        Refusal, Response, ServerId, Table, Terms, Time, User, Visit,
    },
};

/// For each person in each server.
const MOST_CHALLENGES: i64 = 25;
pub(super) const MOST_GAMES: i64 = 50;

/// What came of pressing a challenge's button.
pub enum Answered {
    /// The game has begun, just now or earlier.
    Playing(Box<Change>),
    /// With the debt that the answer will pay, and a place in the queue for the message.
    Closed(Box<Challenge>, Closure, Option<DebtId>, Ticket),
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
                pair(&mut tx, venue.server, [&challenger, opponent], now).await?.unrated(terms);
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
            title: db::house_rules::title(&mut tx, venue.server, terms.rules).await?,
            made_at: now,
            lapses_at,
        };
        db::challenges::insert(&mut tx, &challenge).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    /// Notes the message that shows a challenge, so that it can be marked when it lapses.
    pub async fn challenge_posted(&self, id: GameId, message: MessageId) -> Result<()> {
        write_alone!(self, db::challenges::set_message(id, message)).await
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
            let began = db::games::exists(&mut tx, id).await?;
            drop((tx, slot));
            let post = Post { venue: *venue, message };
            return Ok(if began {
                let adopt = |table: &mut Table, _| {
                    table.move_to(post);
                    Ok(())
                };
                Answered::Playing(self.change(id, adopt).await?.0.into())
            } else {
                Answered::Gone
            });
        };
        if !db::challenges::delete(&mut tx, id).await? {
            return Ok(Answered::Gone);
        }
        challenge.message = Some(message);
        if let Some(closure) = challenge.respond(user.id, response)? {
            let debt = self.owe_closing(&mut tx, &challenge, closure).await?;
            tx.commit().await?;
            return Ok(Answered::Closed(Box::new(challenge), closure, debt, Ticket::take(slot)));
        }

        let opponent = enrol(&mut tx, venue.server, user).await?;
        check_room(&mut tx, &opponent, Refusal::TooManyGames).await?;
        check_room(&mut tx, &challenge.challenger, Refusal::ChallengerTooBusy).await?;
        let pair = pair(&mut tx, venue.server, [&challenge.challenger, &opponent], now).await?;
        let table = challenge.seat(opponent, pair, self.toss(), now);
        db::games::insert(&mut tx, &table).await?;
        let is_late = now - challenge.made_at >= challenge.terms.pace.attention_span();
        let errand = match table.seat_of_player(challenge.challenger.id).filter(|_| is_late) {
            Some(seat) => {
                let (players, channels) = (vec![challenge.challenger.id], table.channels_for(seat));
                Some(Errand::Tell { notice: Notice::Accepted, players, channels })
            }
            None => table.turn_ping().filter(|_| !table.awaits(user.id)),
        };
        if let Some(errand) = errand.clone() {
            self.owe(&mut tx, venue.server, id, errand).await?;
        }
        tx.commit().await?;
        if errand.is_some() {
            self.stir();
        }
        Ok(Answered::Playing(Change::of(table, slot).into()))
    }

    /// Closes a challenge that nobody has answered, unless somebody just did.
    pub(super) async fn lapse(&self, id: GameId) -> Result<()> {
        let mut tx = self.db.begin().await?;
        let challenge = db::challenges::load(&mut tx, id).await?;
        if db::challenges::delete(&mut tx, id).await?
            && let Some(challenge) = challenge
        {
            self.owe_closing(&mut tx, &challenge, Closure::Lapsed).await?;
        }
        Ok(tx.commit().await?)
    }

    pub(super) async fn owe_closing(
        &self,
        db: &mut Connection,
        challenge: &Challenge,
        closure: Closure,
    ) -> Result<Option<DebtId>> {
        let Some(errand) = challenge.closing(closure) else { return Ok(None) };
        self.owe(db, challenge.venue.server, challenge.id, errand).await.map(Some)
    }
}

/// What two players' earlier games mean for their next, those from before a Forget me included.
async fn pair(
    db: &mut Connection,
    server: ServerId,
    [one, other]: [&Player; 2],
    now: Time,
) -> Result<Pair> {
    let mut pair = db::games::pair(db, one.id, other.id, now).await?;
    if let Some((one, other)) = one.user.as_ref().zip(other.user.as_ref()) {
        pair.games_today += db::tallies::today(db, server, [one.id, other.id], now).await?;
    }
    Ok(pair)
}

/// Refuses if a player has as many open games as anyone may.
pub(super) async fn check_room(
    db: &mut Connection,
    player: &Player,
    refusal: fn(i64) -> Refusal,
) -> Result<()> {
    let has_room = db::games::open_ids(db, player.id).await?.len() < MOST_GAMES as usize;
    if has_room { Ok(()) } else { Err(refusal(MOST_GAMES).into()) }
}
