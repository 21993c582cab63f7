//! Setting a board in motion. The still picture has arrived already, so no answer or clock waits
//! for this, and it is left out when the bot is busy.

use crate::{
    common::{GameId, Result},
    engine::Seat,
    game::{
        self, Board, OwnBoard,
        screen::{board, own_board, pieces},
    },
    outbox::{Address, worker::Worker},
};

pub async fn animate(worker: &Worker, id: GameId, board: Board) -> Result<()> {
    let (club, table) = (&worker.club, &game::table(&worker.club, id).await?);
    let shared = worker.voice_in(table.server).await?.at(table);
    let found = match board {
        Board::Shared => {
            table.post().map(|post| (post.editable(), board::view(&shared, table), shared))
        }
        Board::Own(seat) => table.own_boards[seat].map(|OwnBoard { at, language, .. }| {
            (at, own_board::view(table, seat, language), own_board::voice(table, seat, language))
        }),
    };
    let person = Seat::BOTH.into_iter().find_map(|seat| table.player(seat)?.user.as_ref());
    let (Some((at, view, voice)), Some(person)) = (found, person) else { return Ok(()) };
    let scene = pieces::scene_from(&voice, table, table.viewpoint(board).bottom);
    let game = table.game.clone();
    let Ok(Some(gif)) = worker.animating.run(person.id, move || scene.moving(&game)).await else {
        return Ok(());
    };

    let now = game::table(club, id).await?;
    if now.looks_unlike(table) || now.message != table.message || !now.viewpoint(board).moves {
        return Ok(());
    }
    worker.deliver(Address::Edit(at), view.in_motion(gif)).await;
    game::check_overtaken(club, table, board, at).await
}
