//! `/mancala find`: the question that comes first, and how a search stands.

use async_trait::async_trait;

use super::strangers;
use crate::{
    buttons::{Action, InPool, LeaderboardButton, Period, Readers, Wanted},
    club::Club,
    common::{
        Caller, ChannelId, Editable, Pace, PlayerId, Refusal, Result, Time, UserText, Voice,
        footnote, relative, say,
    },
    computer,
    engine::{Preset, Seat},
    game::{Table, Unrated, screen::pieces},
    monitor::best_effort,
    players::{self, Consent, Dm, Player},
    pool::{self, PoolRefusal, Search, Standing, store},
    ui::{
        context::Context,
        options::options,
        reply::{Answer, Arrival, Reply, Subject},
        view::{Button, Style, View, button, option},
    },
    workshop::screen::rules::Named,
};

options! {
    pub struct FindOptions {
        game: Named,
        pace: Option<Pace>,
    }
}

pub async fn open(cx: &Context<'_>, FindOptions { game, pace }: FindOptions) -> Result<Answer> {
    let (rules, is_named) = (game.chosen(cx).await?.rules, game.typed().is_some());
    if is_named && Unrated::by_rules(rules).is_some() {
        return Err(PoolRefusal::NotRated.into());
    }
    let wanted = pieces::nearest_to(rules, pace.unwrap_or(Pace::DAILY));
    answer(cx, Reply::Private(find(cx, wanted, is_named || pace.is_some()).await?)).await
}

pub async fn press(cx: &Context<'_>, what: InPool) -> Result<Answer> {
    let (club, user) = (cx.club, cx.caller.user.id);
    let view = match what {
        InPool::Find(wanted) => {
            return answer(cx, Reply::Private(find(cx, wanted, true).await?)).await;
        }
        InPool::Agree(wanted, is_anonymous) => {
            pool::check_welcome(club, user).await?;
            let is_first = agree(cx, is_anonymous).await?;
            search(cx, is_first.then_some(wanted)).await?
        }
        InPool::SetAnonymous(is_anonymous) => {
            pool::check_welcome(club, user).await?;
            let consent =
                players::preferences(club, user).await?.pool.ok_or(Refusal::Unreadable)?;
            pool::join(club, cx.caller, Consent { is_anonymous, ..consent }).await?;
            search(cx, None).await?
        }
        InPool::Switch => {
            let Action::Pool(InPool::Find(wanted)) = cx.picked()? else {
                return Err(Refusal::Unreadable.into());
            };
            find(cx, wanted, true).await?
        }
        InPool::Ready => search(cx, None).await?,
        InPool::AskToUnmask => match pool::name_on_offer(club, cx.caller) {
            Some(name) => {
                let text = say!(cx.voice, "pool-unmask-question", name = UserText(name.into()));
                let [yes, no] = [InPool::SetAnonymous(false), InPool::Ready].map(Action::Pool);
                pieces::question(cx.voice, text, "pool-use-name", yes, no)
            }
            None => search(cx, None).await?,
        },
        InPool::Stop(wanted) => {
            if let Some(player) = players::in_pool(club, user).await? {
                pool::stop(club, player.id, wanted).await?;
            }
            search(cx, None).await?
        }
        InPool::Rematch(id) => return strangers::rematch(cx, id).await,
        InPool::AskToAvoid(id) => return strangers::ask_to_avoid(cx, id).await,
        InPool::Avoid(id) => return strangers::avoid(cx, id).await,
        InPool::Report(id) => return strangers::report(cx, id).await,
        InPool::Cancel => return Ok(Reply::Update(cx.note("cancelled")).into()),
    };
    answer(cx, Reply::Update(view)).await
}

