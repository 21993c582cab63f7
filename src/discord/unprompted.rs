//! What the bot shows without being asked. All of it is best effort: the game is stored already.

use std::sync::Arc;

use super::{Bot, best_effort};
use crate::{
    club::{Change, Due},
    model::{Closure, Post},
    screens::{board, view::View},
};

impl Bot {
    /// Redraws a board that changed away from its message, and follows the change up.
    pub(super) async fn show(self: &Arc<Self>, mut change: Change) {
        if let Some(post) = change.table.post() {
            let body = self.sender.render(board::view(&self.screens.voice, &change.table)).await;
            change.ticket.wait().await;
            best_effort("redraw a board", self.sender.edit(post, body).await);
        }
        self.follow(change).await;
    }

    /// Does what a change calls for once its board is shown.
    pub(super) async fn follow(
        self: &Arc<Self>,
        Change { table, ended, left, mut ticket }: Change,
    ) {
        if let Some(old) = left {
            ticket.wait().await;
            self.replace(old, board::signpost(&self.screens.voice, &table)).await;
        }
        drop(ticket);
        if table.computer_to_move().is_some() {
            self.wake_computer(table.id);
        }
        let absent = table.absent(self.club.now());
        if ended && !absent.is_empty() {
            let notice = View::new(self.screens.voice.ended(&absent, &table)).notifying(absent);
            best_effort(
                "tell of a game's end",
                self.sender.post(table.venue.channel, notice).await,
            );
        }
    }

    pub(super) async fn show_due(self: Arc<Self>, due: Due) {
        match due {
            Due::Lapsed(challenge) => {
                if let Some(post) = challenge.post() {
                    self.replace(
                        post,
                        View::new(self.screens.voice.closed(
                            &challenge.challenger,
                            None,
                            Closure::Lapsed,
                        )),
                    )
                    .await;
                }
            }
            Due::Ended(change) => self.show(*change).await,
            Due::Reminder(user, venue, tables) => {
                let reminder =
                    View::new(self.screens.voice.reminder(user, &tables)).notifying([user]);
                best_effort("send a reminder", self.sender.post(venue.channel, reminder).await);
            }
            Due::ComputerTurn(id) => self.wake_computer(id),
        }
    }

    pub(super) async fn replace(&self, post: Post, view: View) {
        best_effort("edit a message", self.sender.edit(post, self.sender.render(view).await).await);
    }
}
