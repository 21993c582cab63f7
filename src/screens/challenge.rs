//! `/mancala challenge`, and a challenge's buttons.

use super::{
    Context,
    action::Action,
    board, bring, computer,
    options::{Account, options},
    pieces,
    reply::{Answer, Reply, Subject},
    rules::RulesChoice,
    view::{Style, View, button},
};
use crate::{
    club::{Answered, Rematch, Result},
    model::{Challenge, First, GameId, Pace, Refusal, Response, Terms},
};

options! {
    pub struct Wishes {
        opponent: Option<Account>,
        game: RulesChoice,
        pace: Option<Pace>,
        rated: Option<bool>,
        first: Option<First>,
    }
}

pub(super) async fn make(cx: &Context<'_>, wishes: Wishes) -> Result<Answer> {
    let Wishes { opponent, game, pace, rated, first } = wishes;
    let opponent = match opponent {
        Some(account) if cx.screens.me.get() == Some(&account.user.id) => {
            return computer::start(cx, computer::Wishes { level: None, game, pace, first }).await;
        }
        Some(Account { is_bot: true, .. }) => return Err(Refusal::ChallengedBot.into()),
        named => named.map(|account| account.user),
    };
    let (pace, first) = (pace.unwrap_or_default(), first.unwrap_or_default());
    let terms =
        Terms::new(game.rules(cx).await?, pace, rated.unwrap_or(true), first, cx.visit.venue);
    Ok(post(cx, &cx.club.challenge(cx.visit, opponent.as_ref(), terms, first).await?, None))
}

pub(super) async fn rematch(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    Ok(match cx.club.rematch(cx.visit, id).await? {
        Rematch::Offered(challenge) => post(cx, &challenge, Some(id)),
        Rematch::Begun(change) => bring::post(cx, *change),
    })
}

pub(super) fn post(cx: &Context, challenge: &Challenge, rematch_of: Option<GameId>) -> Answer {
    let (voice, rules) = (cx.voice, challenge.terms.rules);
    let respond =
        |label, response| button(voice.say(label), Action::Challenge(challenge.id, response));
    let opponent = challenge.opponent.as_ref().and_then(|opponent| opponent.user.as_ref());
    let view = View::new(voice.challenge(challenge))
        .notifying(opponent.map(|user| user.id))
        .buttons([
            respond("accept", Response::Accept).style(Style::Success),
            respond("decline", Response::Decline),
            respond("withdraw", Response::Withdraw),
        ])
        .buttons([pieces::lesson_button(voice, rules), pieces::rules_button(voice, rules)]);
    Reply::New(view).showing(Subject::NewChallenge { id: challenge.id, rematch_of })
}

pub(super) async fn respond(cx: &Context<'_>, id: GameId, response: Response) -> Result<Answer> {
    let message = cx.message.ok_or(Refusal::Unreadable)?;
    Ok(match cx.club.answer(cx.visit, id, message, response).await? {
        Answered::Playing(change) => board::update(cx, change),
        Answered::Closed(challenge, closure, debt, ticket) => {
            let text = cx.voice.closed(&challenge.challenger, challenge.opponent.as_ref(), closure);
            Reply::Update(View::new(text)).showing(Subject::Closure(debt, ticket))
        }
        Answered::Gone => {
            Answer { whisper: Some(cx.note("challenge-gone")), ..Reply::Disarm.into() }
        }
    })
}
