//! `/mancala history`, and the finished games that it opens.

use super::{
    Context,
    action::Action,
    options::About,
    pieces,
    reply::{Answer, Reply},
    view::{View, button, option},
};
use crate::{
    club::Result,
    engine::Move,
    model::{GameId, PlayerId, Table},
    words::{Voice, clip, footnote, plain, say},
};

/// Longer records go in a file.
const LONGEST_RECORD: usize = 1500;

pub async fn open(cx: &Context<'_>, about: About) -> Result<Answer> {
    let user = about.user().map_or(cx.visit.user.id, |user| user.id);
    let view = match cx.club.player(cx.visit, user).await? {
        Some(player) => view(cx, player.id, 0).await?,
        None => cx.note("history-empty"),
    };
    Ok(Reply::Private(view).into())
}

pub async fn turn(cx: &Context<'_>, player: PlayerId, page: u16) -> Result<Answer> {
    Ok(Reply::Update(view(cx, player, page).await?).into())
}

async fn view(cx: &Context<'_>, player: PlayerId, page: u16) -> Result<View> {
    let ((tables, has_older), voice) = (cx.club.history(player, page).await?, cx.voice);
    let mut lines = vec![if tables.is_empty() {
        voice.say("history-empty")
    } else {
        format!("### {}", say!(voice, "history-title", page = usize::from(page) + 1))
    }];
    let mut games = Vec::new();
    for table in &tables {
        let (what, details) = (voice.encounter(table, player), voice.details(table));
        lines.push(format!("- **{what}** · {}", clip(&details, 70)));
        games.push(option(plain(&what), plain(&details), table.id));
    }
    let turn =
        |label, to: Option<u16>| Some(button(voice.say(label), Action::History(player, to?)));
    let turns = [
        turn("newer", page.checked_sub(1)),
        turn("older", page.checked_add(1).filter(|_| has_older)),
    ];
    Ok(View::new(lines.join("\n"))
        .menu(Action::OpenGame, voice.say("open-a-game"), games)
        .buttons(turns.into_iter().flatten()))
}

pub async fn game(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, voice) = (cx.club.finished(id).await?, cx.voice);
    let (mut text, record) = (heading(voice, &table), record(&table));
    let mut buttons = pieces::looking_back(voice, id).to_vec();
    if record.len() <= LONGEST_RECORD {
        let moves = (!record.is_empty()).then(|| format!("\n```\n{record}\n```"));
        text.extend(moves);
    } else {
        buttons.push(button(voice.say("moves-file"), Action::Moves(id)));
    }
    let (scene, description) = (pieces::scene(voice, &table), voice.board(&table).description);
    Ok(Reply::Private(View::new(text).picture(voice, scene, description).buttons(buttons)).into())
}

pub async fn moves(cx: &Context<'_>, id: GameId) -> Result<Answer> {
    let (table, voice) = (cx.club.finished(id).await?, cx.voice);
    let view = View::new(heading(voice, &table));
    Ok(Reply::Private(view.file(
        voice,
        "moves.txt",
        plain(&voice.details(&table)),
        record(&table).into_bytes(),
    ))
    .into())
}

fn heading(voice: &Voice, table: &Table) -> String {
    format!(
        "**{}**\n{}",
        voice.result(table, &voice.names(table)),
        footnote([voice.details(table)])
    )
}

fn record(table: &Table) -> String {
    Move::write_list(table.game.moves())
}