/// A message that shows a search as running is followed, to be closed when that ends.
async fn answer(cx: &Context<'_>, reply: Reply) -> Result<Answer> {
    if let Some(player) = players::in_pool(cx.club, cx.caller.user.id).await?
        && pool::search_of(cx.club, player.id).await?.is_some()
    {
        return Ok(reply.showing(RunningSearch(player.id)));
    }
    if let (Reply::Update(_), Some(message)) = (&reply, cx.message) {
        best_effort("note that a search has ended", pool::shown_ended(cx.club, message).await);
    }
    Ok(reply.into())
}

/// Unless the terms were `chosen`, a search that is running keeps its own.
async fn find(cx: &Context<'_>, wanted: Wanted, chosen: bool) -> Result<View> {
    let Context { club, caller, voice, .. } = *cx;
    pool::check_welcome(club, caller.user.id).await?;
    let Some(member) = players::in_pool(club, caller.user.id).await? else {
        let act = |label, what| button(voice.say(label), Action::Pool(what));
        let (seen_as, by_name) = match pool::name_on_offer(club, caller) {
            Some(name) => (
                say!(voice, "pool-shows-name", name = UserText(name.into())),
                Some(act("pool-yes", InPool::Agree(wanted, false)).style(Style::Success)),
            ),
            None if pool::shows_names(club) => (voice.say("pool-shows-alias"), None),
            None => (voice.say("pool-shows-only-aliases"), None),
        };
        let others = [
            act("pool-yes-anonymously", InPool::Agree(wanted, true)),
            act("cancel", InPool::Cancel),
        ];
        let text = [voice.say("pool-question"), seen_as, voice.say("pool-hides")].join("\n");
        return Ok(View::new(text).buttons(by_name.into_iter().chain(others)));
    };
    let is_running = rejoin(cx, &member).await?;
    search(cx, Some(wanted).filter(|_| chosen || !is_running)).await
}

/// Returns whether this is the caller's first Yes. A later one can hide their name, and no more.
async fn agree(cx: &Context<'_>, is_anonymous: bool) -> Result<bool> {
    let member = players::in_pool(cx.club, cx.caller.user.id).await?;
    let consent = match member.and_then(|player| player.preferences.pool) {
        Some(known) => Consent { is_anonymous: is_anonymous || known.is_anonymous, ..known },
        None => Consent {
            dm: dm(cx, cx.dm.channel("pool-hello", PoolRefusal::PoolDmsClosed)?),
            is_anonymous,
        },
    };
    pool::join(cx.club, cx.caller, consent).await
}

/// Returns whether a member's search is running. Otherwise a DM must just have reached them.
async fn rejoin(cx: &Context<'_>, member: &Player) -> Result<bool> {
    let known = member.preferences.pool;
    let is_running = pool::search_of(cx.club, member.id).await?.is_some();
    let channel = match known.filter(|_| is_running) {
        Some(known) => known.dm.channel,
        None => cx.dm.channel("pool-hello", PoolRefusal::PoolDmsClosed)?,
    };
    let is_anonymous = known.is_none_or(|it| it.is_anonymous);
    pool::join(cx.club, cx.caller, Consent { dm: dm(cx, channel), is_anonymous }).await?;
    Ok(is_running)
}

fn dm(cx: &Context<'_>, channel: ChannelId) -> Dm {
    Dm { channel, language: cx.asked.language }
}

async fn search(cx: &Context<'_>, wanted: Option<Wanted>) -> Result<View> {
    let Context { club, caller, voice, .. } = *cx;
    let mut view = match pool::search(club, caller.user.id, wanted).await? {
        Standing::Idle => cx.note("pool-stopped"),
        Standing::Paired(table) => found(cx, &table),
        Standing::Waiting(search) => waiting(cx, &search).await?,
    };
    let Some(player) = players::in_pool(club, caller.user.id).await? else { return Ok(view) };
    let is_anonymous = player.preferences.pool.is_some_and(|it| it.is_anonymous);
    let (label, what) = if is_anonymous {
        ("pool-use-name", InPool::AskToUnmask)
    } else {
        ("pool-use-alias", InPool::SetAnonymous(true))
    };
    let rename =
        pool::name_on_offer(club, caller).map(|_| button(voice.say(label), Action::Pool(what)));
    view.text +=
        &format!("\n{}", footnote([say!(voice, "pool-seen-as", name = voice.name(&player))]));
    Ok(view.buttons(records(voice, &player, wanted.map(|it| it.0))).buttons(rename))
}

