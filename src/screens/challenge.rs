//! `/mancala challenge`, and a challenge's buttons.

use crate::{
    club::{Answered, Rematch, Result},
    model::{Challenge, First, GameId, Refusal, Response, Terms, User},
    screens::{
        Screens,
        reply::{Answer, Reply, Then, View},
        request::{Options, Request},
        views,
    },
    words,
};

pub async fn make(screens: &Screens, request: &Request, options: &Options) -> Result<Answer> {
    let opponent = match options.user("opponent") {
        Some((user, _)) if screens.me.get() == Some(&user.id) => {
            return super::computer::start(screens, request, options).await;
        }
        Some((_, true)) => return Err(Refusal::ChallengedBot.into()),
        named => named.map(|(user, _)| user),
    };
    let rules = super::rules::chosen(screens, request, options).await?;
    let (first, pace) =
        (options.choice("first")?.unwrap_or_default(), options.choice("pace")?.unwrap_or_default());
    let terms =
        Terms::new(rules, pace, options.flag("rated").unwrap_or(true), first, request.visit.venue);
    issue(screens, request, opponent.as_ref(), terms, first).await
}

pub async fn issue(
    screens: &Screens,
    request: &Request,
    opponent: Option<&User>,
    terms: Terms,
    first: First,
) -> Result<Answer> {
    Ok(post(&screens.club.challenge(&request.visit, opponent, terms, first).await?))
}

pub async fn rematch(screens: &Screens, request: &Request, id: GameId) -> Result<Answer> {
    match screens.club.rematch(&request.visit, id).await? {
        Rematch::Offered(challenge) => Ok(post(&challenge)),
        Rematch::Begun(table) => Ok(super::board::post(&table, request)),
    }
}

fn post(challenge: &Challenge) -> Answer {
    Reply::New(views::challenge(challenge)).then([Then::TrackChallenge(challenge.id)])
}

pub async fn respond(
    screens: &Screens,
    request: &Request,
    id: GameId,
    response: Response,
) -> Result<Answer> {
    let message = request.message.ok_or(Refusal::Unreadable)?;
    Ok(match screens.club.answer(&request.visit, id, message, response).await? {
        Answered::Started(change, absent) => {
            let notice = absent.map(|user| {
                View::new(words::notices::accepted(user, &change.table)).notifying([user])
            });
            Reply::Board(Box::new(change)).then(notice.map(Then::Announce))
        }
        Answered::Playing(change) => Reply::Board(Box::new(change)).into(),
        Answered::Closed(challenge, closure) => {
            Reply::Update(View::new(words::challenge::closed(&challenge, closure))).into()
        }
        Answered::Gone => Reply::Update(View::new(words::challenge::GONE)).into(),
    })
}
