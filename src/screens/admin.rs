//! `/mancala-admin`.

use super::rules;
use crate::{
    club::{Result, Voiding},
    model::{Refusal, Table},
    screens::{
        Screens,
        action::{Action, InAdmin},
        reply::{Answer, Reply, Style, Then, View, button, option, question},
        request::{Options, Request},
    },
    words::{history, moderation as words},
};

fn ask(text: &str, yes: &str, step: InAdmin) -> View {
    question(text, yes, Action::Admin(step), Action::Admin(InAdmin::Cancel))
}

fn list(text: &str, step: InAdmin, tables: &[Table]) -> View {
    let entry = |table: &Table| option(words::title(table), history::details(table), table.id);
    View::new(text).menu(Action::Admin(step), "Pick a game", tables.iter().map(entry))
}

pub async fn command(
    screens: &Screens,
    request: &Request,
    name: &str,
    options: &Options,
) -> Result<Answer> {
    let (club, visit) = (&screens.club, &request.visit);
    visit.moderated()?;
    let player = options.user("player").map(|(user, _)| user.id);
    let view = match name {
        "abort" => match &club.abortable(visit, player).await?[..] {
            [] => View::new(words::NOTHING_TO_ABORT),
            tables => list(words::WHICH_TO_ABORT, InAdmin::AskToAbort, tables),
        },
        "void" => match &club.voidable(visit, player).await?[..] {
            [] => return Err(Refusal::NothingToVoid.into()),
            tables => {
                let row = player.and_then(|user| tables[0].player(tables[0].seat_of(user)?));
                let all = row.map(|player| {
                    button(
                        "Void all of their results",
                        Action::Admin(InAdmin::AskToVoidAll(player.id)),
                    )
                });
                list(words::WHICH_TO_VOID, InAdmin::AskToVoid, tables)
                    .buttons(all.map(|all| all.style(Style::Danger)))
            }
        },
        "season" => {
            let current = club.season(visit).await?;
            ask(
                &words::confirm_season(current),
                "Yes, start a new season",
                InAdmin::EndSeason(current),
            )
        }
        "rules" => {
            let rules = rules::chosen(screens, request, options).await?;
            club.set_default_rules(visit, rules).await?;
            View::new(words::default_rules(rules))
        }
        "erase" => ask(words::CONFIRM_ERASING, "Yes, erase everything", InAdmin::Erase),
        _ => return Err(Refusal::Unreadable.into()),
    };
    Ok(Reply::Private(view).into())
}

pub async fn press(screens: &Screens, request: &Request, step: InAdmin) -> Result<Answer> {
    let (club, visit) = (&screens.club, &request.visit);
    visit.moderated()?;
    let picked = async || club.moderated_table(visit, request.picked()?).await;
    let mut then = None;
    let view = match step {
        InAdmin::Cancel => View::new(words::CANCELLED),
        InAdmin::AskToAbort => picked().await.map(|table| {
            ask(&words::confirm_aborting(&table), "Yes, stop it", InAdmin::Abort(table.id))
        })?,
        InAdmin::Abort(id) => {
            then = Some(club.abort(visit, id).await?);
            View::new(words::ABORTED)
        }
        InAdmin::AskToVoid => picked().await.map(|table| {
            ask(
                &words::confirm_voiding(&table),
                "Yes, void it",
                InAdmin::Void(Voiding::Game(table.id)),
            )
        })?,
        InAdmin::AskToVoidAll(player) => ask(
            words::CONFIRM_VOIDING_ALL,
            "Yes, void them all",
            InAdmin::Void(Voiding::AllOf(player)),
        ),
        InAdmin::Void(voiding) => {
            let results = club.void(visit, voiding).await?;
            if let Voiding::Game(id) = voiding {
                then = club.look(id).await.ok();
            }
            View::new(words::voided(results))
        }
        InAdmin::EndSeason(number) => {
            View::new(words::season_begun(club.end_season(visit, number).await?))
        }
        InAdmin::Erase => club.erase(visit).await.map(|()| View::new(words::ERASED))?,
    };
    Ok(Reply::Update(view).then(then.map(|change| Then::Show(Box::new(change)))))
}