pub fn found(cx: &Context<'_>, table: &Table) -> View {
    let other = table.seat_of(cx.caller.user.id).map_or(Seat::North, Seat::other);
    View::new(say!(cx.voice, "pool-found", opponent = cx.voice.names(table)[other]))
}

async fn waiting(cx: &Context<'_>, search: &Search) -> Result<View> {
    let (voice, now, (game, pace)) = (cx.voice, cx.club.now(), search.wanted);
    let mut lines = vec![match search.partner {
        Some(_) => voice.say("pool-asking"),
        None if search.opens_at > now => {
            say!(voice, "pool-delayed", when = relative(search.opens_at))
        }
        None => say!(voice, "pool-searching", game = voice.game_name(game.rules()), pace = pace),
    }];
    lines.push(footnote([say!(voice, "pool-lapses", when = relative(search.lapses_at()))]));
    let others = store::others(&mut *cx.club.db.read().await?, search, now).await?;
    let item = |(wanted @ (game, pace), people): (Wanted, i64)| {
        let label = format!("{} · {}", voice.game_name(game.rules()), voice.pace(pace));
        option(
            label,
            say!(voice, "pool-waiting", people = people),
            Action::Pool(InPool::Find(wanted)),
        )
    };
    // A quick game against the computer would end a quick search.
    let pace = if pace.is_quick() { Pace::DAILY } else { pace };
    Ok(View::new(lines.join("\n"))
        .menu(Action::Pool(InPool::Switch), voice.say("pool-others"), others.into_iter().map(item))
        .buttons([
            computer::screen::ladder_button(voice, game.rules().into(), pace).style(Style::Primary),
            button(voice.say("pool-stop"), Action::Pool(InPool::Stop(search.wanted))),
        ]))
}

pub fn are_you_there(voice: &Voice, search: &Search, answer_by: Time) -> View {
    let game = voice.game_name(search.wanted.0.rules());
    View::new(say!(voice, "pool-are-you-there", game = game, when = relative(answer_by))).buttons([
        button(voice.say("i-am-here"), Action::Pool(InPool::Ready)).style(Style::Success),
        button(voice.say("pool-stop"), Action::Pool(InPool::Stop(search.wanted))),
    ])
}

pub fn ended(voice: &Voice, why: &str, wanted @ (game, pace): Wanted) -> View {
    View::new(say!(voice, why, game = voice.game_name(game.rules()))).buttons([
        button(voice.say("pool-again"), Action::Pool(InPool::Find(wanted))),
        computer::screen::ladder_button(voice, game.rules().into(), pace),
    ])
}

/// The ways to the pool's leaderboard and to a profile.
fn records(voice: &Voice, player: &Player, game: Option<Preset>) -> [Button; 2] {
    let table = game.map_or(LeaderboardButton::OwnLeaderboard(Period::Current, 0), |game| {
        LeaderboardButton::GameLeaderboard(game, Period::Current, 0)
    });
    [
        ("pool-table", table),
        ("pool-profile", LeaderboardButton::ProfileGame(Readers::Caller, player.id)),
    ]
    .map(|(label, action)| {
        button(voice.say(label), LeaderboardButton::PoolRecords(Readers::Everyone, action.into()))
    })
}

struct RunningSearch(PlayerId);

#[async_trait]
impl Subject for RunningSearch {
    async fn sent(self: Box<Self>, club: &Club, _: &Caller, arrival: Arrival) -> Result<()> {
        let Arrival::Arrived(Some(message)) = arrival else { return Ok(()) };
        pool::shown_running(club, self.0, Editable { message, channel: None }).await
    }
}
