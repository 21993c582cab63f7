//! `/mancala-admin`: lists to pick from, and a question before anything that cannot be undone.

use crate::{
    buttons::{Action, InAdmin, Voiding},
    common::{Deal, Result, Voice, footnote, say},
    game::{Progress, Summary, Table, Unrated, screen::pieces::question},
    moderation::{self, ModerationRefusal},
    players, privacy,
    ratings::{Ranking, RatingRefusal},
    ui::{
        context::Context,
        options::{About, Choice},
        reply::{Answer, Reply},
        view::{Style, View, button, option},
    },
    workshop::screen::rules::GameChoice,
};

pub async fn abort(cx: &Context<'_>, about: About) -> Result<Answer> {
    let user = about.user().map(|user| user.id);
    let view = match &moderation::abortable(cx.club, cx.caller, user).await?[..] {
        [] => cx.note("abort-nothing"),
        tables => list(cx, "abort-which", InAdmin::AskToAbort, tables).await?,
    };
    Ok(Reply::Private(view).into())
}

pub async fn void(cx: &Context<'_>, about: About) -> Result<Answer> {
    let user = about.user().map(|user| user.id);
    let tables = moderation::voidable(cx.club, cx.caller, user).await?;
    let newest = tables.first().ok_or(ModerationRefusal::NothingToVoid)?;
    let all = user.and_then(|user| newest.player(newest.seat_of(user)?)).map(|player| {
        let action = Action::Admin(InAdmin::AskToVoidAll(player.id));
        button(cx.voice.say("void-all"), action).style(Style::Danger)
    });
    Ok(Reply::Private(list(cx, "void-which", InAdmin::AskToVoid, &tables).await?.buttons(all))
        .into())
}

pub async fn unrank(cx: &Context<'_>, about: About) -> Result<Answer> {
    let lines =
        moderation::unrankable(cx.club, cx.caller, about.user().map(|user| user.id)).await?;
    lines.first().ok_or(RatingRefusal::NobodyRanked)?;
    let item = |line: &Ranking| {
        option(
            format!("#{} {}", line.rank, cx.voice.plain().name(&line.player)),
            "",
            line.player.id,
        )
    };
    let (next, prompt) = (Action::Admin(InAdmin::AskToUnrank), cx.voice.say("pick-a-player"));
    Ok(Reply::Private(cx.note("unrank-which").menu(next, prompt, lines.iter().map(item))).into())
}

pub async fn season(cx: &Context<'_>, (): ()) -> Result<Answer> {
    let season = moderation::season(cx.club, cx.caller).await?;
    let text = say!(cx.voice, "season-question", season = season);
    Ok(Reply::Private(ask(cx, text, "season-yes", InAdmin::EndSeason(season))).into())
}

pub async fn rules(cx: &Context<'_>, choice: GameChoice) -> Result<Answer> {
    let rules = choice.chosen(cx).await?;
    moderation::set_default_rules(cx.club, cx.caller, rules).await?;
    let id = if Unrated::by_rules(rules.rules).is_some() {
        "default-rules-unrated"
    } else {
        "default-rules"
    };
    let mut text = say!(cx.voice, id, game = cx.title(rules).await?);
    text.extend(
        (rules.deal != Deal::Standard)
            .then(|| format!("\n{}", footnote([rules.deal.label(cx.voice)]))),
    );
    Ok(Reply::Private(View::new(text)).into())
}

pub async fn erase(cx: &Context<'_>, (): ()) -> Result<Answer> {
    cx.caller.moderated()?;
    Ok(Reply::Private(ask(cx, cx.voice.say("erase-question"), "erase-yes", InAdmin::Erase)).into())
}

pub async fn press(cx: &Context<'_>, what: InAdmin) -> Result<Answer> {
    let Context { club, caller, voice, .. } = *cx;
    let picked = async || moderation::moderated_table(club, caller, cx.picked()?).await;

    let view = match what {
        InAdmin::Cancel => {
            return Ok(Answer { whisper: Some(cx.note("cancelled")), ..Reply::Disarm.into() });
        }
        InAdmin::AskToAbort => {
            let table = picked().await?;
            ask(
                cx,
                sentence(voice, "abort-question", &table),
                "abort-yes",
                InAdmin::Abort(table.id),
            )
        }
        InAdmin::Abort(id) => {
            moderation::abort(club, caller, id).await?;
            cx.note("aborted")
        }
        InAdmin::AskToVoid => {
            let table = picked().await?;
            let void = InAdmin::Void(Voiding::Game(table.id));
            ask(cx, sentence(voice, "void-question", &table), "void-yes", void)
        }
        InAdmin::AskToVoidAll(player) => {
            caller.moderated()?;
            let name = voice.name(&players::load(club, player).await?);
            let void = InAdmin::Void(Voiding::AllOf(player));
            ask(cx, say!(voice, "void-all-question", name = name), "void-all-yes", void)
        }
        InAdmin::Void(voiding) => {
            let results = moderation::void(club, caller, voiding).await?;

            View::new(say!(voice, "voided", results = results))
        }
        InAdmin::AskToUnrank => {
            caller.moderated()?;
            let player = players::load(club, cx.picked()?).await?;
            ask(
                cx,
                say!(voice, "unrank-question", name = voice.name(&player)),
                "unrank-yes",
                InAdmin::Unrank(player.id),
            )
        }
        InAdmin::Unrank(id) => View::new(say!(
            voice,
            "unranked",
            name = voice.name(&moderation::unrank(club, caller, id).await?)
        )),
        InAdmin::EndSeason(number) => {
            let season = moderation::end_season(club, caller, number).await?;
            View::new(say!(voice, "season-begun", season = season))
        }
        InAdmin::Erase => {
            privacy::erase(club, caller).await?;
            cx.note("erased")
        }
    };
    Ok(Reply::Update(view).into())
}

fn ask(cx: &Context, text: String, yes_label: &str, yes: InAdmin) -> View {
    question(cx.voice, text, yes_label, Action::Admin(yes), Action::Admin(InAdmin::Cancel))
}

/// A sentence about a game, which may name its players and its result.
fn sentence(voice: &Voice, id: &str, table: &Table<impl Progress>) -> String {
    let names = voice.names(table);
    say!(voice, id, south = names.south, north = names.north, result = voice.result(table, &names))
}

async fn list(
    cx: &Context<'_>,
    heading: &str,
    next: InAdmin,
    tables: &[Table<Summary>],
) -> Result<View> {
    let (voice, zone) = (&cx.voice.plain(), cx.zone().await?);
    let item = |table: &Table<Summary>| {
        let mut title = sentence(voice, "pairing", table);
        if table.ending.is_some() {
            title = format!("{title}: {}", voice.result(table, &voice.names(table)));
        }
        option(title, voice.details(table, &zone), table.id)
    };
    let prompt = voice.say("pick-a-game");
    Ok(cx.note(heading).menu(Action::Admin(next), prompt, tables.iter().map(item)))
}
