//! The daily post of the puzzle.

use crate::{
    club::Club,
    common::{Caller, ChannelId, PuzzleId, Result, ServerId, Shard, Time, Zone},
    db::{self, Connection},
    outbox,
    players::Player,
    puzzle::{
        self, PuzzleMessage, PuzzlePost, Sitting,
        store::{attempts, posts},
        streak,
    },
    servers,
};

const USUAL_HOUR: i8 = 9;

/// A moderator's request for the post.
pub enum PostRequest {
    /// Turns it on, if it never has been.
    Look,
    /// Turns it on in the moderator's channel, where they can see what the bot may do.
    Here(Option<i8>, Option<Zone>),
    Off,
}

/// What a day's post says.
pub struct DailyPost {
    pub channel: ChannelId,
    pub puzzle: PuzzleId,
    /// Of the day before.
    pub solvers: Vec<Player>,
    pub streak: usize,
    /// When the next day's puzzle can be opened.
    pub next_at: Option<Time>,
}

pub async fn arrange_post(
    club: &Club,
    caller: &Caller,
    request: PostRequest,
) -> Result<(PuzzlePost, Zone)> {
    let (server, mut tx) = (caller.moderated()?, club.db.begin().await?);
    servers::store::lock(&mut tx, server).await?;
    let known = posts::load(&mut tx, server).await?;
    let mut zone = servers::store::zone(&mut tx, server).await?;
    let post = match (request, known) {
        (PostRequest::Look, Some(post)) => {
            let due_at = post.due_at.and_then(|at| {
                post.due_from(PuzzleId::on(at, &zone), &zone).map(|due_at| due_at.max(at))
            });
            PuzzlePost { due_at, ..post }
        }
        (PostRequest::Off, Some(post)) => PuzzlePost { due_at: None, was_refused: false, ..post },
        (request, _) => {
            caller.check_postable()?;
            let mut hour = known.map_or(USUAL_HOUR, |post| post.hour);
            if let PostRequest::Here(new_hour, new_zone) = request {
                (hour, zone) = (new_hour.unwrap_or(hour), new_zone.unwrap_or(zone));
            }
            let (due_at, posted) = known.map(|it| (it.due_at, it.posted)).unwrap_or_default();
            let channel = caller.venue.channel;
            let mut post = PuzzlePost { channel, hour, due_at, posted, was_refused: false };
            post.schedule(&zone, club.now());
            post
        }
    };
    servers::store::set_zone(&mut tx, server, &zone).await?;
    posts::save(&mut tx, server, post).await?;
    tx.commit().await?;
    Ok((post, zone))
}

/// `None` if the post has been turned off, or the next is due already.
pub async fn daily_post(club: &Club, server: ServerId) -> Result<Option<DailyPost>> {
    let game = puzzle::usual_game(club, server).await?;
    let mut db = club.db.slow_read().await?;
    let post = posts::load(&mut db, server).await?.filter(|it| it.due_at > Some(club.now()));
    let Some(PuzzlePost { channel, posted: Some(puzzle), .. }) = post else { return Ok(None) };
    let zone = servers::store::zone(&mut db, server).await?;
    let solved = attempts::solved_in(&mut db, server).await?;
    let outages = attempts::outages(&mut db).await?;
    let streak = streak(solved, &[], Sitting::today(club.now(), &zone), &outages);
    let solvers = attempts::solvers(&mut db, server, puzzle.previous()).await?;
    Ok(Some(DailyPost {
        channel,
        puzzle: puzzle.of_game(game),
        solvers,
        streak,
        next_at: puzzle.next().at(0, &zone),
    }))
}

/// Stops the post, unless it has moved since a channel refused it.
pub async fn post_refused(club: &Club, server: ServerId, channel: ChannelId) -> Result<()> {
    let mut tx = club.db.begin().await?;
    if let Some(post) = locked(&mut tx, server).await?.filter(|post| post.channel == channel) {
        let stopped = PuzzlePost { due_at: None, posted: None, was_refused: true, ..post };
        posts::save(&mut tx, server, stopped).await?;
    }
    Ok(tx.commit().await?)
}

/// Owes one post, however many were missed, and never a second of the same puzzle.
pub async fn owe_post(club: &Club, server: ServerId, contact: Time) -> Result<()> {
    let mut tx = club.db.begin().await?;
    let is_due = |post: &PuzzlePost| post.due_at.is_some_and(|at| at <= contact);
    let Some(post) = locked(&mut tx, server).await?.filter(is_due) else { return Ok(()) };
    let zone = servers::store::zone(&mut tx, server).await?;
    let today = PuzzleId::on(club.now(), &zone);
    let mut next = PuzzlePost { posted: post.posted.max(Some(today)), ..post };
    next.due_at = next.due_from(today, &zone);
    posts::save(&mut tx, server, next).await?;
    if next.posted != post.posted {
        outbox::replace(club, &mut tx, server, server, PuzzleMessage::Puzzle).await?;
    }
    Ok(tx.commit().await?)
}

async fn locked(db: &mut Connection, server: ServerId) -> db::Result<Option<PuzzlePost>> {
    servers::store::lock(db, server).await?;
    posts::load(db, server).await
}

/// Owes the posts that were due by `contact`.
pub async fn settle(club: &Club, shard: Shard, contact: Time) -> Result<()> {
    let due = posts::due(&mut *club.db.read().await?, shard, contact).await?;
    let mut outcome = Ok(());
    for id in due {
        outcome = outcome.and(owe_post(club, id, contact).await);
    }
    outcome
}
