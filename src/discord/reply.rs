//! What a handler hands back. Handlers never send anything themselves.

use std::sync::Arc;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};

use super::action::Action;
use crate::{
    club::Change,
    model::{GameId, Post, Revision, UserId},
    picture::{Chart, Scene},
    words::clip,
};

/// A message to be.
#[derive(Clone, Default)]
pub struct View {
    pub text: String,
    pub rows: Vec<CreateActionRow>,
    pub file: Option<File>,
    /// The only people whom it may notify.
    pub notify: Vec<UserId>,
}

#[derive(Clone)]
pub struct File {
    pub name: &'static str,
    pub description: String,
    pub contents: Contents,
}

#[derive(Clone)]
pub enum Contents {
    /// Still to be drawn.
    Drawing(Arc<dyn Fn() -> Vec<u8> + Send + Sync>),
    Bytes(Arc<[u8]>),
}

pub enum Reply {
    /// A message for everyone.
    New(View),
    /// A message for the visitor alone.
    Private(View),
    /// Replaces the message that was pressed.
    Update(View),
    /// Replaces the message that was pressed with this table's board.
    Board(Box<Change>),
    Form(CreateModal),
    /// Labels and values for an option that is being typed.
    Suggestions(Vec<(String, String)>),
}

/// Something to do once the reply has gone.
pub enum Then {
    /// The reply was this challenge: note its message.
    TrackChallenge(GameId),
    /// The reply was this game's board, at a revision: make it the board's home.
    TrackBoard(GameId, Revision),
    /// A table changed away from its board: redraw that.
    Show(Box<Change>),
    /// Another message is out of date.
    Replace(Post, View),
    /// A second message, for the visitor alone.
    Whisper(View),
    /// A second message, for everyone.
    Announce(View),
}

pub struct Answer {
    pub reply: Reply,
    pub then: Vec<Then>,
}

impl Reply {
    pub fn then(self, then: impl IntoIterator<Item = Then>) -> Answer {
        Answer { reply: self, then: then.into_iter().collect() }
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Answer {
        reply.then([])
    }
}

impl View {
    pub fn new(text: impl Into<String>) -> View {
        View { text: text.into(), ..View::default() }
    }

    /// Adds a row of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> View {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend((!buttons.is_empty()).then_some(CreateActionRow::Buttons(buttons)));
        self
    }

    /// Adds a menu, unless it has no options.
    pub fn menu(
        mut self,
        action: Action,
        prompt: &str,
        options: impl IntoIterator<Item = CreateSelectMenuOption>,
    ) -> View {
        let options: Vec<_> = options.into_iter().collect();
        if !options.is_empty() {
            let menu =
                CreateSelectMenu::new(action.to_string(), CreateSelectMenuKind::String { options });
            self.rows.push(CreateActionRow::SelectMenu(menu.placeholder(prompt)));
        }
        self
    }

    pub fn picture(self, scene: Scene, description: String) -> View {
        View {
            file: Some(File {
                name: "board.png",
                description,
                contents: Contents::Drawing(Arc::new(move || scene.png())),
            }),
            ..self
        }
    }

    pub fn chart(self, chart: Chart, description: String) -> View {
        View {
            file: Some(File {
                name: "chart.png",
                description,
                contents: Contents::Drawing(Arc::new(move || chart.png())),
            }),
            ..self
        }
    }

    pub fn file(
        self,
        name: &'static str,
        description: String,
        bytes: impl Into<Arc<[u8]>>,
    ) -> View {
        View {
            file: Some(File { name, description, contents: Contents::Bytes(bytes.into()) }),
            ..self
        }
    }

    pub fn notifying(self, users: impl IntoIterator<Item = UserId>) -> View {
        View { notify: users.into_iter().collect(), ..self }
    }
}

pub fn button(label: impl Into<String>, action: Action) -> CreateButton {
    CreateButton::new(action.to_string()).label(label).style(ButtonStyle::Secondary)
}

/// Asks before something that cannot be undone.
pub fn question(text: &str, yes_label: &str, yes: Action, no: Action) -> View {
    View::new(text)
        .buttons([button(yes_label, yes).style(ButtonStyle::Danger), button("Cancel", no)])
}

/// An entry in a menu, with a second line unless `detail` is empty.
pub fn option(label: &str, detail: &str, value: impl ToString) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(clip(label, 100), value.to_string());
    if detail.is_empty() { option } else { option.description(clip(detail, 100)) }
}

/// A form with one short field.
pub fn form(action: Action, title: &str, label: &str, longest: u16) -> Reply {
    let field = CreateInputText::new(InputTextStyle::Short, label, "value").max_length(longest);
    Reply::Form(
        CreateModal::new(action.to_string(), title)
            .components(vec![CreateActionRow::InputText(field)]),
    )
}
