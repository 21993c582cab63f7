//! `/mancala profile` and `/mancala history`.

use crate::{
    club::{Profile, Result},
    model::{GameId, PlayerId, Rung, User},
    picture::{Chart, Name, Point},
    screens::{
        Screens,
        action::Action,
        reply::{Reply, View, button, option},
        request::{Options, Request},
        views,
    },
    words::{self, history},
};

/// Longer records go in a file.
const LONGEST_RECORD: usize = 1500;

/// Whom the command is about.
fn subject(request: &Request, options: &Options) -> Result<User> {
    Ok(options.user("player").map_or_else(|| request.visit.user.clone(), |(user, _)| user))
}

pub async fn profile(screens: &Screens, request: &Request, options: &Options) -> Result<Reply> {
    let user = subject(request, options)?;
    let Profile { career, line } = screens.club.profile(&request.visit, user.id).await?;
    let view = View::new(history::profile(&user.name, &career, line.as_ref()));
    if career.ratings.is_empty() {
        return Ok(Reply::New(view));
    }
    let level = Rung::default().rating.rating;
    let points = [level]
        .iter()
        .chain(&career.ratings)
        .map(|&value| Point { value, sure: true, flag: None })
        .collect();
    let [above, below, description] =
        history::rating_chart(Name::new(&user.name, &user.username).as_str(), &career.ratings);
    Ok(Reply::New(
        view.chart(Chart { above, below, note: String::new(), level, points }, description),
    ))
}

pub async fn first_page(screens: &Screens, request: &Request, options: &Options) -> Result<Reply> {
    Ok(Reply::Private(
        match screens.club.player(&request.visit, subject(request, options)?.id).await? {
            Some(player) => page(screens, player.id, 0).await?,
            None => View::new(history::NO_GAMES),
        },
    ))
}

pub async fn page(screens: &Screens, player: PlayerId, page: u16) -> Result<View> {
    let (tables, has_older) = screens.club.history(player, page).await?;
    let games = tables.iter().map(|table| {
        let (label, detail) = history::summary(table, player);
        option(&label, &detail, table.id)
    });
    let turns =
        [("Newer", page.checked_sub(1)), ("Older", page.checked_add(1).filter(|_| has_older))];
    let turns = turns
        .into_iter()
        .filter_map(|(label, to)| Some(button(label, Action::History(player, to?))));
    Ok(View::new(history::page(&tables, player, page))
        .menu(Action::OpenGame, "Open a game", games)
        .buttons(turns))
}

pub async fn open(screens: &Screens, id: GameId) -> Result<Reply> {
    let table = screens.club.finished(id).await?;
    let record = Some(history::record_of(&table)).filter(|record| record.len() <= LONGEST_RECORD);
    let view = View::new(history::game(&table, record.as_deref()))
        .picture(views::scene(&table), words::board::description(&table));
    let file = record.is_none().then(|| button("Moves", Action::Moves(id)));
    Ok(Reply::Private(view.buttons(views::looking_back(id).into_iter().chain(file))))
}

pub async fn moves(screens: &Screens, id: GameId) -> Result<Reply> {
    let table = screens.club.finished(id).await?;
    Ok(Reply::Private(View::new(history::game(&table, None)).file(
        "moves.txt",
        history::details(&table),
        history::record_of(&table).into_bytes(),
    )))
}
